import {
  type Hint,
  printable,
  type ScoredWord,
  type SeenEvent,
  type SpectatorView,
  type View,
  type WordListMark,
} from "@gridplay/core";
import {
  BUILT_IN_NAME,
  type Definition,
  type GameReview,
  type Host,
  hasCode,
  isBuiltIn,
  lookUpWord,
  type Update,
} from "@gridplay/protocol";

/** A word, and what it means, in parts that a front end may set differently. */
export interface Explanation {
  readonly word: string;
  /** Such as `noun, from GOOSE`. It is empty for a list's own meaning. */
  readonly grammar: string;
  readonly meaning: string;
}

/** The built-in list has a meaning for all but its rare words. Of any other list that is not known. */
const RARE: Definition = { meaning: "a rare word from the list" };

/** What is said of a word that a game's list has, given the definition that it has there. */
export function explainIn(
  game: { wordList: WordListMark },
  word: string,
  definition: Definition | null,
): Explanation | undefined {
  const known = definition ?? (isBuiltIn(game.wordList.id) ? RARE : undefined);
  return known && explanationOf(word, known);
}

/** What a word that was scored in a game means, by that game's own list; undefined if there is nothing to say. */
export async function explainWord(
  host: Pick<Host, "word">,
  game: View | SpectatorView | GameReview,
  word: string,
): Promise<Explanation | undefined> {
  if (!("wordList" in game)) return undefined;
  try {
    const { valid, definition } = await lookUpWord(host, game, word);
    return valid ? explainIn(game, word, definition) : undefined;
  } catch (error) {
    // A game that has ended, or comes from a file, may have left its list behind.
    if (!hasCode(error, "missing-word-list")) throw error;
    const definition = game.wordList.language === "en" && (await host.word(word, BUILT_IN_NAME)).definition;
    return definition ? explanationOf(word, definition) : undefined;
  }
}

/** Explains those of a game's scored words that have a meaning. One that cannot be read is left out. */
export async function explainWords(
  host: Pick<Host, "word">,
  game: View | GameReview,
  words: readonly string[],
): Promise<Explanation[]> {
  const explained = await Promise.all(
    words.map((word) => explainWord(host, game, word).catch(() => undefined)),
  );
  return explained.filter((each) => each !== undefined);
}

/** A word with its definition. Without one, its `meaning` is empty. */
export function explanationOf(word: string, definition: Definition | null): Explanation {
  const { meaning = "", partOfSpeech = "", base } = definition ?? {};
  return {
    word,
    grammar: base ? `${partOfSpeech}, from ${base}` : partOfSpeech,
    meaning: printable(meaning),
  };
}

/** Such as `BOAT (noun): a small vessel for travel on water.`, or the word alone. */
export function describeMeaning({ word, grammar, meaning }: Explanation): string {
  if (meaning === "") return word;
  return `${word}${grammar && ` (${grammar})`}: ${meaning}${/[.!?…。]$/.test(meaning) ? "" : "."}`;
}

type Scoring = SeenEvent | Hint | { readonly words: readonly ScoredWord[] } | null | undefined;

/** The words that some events, plays or hints score, each once. */
export function wordsScoredBy(...sources: readonly Scoring[]): string[] {
  const scored = sources.flatMap((source) => {
    if (!source || !("words" in source)) return [];
    return "second" in source ? [...source.words, ...(source.second?.words ?? [])] : source.words;
  });
  return [...new Set(scored.map(({ word }) => word))];
}

/** Every word that has been scored in a game. */
export function wordsOfGame(view: View): string[] {
  return "moves" in view ? wordsScoredBy(...view.moves) : [];
}

/** A game's words, and in a puzzle from one's own words also those that were missed, once it has ended. */
export function wordsOfPuzzle(view: View): string[] {
  const answer = "moves" in view && view.puzzle?.code ? view.puzzle.line : undefined;
  return [...new Set([...wordsOfGame(view), ...wordsScoredBy(...(answer ?? []))])];
}

/** The words that an update's text names: those of its events, and at the end all of the game's. */
export function wordsOfUpdate({ view, events }: Pick<Update, "view" | "events">): string[] {
  return events.some(({ type }) => type === "ended") ? wordsOfPuzzle(view) : wordsScoredBy(...events);
}

/** The words that a review's steps name: played, best and given away. */
export function wordsOfSteps(steps: readonly GameReview["steps"][number][]): string[] {
  return wordsScoredBy(
    ...steps.flatMap((step) =>
      "play" in step ? [step.play, ...(step.bestTurn ?? [step.best]), step.gaveAway] : [],
    ),
  );
}
