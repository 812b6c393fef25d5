import type { Hint, ScoredWord, SeenEvent, View } from "@gridplay/core";
import type { Definition, GameReview, Update } from "@gridplay/protocol";

/** A word, and what it means, in parts that a front end may set differently. */
export interface Explanation {
  readonly word: string;
  /** Such as `noun, from GOOSE`. It is empty for a word without a meaning. */
  readonly grammar: string;
  readonly meaning: string;
}

/** Explains a word that is in the list. */
export function explanationOf(word: string, definition: Definition | null): Explanation {
  if (!definition) return { word, grammar: "", meaning: "a rare word from the list" };
  const { meaning, partOfSpeech = "", base } = definition;
  return { word, grammar: base ? `${partOfSpeech}, from ${base}` : partOfSpeech, meaning };
}

/** Such as `BOAT (noun): a small vessel for travel on water.` */
export function describeMeaning({ word, grammar, meaning }: Explanation): string {
  return `${word}${grammar && ` (${grammar})`}: ${meaning}${meaning.endsWith(".") ? "" : "."}`;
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

/** The words that an update's text names: those of its events, and at the end all of the game's. */
export function wordsOfUpdate({ view, events }: Pick<Update, "view" | "events">): string[] {
  return events.some(({ type }) => type === "ended") ? wordsOfGame(view) : wordsScoredBy(...events);
}

/** The words that a review's steps name: played, best and given away. */
export function wordsOfSteps(steps: readonly GameReview["steps"][number][]): string[] {
  return wordsScoredBy(
    ...steps.flatMap((step) =>
      "play" in step ? [step.play, ...(step.bestTurn ?? [step.best]), step.gaveAway] : [],
    ),
  );
}
