import { type Entry, type Pair, SEATS, type Seat } from "@gridplay/core";
import { type History, HostError, type Player } from "@gridplay/protocol";

/** Who holds each seat. The computer's seat, and one that is free or was left, are null. */
export type Seating = Pair<string | null>;

/** What a store has of a game. The host checks the entries, since a file can be damaged. */
export interface SavedGame {
  readonly format: number;
  readonly version: number;
  readonly seating: Seating;
  /** The hash under which each seat is on offer. */
  readonly offers: Pair<string | null>;
  /** The entries after the version that was asked for. What cannot be decoded may be left out or be anything. */
  readonly entries: readonly unknown[];
}

/** A game in memory, secrets included. */
export interface LoadedGame extends History {
  readonly id: string;
  readonly seating: Seating;
  /** What the store has of it. */
  readonly saved: Omit<GameRevision, "id">;
  /** Its seats on offer, as the store last reported them. */
  readonly offers?: SavedGame["offers"];
  /** Why the store does not have the rest. */
  readonly unsaved?: string;
}

/** A game as a writer last saw it. Its seats can change while its version stays. */
export interface GameRevision {
  readonly id: string;
  readonly version: number;
  readonly seating: Seating;
}

/** What a player keeps beside their games; the copies of word lists have an owner who is no player. To a store these are all alike. */
export type Collection = "patterns" | "highScores" | "lessons" | "results" | "wordLists";

/** A JSON value under a key that is unique in a player's collection. The host checks the value, which may be damaged. */
export interface Item {
  readonly key: string;
  readonly value: unknown;
}

/** An item, and where it belongs. */
export interface OwnedItem extends Item {
  readonly player: string;
  readonly collection: Collection;
}

/** Which items to read, if not all: the one under a key, or so many of the last. */
export interface ItemQuery {
  readonly key?: string | undefined;
  readonly last?: number;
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
  /** Whether a wish for a rematch then waits for its answer. */
  readonly isRematchOpen?: boolean;
  /** When its clock runs out after this change, if one is running. */
  readonly deadline?: number | undefined;
  /** What the game leaves in its players' collections. An item whose key is in use is dropped. */
  readonly items?: readonly OwnedItem[];
  /** Set on a new game that has been played elsewhere or is a tournament's, so that it is never dropped as unplayed. */
  readonly played?: true;
}

/** Whether a game with this version and seating is still as a write expects it. */
export function isAtRevision(
  expected: Pick<Commit, "version" | "seating">,
  version: number,
  seating: Seating,
): boolean {
  const wanted = expected.seating ?? seating;
  return expected.version === version && SEATS.every((seat) => wanted[seat] === seating[seat]);
}

/** Which ids to list. */
export interface IdQuery {
  /** Only ids that sort before this one. */
  readonly before?: string | undefined;
  readonly limit: number;
  readonly unfinished?: boolean;
}

/** Told that someone else has changed a game, and then of each of its two players; with undefined, anything may have changed. */
export type ChangeListener = (id: string | undefined) => void;

/** What a store does with a failure of its database. Players see the message, and a server logs the cause. */
export function throwUnavailable(cause: unknown): never {
  if (cause instanceof HostError) throw cause;
  throw new HostError("unavailable", "The saved games cannot be reached. Try again in a moment.", { cause });
}

/** Where games and players' collections are kept. A call that fails rejects as `unavailable`, and changes nothing. */
export interface Store {
  /** Why nothing kept here will outlast the program, if that is so. */
  readonly unsaved?: string | undefined;
  /** Whether a call costs a trip over a network. If so, the host keeps more in memory, and listens for changes to it. */
  readonly isOverNetwork: boolean;

  /**
   * The one write path for games. It is durable when it resolves, and false if the version or the seating has changed.
   * A `rematch` is the new game that the commit begins: both are made, or neither.
   */
  commit(commit: Commit, rematch?: Commit): Promise<boolean>;
  read(id: string, after: number): Promise<SavedGame | undefined>;
  /** The ids of a player's games, in descending order, which is the newest first. */
  gameIds(player: string, query: IdQuery): Promise<string[]>;
  /** Frees the player's seat, unless the game is past a given version. The game goes with its last player; the items that it has left stay. */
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

  /** A player's items, in the order of their keys. */
  items(player: string, collection: Collection, query?: ItemQuery): Promise<Item[]>;
  /** Adds those whose keys are not in use, until the collection has `limit` items, and counts them. */
  addItems(player: string, collection: Collection, items: readonly Item[], limit?: number): Promise<number>;
  /** Deletes the item under a key, or without one all. False if there was none. Watchers hear of it, with the player as the id. */
  deleteItems(player: string, collection: Collection, key?: string): Promise<boolean>;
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
  /** The players who have it on their lists from now on, and those who no longer do. Watchers hear of each. */
  readonly members?: { readonly added: readonly string[]; readonly removed: readonly string[] };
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
  /** So many of a player's: the running ones first, and then those that they came to last. */
  ofMember(player: string, limit: number): Promise<{ readonly code: string; readonly version: number }[]>;
  /** The codes of those that expire before this time. */
  expired(before: number): Promise<string[]>;
  /** The codes of those that were last saved as running. */
  running(): Promise<string[]>;
}

/** A store with what a server needs besides: its players, and its upkeep. */
export interface ServerStore extends Store {
  readonly clocks: ClockStore;
  readonly tournaments: TournamentStore;
  /** Durable when it resolves. Only the token's hash is kept. */
  addPlayer(player: Player, tokenHash: string): Promise<void>;
  findPlayer(tokenHash: string): Promise<Player | undefined>;
  /** The ids of the games that a player shares with another, and that run or have a rematch open. */
  sharedGameIds(player: string): Promise<string[]>;
  /** How much a player has: the characters of their games and items, and how many of the games are unfinished. */
  usage(player: string): Promise<{ readonly characters: number; readonly unfinished: number }>;
  /** Drops the games that were created before this time and never changed since, and counts them. */
  dropUnplayed(before: number): Promise<number>;
  /** Rejects while the database cannot be reached, or a newer Gridplay has migrated it. */
  ping(): Promise<void>;
  /** Finishes the commits under way, and lets go of the database. */
  close(): Promise<void>;
}
