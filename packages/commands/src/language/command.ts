import type {
  AnyRanking,
  AnyScoreTable,
  BattleshipSettings,
  GameName,
  Hint,
  Learned,
  Phase,
  SeenEvent,
  Stats,
  TypeOf,
  View,
} from "@gridplay/core";
import type { Game, GameRecord, Host, ProgressReport } from "@gridplay/protocol";
import type { Explanation } from "../describe/meanings.ts";
import type { ParStep } from "../myscrabble/par.ts";

/** What a front end that can do better than print a reply's text should show or do instead. */
export type Show =
  | { readonly kind: "help"; readonly topic?: string }
  | { readonly kind: "stats"; readonly stats: Stats }
  | { readonly kind: "highscores"; readonly by: AnyRanking; readonly tables: readonly AnyScoreTable[] }
  | { readonly kind: "hint"; readonly hint: Hint }
  | { readonly kind: "memory"; readonly learned: Learned; readonly letters: BattleshipSettings["letters"] }
  /** A review takes a while, so the front end asks the host for it, and shows the progress. */
  | { readonly kind: "review" }
  | { readonly kind: "export"; readonly record: GameRecord; readonly file?: string }
  | { readonly kind: "handover"; readonly code: string }
  | { readonly kind: "watch"; readonly code: string }
  | { readonly kind: "progress"; readonly progress: ProgressReport }
  | { readonly kind: "par"; readonly steps: readonly ParStep[]; readonly meanings: readonly Explanation[] }
  /** The text has the lines to share in plain characters; `shareLines` has them with emoji too. */
  | { readonly kind: "share" }
  | { readonly kind: "exit" };

/** The answer to a line or a move. */
export interface Reply {
  /** The present game: another one after `init` or `daily`, or once a rematch has begun. */
  readonly game: Game;
  /** What happened in the game that the line was typed in. */
  readonly events: readonly SeenEvent[];
  /** The whole answer. */
  readonly text: string;
  /** The part of the answer that belongs in a log beside the lines of the events. */
  readonly note?: string;
  readonly show?: Show;
}

/** What completion can choose from. */
export interface CompletionContext<Seen extends View = View> {
  readonly view: Seen;
  readonly patternNames: readonly string[];
}

/** A `prefix/VALUE` of a command. */
export interface Parameter<Seen extends View = View> {
  readonly repeats?: boolean;
  /** Whether the value runs on to the next prefix; otherwise it is one word. */
  readonly spaces?: boolean;
  /** Whether the value is a name, which is taken as typed. Others have their full-width characters made ordinary. */
  readonly verbatim?: boolean;
  choices?(context: CompletionContext<Seen>): readonly string[];
}

/** What was typed after a command's word. */
export interface Arguments {
  /** The words that belong to no prefix. */
  readonly words: string;
  /** The same with their full-width characters left alone, for a name. */
  readonly verbatim: string;
  /** Every value of a prefix, in order. */
  all(prefix: string): readonly string[];
  /** The value of a prefix that cannot be left out. */
  required(prefix: string, what: string): string;
}

/** A command as it is run. */
export interface Call<Seen extends View = View> {
  readonly host: Host;
  readonly game: Game<Seen>;
  /** The version that the line was typed at, if a game that has moved on is to refuse it. */
  readonly version: number | undefined;
  /** Goes to the host with a move. */
  readonly paused?: number | undefined;
  readonly typed: Arguments;
}

/** One entry of the table from which parsing, help and completion all come. */
export interface Command<Seen extends View = View> {
  readonly name: string;
  readonly aliases?: readonly string[];
  /** Left out for a command of every game. */
  readonly game?: GameName;
  /** Left out for a command that always works. */
  readonly phases?: readonly Phase[];
  /** Whether it is worth offering in those phases. One that is not can still be typed, and is refused with the reason. */
  offered?(view: Seen): boolean;
  readonly usage: string;
  readonly summary: string;
  readonly details?: string;
  readonly example?: string;
  readonly parameters?: Readonly<Record<string, Parameter<Seen>>>;
  /** Present if the command takes words without a prefix: the ones to offer for completion. */
  words?(context: CompletionContext<Seen>): readonly string[];
  run(call: Call<Seen>): Promise<Reply>;
}

/** A command of one game, whose code may count on a view of that game: no other is ever given to it. */
export function commandOf<Game extends GameName>(
  game: Game,
  command: Omit<Command<TypeOf<"view", Game>>, "game">,
): Command {
  return { ...command, game };
}
