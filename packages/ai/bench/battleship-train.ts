/*
 * Teaches the expert by target practice, and writes its weights to a file. It goes on from the present
 * weights, or with --afresh from nothing.
 */
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { createRandom, type FleetSettings } from "@gridplay/core";
import { estimateOf } from "../src/battleship/expert/estimate.ts";
import { type Candidates, candidatesOf, type Task } from "../src/battleship/expert/features.ts";
import { evaluate } from "../src/battleship/expert/shots.ts";
import { WEIGHTS } from "../src/battleship/expert/weights.ts";
import { Learner, untrainedNetwork } from "./battleship-learning.ts";
import { Forecaster, type Rooms, roomsOf, type ShotLuck } from "./battleship-luck.ts";
import { PracticeGame } from "./battleship-practice.ts";

/** The first games only teach the forecaster. */
const WARM_UP = 2_000;
const GAMES_PER_FORECAST_STEP = 4;
const GAMES_PER_STEP = 20;
const GAMES_PER_REPORT = 5_000;
/** How far a step moves the scores at first. It falls to nothing by the last game. */
const STEP_SIZE = 0.2;
/** What keeping other shots in play is worth at first, in shots: a point of score stands for this much. */
const ENTROPY_BONUS = 0.01;
/** How much of a later surprise is put down to a shot, for each shot between them. */
const TRACE_DECAY = 0.95;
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
const learners: Record<Task, Learner> = {
  chase: learnerFor("chase"),
  findShort: learnerFor("findShort"),
  findLong: learnerFor("findLong"),
};

function learnerFor(task: Task): Learner {
  return new Learner(values.afresh ? untrainedNetwork(task, random) : WEIGHTS[task]);
}

/** A choice, with each shot's chance of being tried and the one that was. */
interface Trial extends Candidates {
  readonly odds: readonly number[];
  readonly tried: number;
}

/** Tries every shot now and then, and those with a high score most. */
function explore({ task, cells, features }: Candidates): Trial {
  const scores = features.map((inputs) => evaluate(learners[task].network, inputs));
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
  readonly luck: ShotLuck;
}

/** A whole game, or none if it strayed where the expert has no estimate. */
function play(settings: FleetSettings): Turn[] {
  const game = new PracticeGame(settings, random);
  const turns: Turn[] = [];
  let rooms: Rooms | undefined;
  for (let { evidence } = game; evidence.afloat.length > 0; { evidence } = game) {
    const estimate = estimateOf(evidence);
    if (estimate === undefined) return [];
    const trial = explore(candidatesOf(estimate));
    const cell = trial.cells[trial.tried] ?? 0;
    const targets = game.fire(cell);
    const before = rooms ?? roomsOf(estimate, targets, []);
    rooms = roomsOf(estimate, targets, [cell]);
    const isMiss = !targets.some(({ isHit }) => isHit);
    turns.push({ trial, isMiss, luck: forecaster.luckOf(targets, before, rooms) });
  }
  return turns;
}

/** The policy gradient: a shot that cost more than was forecast is tried less, and the others more. */
function addPolicyGradient({ task, features, odds, tried }: Trial, cost: number, entropyBonus: number): void {
  const entropy = odds.reduce((sum, chance) => (chance > 0 ? sum - chance * Math.log(chance) : sum), 0);
  features.forEach((inputs, index) => {
    const chance = odds[index] ?? 0;
    const surprise = Number(index === tried) - chance;
    if (index === tried) learners[task].addExample(inputs);
    if (Math.abs(surprise) < RARE) return;
    learners[task].addGradient(
      inputs,
      -surprise * cost - entropyBonus * chance * (Math.log(chance) + entropy),
    );
  });
}

function learnFrom(turns: readonly Turn[], entropyBonus: number): void {
  let [cost, toCome] = [0, 0];
  for (const { trial, isMiss, luck } of turns.toReversed()) {
    const { standing, forecast, badLuck } = luck;
    cost = Number(isMiss) + toCome - forecast - badLuck + TRACE_DECAY * cost;
    toCome = forecast;
    forecaster.learner.addExample(standing);
    forecaster.learner.addGradient(standing, cost);
    addPolicyGradient(trial, cost, entropyBonus);
  }
}

function source(): string {
  const spell = (row: Float64Array): string =>
    `    [${Array.from(row, (weight) => Number(weight.toFixed(2))).join(", ")}],\n`;
  const networks = Object.entries(learners).map(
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
    learnFrom(turns, ENTROPY_BONUS * (0.3 + 0.7 * left));
    if (game % GAMES_PER_FORECAST_STEP === 0) forecaster.learner.learn(0.008 + 90 / (300 + game));
    if (game % GAMES_PER_STEP === 0)
      for (const learner of Object.values(learners)) learner.learn(game > WARM_UP ? STEP_SIZE * left : 0);

    const name = `${settings.rules} ${settings.size}`;
    const tally = tallies.get(name) ?? { games: 0, shots: 0 };
    const shots = turns.reduce((sum, { luck }) => sum + 1 - luck.badLuck, tally.shots);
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
