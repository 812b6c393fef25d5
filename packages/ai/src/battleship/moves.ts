import {
  type AnyLevel,
  type BattleshipMove,
  type BattleshipView,
  formatCell,
  type Level,
  type Memory,
  ownMap,
  placementOf,
  type Random,
  unplacedShips,
} from "@gridplay/core";
import { hideFleet } from "./expert/hiding.ts";
import { planExpertSalvo } from "./expert/salvo.ts";
import { expertShot } from "./expert/shots.ts";
import { hardSalvoShot, hardShot } from "./hard.ts";
import { LIGHT_SHOOTERS, type Shooter, shooterMove } from "./light-levels.ts";
import { hideFrom } from "./nemesis/hiding.ts";
import { nemesisShots } from "./nemesis/shots.ts";
import { checkSupported } from "./positions.ts";

/** The next move of `nemesis`, against the player of whom it has this memory. */
function nemesisMove(view: BattleshipView, random: Random, memory: Memory): BattleshipMove {
  const { settings } = view;
  if (view.phase !== "setup") {
    const at = nemesisShots(view, view.salvo ?? 1, random, memory).map((cell) => formatCell(cell, settings));
    return view.salvo === undefined ? { type: "shoot", at: at[0] ?? "" } : { type: "salvo", at };
  }
  if (unplacedShips(view).length === 0) return { type: "begin" };
  return {
    type: "arrange",
    ships: hideFrom(memory, ownMap(view), random).map(placementOf),
  };
}

const SHOOTERS: Record<Level, Shooter> = {
  ...LIGHT_SHOOTERS,
  hard: { shot: hardShot, salvo: (evidence, random) => (aimed) => hardSalvoShot(evidence, aimed, random) },
  expert: { shot: expertShot, salvo: planExpertSalvo },
};

/** The computer's next move: its layout during the set-up, and then a shot or a salvo. */
export function chooseBattleshipMove(
  view: BattleshipView,
  level: AnyLevel,
  random: Random,
  memory: Memory = [],
): BattleshipMove {
  checkSupported(view);
  if (level === "nemesis") return nemesisMove(view, random, memory);
  if (level !== "expert" || view.phase !== "setup") return shooterMove(view, SHOOTERS[level], random);
  if (unplacedShips(view).length === 0) return { type: "begin" };
  return { type: "arrange", ships: hideFleet(ownMap(view), random).map(placementOf) };
}
