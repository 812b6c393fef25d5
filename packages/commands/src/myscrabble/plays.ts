import {
  type Coaching,
  counted,
  formatSquare,
  type Hint,
  hintedLetters,
  type LaidLetter,
  type LetterHint,
  listOf,
  type MyScrabbleView,
  type Play,
  printable,
  type ScoredWord,
  SQUARES,
  STEPS,
  totalScore,
  turnsSinceOwn,
  type View,
} from "@gridplay/core";
import { isBuiltIn } from "@gridplay/protocol";
import type { Clue } from "../game-wording.ts";

/* Letters and their words in sentences: as they are played, in a hint, and from the coach. */

/** What the coach says, where a turn that was a hint's is not spoken of. */
export type ToldCoaching = Coaching & { readonly followedHint?: true };

/** The words that a letter starts: `BOAT (left) for 6 points`, or `no word`. */
export function describeWords(words: readonly ScoredWord[]): string {
  if (words.length === 0) return "no word";
  const named = listOf(words.map(({ word, direction }) => `${word} (${direction})`));
  return `${named} for ${counted(totalScore(words), "point")}`;
}

/** `O on 21 and B on 11`. */
export function describeLetters(letters: readonly LaidLetter[]): string {
  return listOf(letters.map((laid) => `${laid.letter} on ${formatSquare(laid)}`));
}

/** Some letters with all their words: `O on 21 and B on 11: BOAT (right) for 6 points`. */
export function describePlays(plays: readonly Omit<Play, "seat">[]): string {
  return `${describeLetters(plays)}: ${describeWords(plays.flatMap(({ words }) => words))}`;
}

/** The best move, with its words and its reason. */
export function describeLetterHint(hint: LetterHint): string {
  return `The best move is ${describePlays(hintedLetters(hint))}. ${hint.reason}`.trim();
}

/** The line in which the best move's best word lies, or else the row of its letter. A teacher's meaning is a clue too. */
export function clueTo(hint: LetterHint, { wordList }: MyScrabbleView): Clue {
  const [best] = hintedLetters(hint)
    .flatMap(({ x, y, words }) => words.map((word) => ({ ...word, x, y })))
    .sort((a, b) => b.score - a.score);
  const start = best ?? hint.move;
  const step = STEPS[best?.direction ?? "right"];
  const squares = SQUARES.filter(({ x, y }) => (x - start.x) * step.y === (y - start.y) * step.x);
  const ends = squares.map(formatSquare);
  const diagonal = `the diagonal from ${ends[0]} to ${ends.at(-1)}`;
  const line = step.y === 0 ? `row ${start.y}` : step.x === 0 ? `column ${start.x}` : diagonal;
  const meaning = wordList.words?.find(({ word }) => word === best?.word)?.meaning;
  const text = best
    ? `Look along ${line} for a word of ${best.word.length} letters${meaning ? ` that means "${printable(meaning)}"` : ""}.`
    : `The best move scores nothing. Look along ${line}.`;
  return { text, squares };
}

/** A hint may pass a word over, and says why. The coach does not then call that word missed. */
export function afterHint(coaching: Coaching, hint: Hint | undefined, view: View): ToldCoaching {
  if (hint?.game !== "myscrabble" || view.game !== "myscrabble") return coaching;
  const played = describeLetters(turnsSinceOwn(view)[0] ?? []);
  return played === describeLetters(hintedLetters(hint))
    ? { ...coaching, missed: [], followedHint: true }
    : coaching;
}

/** What the coach says of the player's last turn; nothing if there was no word in it to find. */
export function describeLastTurn(coaching: ToldCoaching, view: MyScrabbleView): string | undefined {
  const { missed, followedHint } = coaching;
  const scored = totalScore(turnsSinceOwn(view)[0] ?? []);
  // Of any other list it may not be known which words are everyday ones.
  const praise = isBuiltIn(view.wordList.id)
    ? "No everyday word beat your last turn."
    : "I saw no better turn than your last.";
  if (missed.length === 0) return scored > 0 && !followedHint ? praise : undefined;
  const words = listOf(missed.flatMap((play) => play.words.map(({ word }) => word)));
  const turn = `${totalScore(missed)}, with ${describeLetters(missed)}`;
  // More points need not be the better move.
  return scored > 0 ? `${words} would have scored ${turn}.` : `You missed ${words} for ${turn}.`;
}

/** What the coach says of the turn to come. */
export function describeReach({ wordsWithinReach }: Coaching, view: MyScrabbleView): string {
  if (!isBuiltIn(view.wordList.id))
    return wordsWithinReach === 0
      ? "I see no word within reach, so play safe."
      : `I see ${counted(wordsWithinReach, "word")} within reach.`;
  if (wordsWithinReach === 0) return "No everyday word is within reach, so play safe.";
  return `${counted(wordsWithinReach, "everyday word")} ${wordsWithinReach === 1 ? "is" : "are"} within reach.`;
}

/** All that the coach says. */
export function describeCoaching(coaching: ToldCoaching, view: MyScrabbleView): string {
  return [describeLastTurn(coaching, view), describeReach(coaching, view)].filter(Boolean).join(" ");
}
