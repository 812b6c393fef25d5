import { createRandom, type GameName, type Puzzle, type View } from "@gridplay/core";
import { hintShot, judgeShot } from "./battleship/coach.ts";
import { chooseBattleshipMove } from "./battleship/moves.ts";
import { learnedFrom } from "./battleship/nemesis/learned.ts";
import { makeFleetPuzzle } from "./battleship/puzzle.ts";
import type { Computer } from "./computer.ts";
import { hintLetter, judgeLetter } from "./myscrabble/coach.ts";
import { chooseLetter } from "./myscrabble/moves.ts";
import { makeWordPuzzle } from "./myscrabble/puzzle/make.ts";
import type { Vocabulary } from "./myscrabble/vocabulary.ts";

type LoadWords = () => Promise<Vocabulary>;

const PUZZLE_MAKERS: Record<GameName, (day: string, words: LoadWords) => Promise<Puzzle>> = {
  battleship: async (day) => makeFleetPuzzle(day),
  myscrabble: async (day, words) => makeWordPuzzle(day, await words()),
};

/**
 * A computer that thinks on the calling thread. It asks for its words only in a game that has some. Daily puzzles
 * are in the `builtIn` words, which need giving only where the player can load another list.
 */
export function createComputer(vocabulary: LoadWords, builtIn = vocabulary): Computer {
  const wordsFor = ({ puzzle }: View): Promise<Vocabulary> => (puzzle ? builtIn() : vocabulary());
  return {
    move: async (view, level, seed, memory) =>
      view.game === "battleship"
        ? chooseBattleshipMove(view, level, createRandom(seed), memory)
        : chooseLetter(view, level, await vocabulary(), createRandom(seed)),
    hint: async (view, seed) =>
      view.game === "battleship"
        ? hintShot(view, createRandom(seed))
        : hintLetter(view, await wordsFor(view), createRandom(seed)),
    judgeShot: async (view, shot, seed) => judgeShot(view, shot, seed),
    judgeLetter: async (view, play, seed) =>
      judgeLetter(view, play, await wordsFor(view), createRandom(seed)),
    puzzle: (game, day) => PUZZLE_MAKERS[game](day, builtIn),
    learned: async (memory, letters) => learnedFrom(memory, letters),
  };
}
