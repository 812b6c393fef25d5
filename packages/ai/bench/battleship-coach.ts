/* How long the slowest hint and the slowest review take, for tidy players and for one who leaves every hit behind. */
import {
  allCells,
  type BattleshipOptions,
  type BattleshipView,
  checkTarget,
  createBattleship,
  createRandom,
  formatCell,
  mayTouch,
  RULE_SET_NAMES,
  viewOf,
} from "@gridplay/core";
import { afterMove, newGame } from "../src/battleship/arena.ts";
import { judgeShot } from "../src/battleship/coach.ts";
import { colourOf } from "../src/battleship/simple-shots.ts";
import { shuffled, viewsOfGame } from "../src/battleship/testing.ts";

const GAMES = 2;
const SIZES = [6, 8, 10];

/** One colour of the checkerboard and then the other, which leaves the most wounds to explain. */
function viewsOfCheckerboard(settings: BattleshipOptions, seed: string): BattleshipView[] {
  let state = newGame({ ...settings, opponent: "none" }, seed);
  const { size } = state.settings;
  const cells = shuffled(allCells(size), createRandom(seed));
  const views = [viewOf(state, 0)];
  const salvo: string[] = [];
  for (const cell of cells.sort((a, b) => colourOf(a, size) - colourOf(b, size))) {
    if (state.turn === null) break;
    const at = formatCell(cell, state.settings);
    if (!checkTarget(state.settings, state.seas[1].shots, at).ok) continue;
    if (salvo.push(at) < (state.salvo ?? 1)) continue;
    state = afterMove(state, 0, { type: "salvo", at: salvo.splice(0) });
    views.push(viewOf(state, 0));
  }
  return views;
}

const PLAYERS: Record<string, typeof viewsOfCheckerboard> = {
  normal: (settings, seed) => viewsOfGame(settings, "normal", seed),
  checkerboard: viewsOfCheckerboard,
};

/** The processor time, in milliseconds, to judge each shot. A hint takes the same work. */
function timesOf(views: readonly BattleshipView[]): number[] {
  return views.flatMap((view, index) => {
    const shot = views.at(-1)?.enemy.shots[view.enemy.shots.length];
    if (shot === undefined) return [];
    const start = process.cpuUsage();
    judgeShot(view, shot, createRandom("review", index));
    const { user, system } = process.cpuUsage(start);
    // Each shot of a salvo is judged by itself.
    return Array<number>(view.salvo ?? 1).fill((user + system) / 1000);
  });
}

const SETTINGS = RULE_SET_NAMES.flatMap((rules) =>
  SIZES.flatMap((size) => [true, false].map((touch) => ({ rules, size, touch }))),
).filter(
  (settings) =>
    settings.touch === mayTouch(settings) && createBattleship(settings, { seed: "bench", seeded: true }).ok,
);

const rows = SETTINGS.flatMap((settings) =>
  Object.entries(PLAYERS).map(([player, play]) => {
    const games = Array.from({ length: GAMES }, (_, game) => timesOf(play(settings, `game ${game}`)));
    const reviews = games.map((times) => times.reduce((sum, time) => sum + time));
    const [hint, review] = [games.flat(), reviews].map((times) => Math.round(Math.max(...times)));
    return { ...settings, player, "slowest hint, ms": hint, "slowest review, ms": review };
  }),
);
console.table(rows);
