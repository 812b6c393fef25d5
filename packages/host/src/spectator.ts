import type { Seat, SeenEvent, SpectatorView } from "@gridplay/core";
import type { EventQuery, Game, GameRecord, GameReview, ReviewProgress } from "./host.ts";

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
