import { type Coaching, type MyScrabbleView, type Play, totalScore, turnsSinceOwn } from "@gridplay/core";
import { before, type Situation } from "./situation.ts";
import { Turns, wordsOf } from "./turns.ts";
import { type KnownWords, knownWords, type Vocabulary } from "./vocabulary.ts";

/** The known words that some way to finish the turn really scores, whatever else it scores with them. */
function wordsWithinReach(situation: Situation, words: KnownWords): Set<string> {
  const turns = new Turns(situation, words);
  const found = new Set<string>();
  for (const { letters } of turns.candidates) {
    // A spare letter has to go somewhere, and on a full board it may have to lengthen the word.
    const isKept = (word: string): boolean =>
      letters.length === situation.lettersLeft ||
      turns.followers(letters).some((spare) => wordsOf(turns.playsOf([...letters, spare])).includes(word));
    for (const word of wordsOf(turns.playsOf(letters)))
      if (!found.has(word) && words.known.has(word) && isKept(word)) found.add(word);
  }
  return found;
}

/** The best turn in place of the seat's last whole one, if it scores more. */
function missedTurn(view: MyScrabbleView, words: KnownWords): readonly Play[] {
  const turns = turnsSinceOwn(view);
  const [own] = turns;
  if (own === undefined) return [];
  const best = Turns.forAdvice(turns.reduceRight<Situation>(before, view), words).highest();
  return totalScore(best) > totalScore(own) ? best : [];
}

/** What the coach says as a turn comes. Where a list has everyday words it keeps to them, whatever the settings. */
export function coachTurn(view: MyScrabbleView, vocabulary: Vocabulary): Coaching {
  const words = knownWords(vocabulary, "everyday");
  return { wordsWithinReach: wordsWithinReach(view, words).size, missed: missedTurn(view, words) };
}
