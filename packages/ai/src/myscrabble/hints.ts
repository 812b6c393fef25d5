import {
  type Coaching,
  isMidTurn,
  isSameSquare,
  type LetterHint,
  listOf,
  type MyScrabbleView,
  type Play,
  type Random,
  totalScore,
  turnsOf,
} from "@gridplay/core";
import { isRude } from "@gridplay/dictionary/base";
import { adviserOf, lineFrom } from "./adviser.ts";
import { Merits, wordsThrough } from "./merits.ts";
import { before, type Situation } from "./situation.ts";
import { Turns, wordsOf } from "./turns.ts";
import { allowedWords, type KnownWords, knownWords, type Vocabulary } from "./vocabulary.ts";

/* What the computer tells a player during a game: a hint with its reason, and the coach's count of words. */

/** A hint's letters, and why. */
interface Advice {
  readonly plays: readonly Play[];
  readonly reasons: readonly string[];
}

const MOST_SENTENCES = 2;

/** The best that is left of the turn. In a puzzle, that is the first letter of the best line from here. */
export function hintLetters(view: MyScrabbleView, vocabulary: Vocabulary, random: Random): LetterHint {
  const words = allowedWords(vocabulary, view);
  const { plays, reasons } = view.puzzle ? adviseInPuzzle(view, words) : adviseInGame(view, words, random);
  const [first, second] = plays.map(({ letter, x, y, score, words }) => ({
    move: { type: "place" as const, letter, x, y },
    score,
    words,
  }));
  if (first === undefined) throw new RangeError("This puzzle has no letter left to play.");
  return { game: "myscrabble", ...first, ...(second && { second }), reason: reasons.join(" ") };
}

function wouldScore(plays: readonly Play[]): string {
  return `${listOf(wordsOf(plays))} would score ${totalScore(plays)}`;
}

/** Why a hint that takes the most points in its own words still scores nothing, or less than could be scored. */
function onOtherWords(score: number, situation: Situation, words: KnownWords): string[] {
  const any = knownWords(words, "words");
  if (totalScore(new Turns(situation, any).highest()) > score)
    return [score > 0 ? "Only a rare word would score more." : "Nothing scores here without a rare word."];
  if (score > 0) return [];
  const isAnyWord = new Turns(situation, { ...any, known: any.all }).chances.length > 0;
  return [isAnyWord ? "No word that a hint would suggest is within reach." : "No word is within reach."];
}

function adviseInPuzzle(view: MyScrabbleView, words: KnownWords): Advice {
  const line = lineFrom(view, words);
  const [play, ...rest] = line;
  if (play === undefined) return { plays: [], reasons: [] };
  const prepared = new Set(
    rest.flatMap((later) => wordsThrough(play, later)).filter((word) => !isRude(word)),
  );
  const greedy = new Turns(view, words).highest();
  const total = view.scores[0] + totalScore(line);
  const reasons = [
    ...(prepared.size > 0 ? [`It prepares ${listOf([...prepared])} for later.`] : []),
    ...(totalScore(greedy) > play.score
      ? [`${wouldScore(greedy)} at once, but this way leads to a total of ${total}.`]
      : onOtherWords(play.score, view, words)),
  ];
  return { plays: [play], reasons };
}

function adviseInGame(view: Situation, words: KnownWords, random: Random): Advice {
  const adviser = adviserOf(view, words, random);
  const { plays } = adviser.best;
  const merits = new Merits(plays, view, words);
  const greedy = new Turns(view, words).highest();
  const shortfall =
    totalScore(greedy) > totalScore(plays)
      ? [onPassingOver(greedy, new Merits(adviser.completed(greedy), view, words), merits)]
      : onOtherWords(totalScore(plays), view, words);
  const lessons = lessonsOf(merits).slice(0, MOST_SENTENCES - shortfall.length);
  return { plays, reasons: totalScore(plays) > 0 ? [...lessons, ...shortfall] : [...shortfall, ...lessons] };
}

function onPassingOver(greedy: readonly Play[], ofGreedy: Merits, ofHint: Merits): string {
  const given = totalScore(ofGreedy.reply);
  return given > totalScore(ofHint.reply)
    ? `${wouldScore(greedy)}, but that ${ofGreedy.gift}, for ${given}.`
    : `${wouldScore(greedy)}, but this should do better over the next few turns.`;
}

/** What a hint prepares, denies and avoids, the most telling first. */
function lessonsOf({ plays, blocked, setUp, reply }: Merits): string[] {
  const [first, second] = plays;
  const lessons: string[] = [];
  if (first && second && wordsThrough(first, second).length > 0) {
    const word = second.words.length > 1 ? "a word" : "the word";
    lessons.push(
      first.letter === second.letter
        ? `The first ${first.letter} prepares ${word} that the second starts.`
        : `${first.letter} prepares ${word} that ${second.letter} starts.`,
    );
  }
  if (totalScore(blocked) > totalScore(reply)) {
    const starts = blocked.every((play) => play.score === 0 || plays.some((own) => isSameSquare(own, play)));
    const square = starts
      ? "the square where the other side could start"
      : "a square that the other side needs for";
    lessons.push(`It takes ${square} ${listOf(wordsOf(blocked))}, worth ${totalScore(blocked)}.`);
  }
  if (setUp.length > 0) lessons.push(`It sets up ${listOf(setUp)}, which the other side cannot start.`);
  return lessons;
}

/** The known words that some way to finish the turn really scores, whatever else it scores with them. */
export function wordsWithinReach(situation: Situation, words: KnownWords): Set<string> {
  const turns = new Turns(situation, words);
  const found = new Set<string>();
  for (const { letters } of turns.chances) {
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
function missedTurn(view: MyScrabbleView, words: KnownWords): Play[] {
  let then: Situation = view;
  for (const turn of turnsOf(view).reverse()) {
    const isWhole = !isMidTurn(then);
    then = before(then, turn);
    if (!isWhole || then.seat !== view.seat) continue;
    const best = new Turns(then, words).highest();
    return totalScore(best) > totalScore(turn) ? best : [];
  }
  return [];
}

/** What the coach says as a turn comes. It keeps to everyday words, whatever the game's vocabulary. */
export function coachTurn(view: MyScrabbleView, vocabulary: Vocabulary): Coaching {
  const words = knownWords(vocabulary, "everyday");
  return { wordsWithinReach: wordsWithinReach(view, words).size, missed: missedTurn(view, words) };
}
