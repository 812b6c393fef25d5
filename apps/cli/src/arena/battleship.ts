import type { FleetHabit } from "@gridplay/ai/arena";
import {
  type BattleshipLevel,
  type BattleshipOptions,
  type BattleshipSettings,
  withDefaults,
} from "@gridplay/core";
import { UsageError } from "../usage.ts";
import { readFleets } from "./fleets.ts";
import { type ArenaFlags, DEFAULT_GAMES, playAll, type Results } from "./run.ts";
import { arenaSettings } from "./settings.ts";

interface Flags extends ArenaFlags<BattleshipLevel>, BattleshipOptions {
  readonly fleets?: string;
  readonly hider?: BattleshipLevel;
  readonly habit?: FleetHabit;
  readonly memory?: number;
}

const HABIT_FLEETS: Record<FleetHabit, string> = {
  people: "fleets like people's",
  apart: "fleets that never touch",
  rim: "fleets on the rim",
  same: "one fleet for each run",
};

/** Counts the shots that a level needs, against fleets or against a level that shoots back. */
export async function contest(flags: Flags, seed: string): Promise<Results> {
  const { player, vs, hider, habit, memory = 1 } = flags;
  const settings = withDefaults<BattleshipSettings>(arenaSettings("battleship"), flags);
  const { rules, size, map, touch } = settings;
  if (habit === "same" && map === "random")
    throw new UsageError(
      "One fleet does not fit every random map. Leave out --map, or choose another --habit.",
    );
  const fleets =
    flags.fleets === undefined ? undefined : await readFleets(flags.fleets, settings, flags.games);
  const games = flags.games ?? fleets?.length ?? DEFAULT_GAMES;
  const outcomes = await playAll(
    games,
    undefined,
    (workers, first, count) => {
      const indices = Array.from({ length: count }, (_, game) => first + game);
      const run = indices.map((index) => ({ index, fleet: fleets?.[index % fleets.length] }));
      return workers.run("battleshipRun", { settings, player, vs, hider, habit, seed }, run);
    },
    memory,
  );
  const shots = outcomes.map((outcome) => outcome.shots);
  const wins = vs && outcomes.map(({ won }) => Number(won));
  const drawn = habit ? HABIT_FLEETS[habit] : "drawn fleets";
  const runs = memory > 1 ? `, in runs of ${memory}` : "";
  const target = vs ?? (fleets ? "the given fleets" : hider ? `${hider}'s fleets` : drawn);
  const name = `Battleship (${rules} ${size}x${size}, ${map} map${touch ? "" : ", ships apart"}), ${player} against ${target}${runs}`;
  const details = {
    game: "battleship",
    settings,
    player,
    vs,
    hider,
    habit,
    memory,
    games,
    seed,
    shots,
    wins,
  };
  return { name, measure: "shots", values: shots, wins, outcomes, runLength: memory, details };
}
