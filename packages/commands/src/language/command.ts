import type {
  AnyRanking,
  BattleshipSettings,
  GameName,
  Hint,
  LaidLetter,
  Move,
  Phase,
  SeenEvent,
  Stats,
  View,
} from "@gridplay/core";
import type { Game, GameRecord, Host } from "@gridplay/protocol";
import type { Glyphs } from "../text/grid.ts";
import type { Line } from "../text/line.ts";

/** What a front end that can do better than print a reply's text should show or do instead. */
export type Show =
  | { readonly kind: "help" | "progress" | "par" | "share" | "exit" }
  | { readonly kind: "stats"; readonly stats: Stats }
  | { readonly kind: "highscores"; readonly by: AnyRanking }
  | { readonly kind: "hint"; readonly hint: Hint }
  /** The player wants the coach on every turn, or no longer. It is the front end's to remember. */
  | { readonly kind: "coach"; readonly isOn: boolean }
  | { readonly kind: "memory"; readonly letters: BattleshipSettings["letters"] }
  /** A review takes a while, so the front end asks the host for it, and shows the progress. */
  | { readonly kind: "review" }
  | { readonly kind: "export"; readonly record: GameRecord; readonly file?: string }
  /** The code of a link. */
  | { readonly kind: "handover" | "watch" | "puzzle"; readonly code: string };

/** A reply as a picture, for a terminal to draw in its own characters and width. */
export interface Report {
  readonly title: string;
  draw(glyphs: Glyphs, width?: number): Line[];
}

/** The answer to a line or a move. */
export interface Reply {
  /** The present game: another one after `init`, `daily` or `again`, or once a rematch has begun. */
  readonly game: Game;
  /** What happened in the game that the line was typed in. */
  readonly events: readonly SeenEvent[];
  /** The whole answer. */
  readonly text: string;
  /** The part of the answer that belongs in a log beside the lines of the events. */
  readonly note?: string;
  readonly report?: Report;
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

/** Where a line is typed, or a move is made. `version` and `paused` go to `Host.move` with any move. */
export interface Context<Seen extends View = View> {
  readonly host: Host;
  readonly game: Game<Seen>;
  readonly version?: number | undefined;
  readonly paused?: number | undefined;
}

/** A command as it is run. */
export interface Call<Seen extends View = View> extends Context<Seen> {
  readonly typed: Arguments;
}

/** All that is said of a command. Parsing, help and completion come from it. */
interface CommandEntry<Seen extends View> {
  readonly aliases?: readonly string[];
  /** Left out for a command that always works. */
  readonly phases?: readonly Phase[];
  /** Whether it is worth offering in those phases. One that is not can still be typed, and is refused with the reason. */
  offered?(view: Seen): boolean;
  /** Left out where it is the name alone. */
  readonly usage?: string;
  readonly summary: string;
  readonly details?: string;
  readonly example?: string;
  readonly parameters?: Readonly<Record<string, Parameter<Seen>>>;
  /** Present if the command takes words without a prefix: the ones to offer for completion. */
  words?(context: CompletionContext<Seen>): readonly string[];
  run(call: Call<Seen>): Promise<Reply>;
}

/** Commands by name, in the order in which help lists them. Those of one game are only ever given its views. */
export type CommandTable<Seen extends View = View> = Readonly<Record<string, CommandEntry<Seen>>>;

/** An entry with its name, and with its usage filled in. */
export interface Command extends CommandEntry<View> {
  readonly name: string;
  readonly usage: string;
  /** Undefined for a command of every game. */
  readonly game: GameName | undefined;
}

/** What a front end is to ask. */
export interface Question {
  readonly prompt: string;
  /** Why the last answer would not do. */
  readonly refusal?: string;
  /** The letter that has been chosen, while its square is asked for. */
  readonly letter?: string;
  /** The letters of a turn of two that have been laid, and are not played yet. An answer has them if they have changed. */
  readonly laid?: readonly LaidLetter[];
}

/** How a turn is typed without a command's word, such as `b7` or `b 47`. */
export interface BareMove<Seen extends View> {
  /** What it is called where it is refused, and where it is offered beside the commands. */
  readonly name: string;
  readonly offer?: string;
  /** Whether a line has its shape. */
  matches(line: string): boolean;
  /** The move of a line in play that is no command; undefined if it is none. It may throw a refusal of its own. */
  parse(line: string, view: Seen, commandWords: readonly string[]): Move | undefined;
  /** Where a person may give a turn in several lines: the move if this line completes it, or else the next question. */
  answer?(line: string, view: Seen, commandWords: readonly string[], open?: Question): Move | Question;
  /** What to tell someone whose line in play made no sense, if the list of commands is not the best help. */
  advice?(view: Seen): string;
}
