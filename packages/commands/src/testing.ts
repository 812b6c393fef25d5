import { type GameName, type Play, type Puzzle, SHIP_NAMES } from "@gridplay/core";
import { LocalHost, MemoryStore, type RefereeOptions } from "@gridplay/host";
import { testReferee } from "@gridplay/host/testing";
import type { Host } from "@gridplay/protocol";

const idle = (letter: string, x: number, y: number): Play => ({ seat: 0, letter, x, y, score: 0, words: [] });

/** Puzzles that a test can solve: ships along the left edge in rows a to e, and BOAT to be made in the top row. */
const PUZZLES: Record<GameName, Puzzle> = {
  battleship: {
    game: "battleship",
    par: 18,
    ships: SHIP_NAMES.map((ship, row) => ({
      ship,
      at: `${"abcde"[row]}1`,
      orientation: "horizontal",
      tags: [],
    })),
  },
  myscrabble: {
    game: "myscrabble",
    par: 6,
    board: [".O.T....", ...Array<string>(7).fill("........")],
    rack: "ABDFHJK",
    line: [
      idle("A", 3, 1),
      { ...idle("B", 1, 1), score: 6, words: [{ word: "BOAT", direction: "right", score: 6 }] },
      ...[..."DFHJK"].map((letter, index) => idle(letter, index + 1, 8)),
    ],
  },
};

/** A real host with a word list of a few words, whose puzzles are the same every day. */
export function newHost(options: Partial<RefereeOptions> = {}): Host {
  const store = new MemoryStore();
  const computer = { ...testReferee(store).computer, puzzle: async (game: GameName) => PUZZLES[game] };
  return new LocalHost(testReferee(store, { computer, now: () => Date.now(), ...options }));
}
