export * from "./ship-in-hand.ts";
