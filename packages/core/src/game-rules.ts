import type * as z from "zod/mini";
import type { CommonEvent } from "./common/events.ts";
import type { Score, Scoring } from "./common/reports.ts";
import type { CommonState, CommonView, Origin } from "./common/state.ts";
import type { PuzzleBase } from "./daily.ts";
import type { Lexicon } from "./myscrabble/board.ts";
import type { LaidLetter } from "./myscrabble/turns.ts";
import type { WordList } from "./myscrabble/word-list.ts";
import type { Seat } from "./players.ts";
import type { Result } from "./result.ts";
import type { Infer } from "./schema.ts";
import type { SettingsByKey } from "./settings.ts";

type MoveSchema = z.ZodMiniObject<{ type: z.ZodMiniLiteral<string> }>;

type Shape = "newGame" | "created" | "view" | "spectatorView" | "stats" | "hint" | "review" | "highScore";

/** The shapes in which a game is asked for, played, saved and told. */
interface GameSchemas extends Readonly<Record<Shape, z.ZodMiniObject>> {
  readonly moves: readonly MoveSchema[];
  readonly events: readonly z.ZodMiniObject[];
}

/** Those of a game's {@link GameTypes} that follow from its schemas. */
export type TypesFrom<Schemas extends GameSchemas> = { readonly [Part in Shape]: Infer<Schemas[Part]> } & {
  readonly schemas: Schemas;
  readonly move: Infer<Schemas["moves"][number]>;
  readonly event: Infer<Schemas["events"][number]>;
};

/** The types of one game. No two games share the `type` of a move or of an event. */
export interface GameTypes {
  readonly schemas: GameSchemas;
  readonly options: object;
  readonly state: CommonState;
  readonly view: CommonView;
  readonly spectatorView: CommonView & { readonly seat: null };
  readonly move: { readonly type: string };
  /** Its first event. */
  readonly created: { readonly type: "created" };
  /** Its own events after the first, without the common ones. */
  readonly event: { readonly type: string; readonly seat: Seat };
  readonly stats: object;
  readonly hint: object;
  readonly review: object;
  /** A day's puzzle, as the computer makes it. */
  readonly puzzle: PuzzleBase;
  readonly highScore: Score;
  /** What its high scores can be ranked by. */
  readonly ranking: string;
}

/** What shared code needs to know of one type of event. */
export interface EventRules<Event, Move, State> {
  /**
   * A `play` takes a turn, and an `undo` takes turns back. `setup` and `secret` prepare for play, and the other seat
   * hears of a `secret` one only as `preparing`.
   */
  readonly kind: "play" | "undo" | "setup" | "secret";
  /** The move that wrote it. */
  move(event: Event): Move;
  /** Where a move can write several of these: the state in which one alone is a whole move. */
  asWholeMove?(state: State): State;
  /** What the rules decided in it, and so must decide again when a save is checked. */
  outcome?(event: Event): unknown;
  /** Whether chance could have given what it drew. */
  isPossible?(event: Event, before: State): boolean;
  /** The words that it found. The word list may have changed since, so they stand in for it. */
  lexicon?(event: Event): Lexicon;
  /** The event without what stays its seat's own even after the end. */
  withoutNotes?(event: Event): Event;
}

/** All that the rest of Gridplay knows of a game's rules. */
export interface GameRules<Types extends GameTypes>
  extends Scoring<Types["state"], Types["view"], Types["stats"], Types["highScore"]> {
  /** Its name as it is printed. */
  readonly title: string;
  /** The settings that its events and views hold. */
  readonly settings: SettingsByKey;
  readonly schemas: Types["schemas"];
  /** The moves that need the word list. A game without any never loads it. */
  readonly wordMoveTypes: readonly Types["move"]["type"][];
  /** Its main moves, to follow "you can". */
  readonly moveAdvice: string;
  /** The move that gives the game up. */
  readonly giveUp: Types["move"];
  readonly events: {
    readonly [Event in Types["event"] as Event["type"]]: EventRules<Event, Types["move"], Types["state"]>;
  };
  /** The first events of a game. */
  create(
    options: Types["options"],
    origin: Origin<Types["puzzle"]>,
    wordList: WordList,
  ): Result<(Types["created"] | Types["event"] | CommonEvent)[]>;
  /** Whether `create` could have written this first event. */
  couldCreate(created: Types["created"]): boolean;
  /** The state after the first event. */
  start(created: Types["created"]): Types["state"];
  /** The state after one more event. */
  apply(state: Types["state"], event: Types["event"] | CommonEvent): Types["state"];
  /** The events of a seat's move before the end, or its refusal. While a friend is awaited, it gets only `giveUp`. */
  decide(
    state: Types["state"],
    seat: Seat,
    move: Types["move"],
    lexicon: Lexicon,
  ): Result<(Types["event"] | CommonEvent)[]>;
  view(state: Types["state"], seat: Seat): Types["view"];
  /** What both seats know. */
  spectatorView(state: Types["state"]): Types["spectatorView"];
  /** Whether a seat has finished its set-up. Left out in a game without one. */
  isReady?(view: Types["view"]): boolean;
  /** The view after one more event of the kind `play`, worked out from the view alone. */
  advance(view: Types["view"], play: Types["event"]): Types["view"];
  /** Whether the last play was only the first half of a turn, so that the clock runs on. */
  isMidTurn?(game: Types["state"] | Types["view"]): boolean;
  /** The letters that a hint lays, for the player to confirm. Left out in a game that has none. */
  hintedLetters?(hint: Types["hint"]): readonly LaidLetter[];
  /** Whether a player against the computer has a coach. */
  readonly hasCoach: boolean;
  /** One event that does all that a seat's `secret` events have done. */
  sumOfSecrets?(state: Types["state"], seat: Seat): Types["event"];
  /** The settings of its rematch. */
  rematchOptions(state: Types["state"]): Types["options"];
  /** The settings that `init` starts from. Left out in a game without `init`. */
  restartOptions?(game: Types["state"] | Types["view"]): Types["options"];
}
