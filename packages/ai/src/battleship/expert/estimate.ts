import type { Cell } from "@gridplay/core";
import { cellsMarked, type Evidence, spacingOf, untouchedPositions } from "../evidence.ts";
import { type Explanation, explanationsOf } from "../explanations.ts";
import { OpenCells, zeros } from "../open-cells.ts";
import { addOver, type ByLength, countByLength, LENGTHS, type Position } from "../positions.ts";

/** What the wounded ships promise at each cell. */
interface Leads {
  /** The chance of a hit on a ship that is wounded already. */
  readonly wounded: Float64Array;
  /** The chance of sinking a ship. */
  readonly sinking: Float64Array;
  /** How many more cells of a wounded ship a hit is expected to lead to. */
  readonly beyond: Float64Array;
}

/** A quick estimate of where the ships are. Its lists are indexed by cell. */
export interface Estimate extends Leads {
  readonly unshot: readonly Cell[];
  readonly open: OpenCells;
  readonly wounds: OpenCells;
  /** How many ships are expected not to have been hit yet. */
  readonly unseen: ByLength;
  /** The chance of a hit on any ship. */
  readonly chance: Float64Array;
}

/** For each cell, how many ships are expected on it, and how many beside it. */
export interface SpacedChances {
  readonly chance: Float64Array;
  readonly beside: Float64Array;
}

/** Enough for all but a map that is strewn with wounds, which the expert never leaves behind it. */
const EFFORT = 20_000;

/** Two unseen ships meet about this often, times their lengths, divided by the cells that are unshot. */
const CROWDING = 0.8;

/** The leads while no ship is wounded. */
export function noLeads(size: number): Leads {
  return { wounded: zeros(size), sinking: zeros(size), beyond: zeros(size) };
}

/** Adds the `chance` that a wounded ship lies here, with `life` cells still to hit. */
export function addLead(leads: Leads, position: Position, life: number, chance: number): void {
  addOver(leads.wounded, position, chance);
  addOver(leads.beyond, position, chance * (life - 1));
  if (life === 1) addOver(leads.sinking, position, chance);
}

/** About how many layouts an explanation stands for. */
function weightOf({ claimed, unseen, ways }: Explanation, open: OpenCells, cells: number): number {
  if (!unseen.some(Boolean)) return ways;
  let layouts = ways;
  let taken = 0;
  open.toggle(claimed);
  for (let length = 2; length < unseen.length; length++) {
    for (let ship = unseen[length] ?? 0; ship > 0; ship--) {
      layouts *= open.count(length) / (1 + (CROWDING * length * taken) / cells);
      taken += length;
    }
  }
  open.toggle(claimed);
  return layouts;
}

/** Each cell's chance of a hit, on a wounded ship or else on an unseen one. */
export function chanceOfHit({
  unshot,
  open,
  unseen,
  wounded,
}: Pick<Estimate, "unshot" | "open" | "unseen" | "wounded">): Float64Array {
  const chance = zeros(open.size);
  for (const length of LENGTHS) {
    const share = (unseen[length] ?? 0) / Math.max(1, open.count(length));
    if (share === 0) continue;
    for (const cell of unshot) chance[cell] = (chance[cell] ?? 0) + share * open.through(cell, length);
  }
  for (const cell of unshot) {
    const known = wounded[cell] ?? 0;
    chance[cell] = known + (1 - known) * Math.min(1, chance[cell] ?? 0);
  }
  return chance;
}

/** The estimate, or undefined if the wounds can be explained in too many ways to weigh them all. */
export function estimateOf(evidence: Evidence): Estimate | undefined {
  const explanations = explanationsOf(evidence, EFFORT);
  if (explanations === undefined) return undefined;
  const { size, marks } = evidence;
  const unshot = cellsMarked(evidence, "unshot");
  const open = new OpenCells(size, unshot);
  const weights = explanations.map((explanation) => weightOf(explanation, open, unshot.length));
  const total = weights.reduce((sum, weight) => sum + weight, 0);

  const unseen = countByLength([]);
  const leads = noLeads(size);
  explanations.forEach((explanation, index) => {
    const share = (weights[index] ?? 0) / total;
    for (const length of LENGTHS)
      unseen[length] = (unseen[length] ?? 0) + share * (explanation.unseen[length] ?? 0);
    for (const position of explanation.wounded) {
      let life = 0;
      for (const cell of position) if (marks[cell] === "unshot") life++;
      addLead(leads, position, life, share);
    }
  });
  const wounds = new OpenCells(size, cellsMarked(evidence, "wound"));
  const { wounded, sinking, beyond } = leads;
  const chance = chanceOfHit({ unshot, open, unseen, wounded });
  return { unshot, open, wounds, unseen, chance, wounded, sinking, beyond };
}

/**
 * Where ships may not touch and none is wounded. A position is likelier the more room it leaves to the other ships,
 * which favours the rim and the side of a wreck.
 */
export function spacedChances(evidence: Evidence, { open, unshot }: Estimate): SpacedChances {
  const [chance, beside] = [zeros(evidence.size), zeros(evidence.size)];
  for (const length of new Set(evidence.afloat)) {
    const others = evidence.afloat.toSpliced(evidence.afloat.indexOf(length), 1);
    const places = untouchedPositions(evidence, length).map((position) => {
      const spacing = spacingOf(position, evidence).filter((cell) => open.has(cell));
      const claimed = [...position, ...spacing];
      open.toggle(claimed);
      let weight = 1;
      for (const other of others) weight *= other === 1 ? unshot.length - claimed.length : open.count(other);
      open.toggle(claimed);
      return { position, spacing, weight };
    });
    const ships = evidence.afloat.filter((ship) => ship === length).length;
    const scale = ships / places.reduce((sum, { weight }) => sum + weight, 0);
    for (const { position, spacing, weight } of places) {
      addOver(chance, position, scale * weight);
      addOver(beside, spacing, scale * weight);
    }
  }
  return { chance, beside };
}
