import type { History } from "@gridplay/protocol";
import type { SavedGame, Seating } from "./store.ts";

/** A game in memory, secrets included. */
export interface LoadedGame extends History {
  readonly id: string;
  readonly seating: Seating;
  /** What the store has of it. */
  readonly saved: { readonly version: number; readonly seating: Seating };
  /** Its seats on offer, as the store last reported them. */
  readonly offers?: SavedGame["offers"];
  /** Why the store does not have the rest. */
  readonly unsaved?: string;
}

/** A game that no store has seen. */
export const NOTHING_SAVED: LoadedGame["saved"] = { version: 0, seating: [null, null] };
