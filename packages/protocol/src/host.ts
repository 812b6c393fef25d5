import type { Hint, Learned, Review } from "@gridplay/core";
import {
  type AnyRanking,
  type AnyScoreTable,
  type BattleshipOptions,
  type Entry,
  foldCase,
  type GameName,
  type Layout,
  type Move,
  type PlayerProgress,
  type RESTART_SETTINGS,
  type Seat,
  type SeenEvent,
  type ShipRequest,
  type SpectatorView,
  type Stats,
  type TypeOf,
  type View,
} from "@gridplay/core";
import type { Definition } from "@gridplay/dictionary/meanings";
import type { Backup, Restored } from "./backup.ts";
import type { Seeded } from "./formats/settings.ts";

/** Whose games a host runs. The name is what a friend sees. */
export interface Player {
  readonly id: string;
  readonly name?: string | undefined;
}

/** A game to start, with the settings that differ from the defaults. */
export type NewGame = { [Name in GameName]: { readonly game: Name } & TypeOf<"options", Name> }[GameName] &
  Seeded;

/** The settings that `init` can change. */
export type Restart = Pick<BattleshipOptions, keyof typeof RESTART_SETTINGS>;

/** Something that the player should know, though the game goes on. */
export interface Notice {
  readonly code: "unsaved" | "lost-moves" | "other-word-list";
  readonly message: string;
}

/** A game as one player sees it. `version` counts its events. */
export interface Game<Seen extends View = View> {
  readonly id: string;
  readonly version: number;
  readonly view: Seen;
  /** The server's time when it answered, in ISO 8601, while the view has a `deadline` to count down to. */
  readonly serverTime?: string;
  /** The code that seats a friend, while the game waits for one. */
  readonly invite?: string;
  readonly notices?: readonly Notice[];
}

/** A game, with the events that led up to it. The last of them is number `version`. */
export interface Update extends Game {
  readonly events: readonly SeenEvent[];
}

/** A game in a list, with the time of its last event in ISO 8601. */
export interface ListedGame extends Game {
  readonly updatedAt: string;
}

/** A saved game that cannot be opened. It is left as it is, unless the player removes it. */
export interface UnreadableGame {
  readonly id: string;
  readonly problem: string;
}

/** Which of a player's games to list. */
export interface GameQuery {
  /** The `next` of the page before. */
  readonly cursor?: string;
  readonly limit?: number;
  /** Leaves out the games that have ended. */
  readonly unfinished?: boolean;
}

/** Some of a player's games, the newest first. `next` is null on the last page. */
export interface GamePage {
  readonly games: readonly ListedGame[];
  readonly unreadable: readonly UnreadableGame[];
  readonly next: string | null;
}

/** Which events to get, and how long to wait for one. */
export interface EventQuery {
  readonly after: number;
  /** Seconds to wait while there is no event after that version. */
  readonly wait?: number;
  /** Ends the wait early. */
  readonly signal?: AbortSignal;
}

/** A finished game with all its secrets: the file that `export` writes. */
export interface GameRecord {
  readonly kind: "gridplay-game";
  readonly format: number;
  readonly id: string;
  /** Whose game this is. */
  readonly seat: Seat;
  readonly entries: readonly Entry[];
}

/** A review, with a warning if the game was played with another word list. */
export type GameReview = Review & { readonly notices?: readonly Notice[] };

/** Told after each move that a review has judged. `soFar` has the moves up to that one, and no summary yet. */
export type ReviewProgress = (done: number, total: number, soFar: GameReview) => void;

/** A layout of ships that a player has kept under a name. */
export interface Pattern extends Layout {
  readonly name: string;
  /** In the answer to saving it, if the store will not outlast the program. */
  readonly unsaved?: true;
}

/** What an invitation is to, for whoever holds its code. */
export interface Invitation {
  readonly game: GameName;
  readonly settings: View["settings"];
  /** The name of the player who sent it. */
  readonly from: string;
}

/** How a player has done over time, with the meanings of their best words. */
export interface ProgressReport extends Omit<PlayerProgress, "bestWords"> {
  readonly bestWords: readonly (PlayerProgress["bestWords"][number] & {
    readonly definition: Definition | null;
  })[];
}

/** What the word list says of a word. `score` is 0 unless it is valid. */
export interface WordVerdict {
  readonly word: string;
  readonly valid: boolean;
  readonly score: number;
  /** Null for a word that is not valid, and for a rare one. */
  readonly definition: Definition | null;
}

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
  /** A daily puzzle has the `built-in` list, whichever is in use. */
  word(word: string, list?: "built-in"): Promise<WordVerdict>;
  /** A server's whole word list, in capitals with one word to a line. A host on this machine has none to fetch. */
  wordList?(): Promise<string>;
}

/** The first of `pattern1`, `pattern2` and so on that the player has not used. */
export async function freePatternName(host: Pick<Host, "patterns">): Promise<string> {
  const taken = new Set((await host.patterns()).map(({ name }) => foldCase(name)));
  let number = 1;
  while (taken.has(`pattern${number}`)) number++;
  return `pattern${number}`;
}

/** A game as a spectator sees it. */
export interface WatchedGame extends Pick<Game, "version" | "serverTime"> {
  readonly view: SpectatorView;
}

/** A watched game, with the events that led up to it. The last of them is number `version`. */
export interface WatchedUpdate extends WatchedGame {
  readonly events: readonly SeenEvent[];
}

/** Anyone's way to the games whose watch codes they have. A code that leads to none is refused as `no-such-invite`. */
export interface Spectator {
  watch(code: string): Promise<WatchedGame>;
  events(code: string, query: EventQuery): Promise<WatchedUpdate>;
  /** The finished game. A review of it follows `seat`, where a game's review follows one player. */
  record(code: string, seat?: Seat): Promise<GameRecord>;
  review(code: string, seat?: Seat, onProgress?: ReviewProgress): Promise<GameReview>;
}
