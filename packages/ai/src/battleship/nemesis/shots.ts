import type { Memory } from "@gridplay/core";
import {
  allCells,
  type BattleshipView,
  type Cell,
  clearedCells,
  mayTouch,
  type Random,
} from "@gridplay/core";
import { cellsMarked, evidenceOf, reportsOf, withMisses } from "../evidence.ts";
import { emptyCells } from "../odds/draw-tree.ts";
import { aim } from "./aim.ts";
import { beliefOf } from "./belief.ts";
import { placeChances } from "./chances.ts";
import { placesOn } from "./places.ts";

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
