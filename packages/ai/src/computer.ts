import type {
  BattleshipLevel,
  BattleshipView,
  FiredShot,
  GameName,
  Hint,
  LetterStep,
  Memory,
  Move,
  MyScrabbleView,
  Play,
  Puzzle,
  ShotStep,
  View,
} from "@gridplay/core";

/**
 * All the thinking that a host needs. Every argument and answer is plain data, so it can run in a worker.
 * It gets one seat's view and a seed of its own, never a game's state or the game's seed.
 */
export interface Computer {
  /** Only `nemesis`, a level of Battleship, is given a memory of the player. */
  move(view: View, level: BattleshipLevel, seed: string, memory?: Memory): Promise<Move>;
  hint(view: View, seed: string): Promise<Hint>;
  /** Judges a shot on the view from just before it, or before its salvo. */
  judgeShot(view: BattleshipView, shot: FiredShot, seed: string): Promise<ShotStep>;
  /** Judges a letter on the view from just before it. */
  judgeLetter(view: MyScrabbleView, play: Play, seed: string): Promise<LetterStep>;
  /** The puzzle of a day, which is always the same. */
  puzzle?(game: GameName, day: string): Promise<Puzzle>;
}
