import {
  type GameName,
  type LaidLetter,
  listOf,
  type SeenEvent,
  type Square,
  type TypeOf,
} from "@gridplay/core";

/** How a game ended, for the seat that looks at it. At one screen, whoever wins has `won`. */
export interface GameEnd {
  readonly outcome: "won" | "lost" | "draw" | "none";
  readonly headline: string;
  readonly details: readonly string[];
  /** After a puzzle from one's own words: those to show with their meanings. */
  readonly words?: readonly WordGroup[];
}

/** Some words under a title, such as `Missed`. */
export interface WordGroup {
  readonly title: string;
  readonly words: readonly string[];
}

/** The first step of a hint: where to look. */
export interface Clue {
  readonly text: string;
  readonly squares: readonly Square[];
}

/** The words for a game's daily puzzle. */
interface PuzzleWording<Seen> {
  /** What it asks, as a sentence. */
  readonly aim: string;
  /** What its score counts. */
  readonly unit: string;
  /** What stands between a number and `par`, for a score that is better and for one that is worse. */
  readonly better: string;
  readonly worse: string;
  /** What comes before the score of a puzzle that was played out. */
  readonly done: string;
  score(view: Seen): number;
  /** What was played, in a sentence for the end. */
  played(view: Seen): string;
}

/** A game in sentences. It is apart from its `GameText`, whose commands answer in these sentences. */
export interface GameWording<Game extends GameName = GameName> {
  /** What the game is called, and what tells it from others of its kind, if anything. `friend` is the other player. */
  title(
    settings: TypeOf<"view", Game>["settings"],
    friend: string,
  ): { readonly name: string; readonly detail: string };
  /** How it stands, in a few words. */
  standing(view: TypeOf<"view", Game>): string;
  /** Whose turn it is, or what is to be done, in the set-up and in play. */
  turn(view: TypeOf<"view", Game>): string;
  /** The end of a game that was not called off. */
  end(view: TypeOf<"view", Game>): GameEnd;
  /** A line for the log, unless the event needs none or every game words it alike. */
  event(event: SeenEvent, view: TypeOf<"view", Game>): string | undefined;
  readonly puzzle: PuzzleWording<TypeOf<"view", Game>>;
  /** The latest turn in one sentence, where its last play alone would say too little. */
  latestTurn?(view: TypeOf<"view" | "spectatorView", Game>): string | undefined;
  /** Whether a play deserves a longer look than most. */
  isNotable(play: TypeOf<"event", Game>): boolean;
  hint(hint: TypeOf<"hint", Game>, view: TypeOf<"view", Game>): string;
  /** Left out in a game whose hints come at once. */
  clue?(hint: TypeOf<"hint", Game>, view: TypeOf<"view", Game>): Clue;
  /** A line that could be typed in the set-up or in play. */
  exampleLine(view: TypeOf<"view", Game>): string;
  /** What to ask for in play, given the letters that have been laid. */
  prompt(view: TypeOf<"view", Game>, laid: readonly LaidLetter[]): string;
}

/** Why a game sets no high score, as a sentence; nothing if it can. */
export function describeUnranked(reasons: readonly string[]): string[] {
  return reasons.length === 0 ? [] : [`This game is unranked: it had ${listOf(reasons)}.`];
}
