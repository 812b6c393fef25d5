import {
  counted,
  formatSquare,
  type LaidLetter,
  listOf,
  type Play,
  type ScoredWord,
  totalScore,
} from "@gridplay/core";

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
