export { type BattleshipContest, playBattleshipGame, remember, targetOpening } from "./battleship/arena.ts";
export type { FleetHabit } from "./battleship/nemesis/people.ts";
export { type MyScrabbleContest, playMyScrabbleGame } from "./myscrabble/arena.ts";
export { IllegalMove, type PlayedGame, type Player, playGame } from "./play-game.ts";
