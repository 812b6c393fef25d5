export type * from "./backup.ts";
export * from "./format.ts";
export { readBackup } from "./read.ts";
export * from "./wording.ts";
