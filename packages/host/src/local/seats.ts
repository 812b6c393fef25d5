import { leavesMoveValid, SEATS, type Seat, seenBy, statsOf, type View, viewOf } from "@gridplay/core";
import { type Game, invitationCode, noSuchGame, type Update } from "@gridplay/protocol";
import type { LoadedGame } from "../storage/loaded-game.ts";
import { withDeadline } from "./deadline.ts";
import { LOST_MOVES, unsavedNotices, wordListNotices } from "./notices.ts";
import type { Quota } from "./quota.ts";
import type { Referee } from "./referee.ts";

/** The player whom a host serves. */
export interface Caller {
  readonly id: string;
  /** Whether they are the one player of a terminal or a browser, and not one of a server's. */
  readonly isOnDevice: boolean;
  readonly quota: Quota | undefined;
}

/** The seat that a player moves for. To anyone without one, the game does not exist. */
export function seatOf({ seating, state }: LoadedGame, player: string): Seat {
  const seat = SEATS.find((held) => seating[held] === player);
  if (seat === undefined) throw noSuchGame();
  return state.settings.opponent === "hotseat" ? (state.turn ?? seat) : seat;
}

/** Whether a seat's move that was chosen at this version comes too late. */
export function hasMovedOn({ entries }: LoadedGame, version: number, seat: Seat): boolean {
  return (
    version > entries.length || !entries.slice(version).every(({ event }) => leavesMoveValid(event, seat))
  );
}

/** Whether a game has ended in memory only, while its save could still be continued for a high score. */
export function isEndHeldBack({ state, entries, saved }: LoadedGame): boolean {
  if (state.phase !== "ended" || saved.version === 0 || saved.version === entries.length) return false;
  const kept = entries.slice(0, saved.version);
  const stats = statsOf(kept, 0);
  return (
    "unranked" in stats && stats.unranked.length === 0 && !kept.some(({ event }) => event.type === "ended")
  );
}

/** A game as one player sees it in a list. That leaves out any warning about the word list, which is slow to load. */
export function gameSummary(loaded: LoadedGame, player: string, referee: Referee): Game {
  const { id, entries, state } = loaded;
  const seat = seatOf(loaded, player);
  const isHeldBack = isEndHeldBack(loaded);
  const notices = unsavedNotices(loaded.unsaved ?? referee.store.unsaved, isHeldBack);
  // All that the store lacks of such a game is its mark.
  if (loaded.unsaved === undefined && entries.length > loaded.saved.version) notices.push(LOST_MOVES);
  const view: View = isHeldBack
    ? { ...viewOf({ ...state, phase: "playing" }, seat), phase: "ended" }
    : viewOf(state, seat);
  return {
    id,
    version: entries.length,
    ...withDeadline(view, loaded, referee.now),
    ...(state.phase === "waiting" && { invite: invitationCode(id, state.seed) }),
    ...(notices.length > 0 && { notices }),
  };
}

/** A game as one player sees it. */
export async function gameFor(loaded: LoadedGame, player: string, referee: Referee): Promise<Game> {
  const game = gameSummary(loaded, player, referee);
  const warnings = await wordListNotices(loaded.state, referee.dictionary);
  return warnings.length === 0 ? game : { ...game, notices: [...(game.notices ?? []), ...warnings] };
}

/** A game as one player sees it, with its events after a version. */
export async function updateFor(
  loaded: LoadedGame,
  after: number,
  player: string,
  referee: Referee,
): Promise<Update> {
  const game = await gameFor(loaded, player, referee);
  const events = loaded.entries.slice(after).map(({ event }) => seenBy(game.view.seat, event));
  // A spread that adds a field is some fifty times slower on Node 20.
  return Object.assign(game, { events });
}
