import { type BattleshipContest, type FleetHabit, remember, targetOpening } from "@gridplay/ai/arena";
import {
  type AnyLevel,
  type BattleshipSettings,
  describeShips,
  fleetWithout,
  foldKeyword,
  isLevel,
  ORIENTATIONS,
  placeShips,
  playsBy,
  type ShipRequest,
  shipRequestSchema,
} from "@gridplay/core";
import { check, messageOf, unwrapOrRefuse } from "@gridplay/protocol";
import { attempt } from "../data-folder.ts";
import { readUserLines, UsageError } from "../usage.ts";
import { printReport } from "./report.ts";
import { type ArenaFlags, type Contest, DEFAULT_GAMES, playContest } from "./schedule.ts";

const MOST_FLEETS_BYTES = 200 * 2 ** 20;
const EXAMPLE_FLEET = '[{"ship":"destroyer","at":"a1","orientation":"horizontal"}, ...]';

const HABIT_FLEETS: Record<FleetHabit, string> = {
  people: "fleets like people's",
  apart: "fleets that never touch",
  rim: "fleets on the rim",
  same: "one fleet for each run",
};

interface Flags extends ArenaFlags {
  readonly fleets?: string;
  readonly hider?: AnyLevel;
  readonly habit?: FleetHabit;
  readonly memory?: number;
}

/** A value may be written as for the command `put`: with spaces round it, and `h` or `v` for an orientation. */
function asTyped(key: string, value: unknown): unknown {
  if (typeof value !== "string") return value;
  const text = value.trim();
  return (key === "orientation" && ORIENTATIONS.find((way) => way.charAt(0) === text)) || text;
}

function parseFleet(line: string, settings: BattleshipSettings): ShipRequest[] {
  const json: unknown = attempt(() => JSON.parse(foldKeyword(line), asTyped));
  if (!Array.isArray(json)) throw new Error(`A line is one whole JSON array, such as ${EXAMPLE_FLEET}.`);
  const ships = json.map((ship) => check(shipRequestSchema, ship, "A ship"));
  const missing = fleetWithout(settings, unwrapOrRefuse(placeShips({ settings, land: [] }, ships)));
  if (missing.length > 0) throw new Error(`The ${settings.rules} fleet also has ${describeShips(missing)}.`);
  return ships;
}

/** The first `most` fleets of a JSON Lines file. Every line is checked before any game is played. */
async function readFleets(path: string, settings: BattleshipSettings, most = Infinity) {
  const fleets: ShipRequest[][] = [];
  await readUserLines("fleets file", path, MOST_FLEETS_BYTES, (line, number) => {
    try {
      const fleet = parseFleet(line, settings);
      if (fleets.length < most) fleets.push(fleet);
    } catch (error) {
      throw new UsageError(`Line ${number} of the fleets file "${path}" cannot be used. ${messageOf(error)}`);
    }
  });
  return fleets;
}

/** Counts the shots that a level or a program needs, against fleets or against an opponent that shoots back. */
export async function runArena(flags: Flags, settings: BattleshipSettings): Promise<void> {
  const { player, vs, hider, habit, seed, memory = 1 } = flags;
  const { rules, size, map, touch } = settings;
  if (habit === "same" && map === "random")
    throw new UsageError(
      "One fleet does not fit every random map. Leave out --map, or choose another --habit.",
    );
  const file = flags.fleets;
  const fleets = file === undefined ? undefined : await readFleets(file, settings, flags.games);
  const games = flags.games ?? fleets?.length ?? DEFAULT_GAMES;
  const targetOf = (index: number): Omit<BattleshipContest, "player"> => {
    return { settings, hider, habit, seed, runLength: memory, fleet: fleets?.[index % fleets.length] };
  };
  const levels = isLevel(player) && (vs === undefined || isLevel(vs)) ? { player, vs } : undefined;
  const contest: Contest<"battleship"> = {
    ...flags,
    game: "battleship",
    settings,
    games,
    runLength: memory,
    playLevels:
      levels &&
      (({ run }, index, memories) =>
        run("playBattleshipGame", { ...targetOf(index), ...levels }, index, memories)),
    soloOpening: vs ? undefined : (index, memories) => targetOpening(targetOf(index), index, memories[1]),
    remember,
    // A fleet that is left afloat counts as the worst result, or stopping early would look like skill.
    countOf: (end, seat) => (vs || end.winner === seat ? playsBy(end, seat) : size ** 2),
  };
  const outcomes = await playContest(contest);
  const drawn = habit ? HABIT_FLEETS[habit] : "drawn fleets";
  const target = vs ?? (fleets ? "the given fleets" : hider ? `${hider}'s fleets` : drawn);
  const runs = memory > 1 ? `, in runs of ${memory}` : "";
  printReport(contest, {
    ...outcomes,
    name: `Battleship (${rules} ${size}x${size}, ${map} map${touch ? "" : ", ships apart"}), ${player} against ${target}${runs}`,
    measure: "shots",
    paired: levels === undefined,
    details: { hider, habit, memory, shots: outcomes.counts },
  });
}
