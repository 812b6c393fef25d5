import { availableParallelism } from "node:os";
import { counted, type Level } from "@gridplay/core";
import type { Dictionary } from "@gridplay/dictionary";
import { newSecret } from "@gridplay/protocol";
import { Workers } from "../thinking.ts";
import type { Contestant } from "./contestant.ts";
import type { Forfeit } from "./forfeits.ts";
import { glyphs, showProgress } from "./progress.ts";
import { formatReport, type Report } from "./report.ts";
import { type PlayedGame, saveGame } from "./save.ts";
import { differenceOf, estimateOf, histogramOf, moveTimesOf, stagesOf } from "./statistics.ts";

/** The flags that the arena has for every game. */
export interface ArenaFlags<Player = Contestant> {
  readonly player: Player;
  readonly vs?: Player;
  readonly games?: number;
  readonly seed?: string;
  readonly moveTime: number;
  readonly jobs: number;
  readonly save?: string;
  readonly json?: boolean;
}

/** What a contest found, with one entry in each list for each game. */
export interface Results {
  readonly name: string;
  /** What `values` count, such as "shots". */
  readonly measure: string;
  readonly values: readonly number[];
  readonly wins: readonly number[] | undefined;
  /** The player's lead in each game, where there is a score. */
  readonly margins?: readonly number[];
  /** Whether games 2k and 2k + 1 share a start, with the seats swapped. */
  readonly paired: boolean;
  /** Only where a program has played. */
  readonly forfeits?: readonly Forfeit[];
  readonly outcomes: readonly { readonly moveTimes: number[] }[];
  /** How many games make a run, in which the player learns. */
  readonly runLength?: number;
  /** What `--json` adds to the report. */
  readonly details: object;
}

/** Plays the games that the flags ask for. */
export type Contest = (flags: ArenaFlags<Contestant<Level>>, seed: string) => Promise<Results>;

/** How many games are played without `--games`. */
export const DEFAULT_GAMES = 1000;

/** Plays games between levels on all cores, a run at a time, and gives their outcomes in order. */
export async function playAll<Outcome extends { readonly game?: PlayedGame }>(
  { games, save }: { readonly games: number; readonly save?: string },
  ownWords: Dictionary | undefined,
  play: (workers: Workers, index: number, count: number) => Promise<Outcome[]>,
  runLength = 1,
): Promise<Outcome[]> {
  const cores = availableParallelism();
  const workers = new Workers(cores, ownWords);
  const outcomes: Outcome[][] = [];
  let [next, done] = [0, 0];
  const keepPlaying = async (): Promise<void> => {
    for (let run = next++; run * runLength < games; run = next++) {
      const count = Math.min(runLength, games - run * runLength);
      const played = await play(workers, run * runLength, count);
      outcomes[run] = played.map((outcome, game) => {
        saveGame(save, run * runLength + game, outcome.game);
        showProgress(++done, games);
        return { ...outcome, game: undefined };
      });
    }
  };
  try {
    // Twice as many as the cores, so that a worker never waits for its next game.
    await Promise.all(Array.from({ length: 2 * cores }, keepPlaying));
  } finally {
    await workers.close();
  }
  return outcomes.flat();
}

/** Runs one game's contest, and prints its report. */
export async function runArena(contest: Contest, flags: Parameters<Contest>[0]): Promise<void> {
  const seed = flags.seed ?? newSecret().slice(0, 8);
  const results = await contest(flags, seed);
  const {
    name,
    measure,
    values,
    wins,
    margins,
    paired,
    forfeits,
    outcomes,
    runLength = 1,
    details,
  } = results;
  const rate = wins && estimateOf(wins);
  const report: Report = {
    title: `${name}: ${counted(values.length, "game")}, seed ${seed}`,
    measure,
    ...estimateOf(values),
    ...(rate && { winRate: rate.mean, winRateError: rate.error }),
    ...(wins && { difference: differenceOf(wins, paired, margins) }),
    ...(runLength > 1 && { stages: stagesOf(values, runLength) }),
    moveMs: moveTimesOf(outcomes.flatMap(({ moveTimes }) => moveTimes)),
    histogram: histogramOf(values),
    forfeits,
  };
  const text = flags.json ? JSON.stringify({ ...report, ...details }) : formatReport(report, flags, glyphs);
  process.stdout.write(`${text}\n`);
}
