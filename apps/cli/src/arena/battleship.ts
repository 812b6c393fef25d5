import { type BattleshipOutcome, type FleetHabit, remember, targetOpening } from "@gridplay/ai/arena";
import {
  type BattleshipLevel,
  type BattleshipOptions,
  type BattleshipSettings,
  type GameEvent,
  isLevel,
  type Memory,
  playsBy,
  type ShipRequest,
  withDefaults,
} from "@gridplay/core";
import type { Workers } from "../thinking.ts";
import { UsageError } from "../usage.ts";
import { readFleets } from "./fleets.ts";
import type { Forfeit } from "./forfeits.ts";
import { playMatch } from "./match.ts";
import { type ArenaFlags, DEFAULT_GAMES, playAll, type Results } from "./run.ts";
import { arenaSettings } from "./settings.ts";

interface Flags extends ArenaFlags, BattleshipOptions {
  readonly fleets?: string;
  readonly hider?: BattleshipLevel;
  readonly habit?: FleetHabit;
  readonly memory?: number;
}

/** The flags, with their defaults filled in and the fleets read. */
interface Plan extends Flags {
  readonly settings: BattleshipSettings;
  readonly seed: string;
  readonly games: number;
  readonly memory: number;
  fleetAt(index: number): ShipRequest[] | undefined;
}

interface Played {
  readonly outcomes: BattleshipOutcome[];
  readonly forfeits?: Forfeit[];
}

const HABIT_FLEETS: Record<FleetHabit, string> = {
  people: "fleets like people's",
  apart: "fleets that never touch",
  rim: "fleets on the rim",
  same: "one fleet for each run",
};

async function playLevels(plan: Plan, player: BattleshipLevel, vs?: BattleshipLevel): Promise<Played> {
  const { settings, hider, habit, seed, memory, fleetAt, save } = plan;
  const levels = { settings, player, vs, hider, habit, seed, keepGames: save !== undefined };
  const playRun = (workers: Workers, first: number, count: number): Promise<BattleshipOutcome[]> => {
    const indices = Array.from({ length: count }, (_, game) => first + game);
    return workers.run(
      "battleshipRun",
      levels,
      indices.map((index) => ({ index, fleet: fleetAt(index) })),
    );
  };
  return { outcomes: await playAll(plan, undefined, playRun, memory) };
}

function playPrograms(plan: Plan): Promise<Played> {
  const { settings, vs, hider, habit, seed, memory: runLength, fleetAt } = plan;
  const isSolo = vs === undefined;
  const target = (index: number, memory: Memory): GameEvent[] =>
    targetOpening(
      { settings, hider, habit, seed, fleet: fleetAt(index) },
      index,
      index - (index % runLength),
      memory,
    );
  return playMatch({
    ...plan,
    game: "battleship",
    soloOpening: isSolo ? target : undefined,
    runLength,
    remember: (memory, end, opponent) =>
      end.ending === "cancelled" ? memory : remember(memory, end, opponent),
    outcomeOf: ({ end, seat, win, moveTimes }) => ({
      // A fleet that is left afloat counts as the worst result, or stopping early would look like skill.
      shots: isSolo && win < 1 ? settings.size ** 2 : playsBy(end, seat),
      won: win === 1,
      moveTimes,
    }),
  });
}

/** Counts the shots that a level or a program needs, against fleets or against an opponent that shoots back. */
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
  const plan = {
    ...flags,
    settings,
    seed,
    games,
    memory,
    fleetAt: (index: number) => fleets?.[index % fleets.length],
  };
  const isOfLevels = isLevel(player) && (vs === undefined || isLevel(vs));
  const { outcomes, forfeits } = await (isOfLevels ? playLevels(plan, player, vs) : playPrograms(plan));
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
  const paired = !isOfLevels;
  return {
    name,
    measure: "shots",
    values: shots,
    wins,
    paired,
    forfeits,
    outcomes,
    runLength: memory,
    details,
  };
}
