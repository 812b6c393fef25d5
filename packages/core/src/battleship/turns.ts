import { other, type Seat } from "../seat.ts";
import { type Cell, cellNamed, withSurroundings } from "./cell.ts";
import type { Shot } from "./events.ts";
import { fleetOf } from "./fleet.ts";
import { mayTouch, RULE_SETS } from "./rule-sets.ts";
import type { BattleshipSettings } from "./settings.ts";

/* Whose turn it is, and what may be shot at, follow from the shots alone, so states and views share this. */

/** Who is to shoot, and under salvo rules how many shots they have left. */
export interface Turn {
  readonly turn: Seat;
  readonly salvo?: number;
}

/** The turn of a seat that has fired some shots and received some. */
export function turnOf(
  settings: BattleshipSettings,
  seat: Seat,
  fired: readonly Shot[],
  received: readonly Shot[],
): Turn {
  if (!RULE_SETS[settings.rules].salvo) return { turn: seat };
  const afloat = fleetOf(settings).length - received.filter(({ result }) => result === "sunk").length;
  return { turn: seat, salvo: Math.min(afloat, settings.size ** 2 - fired.length) };
}

/** The turn after a seat's shot, which is the last of `fired`. */
export function turnAfter(
  { settings, salvo = 1 }: { readonly settings: BattleshipSettings; readonly salvo?: number },
  seat: Seat,
  fired: readonly Shot[],
  received: readonly Shot[],
): Turn {
  if (salvo > 1) return { turn: seat, salvo: salvo - 1 };
  const isEarned = RULE_SETS[settings.rules].shootAgain && fired.at(-1)?.result !== "miss";
  if (isEarned || settings.opponent === "none") return turnOf(settings, seat, fired, received);
  return turnOf(settings, other(seat), received, fired);
}

/** The cells of the wrecks that have been shown and those around them, where ships may not touch. No shot is taken there. */
export function clearedCells(settings: BattleshipSettings, fired: readonly Shot[]): Cell[] {
  if (mayTouch(settings)) return [];
  const wrecks = fired.flatMap(({ cells = [] }) => cells.map((name) => cellNamed(name, settings)));
  return withSurroundings(wrecks, settings.size);
}
