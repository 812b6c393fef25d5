import {
  emptySquares,
  isSameSquare,
  listOf,
  other,
  type Play,
  squaresOfWord,
  totalScore,
} from "@gridplay/core";
import { cellOf } from "./scoring-board.ts";
import { after, type Situation, turnFor } from "./situation.ts";
import { Turns, wordsOf } from "./turns.ts";
import type { KnownWords } from "./vocabulary.ts";

/** What a turn does that can be seen on the board, for a hint or a review to put in words. */
export class Merits {
  /** The other player's highest-scoring next turn; no letters if nothing scores. */
  readonly reply: readonly Play[];
  readonly plays: readonly Play[];
  readonly #before: Situation;
  readonly #words: KnownWords;
  /** What the other player could do if it were their turn already. */
  readonly #threats: Turns;
  readonly #replies: Turns;

  constructor(plays: readonly Play[], before: Situation, words: KnownWords) {
    this.plays = plays;
    this.#before = before;
    this.#words = words;
    this.#threats = new Turns(turnFor(other(before.seat), before), words);
    this.#replies = new Turns(after(before, plays), words);
    this.reply = this.#replies.highest();
  }

  /** `opens QUIZ to the other side`, or `leaves` if the reply was there before. */
  get gift(): string {
    const isNew =
      totalScore(this.#threats.playsOf(this.#threats.placingsOf(this.reply))) < totalScore(this.reply);
    return `${isNew ? "opens" : "leaves"} ${listOf(wordsOf(this.reply))} to the other side`;
  }

  /** Whether the other player has a turn to come, and can score no more in it than if this one had not been played. */
  get isSafe(): boolean {
    const isLast = emptySquares(this.#replies.situation.board).length === 0;
    return !isLast && totalScore(this.reply) <= totalScore(this.#threats.highest());
  }

  /**
   * The other player's best word that the turn is in the way of. That is news only if it was worth more to them than
   * the turn scores, and than what they are left with.
   */
  get blocked(): Play[] {
    const laid = this.#threats.placingsOf(this.plays);
    const candidates = this.#threats.candidates.filter(
      ({ letters, points }) =>
        points > Math.max(totalScore(this.plays), totalScore(this.reply)) &&
        letters.some(({ cell, letter }, index) =>
          // The very letter that would have prepared their word is no block.
          laid.some((own) => own.cell === cell && (own.letter !== letter || index === letters.length - 1)),
        ),
    );
    const blocked = this.#threats.firstFit(candidates);
    return wordsOf(blocked).some((word) => wordsOf(this.reply).includes(word)) ? [] : blocked;
  }

  /** Whether some words that the turn passes over are still its player's to take, and not the other's. */
  canWait(passedOver: readonly Play[]): boolean {
    const next = this.#replies.situation;
    const offers = (turns: Turns): string[] =>
      wordsOf(turns.candidates.flatMap(({ letters }) => turns.playsOf(letters)));
    const [own, others] = [
      offers(new Turns(turnFor(this.#before.seat, next), this.#words)),
      offers(this.#replies),
    ];
    const hasTurn = emptySquares(next.board).length > next.lettersLeft;
    return hasTurn && wordsOf(passedOver).every((word) => own.includes(word) && !others.includes(word));
  }

  /** The words that the turn lays out for one letter of its player's next, and that the other cannot start first. */
  get setUp(): string[] {
    const { seat } = this.#before;
    const next = this.#replies.situation;
    if (emptySquares(next.board).length <= next.lettersLeft) return [];
    const own = new Turns({ ...next, seat, lettersLeft: 1 }, this.#words);
    const taken = new Set(this.#replies.candidates.map(({ letters }) => letters.at(-1)?.cell));
    const words: string[] = [];
    for (const play of own.candidates.flatMap(({ letters }) => own.fitPlaysOf(letters) ?? [])) {
      const fresh = taken.has(cellOf(play)) ? [] : this.plays.flatMap((laid) => wordsThrough(laid, play));
      if (fresh.length > 0) taken.add(cellOf(play));
      words.push(...fresh);
    }
    return [...new Set(words)];
  }
}

/** The words of a later letter that an earlier one is part of. */
export function wordsThrough(earlier: Play, later: Play): string[] {
  return later.words
    .filter((word) => squaresOfWord(later, word).some((square) => isSameSquare(earlier, square)))
    .map(({ word }) => word);
}
