export * from "./command-line.ts";
export * from "./game-session.ts";
export * from "./glossary.ts";
export * from "./new-game-form.ts";
export * from "./salvo-marks.ts";
export * from "./ship-in-hand.ts";
export * from "./turn-cover.ts";
