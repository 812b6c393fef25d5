import * as z from "zod/mini";
import { accept, type Result, refuse } from "../result.ts";
import type { Infer } from "../schema.ts";
import { counted, didYouMean, foldCase, listOf, quote } from "../text.ts";

/** Every type of ship. */
export const SHIP_NAMES = ["aircraft carrier", "battleship", "cruiser", "submarine", "destroyer"] as const;
/** One of {@link SHIP_NAMES}. */
export type ShipName = (typeof SHIP_NAMES)[number];

/** The most ships in any fleet. */
export const MOST_SHIPS = 10;

/** One ship of a fleet, wherever it may lie. */
export const hullSchema = z.object({ ship: z.enum(SHIP_NAMES), length: z.int() });
export interface Hull extends Infer<typeof hullSchema> {}

const CLASSIC_FLEET: readonly Hull[] = [
  { ship: "aircraft carrier", length: 5 },
  { ship: "battleship", length: 4 },
  { ship: "cruiser", length: 3 },
  { ship: "submarine", length: 3 },
  { ship: "destroyer", length: 2 },
];

const PAPER_FLEET: readonly Hull[] = [
  { ship: "battleship", length: 4 },
  ...Array<Hull>(2).fill({ ship: "cruiser", length: 3 }),
  ...Array<Hull>(3).fill({ ship: "destroyer", length: 2 }),
  ...Array<Hull>(4).fill({ ship: "submarine", length: 1 }),
];

const STANDARD_FLEETS: Record<number, readonly Hull[]> = {
  6: standardFleet(1, 1),
  7: standardFleet(1, 2),
  8: standardFleet(2, 3),
  9: standardFleet(2, 4),
  10: standardFleet(2, 5),
};

/** The names of the rule sets. */
export const RULE_SET_NAMES = ["standard", "classic", "salvo", "paper"] as const;

/** One of {@link RULE_SET_NAMES}. */
export type RuleSet = (typeof RULE_SET_NAMES)[number];

/** All that differs between one way of playing Battleship and another. */
interface RuleSetDefinition {
  /** The ships of a side, longest first; undefined for a map that the rules have no fleet for. */
  fleet(size: number): readonly Hull[] | undefined;
  /** Whether two ships may lie side by side, or corner to corner. */
  readonly mayTouch: boolean;
  /** Whether a turn goes on until a miss. */
  readonly shootAgain: boolean;
  /** Whether a turn has a shot for each of one's own ships afloat, all chosen before any result is told. */
  readonly salvo: boolean;
  /** Whether a sinking shows the ship's cells. It always names the ship. */
  readonly showSunk: boolean;
}

const CLASSIC: RuleSetDefinition = {
  fleet: () => CLASSIC_FLEET,
  mayTouch: true,
  shootAgain: false,
  salvo: false,
  showSunk: false,
};

/** Each rule set. */
export const RULE_SETS: Record<RuleSet, RuleSetDefinition> = {
  standard: { ...CLASSIC, fleet: (size) => STANDARD_FLEETS[size], shootAgain: true, showSunk: true },
  classic: CLASSIC,
  salvo: { ...CLASSIC, salvo: true },
  paper: {
    fleet: (size) => (size === 10 ? PAPER_FLEET : undefined),
    mayTouch: false,
    shootAgain: true,
    salvo: false,
    showSunk: true,
  },
};

/** The settings that decide a fleet. */
export interface FleetSettings {
  readonly rules: RuleSet;
  readonly size: number;
  /** True if left out. */
  readonly touch?: boolean;
}

function standardFleet(destroyers: number, cruisers: number): readonly Hull[] {
  return [
    { ship: "aircraft carrier", length: 5 },
    ...Array<Hull>(destroyers).fill({ ship: "destroyer", length: 3 }),
    ...Array<Hull>(cruisers).fill({ ship: "cruiser", length: 2 }),
  ];
}

/** Whether ships may touch in a game: its rule set and its `touch` setting must both allow it. */
export function mayTouch({ rules, touch = true }: Omit<FleetSettings, "size">): boolean {
  return touch && RULE_SETS[rules].mayTouch;
}

/** What a rule set makes of a turn and of a sinking, in a few sentences. */
export function describeRuleSet(rules: RuleSet): string {
  const { shootAgain, salvo, showSunk, mayTouch } = RULE_SETS[rules];
  const turn = shootAgain ? "After a hit you shoot again, until you miss." : "The turn always passes.";
  return [
    ...(mayTouch ? [] : ["Ships may not touch, even at a corner."]),
    salvo ? "A turn has one shot for each of your ships afloat, all chosen at once." : turn,
    `A sunk ship is named, ${showSunk ? "and its cells are shown" : "but its cells stay plain hits"}.`,
  ].join(" ");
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
