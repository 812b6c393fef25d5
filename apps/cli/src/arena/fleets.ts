import {
  BATTLESHIP_SETTINGS,
  type BattleshipOptions,
  type BattleshipSettings,
  describeShips,
  fleetWithout,
  foldKeyword,
  ORIENTATIONS,
  placeShips,
  type ShipRequest,
  withDefaults,
} from "@gridplay/core";
import { check, messageOf, shipRequestSchema, unwrapOrRefuse } from "@gridplay/protocol";
import { readUserLines, UsageError } from "../usage.ts";

const MOST_BYTES = 200 * 2 ** 20;
const EXAMPLE = '[{"ship":"destroyer","at":"a1","orientation":"horizontal"}, ...]';

/** A value may be written as for the command `put`: with spaces round it, and `h` or `v` for an orientation. */
function asTyped(key: string, value: unknown): unknown {
  if (typeof value !== "string") return value;
  const text = value.trim();
  return (key === "orientation" && ORIENTATIONS.find((way) => way.charAt(0) === text)) || text;
}

function parseFleet(line: string, options: BattleshipOptions): ShipRequest[] {
  let json: unknown;
  try {
    json = JSON.parse(foldKeyword(line), asTyped);
  } catch {
    json = undefined;
  }
  if (!Array.isArray(json)) throw new Error(`A line is one whole JSON array, such as ${EXAMPLE}.`);
  const ships = json.map((ship) => check(shipRequestSchema, ship, "A ship"));
  const settings = withDefaults<BattleshipSettings>(BATTLESHIP_SETTINGS, options);
  const missing = fleetWithout(settings, unwrapOrRefuse(placeShips({ settings, land: [] }, ships)));
  if (missing.length > 0) throw new Error(`The ${settings.rules} fleet also has ${describeShips(missing)}.`);
  return ships;
}

/** The first `most` fleets of a JSON Lines file. Every line is checked before any game is played. */
export async function readFleets(
  path: string,
  options: BattleshipOptions,
  most = Infinity,
): Promise<ShipRequest[][]> {
  const fleets: ShipRequest[][] = [];
  await readUserLines("fleets file", path, MOST_BYTES, (line, number) => {
    try {
      const fleet = parseFleet(line, options);
      if (fleets.length < most) fleets.push(fleet);
    } catch (error) {
      throw new UsageError(`Line ${number} of the fleets file "${path}" cannot be used. ${messageOf(error)}`);
    }
  });
  return fleets;
}
