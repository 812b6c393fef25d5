import { ALL_LENGTHS, type Position } from "../positions.ts";
import { type Clues, cluesOf, type Setup } from "./clues.ts";
import { type Habit, makeRoomFor, type Spacing, type Weights, weightOf } from "./habit.ts";

/** Where the ships are, given a habit and the clues. */
interface Forecast {
  /** The summed weight of the layouts that fit the clues. */
  readonly weight: number;
  /** By id, the chance that a ship lies in each position. */
  readonly chances: Float64Array;
}

/** By length, and then by id: the chance that a ship of that length leaves room for one in this position. */
type Rooms = readonly Float64Array[];

/** Room is estimated, so it never rules a position out. */
const LEAST_ROOM = 1e-6;
const NO_ROOM = new Float64Array(0);

function sumOver(positions: readonly Position[], values: Float64Array): number {
  let sum = 0;
  for (const { id } of positions) sum += values[id] ?? 0;
  return sum;
}

function roomLeftBy(positions: readonly Position[], weights: Weights, spacing: Spacing): Float64Array {
  const total = sumOver(positions, weights);
  if (total === 0) return NO_ROOM;
  const room = new Float64Array(weights.length).fill(1);
  for (const { id, near } of positions) {
    const share = (weights[id] ?? 0) / total;
    near.forEach((ids, contact) => {
      const loss = share * (1 - (spacing[contact] ?? 1));
      if (loss !== 0) for (const other of ids) room[other] = (room[other] ?? 0) - loss;
    });
  }
  return room;
}

/** The chance that a ship in one of these positions, and the ship that leaves this room, both fit. */
function chanceToFit(positions: readonly Position[], weights: Weights, room: Float64Array): number {
  if (room === NO_ROOM) return 1;
  let [fitting, total] = [0, Number.MIN_VALUE];
  for (const { id } of positions) {
    fitting += (weights[id] ?? 0) * (room[id] ?? 0);
    total += weights[id] ?? 0;
  }
  return Math.max(LEAST_ROOM, fitting / total);
}

/** The weight of all the ways to add the unseen ships. `pairs` has, by two lengths, the chance that both fit. */
function weightOfUnseen(
  unseen: readonly number[],
  totals: readonly number[],
  pairs: readonly number[][],
): number {
  let weight = 1;
  for (const length of ALL_LENGTHS) {
    for (let ship = 0; ship < (unseen[length] ?? 0); ship++) {
      weight *= totals[length] ?? 0;
      for (let other = 1; other <= length; other++) {
        const earlier = other === length ? ship : (unseen[other] ?? 0);
        for (let count = 0; count < earlier; count++) weight *= pairs[length]?.[other] ?? 1;
      }
    }
  }
  return weight;
}

/** Moves the unseen ships' chances towards the positions where they leave each other room. */
function spreadOut(chances: Float64Array, open: Clues["open"], rooms: Rooms): void {
  const expected = open.map((positions) => sumOver(positions, chances));
  open.forEach((positions, length) => {
    if (!expected[length]) return;
    rooms.forEach((room, other) => {
      for (let ships = (expected[other] ?? 0) - Number(other === length); ships > 0.01; ships--) {
        const share = Math.min(1, ships);
        for (const { id } of positions)
          chances[id] = (chances[id] ?? 0) * Math.max(LEAST_ROOM, 1 - share * (1 - (room[id] ?? 1)));
      }
    });
    const scale = (expected[length] ?? 0) / sumOver(positions, chances);
    for (const { id } of positions) chances[id] = (chances[id] ?? 0) * scale;
  });
}

/**
 * Weighs every account of the hits exactly. The ships that have not been hit are counted one at a time, and the
 * count is corrected for each pair of them, which is far quicker than a count of whole layouts.
 */
export function forecast({ open, settled, accounts }: Clues, habit: Habit): Forecast {
  const { spacing } = habit;
  const chances = new Float64Array(habit.weights.length);
  const settledWeight = weightOf(settled, habit);
  if (settledWeight === 0) return { weight: 0, chances };
  const weights = habit.weights.slice();
  for (const ship of settled) makeRoomFor(ship, weights, spacing);
  const isCrowded = accounts.some(({ unseen }) => unseen.reduce((sum, count) => sum + count) > 1);
  const rooms = open.map((positions) => (isCrowded ? roomLeftBy(positions, weights, spacing) : NO_ROOM));
  const pairs = open.map((positions) => rooms.map((room) => chanceToFit(positions, weights, room)));

  let total = 0;
  const left = new Float64Array(weights.length);
  for (const { ships, unseen, ways } of accounts) {
    const known = ways * weightOf(ships, { weights, spacing });
    if (known === 0) continue;
    left.set(weights);
    for (const ship of ships) makeRoomFor(ship, left, spacing);
    const totals = open.map((positions, length) => (unseen[length] ? sumOver(positions, left) : 0));
    const weight = known * weightOfUnseen(unseen, totals, pairs);
    if (weight === 0) continue;
    total += weight;
    for (const { id } of ships) chances[id] = (chances[id] ?? 0) + weight;
    for (const length of ALL_LENGTHS) {
      if (!unseen[length]) continue;
      const scale = (weight * (unseen[length] ?? 0)) / (totals[length] ?? 1);
      for (const { id } of open[length] ?? []) chances[id] = (chances[id] ?? 0) + scale * (left[id] ?? 0);
    }
  }
  if (total === 0) return { weight: 0, chances };
  for (let id = 0; id < chances.length; id++) chances[id] = (chances[id] ?? 0) / total;
  spreadOut(chances, open, rooms);
  for (const { id } of settled) chances[id] = 1;
  return { weight: total * settledWeight, chances };
}

/** The forecast before any shot. */
export function firstForecast({ size, lengths }: Omit<Setup, "mayTouch">, habit: Habit): Forecast {
  return forecast(cluesOf({ size, lengths, mayTouch: true }, [], 1), habit);
}
