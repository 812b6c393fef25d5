import type { Board, Random } from "@gridplay/core";
import { both, either, type LetterSet, membersOf } from "./letters.ts";
import { type Placing, placings } from "./scoring-board.ts";
import { SearchState } from "./search-state.ts";
import type { Situation } from "./situation.ts";
import { fittestMoves, type KnownWords } from "./vocabulary.ts";

/** A move, with the points that it should gain on the other player. */
interface Rated extends Placing {
  readonly value: number;
}

/** What a search found. */
interface Analysis {
  /** How many moves ahead it looked, the first included. */
  readonly depth: number;
  /** The best moves, all of one value. */
  readonly best: readonly Rated[];
}

/** How many of the best first moves go on to each deeper round: to two moves ahead, to three, and so on. */
const SURVIVORS = [48, 12, 6, 4, 3];
/** How many moves are followed up at each later turn. */
const BREADTH = 5;
/** A first move that is this many points behind the best needs no exact value. */
const MARGIN = 3;
/** How many moves and squares a search may look at. Work is counted, not timed, so that games repeat. */
const EFFORT = 12_000;

/**
 * Alpha-beta over the tiles that are face up. It follows only the moves that look best one move ahead, and never plays
 * a tile that is still to be drawn: those count in the evaluation, by their chances.
 */
export class Search {
  readonly #state: SearchState;
  readonly #board: Board;
  readonly #words: KnownWords;
  #work = 0;

  constructor(situation: Situation, words: KnownWords, random: Random) {
    this.#state = new SearchState(situation, words, random);
    this.#board = situation.board;
    this.#words = words;
  }

  /** Rates the first moves that keep to the words, and then ever fewer of them ever deeper, until the effort is spent. */
  analyse(deepest = Infinity): Analysis {
    const { cells, mover, squaresLeft } = this.#state;
    const legal = placings(cells, () => mover.letters);
    let moves = fittestMoves(this.#words, this.#board, legal)
      .map(({ cell, letter }) => ({ cell, letter, value: this.rate(cell, letter, 1) }))
      .sort(bestFirst);
    let depth = 1;
    for (const survivors of SURVIVORS) {
      // A round that is begun on less than half of the effort would not get far.
      if (depth === Math.min(deepest, squaresLeft) || this.#work > EFFORT / 2) break;
      moves = this.#round(moves.slice(0, survivors), ++depth);
    }
    return { depth, best: moves.filter(({ value }) => value === moves[0]?.value) };
  }

  /** The value of a move, looking `depth` moves ahead. Outside `floor` and `ceiling` it is only a bound. */
  rate(cell: number, letter: number, depth: number, floor = -Infinity, ceiling = Infinity): number {
    const state = this.#state;
    this.#work++;
    const gain = state.scoringBoard.points(cell, letter) - state.loss(letter);
    const mark = state.play(cell, letter);
    const reply = depth === 1 ? state.evaluate() : this.value(depth - 1, gain - ceiling, gain - floor);
    state.takeBack(letter, mark);
    return gain - reply;
  }

  /** The value of the mover's best move. */
  value(depth: number, floor = -Infinity, ceiling = Infinity): number {
    if (depth === 1 || this.#state.squaresLeft === 1) return this.#lookOneAhead(ceiling).top;
    let best = -Infinity;
    for (const { cell, letter } of this.#lookOneAhead(Infinity).moves.sort(bestFirst).slice(0, BREADTH)) {
      best = Math.max(best, this.rate(cell, letter, depth, Math.max(floor, best), ceiling));
      if (best >= ceiling) break;
    }
    return best;
  }

  #round(moves: readonly Placing[], depth: number): Rated[] {
    const rated: Rated[] = [];
    let best = -Infinity;
    for (const { cell, letter } of moves) {
      const value = this.rate(cell, letter, depth, best - MARGIN);
      rated.push({ cell, letter, value });
      best = Math.max(best, value);
      if (this.#work > EFFORT) break;
    }
    return rated.sort(bestFirst);
  }

  /**
   * Rates moves one move ahead, and stops at one that is worth `enough`. It tries all that score, block
   * or build a word. The rest are much alike, so each letter is tried on just one idle square.
   */
  #lookOneAhead(enough: number): { readonly moves: Rated[]; readonly top: number } {
    const { scoringBoard, cells, mover, opponent } = this.#state;
    const found = { moves: [] as Rated[], top: -Infinity };
    const held = either(mover.letters, opponent.letters);
    const isOpen = (cell: number): boolean => both(scoringBoard.starters(cell), held) !== 0;
    const tryLetters = (cell: number, letters: LetterSet): void => {
      for (const letter of membersOf(letters)) {
        const value = this.rate(cell, letter, 1);
        found.moves.push({ cell, letter, value });
        found.top = Math.max(found.top, value);
      }
    };
    for (const cell of scoringBoard.openings.filter(isOpen)) {
      tryLetters(cell, mover.letters);
      if (found.top >= enough) return found;
    }
    let neverIdle = mover.letters;
    for (const cell of cells) {
      if (!scoringBoard.isVacant(cell) || isOpen(cell)) continue;
      this.#work++;
      const builders = scoringBoard.builders(cell, mover.letters, held);
      tryLetters(cell, either(builders, neverIdle));
      if (found.top >= enough) break;
      neverIdle = both(neverIdle, builders);
    }
    return found;
  }
}

function bestFirst(a: Rated, b: Rated): number {
  return b.value - a.value;
}
