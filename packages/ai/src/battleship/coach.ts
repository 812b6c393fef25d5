import {
  type BattleshipView,
  type Cell,
  cellNamed,
  formatCell,
  neighboursOf,
  type Random,
} from "@gridplay/core";
import type { FiredShot, Odds, ShotHint, ShotStep } from "../advice.ts";
import { commentOn } from "./comment.ts";
import { cellsMarked, type Evidence, evidenceOf } from "./evidence.ts";
import { planExpertSalvo } from "./expert/salvo.ts";
import { expertShots } from "./expert/shots.ts";
import { bestCells } from "./hard-shots.ts";
import { chancesOf } from "./odds/chances.ts";
import { chooseSalvo } from "./salvo.ts";
import { checkSupported } from "./supported.ts";

/** Two sampled chances that are this close may really be equal. */
const SAMPLING_NOISE = 0.01;

/** All that the coach makes of a position. */
interface Analysis {
  readonly evidence: Evidence;
  readonly odds: Odds;
  readonly chanceAt: (cell: Cell) => number;
  /** The shots that a hint may give, or under salvo rules the cells of one salvo that it may give. */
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
  const odds = { odds: rows, method, approximate: map === "random" };
  const advised =
    view.salvo === undefined ? expertShots(evidence) : chooseSalvo(view, planExpertSalvo, random);
  return { evidence, odds, chanceAt, advised };
}

/** The shot or the salvo that `expert` would fire, and each cell's chance of a hit. */
export function hintShot(view: BattleshipView, random: Random): ShotHint {
  const { odds, chanceAt, advised } = analyse(view, random);
  const nameOf = (cell: Cell): string => formatCell(cell, view.settings);
  if (view.salvo === undefined) {
    const cell = random.pick(advised);
    return { game: "battleship", move: { type: "shoot", at: nameOf(cell) }, chance: chanceAt(cell), ...odds };
  }
  const chance = rounded(advised.reduce((sum, cell) => sum + chanceAt(cell), 0) / advised.length);
  return { game: "battleship", move: { type: "salvo", at: advised.map(nameOf) }, chance, ...odds };
}

/** What a shot is held against: the best cell in its place, and the chance that is good enough. */
interface Standard {
  readonly best: Cell;
  readonly enough: number;
}

function standardOfShot(
  { evidence, odds, chanceAt, advised }: Analysis,
  cell: Cell,
  random: Random,
): Standard {
  const likeliest = bestCells(evidence, odds.odds.flat());
  return {
    best: [cell, ...advised].find((candidate) => likeliest.includes(candidate)) ?? random.pick(likeliest),
    enough: Math.min(...advised.map(chanceAt)),
  };
}

/**
 * The worst shot is held against the likeliest cell that the salvo left out, the next worst against the next, and
 * so on. Where `expert` too would leave that cell out, it is enough to match the least likely of its shots.
 */
function standardInSalvo(
  { evidence, chanceAt, advised }: Analysis,
  cell: Cell,
  salvo: readonly Cell[],
): Standard {
  const cells = new Set([...salvo, ...cellsMarked(evidence, "unshot")]);
  const ranked = [...cells].sort((a, b) => chanceAt(b) - chanceAt(a));
  // A game's last salvo may have stopped short, so it is not held to the cells that it had no time for.
  const likeliest = ranked.slice(advised.length - salvo.length, advised.length);
  const worse = ranked.slice(advised.length).filter((aim) => salvo.includes(aim));
  const leftOut = likeliest.filter((aim) => !salvo.includes(aim));
  const best = leftOut[worse.toReversed().indexOf(cell)] ?? cell;
  const isMissed = advised.includes(best) && !advised.includes(cell);
  return { best, enough: isMissed ? chanceAt(best) : Math.min(chanceAt(best), ...advised.map(chanceAt)) };
}

/**
 * Judges a shot on the view from just before it, or before its salvo. It costs the chance that it gave up against
 * the best cell in its place, unless it was as likely to hit as a shot that a hint might have given.
 */
export function judgeShot(
  view: BattleshipView,
  { salvo: names, ...shot }: FiredShot,
  random: Random,
): ShotStep {
  const { settings, enemy } = view;
  const analysis = analyse(view, random);
  const { evidence, odds, chanceAt, advised } = analysis;
  const cell = cellNamed(shot.at, settings);
  const salvo = (names ?? [shot.at]).map((name) => cellNamed(name, settings));
  const inSalvo = (view.salvo ?? 1) > 1;
  const { best, enough } = inSalvo
    ? standardInSalvo(analysis, cell, salvo)
    : standardOfShot(analysis, cell, random);
  const chance = chanceAt(cell);
  const noise = odds.method === "sampled" ? SAMPLING_NOISE : 0;
  const facts = {
    shot,
    chance,
    best: { at: formatCell(best, settings), chance: chanceAt(best) },
    cost: chance >= enough - noise ? 0 : rounded(chanceAt(best) - chance),
    luck: rounded((shot.result === "miss" ? 0 : 1) - chance),
  };
  const wounds = cellsMarked(evidence, "wound");
  const isLead = (aim: Cell): boolean =>
    neighboursOf(aim, settings.size).some((next) => wounds.includes(next));
  const setting = { isAdvised: advised.includes(cell), leftWound: isLead(best) && !isLead(cell), inSalvo };
  const comment = commentOn({ ...facts, ...setting }, settings);
  const number = enemy.shots.length + salvo.indexOf(cell) + 1;
  return { number, grid: enemy.grid, ...facts, comment, ...odds };
}
