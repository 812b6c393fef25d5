import {
  allCells,
  type BattleshipView,
  type Cell,
  clearedCells,
  type Memory,
  mayTouch,
  type Random,
} from "@gridplay/core";
import { cellsMarked, evidenceOf, type Report, reportsOf, withMisses } from "../evidence.ts";
import { emptyCells } from "../odds/draw-tree.ts";
import { aim } from "./aim.ts";
import { type Belief, beliefOf, type Setup } from "./belief.ts";
import { agreesWith, cluesOf } from "./clues.ts";
import { forecast } from "./forecast.ts";
import { placesOn } from "./places.ts";

/** How many accounts of the hits are weighed: at first, and if none of those turns out to be possible. */
const ACCOUNTS = [300, 3_000, 30_000];

/**
 * By id, the chance that a ship lies in each place. Each guess counts by how well it foretold the shots so far.
 * It is undefined if no layout that was tried fits them.
 */
export function placeChances(
  setup: Setup,
  belief: Belief,
  reports: readonly Report[],
): Float64Array | undefined {
  const places = placesOn(setup.size);
  const sums = new Float64Array(places.all.length);
  let total = 0;
  for (const { layout, chance } of belief.repeats) {
    if (!agreesWith(layout, reports)) continue;
    total += chance;
    for (const { id } of layout) sums[id] = (sums[id] ?? 0) + chance;
  }
  for (const most of ACCOUNTS) {
    const clues = cluesOf(places, setup, reports, most);
    for (const guess of belief.guesses) {
      const { weight, chances } = forecast(clues, guess.habit);
      if (weight === 0) continue;
      const share = (guess.chance * weight) / guess.total;
      total += share;
      for (let id = 0; id < sums.length; id++) sums[id] = (sums[id] ?? 0) + share * (chances[id] ?? 0);
    }
    if (total > 0) return sums.map((sum) => sum / total);
  }
  return undefined;
}

function cellsThatCanHit(view: BattleshipView): Cell[] {
  const evidence = evidenceOf(view);
  return cellsMarked(withMisses(evidence, emptyCells(evidence)), "unshot");
}

/**
 * The next `count` shots, all chosen before any result is known. Each is aimed as if those before it had missed,
 * unless they are likely to hit, which spreads them over the ships' different places.
 */
export function nemesisShots(view: BattleshipView, count: number, random: Random, memory: Memory): Cell[] {
  const { settings, fleet } = view;
  const setup = {
    size: settings.size,
    lengths: fleet.map(({ length }) => length),
    mayTouch: mayTouch(settings),
  };
  const belief = beliefOf(memory, setup);
  const places = placesOn(setup.size);
  const reports = reportsOf(view);
  const known = new Set([...reports.map(({ cell }) => cell), ...clearedCells(settings, view.enemy.shots)]);
  const hidden = allCells(setup.size).filter((cell) => !known.has(cell));
  const worthwhile = view.salvo === undefined ? hidden : cellsThatCanHit(view);
  let chances = placeChances(setup, belief, reports);
  const chosen: Cell[] = [];
  while (chosen.length < count) {
    const targets = (chosen.length < worthwhile.length ? worthwhile : hidden).filter(
      (cell) => !chosen.includes(cell),
    );
    const { cell, chance } = chances
      ? aim(places, chances, reports, targets, random)
      : { cell: random.pick(targets), chance: 1 };
    chosen.push(cell);
    if (chosen.length === count || chance > 0.5) continue;
    reports.push({ cell, isHit: false });
    chances = placeChances(setup, belief, reports) ?? chances;
  }
  return chosen;
}
