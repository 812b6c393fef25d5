import { availableParallelism } from "node:os";
import { drawBar, plainText } from "@gridplay/commands";
import { counted, type Level } from "@gridplay/core";
import type { Dictionary } from "@gridplay/dictionary";
import { newSecret } from "@gridplay/host";
import { glyphsFor } from "@gridplay/tui";
import { Workers } from "../workers.ts";
import { estimateOf, histogramOf, moveTimesOf, stagesOf } from "./figures.ts";
import { formatReport, type Report } from "./report.ts";

/** The flags that the arena has for every game. */
export interface ArenaFlags<Player = Level> {
  readonly player: Player;
  readonly vs?: Player;
  readonly games?: number;
  readonly seed?: string;
  readonly json?: boolean;
}

/** What a contest found, with one entry in each list for each game. */
export interface Results {
  readonly name: string;
  /** What `values` count, such as "shots". */
  readonly measure: string;
  readonly values: readonly number[];
  readonly wins: readonly number[] | undefined;
  readonly outcomes: readonly { readonly moveTimes: number[] }[];
  /** How many games make a run, in which the player learns. */
  readonly runLength?: number;
  /** What `--json` adds to the report. */
  readonly details: object;
}

/** Plays the games that the flags ask for. */
export type Contest = (flags: ArenaFlags, seed: string) => Promise<Results>;

export const DEFAULT_GAMES = 1000;
const PROGRESS_WIDTH = 30;
const glyphs = glyphsFor(process.env);

function showProgress(done: number, games: number): void {
  const hasMoved = Math.floor((done * 500) / games) > Math.floor(((done - 1) * 500) / games);
  if (!process.stderr.isTTY || !hasMoved) return;
  const bar = plainText([drawBar(done / games, PROGRESS_WIDTH, "seat0", glyphs)]);
  const line = `${bar} ${done} of ${games}`;
  process.stderr.write(done < games ? `\r${line}` : `\r${" ".repeat(line.length)}\r`);
}

/** Plays the games on all cores, a run at a time, and gives their outcomes in order. */
export async function playAll<Outcome>(
  games: number,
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
      outcomes[run] = await play(workers, run * runLength, count);
      for (let game = 0; game < count; game++) showProgress(++done, games);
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
export async function runArena(contest: Contest, flags: ArenaFlags): Promise<void> {
  const seed = flags.seed ?? newSecret().slice(0, 8);
  const { name, measure, values, wins, outcomes, runLength = 1, details } = await contest(flags, seed);
  const rate = wins && estimateOf(wins);
  const report: Report = {
    title: `${name}: ${counted(values.length, "game")}, seed ${seed}`,
    measure,
    ...estimateOf(values),
    ...(rate && { winRate: rate.mean, winRateError: rate.error }),
    ...(runLength > 1 && { stages: stagesOf(values, runLength) }),
    moveMs: moveTimesOf(outcomes.flatMap(({ moveTimes }) => moveTimes)),
    histogram: histogramOf(values),
  };
  const text = flags.json ? JSON.stringify({ ...report, ...details }) : formatReport(report, glyphs);
  process.stdout.write(`${text}\n`);
}
