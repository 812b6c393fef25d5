import type { Entry, Lesson, Pair, Seat, TypeOf } from "@gridplay/core";
import type { Pattern, Player } from "@gridplay/protocol";

/** Who holds each seat. The computer's seat, and one that is free or was left, are null. */
export type Seating = Pair<string | null>;

/** What a store has of a game. The host checks the entries, since a file can be damaged. */
export interface SavedGame {
  readonly format: number;
  readonly version: number;
  readonly seating: Seating;
  /** The hash under which each seat is on offer. It is left out if neither is. */
  readonly offers?: Pair<string | null>;
  /** The entries after the version that was asked for. What cannot be decoded may be left out or be anything. */
  readonly entries: readonly unknown[];
}

/** A game as a writer last saw it. Its seats can change while its version stays. */
export interface GameRevision {
  readonly id: string;
  readonly version: number;
  readonly seating: Seating;
}

/** One all-or-nothing change to a game. */
export interface Commit {
  readonly id: string;
  /** The game has this format from then on. */
  readonly format: number;
  /** The version that the game must still be at; 0 creates it. */
  readonly version: number;
  /** The seating that the game must still have, if that matters. */
  readonly seating?: Seating;
  readonly entries: readonly Entry[];
  /** Players who take a free seat with this change. */
  readonly seated: readonly { readonly seat: Seat; readonly player: string }[];
  /** Whether the game is over after this change. */
  readonly ended: boolean;
  /** When its clock runs out after this change, if one is running. */
  readonly deadline?: number | undefined;
  readonly highScore?: { readonly player: string; readonly score: TypeOf<"highScore"> };
  /** What the game that this ends teaches of its players. Keys sort in the order in which games ended. */
  readonly lessons?: readonly ({ readonly player: string } & KeyedLesson)[];
  /** What the game leaves for its players' progress. One whose key is in use is dropped. */
  readonly results?: readonly ({ readonly player: string } & KeyedResult)[];
  /** Set on a new game that has been played elsewhere or is a tournament's, so that it is never dropped as unplayed. */
  readonly played?: true;
}

/** A lesson, under a key that sorts by the time at which its game ended. */
export interface KeyedLesson<Value = Lesson> {
  readonly key: string;
  readonly lesson: Value;
}

/** What a game has left for a player's progress, under a key that no other result of theirs has. */
export interface KeyedResult {
  readonly key: string;
  readonly result: { readonly gameId: string };
}

/** What a player keeps of games, and what outlasts them. */
export interface PlayerRecords {
  /** Their keys are their games' ids. */
  readonly highScores: readonly TypeOf<"highScore">[];
  readonly lessons: readonly KeyedLesson[];
  readonly results: readonly KeyedResult[];
}

/** Which ids to list. */
export interface IdQuery {
  /** Only ids that sort before this one. */
  readonly before: string | undefined;
  readonly limit: number;
  readonly unfinished: boolean;
}

/** Told that someone else has changed a game, or with undefined that any game may have changed. */
export type ChangeListener = (id: string | undefined) => void;

/** Where games, patterns and high scores are kept. A call that cannot be carried out rejects, and changes nothing. */
export interface Store {
  /** Why nothing kept here will outlast the program, if that is so. */
  readonly unsaved?: string | undefined;
  /** Whether a call costs a trip over a network. If so, the host keeps more in memory, and listens for changes to it. */
  readonly isRemote?: boolean;

  /** The one write path for games. It is durable when it resolves, and false if the version or the seating has changed. */
  commit(commit: Commit): Promise<boolean>;
  /** Makes a commit and creates the rematch that it begins, both or neither. */
  commitWithRematch(commit: Commit, rematch: Commit): Promise<boolean>;
  read(id: string, after: number): Promise<SavedGame | undefined>;
  /** The ids of a player's games, in descending order, which is the newest first. */
  gameIds(player: string, query: IdQuery): Promise<string[]>;
  /** Frees the player's seat, unless the game is past a given version. The game goes with its last player; its high score stays. */
  leave(id: string, player: string, version?: number): Promise<void>;
  /** Lets whoever shows this hash take the player's seat, in place of any earlier offer. */
  offerSeat(id: string, player: string, codeHash: string): Promise<void>;
  /**
   * Gives the seat that was offered under this hash to the player, once, and with it any seat that its holder has in
   * `games`. False if there is no such offer, or if any of `games` has changed.
   */
  takeSeat(id: string, player: string, codeHash: string, games?: readonly GameRevision[]): Promise<boolean>;
  /** Reports changes made by other processes or tabs, until the returned function is called. */
  watch(listener: ChangeListener): () => void;

  /** A player's patterns as they were saved, in any order, or just the one under a key. The host checks them. */
  patterns(player: string, key?: string): Promise<unknown[]>;
  /** False if the player has a pattern under this key already, or has `limit` patterns. */
  addPattern(player: string, key: string, pattern: Pattern, limit?: number): Promise<boolean>;
  /** False if the player has no pattern under this key. */
  deletePattern(player: string, key: string): Promise<boolean>;
  /** A player's high scores as they were saved, in any order. The host checks them. */
  highScores(player: string): Promise<unknown[]>;
  /** A player's latest lessons as they were saved, the newest first. They outlast their games. */
  lessons(player: string, limit: number): Promise<KeyedLesson<unknown>[]>;
  /** Others who watch the store hear of it, with the player as the id. */
  deleteLessons(player: string): Promise<void>;
  /** A player's results as they were saved, in any order. The host checks them. */
  results(player: string): Promise<unknown[]>;
  /** Adds those whose keys are not in use, all or none, and counts them. */
  addRecords(player: string, records: PlayerRecords): Promise<Record<keyof PlayerRecords, number>>;
}

/** A stretch of time for which one server has run without a break, in milliseconds since 1970. */
export interface Uptime {
  readonly id: string;
  readonly since: number;
  readonly until: number;
}

/** What servers need to keep the games' clocks. */
export interface ClockStore {
  /** The earliest deadline of any game. */
  nextDeadline(): Promise<number | undefined>;
  /** The ids of the games whose deadlines are at or before this time, the earliest first. */
  dueGames(by: number): Promise<string[]>;
  /** Adds an uptime, or lengthens the one with its id. */
  saveUptime(uptime: Uptime): Promise<void>;
  /** Every server's uptimes, in the order of their beginnings. */
  uptimes(): Promise<Uptime[]>;
  /** Drops the uptimes that ended before this time. */
  dropUptimes(before: number): Promise<void>;
}

/** A tournament as it is stored: one document, of which the store knows nothing. */
export interface SavedTournament {
  /** It is 1 at first, and rises by 1 with each save. */
  readonly version: number;
  readonly document: unknown;
}

/** What tournaments take of their maker's quota. */
export interface TournamentUsage {
  readonly tournaments: number;
  readonly unfinished: number;
  readonly games: number;
  /** Those of the games that are between two computers. */
  readonly computerGames: number;
}

/** A tournament to save, with what the store has to know of it. */
export interface TournamentSave extends SavedTournament {
  readonly isRunning: boolean;
  /** When it is to be listed as expired. Without it, it never is. */
  readonly expires?: number | undefined;
  /** Whose quota it counts towards, and with how much. */
  readonly charge?: { readonly player: string } & Omit<TournamentUsage, "tournaments">;
}

/** Where servers keep tournaments. Other servers hear of a save through `Store.watch`, with its code as the id. */
export interface TournamentStore {
  /** If the tournament is at the version that is `known`, its document is undefined. */
  read(code: string, known?: number): Promise<SavedTournament | undefined>;
  /**
   * Durable when it resolves. False unless the store has the version before this one, or for version 1 none.
   * `check` is given what the charged player's other tournaments take, and may throw to refuse. Such saves take turns.
   */
  save(code: string, tournament: TournamentSave, check?: (others: TournamentUsage) => void): Promise<boolean>;
  /** Deletes a tournament, if it is still at this version. */
  drop(code: string, version: number): Promise<void>;
  /** The codes of those that expire before this time. */
  expired(before: number): Promise<string[]>;
  /** Those that were last saved as running. */
  running(): Promise<{ readonly code: string; readonly version: number }[]>;
}

/** A store with what a server needs besides: its players, and its upkeep. */
export interface ServerStore extends Store {
  /** Without it, no clock runs out. */
  readonly clocks?: ClockStore;
  readonly tournaments?: TournamentStore;
  /** Durable when it resolves. Only the token's hash is kept. */
  addPlayer(player: Player, tokenHash: string): Promise<void>;
  findPlayer(tokenHash: string): Promise<Player | undefined>;
  /** How much a player has: the characters of their games and records, and how many of the games are unfinished. */
  usage(player: string): Promise<{ readonly characters: number; readonly unfinished: number }>;
  /** Drops the games that were created before this time and never changed since, and counts them. */
  dropUnplayed(before: number): Promise<number>;
  /** Rejects while the database cannot be reached, or a newer Gridplay has migrated it. */
  ping(): Promise<void>;
  /** Finishes the commits under way, and lets go of the database. */
  close(): Promise<void>;
}
