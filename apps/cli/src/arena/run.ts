import { availableParallelism } from "node:os";
import { drawBar, plainText } from "@gridplay/commands";
import { BATTLESHIP_DEFAULTS, counted } from "@gridplay/core";
import type { Dictionary } from "@gridplay/dictionary";
import { loadDictionary } from "@gridplay/dictionary/node";
import { newSecret } from "@gridplay/host";
import { glyphsFor } from "@gridplay/tui";
import { readBoard } from "../settings.ts";
import { Workers } from "../workers.ts";
import { estimateOf, histogramOf, paceOf } from "./figures.ts";
import type { BattleshipFlags, MyScrabbleFlags } from "./flags.ts";
import { readFleets } from "./fleets.ts";
import { formatReport, type Report } from "./report.ts";

const DEFAULT_GAMES = 1000;
const PROGRESS_WIDTH = 30;
const glyphs = glyphsFor(process.env);

function showProgress(done: number, games: number): void {
  const isNews = Math.floor((done * 500) / games) > Math.floor(((done - 1) * 500) / games);
  if (!process.stderr.isTTY || !isNews) return;
  const bar = plainText([drawBar(done / games, PROGRESS_WIDTH, "seat0", glyphs)]);
  const line = `${bar} ${done} of ${games}`;
  process.stderr.write(done < games ? `\r${line}` : `\r${" ".repeat(line.length)}\r`);
}

/** Plays the games on all cores, and gives their outcomes in order. */
async function playAll<Outcome>(
  games: number,
  ownWords: Dictionary | undefined,
  play: (workers: Workers, index: number) => Promise<Outcome>,
): Promise<Outcome[]> {
  const cores = availableParallelism();
  const workers = new Workers(cores, ownWords);
  const outcomes: Outcome[] = [];
  let [next, done] = [0, 0];
  const keepPlaying = async (): Promise<void> => {
    for (let index = next++; index < games; index = next++) {
      outcomes[index] = await play(workers, index);
      showProgress(++done, games);
    }
  };
  try {
    // Twice as many as the cores, so that a worker never waits for its next game.
    await Promise.all(Array.from({ length: 2 * cores }, keepPlaying));
  } finally {
    await workers.close();
  }
  return outcomes;
}

function figuresOf(
  values: readonly number[],
  outcomes: readonly { readonly moveTimes: number[] }[],
  wins?: readonly number[],
): Omit<Report, "title" | "measure"> {
  const rate = wins && estimateOf(wins);
  return {
    ...estimateOf(values),
    ...(rate && { winRate: rate.mean, winRateError: rate.error }),
    moveMs: paceOf(outcomes.flatMap(({ moveTimes }) => moveTimes)),
    histogram: histogramOf(values),
  };
}

function print(report: Report, details: object, json: boolean | undefined): void {
  process.stdout.write(
    `${json ? JSON.stringify({ ...report, ...details }) : formatReport(report, glyphs)}\n`,
  );
}

function titleOf(contest: string, games: number, seed: string): string {
  return `${contest}: ${counted(games, "game")}, seed ${seed}`;
}

export async function runBattleship(flags: BattleshipFlags): Promise<void> {
  const {
    player,
    vs,
    hider,
    fleets: path,
    games: wanted,
    seed = newSecret().slice(0, 8),
    json,
    ...given
  } = flags;
  const { rules, size, map, letters } = { ...BATTLESHIP_DEFAULTS, ...given };
  const settings = { rules, size, map, letters };
  const fleets = path === undefined ? undefined : await readFleets(path, settings);
  const games = wanted ?? fleets?.length ?? DEFAULT_GAMES;
  const outcomes = await playAll(games, undefined, (workers, index) =>
    workers.run(
      "battleshipGame",
      { settings, player, vs, hider, seed, fleet: fleets?.[index % fleets.length] },
      index,
    ),
  );
  const shots = outcomes.map((outcome) => outcome.shots);
  const wins = vs && outcomes.map(({ won }) => Number(won));
  const target = vs ?? (fleets ? "the given fleets" : hider ? `${hider}'s fleets` : "drawn fleets");
  const title = titleOf(
    `Battleship (${rules} ${size}x${size}, ${map} map), ${player} against ${target}`,
    games,
    seed,
  );
  const details = { game: "battleship", settings, player, vs, hider, games, seed, shots, wins };
  print({ title, measure: "shots", ...figuresOf(shots, outcomes, wins) }, details, json);
}

export async function runMyScrabble(flags: MyScrabbleFlags): Promise<void> {
  const {
    player,
    vs = player,
    games = DEFAULT_GAMES,
    seed = newSecret().slice(0, 8),
    rack = true,
    json,
  } = flags;
  const settings = { rack, board: await readBoard(flags.board) };
  const ownWords = flags.words === undefined ? undefined : await loadDictionary(flags.words);
  const outcomes = await playAll(games, ownWords, (workers, index) =>
    workers.run("myScrabbleGame", { settings, player, vs, seed }, index),
  );
  const scores = outcomes.map(({ score }) => score);
  const against = outcomes.map((outcome) => outcome.against);
  const wins = outcomes.map((outcome) => (Math.sign(outcome.score - outcome.against) + 1) / 2);
  const title = titleOf(
    `MyScrabble (${rack ? "racks" : "free letters"}), ${player} against ${vs}`,
    games,
    seed,
  );
  const details = { game: "myscrabble", settings, player, vs, games, seed, scores, against, wins };
  print({ title, measure: "points", ...figuresOf(scores, outcomes, wins) }, details, json);
}
