import { type BattleshipMove, type BattleshipView, type Cell, formatCell, type Random } from "@gridplay/core";
import { type Evidence, evidenceOf, withMisses } from "./evidence.ts";
import { chooseSalvo, type SalvoPlan } from "./salvo.ts";
import { easyShot, normalShot } from "./simple-shots.ts";
import { checkSupported } from "./supported.ts";

/** How a level fires. */
export interface Shooter {
  shot(evidence: Evidence, random: Random): Cell;
  readonly salvo: SalvoPlan;
}

/** It takes the shots that it has aimed already for misses. */
function simpleShooter(shot: Shooter["shot"]): Shooter {
  return { shot, salvo: (evidence, random) => (aimed) => shot(withMisses(evidence, aimed), random) };
}

/** The levels that count nothing. They are apart from the others, so that a page's first game loads only these. */
export const LIGHT_SHOOTERS = { easy: simpleShooter(easyShot), normal: simpleShooter(normalShot) };

/** The move of a level that draws its fleet evenly. */
export function shooterMove(view: BattleshipView, shooter: Shooter, random: Random): BattleshipMove {
  checkSupported(view);
  if (view.phase === "setup") return { type: "quickStart" };
  const nameOf = (cell: Cell): string => formatCell(cell, view.settings);
  if (view.salvo === undefined) return { type: "shoot", at: nameOf(shooter.shot(evidenceOf(view), random)) };
  return { type: "salvo", at: chooseSalvo(view, shooter.salvo, random).map(nameOf) };
}
