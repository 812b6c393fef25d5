import type { BattleshipView, MyScrabbleView } from "@gridplay/core";
import { createRandom, type Level, type Move, type Play, type Shot, type View } from "@gridplay/core";
import type { Hint, LetterStep, ShotStep } from "./advice.ts";
import { chooseBattleshipMove, hintShot, judgeShot } from "./battleship/index.ts";
import { chooseLetter, hintLetter, judgeLetter, type Vocabulary } from "./myscrabble/index.ts";

/**
 * All the thinking that a host needs. Every argument and answer is plain data, so it can run in a worker.
 * It gets one seat's view and a seed of its own, never a game's state or the game's seed.
 */
export interface Computer {
  move(view: View, level: Level, seed: string): Promise<Move>;
  hint(view: View, seed: string): Promise<Hint>;
  /** Judges a shot on the view from just before it. */
  judgeShot(view: BattleshipView, shot: Shot, seed: string): Promise<ShotStep>;
  /** Judges a letter on the view from just before it. */
  judgeLetter(view: MyScrabbleView, play: Play, seed: string): Promise<LetterStep>;
}

/** A computer that thinks on the calling thread. It asks for its words only in MyScrabble. */
export function createComputer(vocabulary: () => Promise<Vocabulary>): Computer {
  return {
    async move(view, level, seed) {
      const random = createRandom(seed);
      if (view.game === "battleship") return chooseBattleshipMove(view, level, random);
      return chooseLetter(view, level, await vocabulary(), random);
    },
    async hint(view, seed) {
      const random = createRandom(seed);
      return view.game === "battleship"
        ? hintShot(view, random)
        : hintLetter(view, await vocabulary(), random);
    },
    judgeShot: async (view, shot, seed) => judgeShot(view, shot, createRandom(seed)),
    judgeLetter: async (view, play, seed) => judgeLetter(view, play, await vocabulary(), createRandom(seed)),
  };
}
