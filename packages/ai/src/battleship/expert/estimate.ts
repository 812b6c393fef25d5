import type { Cell } from "@gridplay/core";
import { cellsMarked, type Evidence } from "../evidence.ts";
import { type Explanation, explanationsOf } from "../explanations.ts";
import { addOver, type ByLength, countByLength, LENGTHS, type Position, zeros } from "../positions.ts";
import { Room } from "../room.ts";
import { countByCell } from "./covering.ts";

/** What is expected of the ships afloat. Its typed arrays are indexed by cell. */
interface Leads {
  /** How many ships have not been hit yet. */
  readonly unseen: ByLength;
  /** The chance of a hit on a ship that is wounded already. */
  readonly wounded: Float64Array;
  /** The chance of sinking a ship. */
  readonly sinking: Float64Array;
  /** How many more cells of a wounded ship a hit leads to. */
  readonly beyond: Float64Array;
}

/** A quick estimate of where the ships are. */
export interface Estimate extends Leads {
  readonly size: number;
  /** The cells to choose among. */
  readonly unshot: readonly Cell[];
  /** The cells that the hunt has to cover, and by length the positions on them. */
  readonly open: readonly Cell[];
  readonly positions: readonly (readonly Position[])[];
  readonly wounds: readonly Cell[];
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

/** The leads from the chances that ships lie in some positions. */
export function leadsOf(
  ships: readonly (readonly [Position, chance: number])[],
  size: number,
  isUnshot: (cell: Cell) => boolean,
): Leads {
  const [unseen, wounded, sinking, beyond] = [countByLength([]), zeros(size), zeros(size), zeros(size)];
  for (const [{ cells, length }, chance] of ships) {
    let life = 0;
    for (const cell of cells) if (isUnshot(cell)) life++;
    if (life === length) unseen[length] = (unseen[length] ?? 0) + chance;
    if (life === length || life === 0) continue;
    addOver(wounded, cells, chance);
    addOver(beyond, cells, chance * (life - 1));
    if (life === 1) addOver(sinking, cells, chance);
  }
  return { unseen, wounded, sinking, beyond };
}

/** About how many layouts an explanation stands for. */
function weightOf({ wounded, unseen, ways }: Explanation, room: Room, cells: number): number {
  if (!unseen.some(Boolean)) return ways;
  let layouts = ways;
  let taken = 0;
  room.reset(wounded);
  for (const length of LENGTHS) {
    for (let ship = unseen[length] ?? 0; ship > 0; ship--) {
      layouts *= room.count(length) / (1 + (CROWDING * length * taken) / cells);
      taken += length;
    }
  }
  return layouts;
}

/** Adds each cell's chance of a hit, on a wounded ship or else on an unseen one. */
export function withChance(estimate: Omit<Estimate, "chance">): Estimate {
  const { size, unshot, positions, unseen, wounded } = estimate;
  const chance = zeros(size);
  for (const length of LENGTHS) {
    if (!unseen[length] || !positions[length]?.length) continue;
    const [share, counts] = [unseen[length] / positions[length].length, countByCell(positions[length], size)];
    for (const cell of unshot) chance[cell] = (chance[cell] ?? 0) + share * (counts[cell] ?? 0);
  }
  for (const cell of unshot) {
    const known = wounded[cell] ?? 0;
    chance[cell] = known + (1 - known) * Math.min(1, chance[cell] ?? 0);
  }
  return { ...estimate, chance };
}

/** The estimate, or undefined if the wounds can be explained in too many ways to weigh them all. */
export function estimateOf(evidence: Evidence): Estimate | undefined {
  const explanations = explanationsOf(evidence, EFFORT);
  if (explanations === undefined) return undefined;
  const { size, marks } = evidence;
  const [unshot, wounds] = [cellsMarked(evidence, "unshot"), cellsMarked(evidence, "wound")];
  const room = new Room(evidence);
  const weights = explanations.map((explanation) => weightOf(explanation, room, unshot.length));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const unseen = countByLength([]);
  const ships: [Position, number][] = [];
  explanations.forEach((explanation, index) => {
    const share = (weights[index] ?? 0) / total;
    for (const length of LENGTHS)
      unseen[length] = (unseen[length] ?? 0) + share * (explanation.unseen[length] ?? 0);
    for (const position of explanation.wounded) ships.push([position, share]);
  });
  const leads = leadsOf(ships, size, (cell) => marks[cell] === "unshot");
  return withChance({ ...leads, unseen, size, unshot, open: unshot, positions: room.unshot, wounds });
}

/**
 * Where ships may not touch and none is wounded. A position is likelier the more room it leaves to the other ships,
 * which favours the rim and the side of a wreck.
 */
export function spacedChances(evidence: Evidence): SpacedChances {
  const { size, afloat } = evidence;
  const [room, chance, beside] = [new Room(evidence), zeros(size), zeros(size)];
  for (const length of new Set(afloat)) {
    const others = afloat.toSpliced(afloat.indexOf(length), 1);
    const places = (room.unshot[length] ?? []).map((position) => ({
      position,
      weight: others.reduce(
        (product, other) => product * (room.count(other) - room.countLostTo(position, other)),
        1,
      ),
    }));
    const ships = afloat.filter((ship) => ship === length).length;
    const scale = ships / places.reduce((sum, { weight }) => sum + weight, 0);
    for (const { position, weight } of places) {
      addOver(chance, position.cells, scale * weight);
      addOver(beside, position.ring, scale * weight);
    }
  }
  return { chance, beside };
}
