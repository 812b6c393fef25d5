import { accept, type Result, refuse } from "../result.ts";
import { counted, didYouMean, foldCase, listOf, quote } from "../text.ts";
import { type Hull, RULE_SETS, type RuleSet, type ShipName } from "./rule-sets.ts";

/** The settings that decide a fleet. */
export interface FleetSettings {
  readonly rules: RuleSet;
  readonly size: number;
  /** True if left out. */
  readonly touch?: boolean;
}

/** Every ship of a side, longest first. */
export function fleetOf({ rules, size }: FleetSettings): readonly Hull[] {
  const fleet = RULE_SETS[rules].fleet(size);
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
