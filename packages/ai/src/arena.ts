export { type BattleshipContest, type BattleshipOutcome, playBattleshipGame } from "./battleship/arena.ts";
export type * from "./deprecated.ts";
export { type MyScrabbleContest, type MyScrabbleOutcome, playMyScrabbleGame } from "./myscrabble/arena.ts";
