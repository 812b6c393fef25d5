import {
  type AnyRanking,
  type AnyScoreTable,
  type BattleshipOptions,
  bestWordSchema,
  type Coaching,
  doc,
  entrySchema,
  foldCase,
  GAMES,
  gameIdSchema,
  type Hint,
  type Infer,
  type Layout,
  type Learned,
  type Lexicon,
  type Move,
  type NewGame,
  named,
  namedObject,
  ofEveryGame,
  type patternSchema,
  playerProgressSchema,
  type Restart,
  type Review,
  type Seat,
  type ShipRequest,
  type Stats,
  schemaOfAnyGame,
  seatSchema,
  seenEventSchema,
  type View,
} from "@gridplay/core";
import { type Definition, PARTS_OF_SPEECH } from "@gridplay/dictionary/meanings";
import * as z from "zod/mini";
import type { Backup, Restored } from "./backup.ts";

/* What a host answers, which a server sends as it is; and then what a host is asked. */

const noticeSchema = namedObject("Notice", "Something to know, though the game goes on.", {
  code: z.enum(["unsaved", "lost-moves", "other-word-list", "missing-word-list"]),
  message: z.string(),
});
export interface Notice extends Infer<typeof noticeSchema> {}

const notices = z.optional(z.array(noticeSchema));
const events = doc(z.array(seenEventSchema), "The last is number `version`.");

export const gameSchema = namedObject("Game", "A game as you see it.", {
  id: z.string(),
  version: doc(z.int(), "How many events the game has had."),
  view: schemaOfAnyGame("view"),
  serverTime: doc(z.optional(z.string()), "With a `deadline`: the time to count down from, in ISO 8601."),
  invite: doc(z.optional(z.string()), "The code that seats a friend, while the game waits for one."),
  notices,
});
export interface Game<Seen extends View = View> extends Infer<typeof gameSchema> {
  readonly view: Seen;
}

export const updateSchema = namedObject("Update", "A game, with the events that led up to it.", {
  ...gameSchema.shape,
  events,
});
export interface Update extends Infer<typeof updateSchema> {}

const listedGameSchema = namedObject("ListedGame", "A game in a list.", {
  ...gameSchema.shape,
  updatedAt: doc(z.string(), "Its last event, in ISO 8601."),
});
export interface ListedGame extends Infer<typeof listedGameSchema> {}

const unreadableGameSchema = z.object({ id: z.string(), problem: z.string() });
/** A saved game that cannot be opened. */
export interface UnreadableGame extends Infer<typeof unreadableGameSchema> {}

export const gamePageSchema = namedObject("GamePage", "Some of your games, the newest first.", {
  games: z.array(listedGameSchema),
  unreadable: doc(z.array(unreadableGameSchema), "Saves that cannot be opened, kept until you remove them."),
  next: doc(z.nullable(z.string()), "The `cursor` of the next page; null on the last."),
});
export interface GamePage extends Infer<typeof gamePageSchema> {}

export const watchedGameSchema = namedObject("WatchedGame", "A game as a spectator sees it.", {
  version: gameSchema.shape.version,
  view: schemaOfAnyGame("spectatorView"),
  serverTime: gameSchema.shape.serverTime,
  rematch: doc(z.optional(z.string()), "Once a rematch has begun: the code with which to watch it."),
});
export interface WatchedGame extends Infer<typeof watchedGameSchema> {}

export const watchedUpdateSchema = namedObject("WatchedUpdate", "A watched game, with its latest events.", {
  ...watchedGameSchema.shape,
  events,
});
export interface WatchedUpdate extends Infer<typeof watchedUpdateSchema> {}

export const invitationSchema = namedObject("Invitation", "What an invitation is to.", {
  game: z.enum(GAMES),
  settings: z.union(ofEveryGame(({ view }) => view.shape.settings)),
  from: doc(z.string(), "The sender's name."),
  wordList: doc(z.optional(z.string()), "The name of its word list, unless that is the built-in one."),
});
export interface Invitation extends Infer<typeof invitationSchema> {}

/** A review, with a warning if the game was played with another word list. */
export type GameReview = Review & Pick<Game, "notices">;

const reviews = ofEveryGame<z.ZodMiniObject>(({ review }) => z.object({ ...review.shape, notices }));
const anyReview = z.discriminatedUnion("game", reviews) as z.ZodMiniType as z.ZodMiniType<GameReview>;
export const reviewSchema = named("Review", "A finished game, move by move.", anyReview);

export const gameRecordSchema = namedObject("Record", "An exported game, with all its secrets.", {
  kind: z.literal("gridplay-game"),
  format: z.int(),
  id: gameIdSchema,
  seat: doc(seatSchema, "Whose game this is."),
  entries: z.array(entrySchema),
});
export interface GameRecord extends Infer<typeof gameRecordSchema> {}

/** A layout of ships that a player has kept under a name. */
export interface Pattern extends Infer<typeof patternSchema> {
  /** In the answer to saving it, if the store will not outlast the program. */
  readonly unsaved?: true;
}

const definition: z.ZodMiniType<Definition | null> = z.nullable(
  z.object({
    meaning: z.string(),
    partOfSpeech: z.optional(z.enum(PARTS_OF_SPEECH)),
    base: z.optional(z.string()),
  }),
);

/** What the word list says of a word. */
export const wordVerdictSchema = z.object({
  word: z.string(),
  valid: z.boolean(),
  score: doc(z.int(), "0 unless it is valid."),
  definition: doc(definition, "Null for a word that is not valid, and for one whose meaning is not known."),
});
export interface WordVerdict extends Infer<typeof wordVerdictSchema> {}

export const progressSchema = namedObject("Progress", "How you have done so far.", {
  ...playerProgressSchema.shape,
  bestWords: z.array(z.object({ ...bestWordSchema.shape, definition })),
});
export interface ProgressReport extends Infer<typeof progressSchema> {}

/** Whose games a host runs. The name is what a friend sees. */
export interface Player {
  readonly id: string;
  readonly name?: string | undefined;
}

/** Which of a player's games to list. */
export interface GameQuery {
  /** The `next` of the page before. */
  readonly cursor?: string;
  readonly limit?: number;
  /** Leaves out the games that have ended. */
  readonly unfinished?: boolean;
}

/** Which events to get, and how long to wait for one. */
export interface EventQuery {
  readonly after: number;
  /** Seconds to wait while there is no event after that version. */
  readonly wait?: number;
  /** Ends the wait early. */
  readonly signal?: AbortSignal;
}

/** Told after each move that a review has judged. `soFar` has the moves up to that one, and no summary yet. */
export type ReviewProgress = (done: number, total: number, soFar: GameReview) => void;

/**
 * One player's way to their games, on this machine or on a server.
 * Whatever is turned down is rejected with a `HostError`, and changes nothing.
 */
export interface Host {
  /** The address that a server's last answer gave for links, if it knows a better one than this player uses. */
  readonly linkAddress?: string | undefined;
  create(request: NewGame): Promise<Game>;
  list(query?: GameQuery): Promise<GamePage>;
  open(id: string): Promise<Game>;
  /** Gives up a running game, and removes it for this player only. High scores stay. */
  remove(id: string): Promise<void>;
  /**
   * Makes a move; the computer's replies come with it. With a `version`, a game that has moved on refuses it.
   * `paused` is the milliseconds for which the replies before it were being shown, which are not the player's time.
   */
  move(id: string, move: Move, version?: number, paused?: number): Promise<Update>;
  /** Starts a Battleship game in place of this one, which is dropped if nothing was shot. */
  restart(id: string, changes: Restart): Promise<Game>;
  events(id: string, query: EventQuery): Promise<Update>;
  stats(id: string): Promise<Stats>;
  /** The best move. The game becomes unranked. */
  hint(id: string): Promise<Hint>;
  /** What the coach says, in a word game against the computer. The game stays ranked. */
  coach(id: string): Promise<Coaching>;
  record(id: string): Promise<GameRecord>;
  review(id: string, onProgress?: ReviewProgress): Promise<GameReview>;
  /** Takes the seat that an invitation or a handover code gives. A code works once. */
  join(code: string, name?: string): Promise<Game>;
  /** What an invitation is to, without using it up. One that cannot be used is refused with the reason. */
  invitation(code: string): Promise<Invitation>;
  /** A code that moves this player's seat to whoever uses it. It replaces any earlier one. */
  handover(id: string): Promise<string>;
  /** The code with which anyone can watch the game, any number of times. It is the same for both players. */
  watchCode(id: string): Promise<string>;
  patterns(): Promise<Pattern[]>;
  pattern(name: string): Promise<Pattern>;
  /** Never overwrites. Names are compared without regard to letter case. */
  savePattern(name: string, layout: Layout<ShipRequest>): Promise<Pattern>;
  deletePattern(name: string): Promise<void>;
  /** The high scores of whichever game can be ranked in this way. */
  highScores(by: AnyRanking): Promise<AnyScoreTable[]>;
  /** What `nemesis` has learned of this player. `letters` says how its sentences name cells. */
  learned(letters?: BattleshipOptions["letters"]): Promise<Learned>;
  /** Wipes that. The player's games and high scores stay. */
  forget(): Promise<void>;
  /** The streak, today's puzzles, and the player's games in figures, deleted ones too. `today` is the player's own day. */
  progress(today: string): Promise<ProgressReport>;
  /** All that the player has here. A server leaves out the running games, whose secrets it must keep. */
  backup(): Promise<Backup>;
  /** Adds what the player lacks of a backup, which a host has made or `readBackup` has checked. */
  restore(backup: Backup): Promise<Restored>;
  /** `list` is the id of a game's word list; without it, that for new games is meant. See `lookUpWord`. */
  word(word: string, list?: string): Promise<WordVerdict>;
  /** All the words of the list with an id, for a front end that previews moves. */
  lexicon(list: string): Promise<Lexicon>;
}

/** Anyone's way to the games whose watch codes they have. A code that leads to none is refused as `no-such-invite`. */
export interface Spectator {
  watch(code: string): Promise<WatchedGame>;
  events(code: string, query: EventQuery): Promise<WatchedUpdate>;
  /** The finished game. A review of it follows `seat`, where a game's review follows one player. */
  record(code: string, seat?: Seat): Promise<GameRecord>;
  review(code: string, seat?: Seat, onProgress?: ReviewProgress): Promise<GameReview>;
}

/** The first of `pattern1`, `pattern2` and so on that the player has not used. */
export async function freePatternName(host: Pick<Host, "patterns">): Promise<string> {
  const taken = new Set((await host.patterns()).map(({ name }) => foldCase(name)));
  let number = 1;
  while (taken.has(`pattern${number}`)) number++;
  return `pattern${number}`;
}
