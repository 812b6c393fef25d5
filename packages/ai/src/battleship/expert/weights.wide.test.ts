import { allCells, createRandom } from "@gridplay/core";
import { expect, it } from "vitest";
import { untrainedNetwork } from "../../../bench/battleship-learning.ts";
import { evidenceFrom } from "../evidence.ts";
import { allLayouts, answerOf, shuffled } from "../testing.ts";
import { expertShots, NETWORKS } from "./shots.ts";

const untrained = (task) => untrainedNetwork(task, createRandom("untrained"));

/** The shots that it takes to sink all of these layouts. Those that answer alike share their course. */
function totalShots(game, reports, layouts) {
  const evidence = evidenceFrom(game.size, game.lengths, reports);
  if (evidence.afloat.length === 0) return 0;
  const shots = [...reports.map(({ cell }) => cell), game.random.pick(expertShots(evidence, game.networks))];
  const byAnswer = new Map();
  for (const layout of layouts) {
    const answer = answerOf(layout, shots, true);
    const key = `${answer.isHit} ${answer.position?.id}`;
    if (!byAnswer.has(key)) byAnswer.set(key, { answer, alike: [] });
    byAnswer.get(key).alike.push(layout);
  }
  let total = layouts.length;
  for (const { answer, alike } of byAnswer.values()) total += totalShots(game, [...reports, answer], alike);
  return total;
}

/** The mean shots to finish some endgames. Every layout that fits an endgame is played, so none is lucky. */
function meanShots(networks, { size, lengths, misses, hits = 0, endgames }) {
  const everyLayout = allLayouts(size, lengths);
  let sum = 0;
  for (let endgame = 0; endgame < endgames; endgame++) {
    const random = createRandom("endgame", endgame);
    const truth = random.pick(everyLayout).flatMap(({ cells }) => cells);
    const water = shuffled(allCells(size), random).filter((cell) => !truth.includes(cell));
    const shots = [...water.slice(0, misses), ...truth.slice(0, hits)];
    const reports = shots.map((cell) => ({ cell, isHit: truth.includes(cell) }));
    const layouts = everyLayout.filter((layout) =>
      reports.every(({ cell, isHit }) => layout.some((ship) => ship.cells.includes(cell)) === isHit),
    );
    sum += totalShots({ size, lengths, networks, random }, reports, layouts) / layouts.length;
  }
  return sum / endgames;
}

it.each([
  ["findShort", { size: 10, lengths: [2], misses: 35, endgames: 60 }],
  ["findLong", { size: 10, lengths: [3], misses: 25, endgames: 40 }],
  ["chase", { size: 8, lengths: [3, 2], misses: 20, hits: 1, endgames: 60 }],
])(
  "the training of %s saves shots",
  (task, endgames) => {
    const without = { ...NETWORKS, [task]: untrained(task).map((row) => Float64Array.from(row)) };
    const gain = meanShots(without, endgames) - meanShots(NETWORKS, endgames);
    expect(gain).toBeGreaterThan(0.01);
  },
  60_000,
);
