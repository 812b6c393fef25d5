export type { Computer, PastEvent, RunJudgements } from "./computer.ts";
export { createComputer, describeMemory } from "./late-computer.ts";
export type { Vocabulary } from "./myscrabble/vocabulary.ts";
export { playerOf } from "./players.ts";
