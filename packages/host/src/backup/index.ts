export type * from "./backup.ts";
export * from "./format.ts";
export * from "./wording.ts";
