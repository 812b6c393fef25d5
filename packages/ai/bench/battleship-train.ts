/*
 * Teaches the expert by target practice, and writes its weights to a file. It goes on from the present
 * weights, or with --afresh from nothing.
 */
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { createRandom, type FleetSettings } from "@gridplay/core";
import { type Choice, choiceOf, FEATURES, type Task } from "../src/battleship/expert/features.ts";
import { evaluate } from "../src/battleship/expert/network.ts";
import { outlookOf } from "../src/battleship/expert/outlook.ts";
import { WEIGHTS } from "../src/battleship/expert/weights.ts";
import { Drill } from "./battleship-drill.ts";
import { freshNetwork, Pupil } from "./battleship-learning.ts";
import { Forecaster, type Reckoning, type Survey, surveyOf } from "./battleship-luck.ts";

/** The first games only teach the forecaster. */
const WARM_UP = 2_000;
const GAMES_PER_FORECAST_STEP = 4;
const GAMES_PER_STEP = 20;
const GAMES_PER_REPORT = 5_000;
/** How far a step moves the scores at first. It falls to nothing by the last game. */
const PACE = 0.2;
/** What keeping other shots in play is worth at first, in shots: a point of score stands for this much. */
const CURIOSITY = 0.01;
/** How much of a later surprise is put down to a shot, for each shot between them. */
const MEMORY = 0.95;
/** A shot that is tried more seldom than this teaches too little to be worth the time. */
const RARE = 0.01;

const SCHEDULE: readonly FleetSettings[] = [
  ...Array<FleetSettings>(15).fill({ rules: "classic", size: 10 }),
  ...Array<FleetSettings>(17).fill({ rules: "standard", size: 10 }),
  ...[6, 7, 8].map((size): FleetSettings => ({ rules: "standard", size })),
  { rules: "classic", size: 8 },
];

const { values, positionals } = parseArgs({
  options: { afresh: { type: "boolean" } },
  allowPositionals: true,
});
const random = createRandom("training", ...positionals.slice(1));
const forecaster = new Forecaster(random);
const pupils: Record<Task, Pupil> = { chase: enrol("chase"), comb: enrol("comb"), sweep: enrol("sweep") };

function enrol(task: Task): Pupil {
  // The first guess is the likeliest cell, with a liking for the best diagonals.
  const shape = { inputs: FEATURES, direct: [0, 15, 2], pairs: 12, spread: 2 };
  return new Pupil(values.afresh ? freshNetwork(shape, random) : WEIGHTS[task]);
}

/** A choice, with each shot's chance of being tried and the one that was. */
interface Trial extends Choice {
  readonly odds: readonly number[];
  readonly tried: number;
}

/** Tries every shot now and then, and those with a high score most. */
function explore({ task, cells, features }: Choice): Trial {
  const scores = features.map((inputs) => evaluate(pupils[task].network, inputs));
  const best = Math.max(...scores);
  const weights = scores.map((score) => Math.exp(score - best));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const odds = weights.map((weight) => weight / total);
  let left = random.next();
  const tried = odds.findIndex((chance) => {
    left -= chance;
    return left < 0;
  });
  return { task, cells, features, odds, tried: Math.max(0, tried) };
}

interface Turn {
  readonly trial: Trial;
  readonly isMiss: boolean;
  readonly reckoning: Reckoning;
}

/** A whole game, or none if it strayed where the expert has no outlook. */
function play(settings: FleetSettings): Turn[] {
  const drill = new Drill(settings, random);
  const turns: Turn[] = [];
  let survey: Survey | undefined;
  for (let { evidence } = drill; evidence.afloat.length > 0; { evidence } = drill) {
    const outlook = outlookOf(evidence);
    if (outlook === undefined) return [];
    const trial = explore(choiceOf(outlook));
    const cell = trial.cells[trial.tried] ?? 0;
    const targets = drill.fire(cell);
    const before = survey ?? surveyOf(outlook, targets, []);
    survey = surveyOf(outlook, targets, [cell]);
    const isMiss = !targets.some(({ isHit }) => isHit);
    turns.push({ trial, isMiss, reckoning: forecaster.reckon(targets, before, survey) });
  }
  return turns;
}

/** The policy gradient: a shot that cost more than was forecast is tried less, and the others more. */
function coach({ task, features, odds, tried }: Trial, cost: number, curiosity: number): void {
  const entropy = odds.reduce((sum, chance) => (chance > 0 ? sum - chance * Math.log(chance) : sum), 0);
  features.forEach((inputs, index) => {
    const chance = odds[index] ?? 0;
    const surprise = Number(index === tried) - chance;
    if (index === tried) pupils[task].meet(inputs);
    if (Math.abs(surprise) < RARE) return;
    pupils[task].nudge(inputs, -surprise * cost - curiosity * chance * (Math.log(chance) + entropy));
  });
}

function learnFrom(turns: readonly Turn[], curiosity: number): void {
  let [cost, toCome] = [0, 0];
  for (const { trial, isMiss, reckoning } of turns.toReversed()) {
    const { standing, forecast, badLuck } = reckoning;
    cost = Number(isMiss) + toCome - forecast - badLuck + MEMORY * cost;
    toCome = forecast;
    forecaster.pupil.meet(standing);
    forecaster.pupil.nudge(standing, cost);
    coach(trial, cost, curiosity);
  }
}

function source(): string {
  const spell = (row: Float64Array): string =>
    `    [${Array.from(row, (weight) => Number(weight.toFixed(2))).join(", ")}],\n`;
  const networks = Object.entries(pupils).map(
    ([task, { network }]) => `  ${task}: [\n${network.map(spell).join("")}  ],\n`,
  );
  return `// Written by bench/battleship-train.ts.
import type { Task } from "./features.ts";

/** What the expert has learnt: for each task, a network that scores a shot by its features. */
// biome-ignore format: a row to a line
export const WEIGHTS: Record<Task, readonly (readonly number[])[]> = {
${networks.join("")}};
`;
}

function train(path: string, games: number): void {
  const tallies = new Map<string, { games: number; shots: number }>();
  for (let game = 1; game <= games; game++) {
    const left = 1 - game / games;
    const settings = random.pick(SCHEDULE);
    const turns = play(settings);
    learnFrom(turns, CURIOSITY * (0.3 + 0.7 * left));
    if (game % GAMES_PER_FORECAST_STEP === 0) forecaster.pupil.learn(0.008 + 90 / (300 + game));
    if (game % GAMES_PER_STEP === 0)
      for (const pupil of Object.values(pupils)) pupil.learn(game > WARM_UP ? PACE * left : 0);

    const name = `${settings.rules} ${settings.size}`;
    const tally = tallies.get(name) ?? { games: 0, shots: 0 };
    const shots = turns.reduce((sum, { reckoning }) => sum + 1 - reckoning.badLuck, tally.shots);
    tallies.set(name, { games: tally.games + Math.sign(turns.length), shots });
    if (game % GAMES_PER_REPORT !== 0 && game < games) continue;
    const means = [...tallies].map(([name, tally]) => `${name}: ${(tally.shots / tally.games).toFixed(2)}`);
    console.log(`${game} games. Shots, with the luck taken out: ${means.sort().join(", ")}`);
    tallies.clear();
    writeFileSync(path, source());
  }
}

const [file, games] = positionals;
if (file !== undefined && Number.isInteger(Number(games)) && Number(games) > WARM_UP)
  train(file, Number(games));
else {
  console.error(`Usage: battleship-train.ts FILE GAMES [--afresh], with more than ${WARM_UP} games.`);
  process.exitCode = 2;
}
