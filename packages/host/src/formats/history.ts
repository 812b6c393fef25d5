import { applyEvent, decide, type Entry, type GameEvent, type GameState, type Move } from "@gridplay/core";
import { HostError } from "../errors.ts";
import { entrySchema, GAME_FORMAT } from "./saved.ts";

/** A game's entries, and the state that they fold into. */
export interface History {
  readonly entries: readonly Entry[];
  readonly state: GameState;
}

/** What a shot or a letter did, as text that can be compared. */
function outcomeOf(event: GameEvent | undefined): string {
  if (event?.type === "shot") return JSON.stringify([event.at, event.result, event.ship, event.cells]);
  return event?.type === "placed" ? JSON.stringify([event.score, event.words]) : "";
}

/** Whether the rules could have written this event now. A changed byte can leave a file well-formed. */
function follows(state: GameState, event: GameEvent): boolean {
  if (event.type !== "shot" && event.type !== "placed") return true;
  const move: Move = event.type === "shot" ? { type: "shoot", at: event.at } : { ...event, type: "place" };
  // The word list may have changed since, so the event's own words stand in for it.
  const words = new Set(event.type === "placed" ? event.words.map(({ word }) => word) : []);
  const again = decide(state, event.seat, move, { lexicon: words, newId: () => "" });
  return again.ok && outcomeOf(again.value[0]) === outcomeOf(event);
}

export function damaged(what: string, fault: string): HostError {
  return new HostError("damaged-game", `${what} is damaged: ${fault}. It has been left as it is.`);
}

/** Checks saved entries and folds them, from the start or onto a history that is already known. */
export function readHistory(
  what: string,
  saved: { readonly format: number; readonly entries: readonly unknown[] },
  known?: History,
): History {
  if (saved.format > GAME_FORMAT) {
    const message = `${what} was saved by a newer Gridplay. Update Gridplay to open it; it has been left as it is.`;
    throw new HostError("newer-format", message);
  }
  const entries = [...(known?.entries ?? [])];
  let state = known?.state;
  for (const unchecked of saved.entries) {
    try {
      const entry = entrySchema.parse(unchecked);
      if (state !== undefined && !follows(state, entry.event)) throw new Error("against the rules");
      state = applyEvent(state, entry.event);
      entries.push(entry);
    } catch {
      throw damaged(what, `event ${entries.length + 1} makes no sense`);
    }
  }
  if (state === undefined) throw damaged(what, "it has no events");
  return { entries, state };
}
