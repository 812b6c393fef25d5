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
export interface Merits {
  readonly plays: readonly Play[];
  /** The other player's highest-scoring next turn; no letters if nothing scores. */
  readonly reply: readonly Play[];
  /** `opens QUIZ to the other side`, or `leaves` if the reply was there before. */
  readonly gift: string;
  /** Whether the other player has a turn to come, and can score no more in it than if this one had not been played. */
  readonly isSafe: boolean;
  /** The other player's best word that the turn is in the way of. */
  readonly blocked: readonly Play[];
  /** The words that the turn lays out for one letter of its player's next, and that the other cannot start first. */
  readonly setUp: readonly string[];
}

export function meritsOf(plays: readonly Play[], before: Situation, words: KnownWords): Merits {
  // The threats are what the other player could do if it were their turn already.
  const threats = new Turns(turnFor(other(before.seat), before), words);
  const replies = new Turns(after(before, plays), words);
  const reply = replies.highest();
  const isNew = totalScore(threats.playsOf(threats.placingsOf(reply))) < totalScore(reply);
  const isLast = emptySquares(replies.situation.board).length === 0;
  return {
    plays,
    reply,
    gift: `${isNew ? "opens" : "leaves"} ${listOf(wordsOf(reply))} to the other side`,
    isSafe: !isLast && totalScore(reply) <= totalScore(threats.highest()),
    blocked: blockedBy(plays, threats, reply),
    setUp: setUpBy(plays, replies),
  };
}

/** A block is news only if the word was worth more to the other player than the turn scores, and than their reply. */
function blockedBy(plays: readonly Play[], threats: Turns, reply: readonly Play[]): Play[] {
  const laid = threats.placingsOf(plays);
  const candidates = threats.candidates.filter(
    ({ letters, points }) =>
      points > Math.max(totalScore(plays), totalScore(reply)) &&
      letters.some(({ cell, letter }, index) =>
        // The very letter that would have prepared their word is no block.
        laid.some((own) => own.cell === cell && (own.letter !== letter || index === letters.length - 1)),
      ),
  );
  const blocked = threats.firstFit(candidates);
  return wordsOf(blocked).some((word) => wordsOf(reply).includes(word)) ? [] : blocked;
}

function setUpBy(plays: readonly Play[], { situation: next, words, candidates }: Turns): string[] {
  if (emptySquares(next.board).length <= next.lettersLeft) return [];
  const own = new Turns({ ...next, seat: other(next.seat), lettersLeft: 1 }, words);
  const taken = new Set(candidates.map(({ letters }) => letters.at(-1)?.cell));
  const setUp = own.candidates
    .flatMap(({ letters }) => own.fitPlaysOf(letters) ?? [])
    .flatMap((play) => {
      const fresh = taken.has(cellOf(play)) ? [] : plays.flatMap((laid) => wordsThrough(laid, play));
      if (fresh.length > 0) taken.add(cellOf(play));
      return fresh;
    });
  return [...new Set(setUp)];
}

/** Whether some words that a turn has passed over are still its player's to take, and not the `next` player's. */
export function canWait(passedOver: readonly Play[], next: Situation, words: KnownWords): boolean {
  const offers = (turns: Turns): string[] =>
    wordsOf(turns.candidates.flatMap(({ letters }) => turns.playsOf(letters)));
  const own = offers(new Turns(turnFor(other(next.seat), next), words));
  const others = offers(new Turns(next, words));
  const hasTurn = emptySquares(next.board).length > next.lettersLeft;
  return hasTurn && wordsOf(passedOver).every((word) => own.includes(word) && !others.includes(word));
}

/** The words of a later letter that an earlier one is part of. */
export function wordsThrough(earlier: Play, later: Play): string[] {
  return later.words
    .filter((word) => squaresOfWord(later, word).some((square) => isSameSquare(earlier, square)))
    .map(({ word }) => word);
}
