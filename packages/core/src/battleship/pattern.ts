import * as z from "zod/mini";
import { accept, type Result, refuse } from "../result.ts";
import { type Infer, listUpTo, namedObject } from "../schema.ts";
import { MOST_SHIPS, RULE_SETS } from "./fleet.ts";
import { battleshipSettingsSchema, checkSize } from "./settings.ts";
import {
  type Placement,
  placementOf,
  placementSchema,
  placeShips,
  respell,
  type ShipRequest,
  shipRequestSchema,
} from "./ship.ts";
import type { BattleshipView } from "./view.ts";
import { ownMap } from "./view-queries.ts";

/** A layout that someone wants to keep as a pattern. Its cells are always named with `letters: rows`. */
export const layoutSchema = z.strictObject({
  rules: battleshipSettingsSchema.shape.rules,
  size: battleshipSettingsSchema.shape.size,
  ships: z.array(shipRequestSchema),
});
export interface Layout<Ship extends ShipRequest = Placement> extends Infer<typeof layoutSchema> {
  readonly ships: readonly Ship[];
}

export const patternSchema = namedObject("Pattern", "A layout of ships, kept under a name.", {
  name: z.string(),
  ...layoutSchema.shape,
  ships: listUpTo(MOST_SHIPS, placementSchema),
});

/** The layout on a seat's own map, tags included. */
export function layoutOf({ settings, own }: BattleshipView): Layout {
  const ships = own.ships.map((ship) => respell(ship, settings.letters, "rows"));
  return { rules: settings.rules, size: settings.size, ships };
}

/** A layout that someone wants to keep, if it is legal on a square map. */
export function checkLayout({ rules, size, ships }: Layout<ShipRequest>): Result<Layout> {
  const sized = checkSize(size, rules);
  if (!sized.ok) return sized;
  if (ships.length === 0)
    return refuse("fleet-incomplete", "A pattern needs a ship. Place at least one first.");
  const placed = placeShips({ settings: { rules, size, letters: "rows" }, land: [] }, ships);
  return placed.ok ? accept({ rules, size, ships: placed.value.map(placementOf) }) : placed;
}

/** The ships for an `arrange` move that loads a layout into this game, or why it does not fit. */
export function fitLayout(layout: Layout, view: BattleshipView): Result<Placement[]> {
  const { rules, letters, size } = view.settings;
  if (RULE_SETS[layout.rules].fleet !== RULE_SETS[rules].fleet) {
    return refuse(
      "pattern-misfit",
      `That pattern is for ${layout.rules} rules; this game has the ${rules} fleet.`,
    );
  }
  const ships = layout.ships.map((ship) => respell(ship, "rows", letters));
  const placed = placeShips(ownMap(view), ships);
  if (placed.ok) return accept(ships);
  const origin = layout.size === size ? "" : `, made for size ${layout.size},`;
  const fault = placed.fault ?? placed.message;
  return refuse("pattern-misfit", `That pattern${origin} does not fit here. ${fault} Nothing was changed.`);
}
