import {
  allCells,
  type BattleshipView,
  type Cell,
  checkTarget,
  formatCell,
  type Random,
} from "@gridplay/core";
import { cellsMarked, type Evidence, evidenceOf } from "./evidence.ts";

/**
 * Chooses the next shot of a salvo, knowing where the others are aimed but not what they will find.
 * It may give up once no other cell can hit.
 */
export type SalvoAim = (aimed: readonly Cell[]) => Cell | undefined;

/** Prepares to aim one salvo. */
export type SalvoPlan = (evidence: Evidence, random: Random) => SalvoAim;

/** The cells of this turn's salvo. Shots that are left when no cell can hold a ship go into the water. */
export function chooseSalvo(view: BattleshipView, plan: SalvoPlan, random: Random): Cell[] {
  const { settings, enemy, salvo = 1 } = view;
  const evidence = evidenceOf(view);
  const worthwhile = Math.min(salvo, cellsMarked(evidence, "unshot").length);
  const aim = plan(evidence, random);
  const aimed: Cell[] = [];
  while (aimed.length < worthwhile) {
    const cell = aim(aimed);
    if (cell === undefined) break;
    aimed.push(cell);
  }
  const isSpare = (cell: Cell): boolean =>
    !aimed.includes(cell) && checkTarget(settings, enemy.shots, formatCell(cell, settings)).ok;
  while (aimed.length < salvo) aimed.push(random.pick(allCells(settings.size).filter(isSpare)));
  return aimed;
}
