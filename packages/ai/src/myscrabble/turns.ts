import { emptySquares, type Play, scoreTurn, unwrap } from "@gridplay/core";
import { Rack } from "./letters.ts";
import { cellOf, moveOf, type Placing, placingOf, placings, ScoringBoard } from "./scoring-board.ts";
import type { Situation } from "./situation.ts";
import { FLAWS, flawOf, type KnownWords } from "./vocabulary.ts";

/** One or two letters that score, and their points in known words. It may leave a letter of the turn to spare. */
export interface Candidate {
  readonly letters: readonly Placing[];
  readonly points: number;
}

function mostPointsFirst(a: Candidate, b: Candidate): number {
  return b.points - a.points;
}

/** What the mover can do with the rest of a turn, in some words. */
export class Turns {
  readonly situation: Situation;
  readonly words: KnownWords;
  readonly #cells: readonly number[];
  readonly #rack: string | undefined;
  readonly #allowsRareBeside: boolean;
  #candidates: Candidate[] | undefined;

  /**
   * The turns that a hint or the coach may name. Where every known word within reach brings a rare one with it, that
   * is let by, since the player must not be told that there is nothing.
   */
  static forAdvice(situation: Situation, words: KnownWords): Turns {
    const strict = new Turns(situation, words);
    return strict.highest().length > 0 ? strict : new Turns(situation, words, true);
  }

  constructor(situation: Situation, words: KnownWords, allowsRareBeside = false) {
    this.#allowsRareBeside = allowsRareBeside;
    this.situation = situation;
    this.words = words;
    this.#cells = emptySquares(situation.board).map(cellOf);
    this.#rack = situation.racks?.[situation.seat];
  }

  /** Each letter that scores, and each pair in which the first prepares a word of the second; the most points first. */
  get candidates(): readonly Candidate[] {
    this.#candidates ??= this.#findCandidates().sort(mostPointsFirst);
    return this.#candidates;
  }

  /** Some candidates, and every two of one letter each that fit into the turn; the most points first. */
  combined(candidates = this.candidates): Candidate[] {
    const rack = new Rack(this.#rack, this.words.tiles);
    const singles =
      this.situation.lettersLeft === 2 ? candidates.filter(({ letters }) => letters.length === 1) : [];
    const pairs = singles.flatMap((first, index) =>
      singles.slice(index + 1).flatMap((second) => {
        const letters = [...first.letters, ...second.letters];
        const [a, b] = letters;
        const fits = a && b && a.cell !== b.cell && (a.letter !== b.letter || rack.hasTwo(a.letter));
        return fits ? [{ letters, points: first.points + second.points }] : [];
      }),
    );
    return [...candidates, ...pairs].sort(mostPointsFirst);
  }

  /** Some letters as the rules would play them: in the better order, and with the words of the whole list. */
  playsOf(letters: readonly Placing[]): Play[] {
    const moves = letters.map((placing) => moveOf(placing, this.words.tiles));
    return unwrap(scoreTurn(this.situation, moves, this.words.words));
  }

  /** The letters of some plays, as the search counts them. */
  placingsOf(plays: readonly Play[]): Placing[] {
    return plays.map((play) => placingOf(play, this.words.tiles));
  }

  /** The plays of some letters, if they score known words only and spell nothing rude. */
  fitPlaysOf(letters: readonly Placing[]): Play[] | undefined {
    const plays = this.playsOf(letters);
    return this.#flawOf(plays) === FLAWS.none ? plays : undefined;
  }

  /** The first of some candidates that is fit to play; no letters if none is. */
  firstFit(candidates: readonly Candidate[]): Play[] {
    const candidate = candidates.find(({ letters }) => this.fitPlaysOf(letters));
    return candidate ? this.playsOf(candidate.letters) : [];
  }

  /** The letters that score the most and are fit to play; none if nothing scores. */
  highest(): readonly Play[] {
    return this.firstFit(this.combined());
  }

  /** Each letter that could follow some others in this turn. */
  followers(letters: readonly Placing[]): Placing[] {
    const rack = new Rack(this.#rack, this.words.tiles);
    for (const { letter } of letters) rack.spend(letter);
    const vacant = this.#cells.filter((cell) => letters.every((placing) => placing.cell !== cell));
    return placings(vacant, () => rack.letters);
  }

  /** A whole turn with the least wrong with it, for when no turn that was meant is fit to play. */
  leastFlawed(): Play[] {
    let least = { flaw: Infinity, plays: [] as Play[] };
    for (const first of this.followers([])) {
      if (this.#flawOf(this.playsOf([first])) >= least.flaw) continue;
      const seconds = this.situation.lettersLeft === 2 ? this.followers([first]) : [undefined];
      for (const second of seconds) {
        const plays = this.playsOf(second ? [first, second] : [first]);
        const flaw = this.#flawOf(plays);
        if (flaw === FLAWS.none) return plays;
        if (flaw < least.flaw) least = { flaw, plays };
      }
    }
    return least.plays;
  }

  #findCandidates(): Candidate[] {
    const { board, lettersLeft } = this.situation;
    const [now, next] = [
      new ScoringBoard(board, this.words.known),
      new ScoringBoard(board, this.words.known),
    ];
    const rack = new Rack(this.#rack, this.words.tiles);
    const held = rack.letters;
    const candidates: Candidate[] = now
      .scorers(held, this.#cells)
      .map((only) => ({ letters: [only], points: only.points }));
    if (lettersLeft === 1) return candidates;
    for (const first of placings(this.#cells, (cell) => now.builders(cell, held, held))) {
      const mark = next.place(first.cell, first.letter);
      rack.spend(first.letter);
      for (const second of next.scorers(rack.letters))
        if (second.points !== now.points(second.cell, second.letter))
          candidates.push({
            letters: [first, second],
            points: now.points(first.cell, first.letter) + second.points,
          });
      rack.regain(first.letter);
      next.takeBack(mark);
    }
    return candidates;
  }

  #flawOf(plays: readonly Play[]): number {
    const flaw = flawOf(plays, this.situation.board, this.words);
    const isLetBy =
      flaw === FLAWS.scoresRareWord &&
      this.#allowsRareBeside &&
      wordsOf(plays).some((word) => this.words.known.has(word));
    return isLetBy ? FLAWS.none : flaw;
  }
}

/** The words that some letters score, each once. */
export function wordsOf(plays: readonly Play[]): string[] {
  return [...new Set(plays.flatMap(({ words }) => words.map(({ word }) => word)))];
}
