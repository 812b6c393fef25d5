import * as z from "zod/mini";
import { wordListMarkSchema } from "../myscrabble/word-list.ts";
import { seatSchema, tellApart, withSeat } from "../players.ts";
import {
  between,
  defineEvent,
  doc,
  flagSchema,
  gameIdSchema,
  type Infer,
  pairOf,
  textUpTo,
} from "../schema.ts";
import { type CommonState, type GameStatus, pairingSchema, rulingSchema } from "./state.ts";

/** A century, which keeps every deadline a date. */
const LONGEST_OUTAGE_MS = 3.2e12;

/** The events that all games have. None holds a secret. */
export const COMMON_EVENTS = [
  defineEvent("joined", "The second player has sat down.", {
    seat: seatSchema,
    name: z.string(),
    inTournament: flagSchema,
  }),
  defineEvent("hinted", "The first hint has been asked for.", { seat: seatSchema }),
  defineEvent("resigned", "A seat has given up.", {
    seat: seatSchema,
    forfeit: doc(flagSchema, "The game was given up as a loss, whatever the score."),
  }),
  defineEvent("left", "A friend has deleted the game.", { seat: seatSchema }),
  defineEvent("shared", "The game has got its link for spectators.", { code: textUpTo(60) }),
  defineEvent("extended", "Time is given back after a server's outage.", {
    milliseconds: between(1, LONGEST_OUTAGE_MS),
  }),
  defineEvent("restored", "The game goes on from an earlier save.", {}),
  defineEvent(
    "caughtUp",
    "A restored game has been given its original's end, which nobody played with a backup in hand.",
    {},
  ),
  defineEvent("listChanged", "A word game goes on with another word list, as its own is missing.", {
    wordList: wordListMarkSchema,
  }),
  defineEvent("timedOut", "The clock has run out.", {}),
  defineEvent("paired", "The game belongs to a tournament.", pairingSchema.shape),
  defineEvent("renamed", "Its organiser has renamed a player.", { names: pairOf(z.string()) }),
  defineEvent("ruled", "Its tournament has ended the game.", {
    winner: z.nullable(seatSchema),
    ruling: z.optional(rulingSchema),
  }),
  defineEvent("corrected", "Its organiser has changed their decision.", { winner: z.nullable(seatSchema) }),
  defineEvent("unpaired", "Its tournament has been deleted, and the link for spectators with it.", {}),
  defineEvent("ended", "The game is over.", { winner: z.nullable(seatSchema) }),
  defineEvent("rematchOffered", "A seat has asked to play again.", { seat: seatSchema }),
  defineEvent("rematchDeclined", "A seat has said no to that, or taken it back.", { seat: seatSchema }),
  defineEvent("rematchStarted", "The rematch has begun.", { id: gameIdSchema }),
] as const;
export type CommonEvent = Infer<(typeof COMMON_EVENTS)[number]>;

const ASIDES = new Set([
  "hinted",
  "shared",
  "extended",
  "restored",
  "caughtUp",
  "listChanged",
  "paired",
  "renamed",
  "unpaired",
]);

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
    case "listChanged":
      return state;
    case "timedOut":
      return { ...state, ending: "timeout" };
    case "ruled":
      return { ...state, ending: "ruling", ruling: event.ruling };
    case "corrected":
      return { ...state, winner: event.winner, ruling: "decided" };
    case "paired": {
      const { type: _, ...tournament } = event;
      return { ...state, inTournament: true, tournament };
    }
    case "renamed":
      return { ...state, names: tellApart(event.names) };
    case "unpaired":
      return { ...state, tournament: undefined, watched: false };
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
    case "rematchDeclined":
      return { ...state, rematch: { offeredBy: null, id: null, declinedBy: event.seat } };
    case "rematchStarted":
      return { ...state, rematch: { ...state.rematch, id: event.id } };
  }
}
