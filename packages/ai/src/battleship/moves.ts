import {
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
import { type Evidence, evidenceOf } from "./evidence.ts";
import { expertShot } from "./expert/shots.ts";
import { hardShot } from "./hard-shots.ts";
import { hideFleet } from "./hiding.ts";
import { easyShot, normalShot } from "./simple-shots.ts";
import { checkSupported } from "./supported.ts";

const SHOTS_BY_LEVEL: Record<Level, (evidence: Evidence, random: Random) => Cell> = {
  easy: easyShot,
  normal: normalShot,
  hard: hardShot,
  expert: expertShot,
};

/** The computer's next move: its layout during the set-up, and then a shot. */
export function chooseBattleshipMove(view: BattleshipView, level: Level, random: Random): BattleshipMove {
  checkSupported(view);
  if (view.phase !== "setup") {
    return { type: "shoot", at: formatCell(SHOTS_BY_LEVEL[level](evidenceOf(view), random), view.settings) };
  }
  if (level !== "expert") return { type: "quickStart" };
  if (unplacedShips(view).length === 0) return { type: "begin" };
  return { type: "arrange", ships: hideFleet(ownMap(view), random).map(placementOf) };
}
