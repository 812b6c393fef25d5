import { recordedFor, SEATS, type Seat } from "@gridplay/core";
import { GAME_FORMAT, type GameRecord, type History, HostError } from "@gridplay/protocol";
import type { LoadedGame } from "../storage/loaded-game.ts";
import { isEndHeldBack } from "./seats.ts";
import { withShortSetUp } from "./size-limit.ts";

/** A finished game from one seat's side. It has the notes of `keeper`, and none for a spectator. */
export function recordOf(loaded: LoadedGame, seat: Seat, keeper: Seat | null = seat): GameRecord {
  if (loaded.state.phase !== "ended")
    throw new HostError(
      "wrong-phase",
      "A game can be reviewed or exported only once it has ended. Finish it first.",
    );
  if (isEndHeldBack(loaded)) {
    const message =
      "This game can be reviewed or exported only once its end is saved. Make room on the disk, and try again.";
    throw new HostError("unavailable", message);
  }
  const { entries } = SEATS.reduce<History>(withShortSetUp, loaded);
  const recorded = entries.map((entry) => ({ ...entry, event: recordedFor(keeper, entry.event) }));
  return { kind: "gridplay-game", format: GAME_FORMAT, id: loaded.id, seat, entries: recorded };
}
