import type { CommonEvent } from "../common/events.ts";
import type { PuzzleTry } from "../puzzle.ts";
import type { Pair, Seat } from "../seat.ts";
import type { ShipName } from "./rule-sets.ts";
import type { BattleshipSettings } from "./settings.ts";
import type { Placement } from "./ship.ts";

/** What a shot can do. */
export const SHOT_RESULTS = ["miss", "hit", "sunk"] as const;

/** A shot and what it did. `ship` comes only with `sunk`, and `cells` only where the rules show them. */
export interface Shot {
  readonly at: string;
  readonly result: (typeof SHOT_RESULTS)[number];
  readonly ship?: ShipName;
  readonly cells?: readonly string[];
}

/** A shot, with the seat that fired it. */
export type ShotEvent = { readonly type: "shot"; readonly seat: Seat } & Shot;

/** The first event of a Battleship game. It holds secrets. */
export interface BattleshipCreated {
  readonly type: "created";
  readonly game: "battleship";
  readonly settings: BattleshipSettings;
  readonly seed: string;
  readonly names: Pair<string>;
  readonly land: Pair<readonly string[]>;
  readonly puzzle?: PuzzleTry;
}

/** The events that only their own seat may see. */
export type LayoutEvent =
  | ({ readonly type: "put"; readonly seat: Seat } & Placement)
  | { readonly type: "removed"; readonly seat: Seat; readonly ship: ShipName; readonly at: string }
  | { readonly type: "arranged"; readonly seat: Seat; readonly ships: readonly Placement[] };

/** The events that only Battleship has. */
export type OwnEvent = LayoutEvent | { readonly type: "ready"; readonly seat: Seat } | ShotEvent;

/** Everything that can happen in a Battleship game after its creation. */
export type BattleshipEvent = OwnEvent | CommonEvent;
