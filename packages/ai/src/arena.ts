export {
  type BattleshipContest,
  type BattleshipOutcome,
  playBattleshipGame,
  playBattleshipRun,
  remember,
  targetOpening,
} from "./battleship/arena.ts";
export type { FleetHabit } from "./battleship/nemesis/people.ts";
export { type MyScrabbleContest, type MyScrabbleOutcome, playMyScrabbleGame } from "./myscrabble/arena.ts";
