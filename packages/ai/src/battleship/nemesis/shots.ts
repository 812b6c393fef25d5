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
import { type Estimate, leadsOf } from "../expert/estimate.ts";
import { candidatesOf } from "../expert/features.ts";
import { bestCandidates, sweepingShots } from "../expert/shots.ts";
import { bestCells } from "../hard.ts";
import { emptyCells } from "../odds/draw-tree.ts";
import { addOver, positionsOn, positionsWithin, sumByCell, zeros } from "../positions.ts";
import { type Belief, beliefOf } from "./belief.ts";
import { agreesWith, cluesOf, type Setup } from "./clues.ts";
import { forecast } from "./forecast.ts";

/** How many accounts of the hits are weighed: at first, and if none of those turns out to be possible. */
const ACCOUNTS = [300, 3_000, 30_000];
/** A shot that is this likely to hit, or to find a new ship, needs no plan. */
const SURE_HIT = 0.9;
const SURE_FIND = 0.45;
/** A plan leaves out the cells that have less than this share of the mean chance. */
const WORTH_COVERING = 0.2;

/**
 * By id, the chance that a ship lies in each position. Each guess counts by how well it foretold the shots so far.
 * It is undefined if no layout that was tried fits them.
 */
export function positionChances(
  setup: Setup,
  belief: Belief,
  reports: readonly Report[],
): Float64Array | undefined {
  const sums = new Float64Array(positionsOn(setup.size).all.length);
  let total = 0;
  for (const { layout, chance } of belief.repeats) {
    if (!agreesWith(layout, reports)) continue;
    total += chance;
    for (const { id } of layout) sums[id] = (sums[id] ?? 0) + chance;
  }
  for (const most of ACCOUNTS) {
    const clues = cluesOf(setup, reports, most);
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

/** The chances of the positions, in the form that the expert's networks read. */
function estimateFrom(
  size: number,
  chances: Float64Array,
  reports: readonly Report[],
  targets: readonly Cell[],
): Estimate {
  const shots = new Set(reports.map(({ cell }) => cell));
  const ships = positionsOn(size).all.map((position) => [position, chances[position.id] ?? 0] as const);
  const leads = leadsOf(ships, size, (cell) => !shots.has(cell));
  const chance = sumByCell(chances, size);
  const least =
    (WORTH_COVERING * targets.reduce((sum, cell) => sum + (chance[cell] ?? 0), 0)) / targets.length;
  const open = targets.filter((cell) => (chance[cell] ?? 0) > least);
  const wounds = [...shots].filter((cell) => leads.wounded[cell]);
  return { ...leads, size, unshot: targets, open, positions: positionsWithin(open, size), wounds, chance };
}

/**
 * The best shots. The expert's networks weigh a hit now against the rest of the hunt, here with chances that know
 * the player. Its sweep takes their place while a ship of one cell is unseen and none is wounded.
 */
function bestShots(estimate: Estimate, chances: Float64Array): readonly Cell[] {
  const { size, unshot, unseen, wounded, chance } = estimate;
  const chanceAt = (cell: Cell): number => chance[cell] ?? 0;
  const isSure = (cell: Cell): boolean =>
    chanceAt(cell) > SURE_HIT || chanceAt(cell) - (wounded[cell] ?? 0) > SURE_FIND;
  if (unshot.some(isSure) || !unshot.some(chanceAt)) return bestCells(unshot, chance);
  if (unseen[1] && !wounded.some(Boolean)) {
    const beside = zeros(size);
    for (const { id, ring } of positionsOn(size).all) addOver(beside, ring, chances[id] ?? 0);
    return sweepingShots(unshot, { chance, beside });
  }
  const planned = bestCandidates(candidatesOf(estimate));
  return planned.length > 0 ? planned : bestCells(unshot, chance);
}

function cellsThatCanHit(view: BattleshipView): Cell[] {
  const evidence = evidenceOf(view);
  return cellsMarked(withMisses(evidence, emptyCells(evidence)), "unshot");
}

/**
 * The next `count` shots, all chosen before any result is known. Each is aimed as if those before it had missed,
 * unless they are likely to hit, which spreads them over the ships' different positions.
 */
export function nemesisShots(view: BattleshipView, count: number, random: Random, memory: Memory): Cell[] {
  const { settings, fleet } = view;
  const lengths = fleet.map(({ length }) => length);
  const setup = { size: settings.size, lengths, mayTouch: mayTouch(settings) };
  const belief = beliefOf(memory, setup);
  const reports = reportsOf(view);
  const known = new Set([...reports.map(({ cell }) => cell), ...clearedCells(settings, view.enemy.shots)]);
  const hidden = allCells(setup.size).filter((cell) => !known.has(cell));
  const worthwhile = view.salvo === undefined ? hidden : cellsThatCanHit(view);
  let chances = positionChances(setup, belief, reports);
  const chosen: Cell[] = [];
  while (chosen.length < count) {
    const targets = (chosen.length < worthwhile.length ? worthwhile : hidden).filter(
      (cell) => !chosen.includes(cell),
    );
    if (chances === undefined) {
      chosen.push(random.pick(targets));
      continue;
    }
    const estimate = estimateFrom(setup.size, chances, reports, targets);
    const cell = random.pick(bestShots(estimate, chances));
    if (chosen.push(cell) === count || (estimate.chance[cell] ?? 0) > 0.5) continue;
    reports.push({ cell, isHit: false });
    chances = positionChances(setup, belief, reports) ?? chances;
  }
  return chosen;
}
