import type { Memory } from "@gridplay/core";
import {
  type BattleshipLevel,
  type BattleshipMove,
  type BattleshipView,
  type Level,
  ownMap,
  placementOf,
  type Random,
  unplacedShips,
} from "@gridplay/core";
import { planExpertSalvo } from "./expert/salvo.ts";
import { expertShot } from "./expert/shots.ts";
import { hardSalvoShot, hardShot } from "./hard-shots.ts";
import { hideFleet } from "./hiding.ts";
import { nemesisMove } from "./nemesis/moves.ts";
import { LIGHT_SHOOTERS, type Shooter, shooterMove } from "./shooters.ts";
import { checkSupported } from "./supported.ts";

const SHOOTERS: Record<Level, Shooter> = {
  ...LIGHT_SHOOTERS,
  hard: { shot: hardShot, salvo: (evidence, random) => (aimed) => hardSalvoShot(evidence, aimed, random) },
  expert: { shot: expertShot, salvo: planExpertSalvo },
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
  if (level !== "expert" || view.phase !== "setup") return shooterMove(view, SHOOTERS[level], random);
  if (unplacedShips(view).length === 0) return { type: "begin" };
  return { type: "arrange", ships: hideFleet(ownMap(view), random).map(placementOf) };
}
