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
import { type GameStatus, type Opening, pairingSchema, rulingSchema } from "./state.ts";

/** A century, which keeps every deadline a date. */
const LONGEST_OUTAGE_MS = 3.2e12;

const seat = seatSchema;
const winner = z.nullable(seatSchema);

/** The events that are nobody's move, and leave the position as it was. */
const ASIDES = [
  defineEvent("hinted", "The first hint has been asked for.", { seat }),
  defineEvent("shared", "The game has got its link for spectators.", { code: textUpTo(60) }),
  defineEvent("extended", "Time is given back after a server's outage.", {
    milliseconds: between(1, LONGEST_OUTAGE_MS),
  }),
  defineEvent("restored", "The game goes on from an earlier save.", {}),
  defineEvent("caughtUp", "A restored game has got the end that its original was played to.", {}),
  defineEvent("listChanged", "A word game goes on with another word list, as its own is missing.", {
    wordList: wordListMarkSchema,
  }),
  defineEvent("paired", "The game belongs to a tournament.", pairingSchema.shape),
  defineEvent("renamed", "Its organiser has renamed a player.", { names: pairOf(z.string()) }),
  defineEvent("unpaired", "Its tournament has been deleted, and the link for spectators with it.", {}),
] as const;

/** The events that all games have. None holds a secret. */
export const COMMON_EVENTS = [
  defineEvent("joined", "The second player has sat down.", {
    seat,
    name: z.string(),
    inTournament: flagSchema,
  }),
  defineEvent("resigned", "A seat has given up.", {
    seat,
    forfeit: doc(flagSchema, "The game was given up as a loss, whatever the score."),
  }),
  defineEvent("left", "A friend has deleted the game.", { seat }),
  defineEvent("timedOut", "The clock has run out.", {}),
  defineEvent("ruled", "Its tournament has ended the game.", { winner, ruling: z.optional(rulingSchema) }),
  defineEvent("corrected", "Its organiser has changed their decision.", { winner }),
  defineEvent("ended", "The game is over.", { winner }),
  defineEvent("rematchOffered", "A seat has asked to play again.", { seat }),
  defineEvent("rematchDeclined", "A seat has said no to that, or taken it back.", { seat }),
  defineEvent("rematchStarted", "The rematch has begun.", { id: gameIdSchema }),
  ...ASIDES,
] as const;
export type CommonEvent = Infer<(typeof COMMON_EVENTS)[number]>;

const ASIDE_TYPES = new Set<string>(ASIDES.flatMap(({ shape }) => shape.type.def.values));

/** Whether an event is nobody's move, and leaves the position as it was. */
export function isAside({ type }: { readonly type: string }): boolean {
  return ASIDE_TYPES.has(type);
}

/** Whether there is a result at stake. Until then, giving up only calls a game off. */
export function canBeLost({ phase, inTournament }: GameStatus): boolean {
  return phase === "playing" || inTournament;
}

/** What a common event changes. */
export function changesBy(
  event: CommonEvent,
  state: GameStatus,
  opening: Opening,
): Partial<Omit<GameStatus, "puzzle">> {
  switch (event.type) {
    case "joined": {
      const names = tellApart(withSeat(state.names, event.seat, event.name));
      return { ...opening, names, inTournament: event.inTournament ?? false };
    }
    case "hinted":
      return { hinted: true };
    case "resigned":
      return { ending: canBeLost(state) ? "resigned" : "cancelled", resignedBy: event.seat };
    case "left":
      return { leftBy: event.seat };
    case "shared":
      return { watched: true };
    case "restored":
      return { restored: true };
    case "caughtUp":
      return { restored: false };
    case "extended":
    case "listChanged":
      return {};
    case "timedOut":
      return { ending: "timeout" };
    case "ruled":
      return { ending: "ruling", ruling: event.ruling };
    case "corrected":
      return { winner: event.winner, ruling: "decided" };
    case "paired":
      return {
        inTournament: true,
        tournament: { code: event.code, round: event.round, rounds: event.rounds },
      };
    case "renamed":
      return { names: tellApart(event.names) };
    case "unpaired":
      return { tournament: undefined, watched: false };
    case "ended":
      return { phase: "ended", turn: null, winner: event.winner, ending: state.ending ?? "finished" };
    case "rematchOffered":
      return { rematch: { offeredBy: state.rematch.offeredBy ?? event.seat, id: null } };
    case "rematchDeclined":
      return { rematch: { offeredBy: null, id: null, declinedBy: event.seat } };
    case "rematchStarted":
      return { rematch: { ...state.rematch, id: event.id } };
  }
}
