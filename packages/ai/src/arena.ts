export { type BattleshipBout, type BattleshipOutcome, playBattleshipGame } from "./battleship/arena.ts";
export { type MyScrabbleBout, type MyScrabbleOutcome, playMyScrabbleGame } from "./myscrabble/arena.ts";
