import {
  isEnglish,
  isSameSquare,
  type LetterHint,
  listOf,
  type MyScrabbleView,
  type Play,
  type Random,
  totalScore,
} from "@gridplay/core";
import { isRude } from "@gridplay/dictionary/base";
import { adviserOf, lineFrom } from "./adviser.ts";
import { canWait, type Merits, meritsOf, wordsThrough } from "./merits.ts";
import { after } from "./situation.ts";
import { Turns, wordsOf } from "./turns.ts";
import { allowedWords, type KnownWords, knownWords, type Vocabulary } from "./vocabulary.ts";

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
function onOtherWords(score: number, view: MyScrabbleView, words: KnownWords): string[] {
  const any = knownWords(words, "words");
  const most = totalScore(new Turns(view, any).highest());
  if (most > score && !isEnglish(view.wordList))
    return [`With a word that hints do not know you could score ${most}.`];
  if (most > score)
    return [
      `${score > 0 ? "With a rare word" : "Hints keep to everyday words; with a rare one"} you could score ${most}.`,
    ];
  if (score > 0) return [];
  const isAnyWord = new Turns(view, { ...any, known: any.all }).candidates.length > 0;
  return [
    isAnyWord ? "No word that a hint would suggest is within reach." : "No word is within reach this turn.",
  ];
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
  const shortfall =
    totalScore(greedy) > play.score
      ? [`${wouldScore(greedy)} at once, but this way leads to a total of ${total}.`]
      : onOtherWords(play.score, view, words);
  return withShortfall(
    [play],
    prepared.size > 0 ? [`It prepares ${listOf([...prepared])} for later.`] : [],
    shortfall,
  );
}

function adviseInGame(view: MyScrabbleView, words: KnownWords, random: Random): Advice {
  const adviser = adviserOf(view, words, random);
  const { plays } = adviser.best;
  const score = totalScore(plays);
  const merits = meritsOf(plays, view, words);
  const greedy = adviser.turns.highest();
  if (totalScore(greedy) > score) {
    const danger = onDanger(meritsOf(adviser.completed(greedy), view, words), merits);
    const outlook = canWait(greedy, after(view, plays), words)
      ? "that can wait, since the other side cannot take it"
      : "this should do better over the next few turns";
    const passedOver = `${wouldScore(greedy)}, but ${danger ?? outlook}.`;
    const lessons = [onPartner(plays), danger ? [] : onBlock(merits), onSetUp(merits)];
    return withShortfall(plays, lessons.flat(), [passedOver]);
  }
  const lessons = [onPartner(plays), onBlock(merits), onSetUp(merits)].flat();
  const told = lessons.length > 0 ? lessons : onSpare(meritsOf(plays, view, knownWords(words, "words")));
  return withShortfall(plays, told, onOtherWords(score, view, words));
}

/** Why it scores less than it could is always said, and first if it scores nothing. The best reason comes next. */
function withShortfall(
  plays: readonly Play[],
  lessons: readonly string[],
  shortfall: readonly string[],
): Advice {
  const told = lessons.slice(0, MOST_SENTENCES - shortfall.length);
  return { plays, reasons: totalScore(plays) > 0 ? [...told, ...shortfall] : [...shortfall, ...told] };
}

function onDanger(greedy: Merits, hint: Merits): string | undefined {
  const given = totalScore(greedy.reply);
  return given > totalScore(hint.reply) ? `that ${greedy.gift}, for ${given}` : undefined;
}

function onPartner([first, second]: readonly Play[]): string[] {
  if (!first || !second || wordsThrough(first, second).length === 0) return [];
  const [one, another] =
    first.letter === second.letter
      ? [`The first ${first.letter}`, "the second"]
      : [`The ${first.letter}`, `the ${second.letter}`];
  return [
    `${one} prepares ${wordsOf([first, second]).length > 1 ? "a" : "the"} word that ${another} starts.`,
  ];
}

function onBlock({ plays, blocked }: Merits): string[] {
  const starter = blocked.at(-1);
  if (starter === undefined) return [];
  const square = plays.some((play) => isSameSquare(play, starter))
    ? "the square where the other side could start"
    : "a square that the other side needs for";
  return [`It takes ${square} ${listOf(wordsOf([starter]))}, worth ${starter.score}.`];
}

function onSetUp({ setUp }: Merits): string[] {
  return setUp.length > 0 ? [`It sets up ${listOf(setUp)}, which the other side cannot start.`] : [];
}

/** What there is to say for letters that neither score, prepare nor block. */
function onSpare(merits: Merits): string[] {
  const [spare, another] = merits.plays.filter(({ score }) => score === 0);
  if (spare === undefined || !merits.isSafe) return [];
  const subject = merits.plays.length > 1 && !another ? `The ${spare.letter} is a spare letter, and` : "This";
  return [`${subject} opens no better move for the other side.`];
}
