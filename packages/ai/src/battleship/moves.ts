import {
  type BattleshipLevel,
  type BattleshipMove,
  type BattleshipView,
  type Cell,
  formatCell,
  type Level,
  ownMap,
  placementOf,
  type Random,
  unplacedShips,
} from "@gridplay/core";
import { type Evidence, evidenceOf, withMisses } from "./evidence.ts";
import { planExpertSalvo } from "./expert/salvo.ts";
import { expertShot } from "./expert/shots.ts";
import { hardSalvoShot, hardShot } from "./hard-shots.ts";
import { hideFleet } from "./hiding.ts";
import type { Memory } from "./nemesis/memory.ts";
import { nemesisMove } from "./nemesis/moves.ts";
import { chooseSalvo, type SalvoPlan } from "./salvo.ts";
import { easyShot, normalShot } from "./simple-shots.ts";
import { checkSupported } from "./supported.ts";

const SHOTS_BY_LEVEL: Record<Level, (evidence: Evidence, random: Random) => Cell> = {
  easy: easyShot,
  normal: normalShot,
  hard: hardShot,
  expert: expertShot,
};

const SALVOS_BY_LEVEL: Record<Level, SalvoPlan> = {
  easy: (evidence, random) => (aimed) => easyShot(withMisses(evidence, aimed), random),
  normal: (evidence, random) => (aimed) => normalShot(withMisses(evidence, aimed), random),
  hard: (evidence, random) => (aimed) => hardSalvoShot(evidence, aimed, random),
  expert: planExpertSalvo,
};

/** The computer's next move: its layout during the set-up, and then a shot or a salvo. */
export function chooseBattleshipMove(
  view: BattleshipView,
  level: BattleshipLevel,
  random: Random,
  memory: Memory = [],
): BattleshipMove {
  checkSupported(view);
  if (level === "nemesis") return nemesisMove(view, random, memory);
  if (view.salvo !== undefined) {
    const cells = chooseSalvo(view, SALVOS_BY_LEVEL[level], random);
    return { type: "salvo", at: cells.map((cell) => formatCell(cell, view.settings)) };
  }
  if (view.phase !== "setup") {
    return { type: "shoot", at: formatCell(SHOTS_BY_LEVEL[level](evidenceOf(view), random), view.settings) };
  }
  if (level !== "expert") return { type: "quickStart" };
  if (unplacedShips(view).length === 0) return { type: "begin" };
  return { type: "arrange", ships: hideFleet(ownMap(view), random).map(placementOf) };
}
