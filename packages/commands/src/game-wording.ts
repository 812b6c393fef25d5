import type { GameName, LaidLetter, Pair, Seat, SeenEvent, Square, TypeOf, View } from "@gridplay/core";
import { listOf, YOU } from "@gridplay/core";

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

/** What giving a game up is called, and what comes of it. */
export interface GivingUp {
  readonly label: string;
  readonly consequence: string;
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
export interface GameWording<Game extends GameName = GameName, Seen extends View = TypeOf<"view", Game>> {
  /** What the game is called, and what tells it from others of its kind, if anything. `friend` is the other player. */
  title(settings: Seen["settings"], friend: string): { readonly name: string; readonly detail: string };
  /** How it stands, in a few words. */
  standing(view: Seen): string;
  /** How each player stands, for a spectator. */
  figures(view: TypeOf<"spectatorView", Game>): Pair<string>;
  /** Whose turn it is, or what is to be done, in the set-up and in play. */
  turn(view: Seen): string;
  /** The end of a game that was not called off. */
  end(view: Seen): GameEnd;
  /** A line for the log, unless the event needs none or every game words it alike. */
  event(event: SeenEvent, view: Seen | TypeOf<"spectatorView", Game>): string | undefined;
  givingUp(view: Seen): GivingUp;
  /** Whether anything has been played that a review could judge. */
  hasPlays(view: Seen): boolean;
  readonly puzzle: PuzzleWording<Seen>;
  /** The latest turn in one sentence, where its last play alone would say too little. */
  latestTurn?(view: Seen | TypeOf<"spectatorView", Game>): string | undefined;
  /** Whether a play deserves a longer look than most. */
  isNotable(play: TypeOf<"event", Game>): boolean;
  hint(hint: TypeOf<"hint", Game>, view: Seen): string;
  /** Left out in a game whose hints come at once. */
  clue?(hint: TypeOf<"hint", Game>, view: Seen): Clue;
  /** A line that could be typed in the set-up or in play. */
  exampleLine(view: Seen): string;
  /** What to ask for in play, given the letters that have been laid. */
  prompt(view: Seen, laid: readonly LaidLetter[]): string;
}

/** Why a game sets no high score, as a sentence; nothing if it can. */
export function describeUnranked(reasons: readonly string[]): string[] {
  return reasons.length === 0 ? [] : [`This game is unranked: it had ${listOf(reasons)}.`];
}

/** A person's name, in quotes if the reader could take it for themselves. */
export function personAt({ names }: Pick<View, "names">, seat: Seat): string {
  return names[seat] === YOU ? `"${YOU}"` : names[seat];
}

/** Such as `You fire`, or `Ann fires`. */
export function does(name: string, verb: string): string {
  return name === YOU ? `${name} ${verb}` : `${name} ${verb}s`;
}

/** The end of a game that has a winner, with the sentence that says why. */
export function wonOrLost({ winner, seat }: View, cause: string): Omit<GameEnd, "details"> {
  return winner === seat
    ? { outcome: "won", headline: `You win! ${cause}` }
    : { outcome: "lost", headline: `You lose. ${cause}` };
}
