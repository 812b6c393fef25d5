import * as z from "zod/mini";
import type { CommonEvent } from "../common/events.ts";
import { puzzleTrySchema } from "../daily.ts";
import { other, type Seat, seatSchema } from "../players.ts";
import { defineEvent, doc, type Infer, listUpTo, namedObject, pairOf, seedSchema } from "../schema.ts";
import { type Cell, cellNamed, cellSchema, MOST_CELLS, withSurroundings } from "./cell.ts";
import { fleetOf, hullSchema, MOST_SHIPS, mayTouch, RULE_SETS } from "./fleet.ts";
import { type BattleshipSettings, battleshipSettingsSchema } from "./settings.ts";
import { placementSchema } from "./ship.ts";

const cellsSchema = listUpTo(MOST_CELLS, cellSchema);

export const shotSchema = namedObject("Shot", "A shot and what it did.", {
  at: cellSchema,
  result: z.enum(["miss", "hit", "sunk"]),
  ship: doc(z.optional(hullSchema.shape.ship), "Only with `sunk`."),
  cells: doc(z.optional(cellsSchema), "Only where the rules show them."),
});
export interface Shot extends Infer<typeof shotSchema> {}

/** The first event of a Battleship game. It holds secrets. */
export const battleshipCreatedSchema = z.object({
  type: z.literal("created"),
  game: z.literal("battleship"),
  settings: battleshipSettingsSchema,
  seed: seedSchema,
  names: pairOf(z.string()),
  land: pairOf(cellsSchema),
  puzzle: z.optional(puzzleTrySchema),
});
export interface BattleshipCreated extends Infer<typeof battleshipCreatedSchema> {}

/** The events that only Battleship has. */
export const BATTLESHIP_EVENTS = [
  defineEvent("put", "A ship has been placed.", { seat: seatSchema, ...placementSchema.shape }),
  defineEvent("removed", "A ship has been taken back.", {
    seat: seatSchema,
    ship: hullSchema.shape.ship,
    at: cellSchema,
  }),
  defineEvent("arranged", "A whole layout has been replaced.", {
    seat: seatSchema,
    ships: listUpTo(MOST_SHIPS, placementSchema),
  }),
  defineEvent("ready", "A side has placed its fleet.", { seat: seatSchema }),
  defineEvent("shot", "A seat has fired.", { seat: seatSchema, ...shotSchema.shape }),
] as const;
type BattleshipOwnEvent = Infer<(typeof BATTLESHIP_EVENTS)[number]>;

/** A shot, with the seat that fired it. */
export type ShotEvent = Extract<BattleshipOwnEvent, { type: "shot" }>;

/** Everything that can happen in a Battleship game after its creation. */
export type BattleshipEvent = BattleshipOwnEvent | CommonEvent;

/** Who is to shoot, and under salvo rules how many shots they have left. */
interface Turn {
  readonly turn: Seat;
  readonly salvo?: number;
}

/** The turn of a seat that has fired some shots and received some. It needs no secret, so it serves views too. */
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
