import { tellApart } from "../names.ts";
import { type Seat, withSeat } from "../seat.ts";
import type { CommonState, GameStatus } from "./state.ts";

/** The events that both games have. None holds a secret. */
export type CommonEvent =
  | { readonly type: "joined"; readonly seat: Seat; readonly name: string; readonly inTournament?: true }
  | { readonly type: "hinted"; readonly seat: Seat }
  /** A `forfeit` is a loss, whatever the game would otherwise make of giving up. */
  | { readonly type: "resigned"; readonly seat: Seat; readonly forfeit?: true }
  | { readonly type: "left"; readonly seat: Seat }
  | { readonly type: "shared"; readonly code: string }
  /** Time that is given back after a server's outage. */
  | { readonly type: "extended"; readonly milliseconds: number }
  | { readonly type: "restored" }
  /** A restored game has been given the end that its original had, which nobody played with a backup in hand. */
  | { readonly type: "caughtUp" }
  | { readonly type: "timedOut" }
  | { readonly type: "ruled"; readonly winner: Seat | null }
  | { readonly type: "ended"; readonly winner: Seat | null }
  | { readonly type: "rematchOffered"; readonly seat: Seat }
  | { readonly type: "rematchStarted"; readonly id: string };

const ASIDES = new Set(["hinted", "shared", "extended", "restored", "caughtUp"]);

/** Whether an event is nobody's move, and leaves the position as it was. */
export function isAside({ type }: { readonly type: string }): boolean {
  return ASIDES.has(type);
}

/** Whether there is a result at stake. Until then, giving up only calls a game off. */
export function canBeLost({ phase, inTournament }: GameStatus): boolean {
  return phase === "playing" || inTournament;
}

/** Folds a shared event into a state. `opening` is where the game starts once both seats are taken. */
export function applyCommonEvent<State extends CommonState>(
  state: State,
  event: CommonEvent,
  opening: Pick<GameStatus, "phase" | "turn">,
): State {
  switch (event.type) {
    case "joined":
      return {
        ...state,
        ...opening,
        names: tellApart(withSeat(state.names, event.seat, event.name)),
        inTournament: event.inTournament ?? false,
      };
    case "hinted":
      return { ...state, hinted: true };
    case "resigned":
      return {
        ...state,
        ending: canBeLost(state) ? "resigned" : "cancelled",
        resignedBy: event.seat,
      };
    case "left":
      return { ...state, leftBy: event.seat };
    case "shared":
      return { ...state, watched: true };
    case "restored":
      return { ...state, restored: true };
    case "caughtUp":
      return { ...state, restored: false };
    case "extended":
      return state;
    case "timedOut":
      return { ...state, ending: "timeout" };
    case "ruled":
      return { ...state, ending: "ruling" };
    case "ended":
      return {
        ...state,
        phase: "ended",
        turn: null,
        winner: event.winner,
        ending: state.ending ?? "finished",
      };
    case "rematchOffered":
      return { ...state, rematch: { offeredBy: state.rematch.offeredBy ?? event.seat, id: null } };
    case "rematchStarted":
      return { ...state, rematch: { ...state.rematch, id: event.id } };
  }
}
