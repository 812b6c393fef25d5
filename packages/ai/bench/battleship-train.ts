/*
 * Teaches the expert its weights from nothing, by target practice, and writes them to a file:
 *   npx tsx bench/battleship-train.ts src/battleship/expert/weights.ts [ROUNDS]
 */
import { writeFileSync } from "node:fs";
import { type BattleshipSettings, createRandom } from "@gridplay/core";
import { type Choice, choiceOf, FEATURES, type Task } from "../src/battleship/expert/features.ts";
import { evaluate, type Network } from "../src/battleship/expert/network.ts";
import { outlookOf } from "../src/battleship/expert/outlook.ts";
import { hardShot } from "../src/battleship/placements.ts";
import { Drill, STANDING_FEATURES, STROKE_FEATURES } from "./battleship-drill.ts";
import { addGradient, Climber, Coach, createPupil } from "./battleship-learning.ts";

type Settings = Pick<BattleshipSettings, "rules" | "size">;

const [file, rounds = "300"] = process.argv.slice(2);
const ROUNDS = Number(rounds);
const GAMES_PER_ROUND = 500;
/** These rounds only teach the two networks that tell skill from luck. */
const WARM_UP = 2;
const HIDDEN_UNITS = 12;
const SCHEDULE: readonly Settings[] = [
  ...Array<Settings>(5).fill({ rules: "classic", size: 10 }),
  ...Array<Settings>(4).fill({ rules: "standard", size: 10 }),
  { rules: "standard", size: 7 },
];

const random = createRandom("training");
const coaches: Record<Task, Coach> = {
  hunt: new Coach(createPupil(FEATURES, HIDDEN_UNITS, 1, random)),
  chase: new Coach(createPupil(FEATURES, HIDDEN_UNITS, 1, random)),
};
/** Predicts the misses to come. */
const forecast = new Climber(createPupil(STANDING_FEATURES, 16, 0.5, random));
/** Predicts the misses that a lucky hit saves. */
const windfall = new Climber(createPupil(STROKE_FEATURES, 8, 0.5, random));

/** Tries every shot now and then, and those with a high score most. */
function explore({ task, features }: Choice): { odds: number[]; chosen: number } {
  const scores = features.map((inputs) => evaluate(coaches[task].network, inputs));
  const best = Math.max(...scores);
  const weights = scores.map((score) => Math.exp(score - best));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const odds = weights.map((weight) => weight / total);
  let left = random.next();
  const chosen = odds.findIndex((chance) => {
    left -= chance;
    return left < 0;
  });
  return { odds, chosen: Math.max(0, chosen) };
}

function play(settings: Settings) {
  const drill = new Drill(settings, random);
  const turns = [];
  for (let { evidence } = drill; evidence.afloat.length > 0; { evidence } = drill) {
    const outlook = outlookOf(evidence);
    const choice: Choice = outlook
      ? choiceOf(outlook)
      : { task: "chase", cells: [hardShot(evidence, random)], features: [] };
    const { odds, chosen } = explore(choice);
    turns.push({ choice, odds, chosen, ...drill.fire(choice.cells[chosen] ?? 0) });
  }
  return turns;
}

/**
 * Plays a game and learns from it. It gives the game's shots with the luck taken out, which vary an eighth as
 * much. `curiosity` is what a rarely tried shot is paid, in shots, so that the expert keeps trying them.
 */
function practise(settings: Settings, curiosity: number): number {
  const turns = play(settings);
  let misses = 0;
  const errors = turns.toReversed().map(({ choice, odds, chosen, isHit, standing, strokes }) => {
    if (!isHit) misses++;
    for (const { surprise, features } of strokes) misses += surprise * evaluate(windfall.network, features);
    const error = misses - evaluate(forecast.network, standing);
    addGradient(forecast.gradient, forecast.network, standing, error);
    if (odds.length > 0) {
      const bonus = -curiosity * Math.log(odds[chosen] ?? 1);
      coaches[choice.task].observe(choice.features, odds, chosen, bonus - error);
    }
    return error;
  });
  let error = 0;
  for (const { strokes } of turns) {
    error += errors.pop() ?? 0;
    for (const { surprise, features } of strokes)
      addGradient(windfall.gradient, windfall.network, features, -error * surprise);
  }
  return misses + turns.filter(({ isHit }) => isHit).length;
}

function spell(network: Network): string {
  return network
    .map((row) => `    [${[...row].map((weight) => Number(weight.toFixed(2))).join(", ")}],\n`)
    .join("");
}

function source(): string {
  return `// Written by bench/battleship-train.ts.
import type { Task } from "./features.ts";

/** What the expert has learnt: for each task, a network that scores a shot by its features. */
// biome-ignore format: a row to a line
export const WEIGHTS: Record<Task, readonly (readonly number[])[]> = {
  hunt: [\n${spell(coaches.hunt.network)}  ],
  chase: [\n${spell(coaches.chase.network)}  ],
};
`;
}

function train(path: string): void {
  for (let round = 1; round <= ROUNDS; round++) {
    const left = 1 - round / (ROUNDS + 1);
    const results = new Map<string, number[]>();
    for (let game = 0; game < GAMES_PER_ROUND; game++) {
      const settings = random.pick(SCHEDULE);
      const name = `${settings.rules} ${settings.size}`;
      results.set(name, [...(results.get(name) ?? []), practise(settings, 0.002 + 0.01 * left)]);
      for (const climber of [forecast, windfall]) climber.climb(0.0003 + 0.01 / (round + 1));
    }
    for (const coach of Object.values(coaches)) coach.improve(round > WARM_UP ? 0.5 + 5 * left : 0);
    const means = [...results].sort().map(([name, shots]) => {
      const m = shots.reduce((sum, count) => sum + count) / shots.length;
      return `${name}: ${m.toFixed(2)} sd ${Math.sqrt(shots.reduce((s, c) => s + (c - m) ** 2, 0) / shots.length).toFixed(2)}`;
    });
    console.log(`round ${round}  ${means.join("  ")} cpu ${(process.cpuUsage().user / 1e6).toFixed(0)}`);
    writeFileSync(path, source());
  }
}

if (file === undefined || !(ROUNDS > WARM_UP)) console.error("Usage: battleship-train.ts FILE [ROUNDS]");
else train(file);
