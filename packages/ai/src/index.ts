export type { Computer, PastEvent, RunJudgements } from "./computer.ts";
export type { BuiltInLists } from "./myscrabble/vocabulary.ts";
export { playerOf, unlessLight } from "./players.ts";
