import { accept, type Result, refuse } from "../result.ts";
import { other, type Seat } from "../seat.ts";
import type { CommonEvent } from "./events.ts";
import type { CommonState, GameStatus } from "./state.ts";

/** Why a game that has ended can have no rematch; undefined if it can. */
export function whyNoRematch({
  settings,
  ending,
  leftBy,
  names,
  rematch,
  puzzle,
}: GameStatus & Pick<CommonState, "settings">): string | undefined {
  if (puzzle)
    return "A daily puzzle has no rematch. There is a new one every day, and earlier days can be played too.";
  if (settings.opponent !== "friend" || rematch.id !== null) return undefined;
  if (leftBy !== null) return `${names[leftBy]} has left this game. Start a new one, and invite them again.`;
  return ending === "cancelled" ? "This game was called off. Start a new one." : undefined;
}

/** A rematch begins at once, or against a friend when both have asked. */
export function offerRematch(state: CommonState, seat: Seat, newId: () => string): Result<CommonEvent[]> {
  const { offeredBy, id } = state.rematch;
  if (state.phase !== "ended" && !state.puzzle)
    return refuse("wrong-phase", "A rematch comes after the end. Finish this game first.");
  if (id !== null) return refuse("rematch-started", `The rematch has already begun: it is game ${id}.`);
  const obstacle = whyNoRematch(state);
  if (obstacle !== undefined) return refuse("wrong-phase", obstacle);
  if (offeredBy === seat) {
    return refuse(
      "rematch-pending",
      `You have asked already. Wait for ${state.names[other(seat)]} to agree.`,
    );
  }
  const offer: CommonEvent = { type: "rematchOffered", seat };
  const mustWait = state.settings.opponent === "friend" && offeredBy === null;
  return accept(mustWait ? [offer] : [offer, { type: "rematchStarted", id: newId() }]);
}
