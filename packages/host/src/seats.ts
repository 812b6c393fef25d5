import { type GameEvent, SEATS, type Seat, seenBy, viewOf } from "@gridplay/core";
import { noSuchGame } from "./errors.ts";
import type { Game, Update } from "./host.ts";
import { invitationCode } from "./invites.ts";
import { unsavedNotices, wordListNotices } from "./notices.ts";
import type { Referee } from "./referee.ts";
import type { Table } from "./tables.ts";

/** The seat that a player moves for. To anyone without one, the game does not exist. */
export function seatOf({ seating, state }: Table, player: string): Seat {
  const seat = SEATS.find((held) => seating[held] === player);
  if (seat === undefined) throw noSuchGame();
  return state.settings.opponent === "hotseat" ? (state.turn ?? seat) : seat;
}

/** Whether an event leaves a move that was chosen before it as good as it was. */
function isBesideThePoint(event: GameEvent, seat: Seat): boolean {
  switch (event.type) {
    case "hinted":
    case "joined":
      return true;
    case "put":
    case "removed":
    case "arranged":
    case "ready":
    case "rematchOffered":
      return event.seat !== seat;
    default:
      return false;
  }
}

/** Whether a seat's move that was chosen at this version comes too late. */
export function hasMovedOn({ entries }: Table, version: number, seat: Seat): boolean {
  return (
    version > entries.length || !entries.slice(version).every(({ event }) => isBesideThePoint(event, seat))
  );
}

/** A game as one player sees it in a list. That leaves out any warning about the word list, which is slow to load. */
export function glanceAt(table: Table, player: string, referee: Referee): Game {
  const { id, entries, state } = table;
  const notices = unsavedNotices(table.unsaved ?? referee.store.unsaved);
  return {
    id,
    version: entries.length,
    view: viewOf(state, seatOf(table, player)),
    ...(state.phase === "waiting" && { invite: invitationCode(id, state.seed) }),
    ...(notices.length > 0 && { notices }),
  };
}

/** A game as one player sees it. */
export async function gameFor(table: Table, player: string, referee: Referee): Promise<Game> {
  const game = glanceAt(table, player, referee);
  const warnings = await wordListNotices(table.state, referee.dictionary);
  return warnings.length === 0 ? game : { ...game, notices: [...(game.notices ?? []), ...warnings] };
}

/** A game as one player sees it, with its events after a version. */
export async function updateFor(
  table: Table,
  after: number,
  player: string,
  referee: Referee,
): Promise<Update> {
  const game = await gameFor(table, player, referee);
  return { ...game, events: table.entries.slice(after).map(({ event }) => seenBy(game.view.seat, event)) };
}
