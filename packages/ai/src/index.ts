export { describeMemory } from "./battleship/player.ts";
export { reviewOfShots } from "./battleship/review.ts";
export type { Computer } from "./computer.ts";
export type { GamePlayer, PastEvent, RunJudgements } from "./game-player.ts";
export { reviewOfLetters } from "./myscrabble/review.ts";
export type { Vocabulary } from "./myscrabble/vocabulary.ts";
export { createComputer, playerOf } from "./players.ts";
