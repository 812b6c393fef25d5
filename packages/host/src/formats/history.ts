import {
  allowHint,
  applyEvent,
  decide,
  type Entry,
  type GameEvent,
  type GameState,
  join,
  type Move,
  parseName,
  type Result,
  type Seat,
  unwrap,
} from "@gridplay/core";
import type * as z from "zod/mini";
import { HostError } from "../errors.ts";
import { entrySchema, GAME_FORMAT } from "./saved.ts";

/** A game's entries, and the state that they fold into. */
export interface History {
  readonly entries: readonly Entry[];
  readonly state: GameState;
}

/** What the rules decide of an event, as text that can be compared. Which tile was drawn is for chance to say. */
function decidedPartOf(event: GameEvent | undefined): string {
  switch (event?.type) {
    case "shot":
      return JSON.stringify([event.at, event.result, event.ship, event.cells]);
    case "placed":
      return JSON.stringify([event.score, event.words, event.drawn === undefined]);
    case "joined":
      return JSON.stringify([event.seat, event.name]);
    case "ended":
      return `ended ${event.winner}`;
    default:
      return String(event?.type);
  }
}

/** What the rules make of the move that wrote this event; undefined if no move begins with such an event. */
function redo(state: GameState, event: GameEvent): Result<GameEvent[]> | undefined {
  // The word list may have changed since, so the event's own words stand in for it.
  const lexicon = new Set(event.type === "placed" ? event.words.map(({ word }) => word) : []);
  const make = (seat: Seat, move: Move): Result<GameEvent[]> =>
    decide(state, seat, move, { lexicon, newId: () => "" });
  switch (event.type) {
    case "put":
      return make(event.seat, event);
    case "removed":
      return make(event.seat, { ...event, type: "remove" });
    case "arranged":
      return make(event.seat, { ...event, type: "arrange" });
    case "ready":
      // Without an opponent, the player is ready without a fleet.
      if (state.settings.opponent === "none" && event.seat === 0 && state.phase === "setup")
        return { ok: true, value: [event] };
      return make(event.seat, { type: "begin" });
    case "shot":
      return make(event.seat, { ...event, type: "shoot" });
    case "placed":
      return make(event.seat, { ...event, type: "place" });
    case "resigned":
      return make(event.seat, { type: state.game === "battleship" ? "resign" : "quit" });
    case "rematchOffered":
      return make(event.seat, { type: "rematch" });
    case "joined":
      return join(state, event.name);
    case "hinted":
      return allowHint(state, event.seat);
    default:
      return undefined;
  }
}

/** The events of the move under way that must still come after this one. It throws if this one cannot come now. */
function dueAfter(
  state: GameState | undefined,
  due: readonly GameEvent[],
  event: GameEvent,
): readonly GameEvent[] {
  if (state === undefined) {
    const { names } = applyEvent(undefined, event);
    if (names.every((name) => unwrap(parseName(name)) === name)) return [];
    throw new Error("A name holds what no name may.");
  }
  const move = due.length === 0 ? redo(state, event) : undefined;
  const [first, ...rest] = move === undefined ? due : unwrap(move);
  if (decidedPartOf(first) === decidedPartOf(event)) return rest;
  throw new Error("The rules would have written another event.");
}

/** What is wrong with something of the wrong shape, to follow its name. */
export function shapeFault({ issues }: z.core.$ZodError): string {
  const field = issues[0]?.path.findLast((step) => typeof step === "string");
  return field === undefined ? "cannot be read" : `has a wrong or missing "${field}"`;
}

/** The error for a save or a file that is not whole. */
export function damaged(what: string, fault: string): HostError {
  return new HostError("damaged-game", `${what} is damaged: ${fault}. It has been left as it is.`);
}

/** Throws if a save or a file has a format that this version does not know. */
export function refuseNewer(what: string, format: number): void {
  if (format <= GAME_FORMAT) return;
  const message = `${what} was saved by a newer Gridplay. Update Gridplay to open it; it has been left as it is.`;
  throw new HostError("newer-format", message);
}

/**
 * Checks saved entries and folds them, from the start or onto a history that is already known.
 * A changed byte or a lost line can leave a game well-formed, so each event must be one that the rules would write.
 */
export function readHistory(what: string, saved: readonly unknown[], known?: History): History {
  const entries = [...(known?.entries ?? [])];
  let state = known?.state;
  let due: readonly GameEvent[] = [];
  for (const unchecked of saved) {
    const fault = (problem: string): HostError => damaged(what, `event ${entries.length + 1} ${problem}`);
    const parsed = entrySchema.safeParse(unchecked);
    if (!parsed.success) throw fault(shapeFault(parsed.error));
    const { event } = parsed.data;
    try {
      due = dueAfter(state, due, event);
      state = applyEvent(state, event);
    } catch {
      throw fault("is against the rules");
    }
    entries.push(parsed.data);
  }
  if (state === undefined) throw damaged(what, "it has no events");
  if (due.length > 0) throw damaged(what, "its last event is missing");
  return { entries, state };
}
