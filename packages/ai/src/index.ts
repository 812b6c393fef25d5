export type * from "./advice.ts";
export { reviewOfShots } from "./battleship/index.ts";
export { type Computer, createComputer } from "./computer.ts";
export { reviewOfLetters, type Vocabulary } from "./myscrabble/index.ts";
