export * from "./links.ts";
export * from "./tournament.ts";
