import { accept, type Result, refuse } from "../result.ts";
import { counted, didYouMean, foldCase, listOf, quote } from "../text.ts";
import type { BattleshipSettings, RuleSet } from "./settings.ts";

/** Every type of ship. */
export const SHIP_NAMES = ["aircraft carrier", "battleship", "cruiser", "submarine", "destroyer"] as const;
/** One of {@link SHIP_NAMES}. */
export type ShipName = (typeof SHIP_NAMES)[number];

/** One ship of a fleet, wherever it may lie. */
export interface Hull {
  readonly ship: ShipName;
  readonly length: number;
}

/** The settings that decide a fleet. */
export type FleetSettings = Pick<BattleshipSettings, "rules" | "size">;

/** How each rule set treats a hit. */
export const RULE_SETS: Record<RuleSet, { readonly shootAgain: boolean; readonly showSunk: boolean }> = {
  standard: { shootAgain: true, showSunk: true },
  classic: { shootAgain: false, showSunk: false },
};

const CLASSIC_FLEET: readonly Hull[] = [
  { ship: "aircraft carrier", length: 5 },
  { ship: "battleship", length: 4 },
  { ship: "cruiser", length: 3 },
  { ship: "submarine", length: 3 },
  { ship: "destroyer", length: 2 },
];

function standardFleet(destroyers: number, cruisers: number): readonly Hull[] {
  return [
    { ship: "aircraft carrier", length: 5 },
    ...Array<Hull>(destroyers).fill({ ship: "destroyer", length: 3 }),
    ...Array<Hull>(cruisers).fill({ ship: "cruiser", length: 2 }),
  ];
}

const STANDARD_FLEETS: Record<number, readonly Hull[]> = {
  6: standardFleet(1, 1),
  7: standardFleet(1, 2),
  8: standardFleet(2, 3),
  9: standardFleet(2, 4),
  10: standardFleet(2, 5),
};

/** Every ship of a side, longest first. */
export function fleetOf({ rules, size }: FleetSettings): readonly Hull[] {
  const fleet = rules === "classic" ? CLASSIC_FLEET : STANDARD_FLEETS[size];
  if (fleet === undefined) throw new RangeError(`There is no fleet for size ${size}.`);
  return fleet;
}

/** The fleet less the given ships: what is still to place, or still afloat. */
export function fleetWithout(settings: FleetSettings, taken: readonly { readonly ship: ShipName }[]): Hull[] {
  const left = [...fleetOf(settings)];
  for (const { ship } of taken) {
    const index = left.findIndex((hull) => hull.ship === ship);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

/** The types among some ships, each once. */
export function shipTypes(ships: readonly { readonly ship: ShipName }[]): ShipName[] {
  return [...new Set(ships.map(({ ship }) => ship))];
}

/** `1 aircraft carrier and 2 cruisers`. */
export function describeShips(ships: readonly { readonly ship: ShipName }[]): string {
  return listOf(
    shipTypes(ships).map((type) => counted(ships.filter(({ ship }) => ship === type).length, type)),
  );
}

/** The letter that stands for a type of ship on a map. */
export function shipLetter(ship: ShipName): string {
  return ship.charAt(0).toUpperCase();
}

/** Reads a ship's name in any letter case; `carrier` is short for `aircraft carrier`. */
export function parseShip(text: string, settings: FleetSettings): Result<Hull> {
  const name = foldCase(text).trim().replace(/\s+/g, " ");
  const fleet = fleetOf(settings);
  const hull = fleet.find(({ ship }) => ship === (name === "carrier" ? "aircraft carrier" : name));
  if (hull !== undefined) return accept(hull);
  const types = shipTypes(fleet);
  const guess = didYouMean(name, [...types, "carrier"]);
  return refuse("unknown-ship", `This fleet has no ${quote(text)}.${guess} Its ships are ${listOf(types)}.`);
}
