import {
  allCells,
  type BattleshipView,
  cellNamed,
  counted,
  formatCell,
  listOf,
  type Random,
  type Shot,
  spellCell,
} from "@gridplay/core";
import type { BattleshipReview, Odds, ShotHint, ShotStep } from "../advice.ts";
import { costliestOf } from "../verdict.ts";
import { cellsMarked, type Evidence, evidenceOf } from "./evidence.ts";
import { bestCell, countPlacements } from "./placements.ts";

function rounded(value: number): number {
  return Math.round(value * 10_000) / 10_000 + 0;
}

function chancesOf(evidence: Evidence): number[] {
  const counts = countPlacements(evidence);
  const total = counts.reduce((sum, count) => sum + count, 0);
  const cells = evidence.afloat.reduce((sum, length) => sum + length, 0);
  const unshot = cellsMarked(evidence, "unshot");
  return [...counts].map((count, cell) =>
    unshot.includes(cell) ? rounded(Math.min(1, (count * cells) / total)) : 0,
  );
}

function oddsOf({ settings }: BattleshipView, chances: readonly number[]): Odds {
  const { size } = settings;
  const odds = allCells(size)
    .slice(0, size)
    .map((row) => chances.slice(row * size, (row + 1) * size));
  return { odds, method: "sampled", approximate: settings.map === "random" };
}

/** The best shot, and each cell's chance of a hit. */
export function hintShot(view: BattleshipView, random: Random): ShotHint {
  const evidence = evidenceOf(view);
  const chances = chancesOf(evidence);
  const cell = bestCell(evidence, chances, random);
  const move = { type: "shoot", at: formatCell(cell, view.settings) } as const;
  return { game: "battleship", move, chance: chances[cell] ?? 0, ...oddsOf(view, chances) };
}

/** Judges a shot on the view from just before it. */
export function judgeShot(view: BattleshipView, shot: Shot, random: Random): ShotStep {
  const { game: _game, move, chance: bestChance, ...odds } = hintShot(view, random);
  const chance = odds.odds.flat()[cellNamed(shot.at, view.settings)] ?? 0;
  return {
    number: view.enemy.shots.length + 1,
    shot,
    grid: view.enemy.grid,
    chance,
    best: { at: move.at, chance: bestChance },
    cost: rounded(bestChance - chance),
    luck: rounded((shot.result === "miss" ? 0 : 1) - chance),
    comment: `${spellCell(shot.at, view.settings)} had a chance of ${Math.round(chance * 100)}%.`,
    ...odds,
  };
}

/** Sums up one seat's judged shots. */
export function reviewOfShots(
  { settings, seat }: BattleshipView,
  steps: readonly ShotStep[],
): BattleshipReview {
  const costliest = costliestOf(steps, 0.05).map(({ number }) => number);
  const summary = [`${counted(steps.length, "shot")}.`];
  if (costliest.length > 0) summary.push(`Costliest: ${listOf(costliest)}.`);
  return { game: "battleship", settings, seat, steps, costliest, summary };
}
