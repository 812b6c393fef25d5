import {
  type BattleshipView,
  type Cell,
  cellNamed,
  formatCell,
  neighboursOf,
  type Random,
  type Shot,
} from "@gridplay/core";
import type { Odds, ShotHint, ShotStep } from "../advice.ts";
import { commentOn } from "./comment.ts";
import { cellsMarked, type Evidence, evidenceOf } from "./evidence.ts";
import { expertShots } from "./expert/shots.ts";
import { bestCells } from "./hard-shots.ts";
import { chancesOf } from "./odds/chances.ts";
import { checkSupported } from "./supported.ts";

/** Two sampled chances that are this close may really be equal. */
const SAMPLING_NOISE = 0.01;

/** All that the coach makes of a position. */
interface Analysis {
  readonly evidence: Evidence;
  readonly odds: Odds;
  readonly chanceAt: (cell: Cell) => number;
  readonly likeliest: readonly Cell[];
  /** The shots that a hint may give. */
  readonly advised: readonly Cell[];
}

/** Adding 0 turns -0, which JSON cannot carry, into 0. */
function rounded(value: number): number {
  return Math.round(value * 10_000) / 10_000 + 0;
}

function analyse(view: BattleshipView, random: Random): Analysis {
  checkSupported(view);
  const { size, map } = view.settings;
  const evidence = evidenceOf(view);
  const { byCell, method } = chancesOf(evidence, random);
  const chances = byCell.map(rounded);
  const rows = Array.from({ length: size }, (_, row) => chances.slice(row * size, (row + 1) * size));
  const chanceAt = (cell: Cell): number => chances[cell] ?? 0;
  const likeliest = bestCells(evidence, chances);
  const odds = { odds: rows, method, approximate: map === "random" };
  return { evidence, odds, chanceAt, likeliest, advised: expertShots(evidence) };
}

/** The shot that `expert` would fire, and each cell's chance of a hit. */
export function hintShot(view: BattleshipView, random: Random): ShotHint {
  const { odds, chanceAt, advised } = analyse(view, random);
  const cell = random.pick(advised);
  const move = { type: "shoot", at: formatCell(cell, view.settings) } as const;
  return { game: "battleship", move, chance: chanceAt(cell), ...odds };
}

/**
 * Judges a shot on the view from just before it. It costs the chance that it gave up against the likeliest
 * cell, unless it was as likely to hit as a shot that a hint might have given.
 */
export function judgeShot(view: BattleshipView, shot: Shot, random: Random): ShotStep {
  const { settings, enemy } = view;
  const { evidence, odds, chanceAt, likeliest, advised } = analyse(view, random);
  const cell = cellNamed(shot.at, settings);
  const best =
    [cell, ...advised].find((candidate) => likeliest.includes(candidate)) ?? random.pick(likeliest);
  const chance = chanceAt(cell);
  const enough = Math.min(...advised.map(chanceAt)) - (odds.method === "sampled" ? SAMPLING_NOISE : 0);
  const facts = {
    shot,
    chance,
    best: { at: formatCell(best, settings), chance: chanceAt(best) },
    cost: chance >= enough ? 0 : rounded(chanceAt(best) - chance),
    luck: rounded((shot.result === "miss" ? 0 : 1) - chance),
  };
  const wounds = cellsMarked(evidence, "wound");
  const isLead = (aim: Cell): boolean =>
    neighboursOf(aim, settings.size).some((next) => wounds.includes(next));
  const setting = { isAdvised: advised.includes(cell), leftWound: isLead(best) && !isLead(cell) };
  const comment = commentOn({ ...facts, ...setting }, settings);
  return { number: enemy.shots.length + 1, grid: enemy.grid, ...facts, comment, ...odds };
}
