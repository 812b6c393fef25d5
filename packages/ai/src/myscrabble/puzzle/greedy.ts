import type { Board } from "@gridplay/core";
import { ALPHABET, membersOf, setOf } from "../letters.ts";
import { type Placing, ScoringBoard } from "../scoring-board.ts";
import type { KnownWords } from "../vocabulary.ts";

/** What a greedy player takes a move to be worth, given its points in known words and in all. */
type Greed = (known: number, all: number) => number;

/** Greed in all words, in the moves that score only known ones, and in a game that has no others. */
const GREEDS: readonly Greed[] = [
  (_known, all) => all,
  (known, all) => (known === all ? all : 0),
  (known) => known,
];

/** The most that a rack scores if each move takes the most points on offer, however ties are settled. */
export function greedyScore(board: Board, wholeRack: string, words: KnownWords): number {
  const [known, all] = [new ScoringBoard(board, words.known), new ScoringBoard(board, words.all)];

  function scoreOf(rack: string, greed: Greed): number {
    const moves: (Placing & { readonly points: number })[] = [];
    for (let index = 0; index < all.openingCount; index++) {
      const cell = all.opening(index);
      for (const letter of membersOf(all.starters(cell) & setOf(rack)))
        moves.push({ cell, letter, points: greed(known.points(cell, letter), all.points(cell, letter)) });
    }
    const most = Math.max(1, ...moves.map(({ points }) => points));
    const totals = moves
      .filter(({ points }) => points === most)
      .map(({ cell, letter }) => {
        const [knownMark, allMark] = [known.place(cell, letter), all.place(cell, letter)];
        const rest = scoreOf(rack.replace(ALPHABET.charAt(letter), ""), greed);
        known.takeBack(knownMark);
        all.takeBack(allMark);
        return most + rest;
      });
    return Math.max(0, ...totals);
  }

  return Math.max(...GREEDS.map((greed) => scoreOf(wholeRack, greed)));
}
