import type { BattleshipContest } from "./battleship/arena.ts";
import type { MyScrabbleContest } from "./myscrabble/arena.ts";

/** @deprecated Use {@link BattleshipContest}. */
export type BattleshipBout = BattleshipContest;
/** @deprecated Use {@link MyScrabbleContest}. */
export type MyScrabbleBout = MyScrabbleContest;
