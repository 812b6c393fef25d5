import type { Cell } from "@gridplay/core";
import { type Analysis, rounded } from "./analysis.ts";
import { LEAST_MISTAKE } from "./comment.ts";
import { cellsMarked } from "./evidence.ts";
import { bestCells } from "./hard-shots.ts";

/** Two sampled chances that are this close may really be equal. */
const SAMPLING_NOISE = 0.01;
/** A verdict is clear once it lies so many standard errors from being another. */
const CLEAR_ERRORS = 2.5;

/** What a shot is held against: the best cell in its place, and the chance that is good enough. */
export interface Standard {
  readonly best: Cell;
  readonly enough: number;
}

/** A single shot is held against the likeliest cell. It is enough to match the least likely shot that a hint may give. */
export function standardOfShot({ evidence, odds, chanceAt, advised }: Analysis, cell: Cell): Standard {
  const likeliest = bestCells(evidence, odds.odds.flat());
  return {
    best: [cell, ...advised].find((candidate) => likeliest.includes(candidate)) ?? likeliest[0] ?? cell,
    enough: Math.min(...advised.map(chanceAt)),
  };
}

/**
 * The worst shot is held against the likeliest cell that the salvo left out, the next worst against the next, and
 * so on. Where `expert` too would leave that cell out, it is enough to match the least likely of its shots.
 */
export function standardInSalvo(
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
  // A shot that `expert` wastes is no excuse for wasting one.
  const excuses = isMissed ? [] : advised.map(chanceAt).filter((chance) => chance > 0);
  return { best, enough: Math.min(chanceAt(best), ...excuses) };
}

/** The chance that a shot gave up against the best cell in its place; none if its own was good enough. */
export function costOf({ odds, chanceAt }: Analysis, cell: Cell, { best, enough }: Standard): number {
  const noise = odds.method === "sampled" ? SAMPLING_NOISE : 0;
  return chanceAt(cell) >= enough - noise ? 0 : rounded(chanceAt(best) - chanceAt(cell));
}

/** Whether a larger sample could hardly turn a mistake into none, or the other way round. */
export function isClear({ layouts, chanceAt }: Analysis, cell: Cell, { best, enough }: Standard): boolean {
  const [own, top] = [chanceAt(cell), chanceAt(best)];
  const margin = Math.min(top - LEAST_MISTAKE, enough - SAMPLING_NOISE) - own;
  const error = Math.sqrt((own * (1 - own) + top * (1 - top)) / layouts);
  return Math.abs(margin) >= CLEAR_ERRORS * error;
}
