import {
  ENGLISH_TILES,
  emptySquares,
  other,
  type Random,
  SHORTEST_WORD,
  SQUARES,
  type Tiles,
  undrawnTiles,
} from "@gridplay/core";
import type { Trie } from "@gridplay/dictionary/base";
import { countLetters, except, firstOf, Rack, restOf } from "./letters.ts";
import { cellOf, ScoringBoard } from "./scoring-board.ts";
import type { Situation } from "./situation.ts";
import type { KnownWords } from "./vocabulary.ts";

/** A word that has to wait a turn longer keeps this share of its points. */
const DISCOUNT = 0.7;
/** What a word is worth just for being there, as a share of its points: it may be overlooked. */
const THREAT = 0.05;
/** With fewer squares than this to fill, a good rack matters less and less. */
const RACK_HORIZON = 16;

/** What it is worth, in points, to go on holding a letter. That is most for those that start many short words. */
const MOST_USE = 2;
/** A Q is worth being rid of. */
const ENGLISH_USES = Object.entries({
  S: MOST_USE,
  BFHMP: 1.5,
  CDGTW: 1.25,
  ALR: 1,
  EJKNOVYZ: 0.75,
  IU: 0.25,
  Q: -0.5,
});

const usesByList = new WeakMap<Trie, readonly number[]>();

/** By letter: its use. */
function usesOf({ words, tiles }: KnownWords): readonly number[] {
  const isEnglish = ({ letter, value }: Tiles[number], index: number): boolean =>
    ENGLISH_TILES[index]?.letter === letter && ENGLISH_TILES[index].value === value;
  if (tiles.length === ENGLISH_TILES.length && tiles.every(isEnglish))
    return tiles.map(({ letter }) => ENGLISH_USES.find(([letters]) => letters.includes(letter))?.[1] ?? 0);
  const known = usesByList.get(words);
  if (known) return known;
  const initials = Array.from(words.words(SHORTEST_WORD), (word) => word.charAt(0));
  const counts = countLetters(initials, tiles);
  const uses = Array.from(counts, (count) => (MOST_USE * count) / Math.max(1, ...counts));
  usesByList.set(words, uses);
  return uses;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, order: random.next() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
}

/** The board and the racks as the search puts letters down and takes them back. */
export class SearchState {
  readonly scoringBoard: ScoringBoard;
  /** The cells that were vacant at the start, shuffled, so that equal moves favour no corner. */
  readonly cells: readonly number[];
  mover: Rack;
  opponent: Rack;
  squaresLeft: number;
  readonly #uses: readonly number[];
  /** By letter: the chance of drawing it. */
  readonly #chances: Float64Array;
  /** Room for `evaluate`, which runs too often to make arrays of its own. */
  readonly #stakes = new Float64Array(SQUARES.length);
  readonly #takings = new Float64Array(SQUARES.length);

  constructor(situation: Situation, words: KnownWords, random: Random) {
    const { board, racks, seat, tiles } = situation;
    this.scoringBoard = new ScoringBoard(board, words.known);
    this.#uses = usesOf(words);
    this.cells = shuffled(emptySquares(board).map(cellOf), random);
    this.squaresLeft = this.cells.length;
    this.mover = new Rack(racks?.[seat], tiles);
    this.opponent = new Rack(racks?.[other(seat)], tiles);
    const bag = undrawnTiles(situation);
    this.#chances = Float64Array.from(countLetters(bag, tiles), (count) => count / bag.length);
  }

  /** What the mover's rack loses by playing a letter: nothing, if it holds another. */
  loss(letter: number): number {
    const future = Math.min(1, Math.max(0, this.squaresLeft - 2) / RACK_HORIZON);
    return this.mover.hasTwo(letter) ? 0 : future * (this.#uses[letter] ?? 0);
  }

  /** Makes a move, and returns the mark that `takeBack` needs. */
  play(cell: number, letter: number): number {
    this.mover.spend(letter);
    this.#swapRacks();
    this.squaresLeft--;
    return this.scoringBoard.place(cell, letter);
  }

  takeBack(letter: number, mark: number): void {
    this.scoringBoard.takeBack(mark);
    this.squaresLeft++;
    this.#swapRacks();
    this.mover.regain(letter);
  }

  /**
   * How many points the mover stands to gain on the other from the words now open. The two take turns to fill the
   * square with the most at stake, which is what the one would score there plus what the other would. So a lone
   * word is blocked, but of two words that only one rack can start, one gets through.
   */
  evaluate(): number {
    const { scoringBoard, squaresLeft } = this;
    const stakes = this.#stakes;
    const takings = this.#takings;
    let count = 0;
    let lead = 0;
    for (const cell of scoringBoard.openings) {
      if (scoringBoard.starters(cell) === 0) continue;
      const taking = this.#worth(cell, this.mover);
      const losing = this.#worth(cell, this.opponent);
      lead += taking - losing;
      let at = count++;
      for (; at > 0 && (stakes[at - 1] ?? 0) < taking + losing; at--) {
        stakes[at] = stakes[at - 1] ?? 0;
        takings[at] = takings[at - 1] ?? 0;
      }
      stakes[at] = taking + losing;
      takings[at] = taking;
    }
    let value = squaresLeft > 1 ? THREAT * lead : 0;
    for (let turn = 0, share = 1; turn < count && turn < squaresLeft; turn++, share *= DISCOUNT) {
      const taking = takings[turn] ?? 0;
      value += share * (turn % 2 === 0 ? taking : taking - (stakes[turn] ?? 0));
    }
    return value;
  }

  /** What a rack can expect on a cell: the points of its best letter, or of a better one that it may have drawn. */
  #worth(cell: number, rack: Rack): number {
    const { scoringBoard } = this;
    const sure = scoringBoard.mostPoints(cell, rack.letters);
    if (rack.unknown === 0) return sure;
    let hope = 0;
    for (let left = except(scoringBoard.starters(cell), rack.letters); left !== 0; left = restOf(left)) {
      const letter = firstOf(left);
      hope += (this.#chances[letter] ?? 0) * Math.max(0, scoringBoard.points(cell, letter) - sure);
    }
    return sure + hope * rack.unknown;
  }

  #swapRacks(): void {
    const { mover } = this;
    this.mover = this.opponent;
    this.opponent = mover;
  }
}
