import type { BattleshipView, Cell, Odds, Random } from "@gridplay/core";
import { type Evidence, evidenceOf } from "./evidence.ts";
import { planExpertSalvo } from "./expert/salvo.ts";
import { expertShots } from "./expert/shots.ts";
import { type Chances, chancesOf } from "./odds/chances.ts";
import { chooseSalvo } from "./salvo.ts";
import { checkSupported } from "./supported.ts";

/** All that the coach makes of a position. */
export interface Analysis {
  readonly evidence: Evidence;
  readonly odds: Odds;
  /** The size of the sample behind the odds; infinite if they are exact. */
  readonly layouts: number;
  readonly chanceAt: (cell: Cell) => number;
  /** The shots that a hint may give, or under salvo rules the cells of one salvo that it may give. */
  readonly advised: readonly Cell[];
}

/** Adding 0 turns -0, which JSON cannot carry, into 0. */
export function rounded(value: number): number {
  return Math.round(value * 10_000) / 10_000 + 0;
}

/** The odds and the advice in a position. A sample stops growing once `isSettled` finds its odds precise enough. */
export function analyse(
  view: BattleshipView,
  random: Random,
  isSettled?: (analysis: Analysis) => boolean,
): Analysis {
  checkSupported(view);
  const { size, map } = view.settings;
  const evidence = evidenceOf(view);
  const advised =
    view.salvo === undefined ? expertShots(evidence) : chooseSalvo(view, planExpertSalvo, random);
  const analysisOf = ({ byCell, method, layouts }: Chances): Analysis => {
    const chances = byCell.map(rounded);
    const rows = Array.from({ length: size }, (_, row) => chances.slice(row * size, (row + 1) * size));
    const odds = { odds: rows, method, approximate: map === "random" };
    return { evidence, odds, layouts, chanceAt: (cell) => chances[cell] ?? 0, advised };
  };
  return analysisOf(chancesOf(evidence, random, isSettled && ((chances) => isSettled(analysisOf(chances)))));
}
