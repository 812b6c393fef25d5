/** Every type of ship. */
export const SHIP_NAMES = ["aircraft carrier", "battleship", "cruiser", "submarine", "destroyer"] as const;
/** One of {@link SHIP_NAMES}. */
export type ShipName = (typeof SHIP_NAMES)[number];

/** One ship of a fleet, wherever it may lie. */
export interface Hull {
  readonly ship: ShipName;
  readonly length: number;
}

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

/** The names of the rule sets. */
export const RULE_SET_NAMES = ["standard", "classic"] as const;

/** One of {@link RULE_SET_NAMES}. */
export type RuleSet = (typeof RULE_SET_NAMES)[number];

/** All that differs between one way of playing Battleship and another. */
export interface RuleSetDefinition {
  /** The ships of a side, longest first; undefined for a map that the rules have no fleet for. */
  fleet(size: number): readonly Hull[] | undefined;
  /** Whether two ships may lie side by side, or corner to corner. */
  readonly mayTouch: boolean;
  /** Whether a turn goes on until a miss. Otherwise it is one shot. */
  readonly shootAgain: boolean;
  /** Whether a sinking shows the ship's cells. It always names the ship. */
  readonly showSunk: boolean;
}

/** Each rule set. */
export const RULE_SETS: Record<RuleSet, RuleSetDefinition> = {
  standard: { fleet: (size) => STANDARD_FLEETS[size], mayTouch: true, shootAgain: true, showSunk: true },
  classic: { fleet: () => CLASSIC_FLEET, mayTouch: true, shootAgain: false, showSunk: false },
};

/** What a rule set makes of a hit and of a sinking, in two sentences. */
export function describeRuleSet(rules: RuleSet): string {
  const { shootAgain, showSunk } = RULE_SETS[rules];
  const turn = shootAgain ? "After a hit you shoot again, until you miss." : "The turn always passes.";
  return `${turn} A sunk ship is named, ${showSunk ? "and its cells are shown" : "but its cells stay plain hits"}.`;
}
