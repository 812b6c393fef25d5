import type { BattleshipView, Level, Move, MyScrabbleView, Play, View } from "@gridplay/core";
import type { FiredShot, Hint, LetterStep, ShotStep } from "./advice.ts";

/**
 * All the thinking that a host needs. Every argument and answer is plain data, so it can run in a worker.
 * It gets one seat's view and a seed of its own, never a game's state or the game's seed.
 */
export interface Computer {
  move(view: View, level: Level, seed: string): Promise<Move>;
  hint(view: View, seed: string): Promise<Hint>;
  /** Judges a shot on the view from just before it, or before its salvo. */
  judgeShot(view: BattleshipView, shot: FiredShot, seed: string): Promise<ShotStep>;
  /** Judges a letter on the view from just before it. */
  judgeLetter(view: MyScrabbleView, play: Play, seed: string): Promise<LetterStep>;
}
