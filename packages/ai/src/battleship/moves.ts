import {
  type AnyLevel,
  type BattleshipMove,
  type BattleshipView,
  type Level,
  type Memory,
  ownMap,
  placementOf,
  type Random,
  unplacedShips,
} from "@gridplay/core";
import { hideFleet } from "./expert/hiding.ts";
import { expertShots, planExpertSalvo } from "./expert/shots.ts";
import { hardShots } from "./hard.ts";
import { firingAt, LIGHT_SHOOTERS, type Shooter, shooterMove } from "./light-levels.ts";
import { hideFrom } from "./nemesis/own-habits.ts";
import { nemesisShots } from "./nemesis/shots.ts";
import { checkSupported } from "./positions.ts";

const SHOOTERS: Record<Level, Shooter> = {
  ...LIGHT_SHOOTERS,
  hard: { shots: hardShots, salvo: (evidence, random) => (aimed) => random.pick(hardShots(evidence, aimed)) },
  expert: { shots: expertShots, salvo: planExpertSalvo },
};

/** The computer's next move: its layout during the set-up, and then a shot or a salvo. Only `nemesis` uses its memory. */
export function chooseBattleshipMove(
  view: BattleshipView,
  level: AnyLevel,
  random: Random,
  memory: Memory = [],
): BattleshipMove {
  checkSupported(view);
  if (view.phase === "setup" && (level === "expert" || level === "nemesis")) {
    if (unplacedShips(view).length === 0) return { type: "begin" };
    const fleet =
      level === "expert" ? hideFleet(ownMap(view), random) : hideFrom(memory, ownMap(view), random);
    return { type: "arrange", ships: fleet.map(placementOf) };
  }
  if (level === "nemesis") return firingAt(nemesisShots(view, view.salvo ?? 1, random, memory), view);
  return shooterMove(view, SHOOTERS[level], random);
}
