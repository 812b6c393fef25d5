import type { Cell, Random } from "@gridplay/core";
import { countByCell } from "../src/battleship/expert/covering.ts";
import type { Estimate } from "../src/battleship/expert/estimate.ts";
import { evaluate } from "../src/battleship/expert/shots.ts";
import { colourOf } from "../src/battleship/light-levels.ts";
import { LENGTHS, positionsWithin } from "../src/battleship/positions.ts";
import { freshNetwork, Learner } from "./battleship-learning.ts";
import type { Target } from "./battleship-practice.ts";

/** The room that is left to an unseen ship of one length. */
interface Room {
  readonly positions: number;
  readonly cells: number;
  /** Roughly the most shots that it can take to find the ship. */
  readonly horizon: number;
}

/** The room for each length, shortest first. */
export type Rooms = readonly Room[];

const INPUTS = 27;
const SLICES = [0.125, 0.375, 0.625, 0.875];

/** The room that the unseen ones among the targets have, once these cells have been shot as well. */
export function roomsOf(estimate: Estimate, targets: readonly Target[], shots: readonly Cell[]): Rooms {
  const { size, unshot } = estimate;
  const open = positionsWithin(
    unshot.filter((cell) => !shots.includes(cell)),
    size,
  );
  return LENGTHS.map((length) => {
    const isSought = targets.some((target) => target.length === length && target.wounds === 0);
    const counts = countByCell(open[length] ?? [], size);
    let cells = 0;
    let dark = 0;
    for (const cell of isSought ? unshot : []) {
      if (counts[cell] === 0) continue;
      cells++;
      dark += colourOf(cell, size);
    }
    const positions = open[length]?.length ?? 0;
    const horizon = length === 2 ? Math.min(dark, cells - dark) : (0.6 * cells + 0.35 * positions) / length;
    return { positions, cells, horizon };
  });
}

/** Roughly how many shots it takes to find so many unseen ships of each kind. */
function huntFor(unseen: readonly number[], rooms: Rooms): number {
  const longest = rooms.reduce((most, { horizon }, kind) => Math.max(most, unseen[kind] ? horizon : 0), 0);
  let shots = 0;
  for (const slice of SLICES) {
    let found = 1;
    for (let kind = 0; kind < rooms.length; kind++) {
      const left = Math.max(0, 1 - (slice * longest) / (rooms[kind]?.horizon || 1));
      for (let ship = unseen[kind] ?? 0; ship > 0; ship--) found *= 1 - left * (0.6 + 0.4 * left);
    }
    shots += ((1 - found) * longest) / SLICES.length;
  }
  return shots;
}

/** How the game stands, or how it would after a hit on one target. */
function describe(targets: readonly Target[], rooms: Rooms, struck?: Target): number[] {
  const unseen = [0, 0, 0, 0];
  let [doubt, choices, life, fresh, small] = [0, 0, 0, 0, 0];
  for (const target of targets) {
    const { length, covering } = target;
    const wounds = target.wounds + (target === struck ? 1 : 0);
    if (wounds === 0) unseen[length - 2] = (unseen[length - 2] ?? 0) + 1;
    if (wounds === 0 || wounds === length) continue;
    const room = target === struck ? covering : Math.max(1, target.room - (struck ? covering : 0));
    doubt += 1 - 1 / room;
    choices += (room - 1) / length;
    life += (length - wounds) / 3;
    fresh += wounds === 1 ? (room - 1) / length : 0;
    small += length === 2 ? (room - 1) / 3 : 0;
  }
  const hunt = huntFor(unseen, rooms) / 10;
  const fewness = 1 / unseen.reduce((sum, count) => sum + count, 1);
  const inputs = [1, hunt, doubt, choices, life, fresh, small];
  inputs.push(choices * hunt, life * hunt, fewness, fewness * hunt);
  let isShortest = 1;
  rooms.forEach(({ positions, cells, horizon }, kind) => {
    const count = unseen[kind] ?? 0;
    const sought = Math.min(1, count);
    inputs.push(
      count / 2,
      (sought * positions) / 80,
      (sought * isShortest * horizon) / 20,
      (sought * cells) / 60,
    );
    isShortest *= 1 - sought;
  });
  return inputs;
}

/** How a game stood before a shot, and what chance did to it. */
export interface ShotLuck {
  readonly standing: readonly number[];
  /** The misses that were to be expected. */
  readonly forecast: number;
  /** The misses that chance added. On average it is next to 0, however wrong the forecasts are. */
  readonly badLuck: number;
}

/** Learns to forecast the misses to come, and so to tell a shot's luck from its skill. */
export class Forecaster {
  readonly learner: Learner;

  constructor(random: Random) {
    // The first guess is the length of the hunt.
    this.learner = new Learner(
      freshNetwork({ inputs: INPUTS, direct: [0, 10], pairs: 8, spread: 0.5 }, random),
    );
  }

  luckOf(targets: readonly Target[], before: Rooms, after: Rooms): ShotLuck {
    const standing = describe(targets, before);
    const forecast = evaluate(this.learner.network, standing);
    let badLuck = 0;
    for (const target of targets) {
      // With the other ships where they are, each position left to this one is as likely as any other.
      const chance = target.covering / target.room;
      if (chance === 0 || chance === 1) continue;
      const afterHit = evaluate(this.learner.network, describe(targets, after, target));
      badLuck += ((Number(target.isHit) - chance) / (1 - chance)) * (afterHit - forecast);
    }
    return { standing, forecast, badLuck };
  }
}
