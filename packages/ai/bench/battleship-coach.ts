/* How long the slowest hint and the slowest review take, for tidy players and for one who leaves every hit behind. */
import {
  allCells,
  type BattleshipOptions,
  type BattleshipView,
  createRandom,
  formatCell,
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
  for (const cell of cells.sort((a, b) => colourOf(a, size) - colourOf(b, size))) {
    if (state.turn === null) break;
    state = afterMove(state, 0, { type: "shoot", at: formatCell(cell, state.settings) });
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
    const shot = views.at(-1)?.enemy.shots[index];
    if (shot === undefined) return [];
    const start = process.cpuUsage();
    judgeShot(view, shot, createRandom("review", index));
    const { user, system } = process.cpuUsage(start);
    return [(user + system) / 1000];
  });
}

const rows = RULE_SET_NAMES.flatMap((rules) =>
  SIZES.flatMap((size) =>
    Object.entries(PLAYERS).map(([player, play]) => {
      const games = Array.from({ length: GAMES }, (_, game) =>
        timesOf(play({ rules, size }, `game ${game}`)),
      );
      const reviews = games.map((times) => times.reduce((sum, time) => sum + time));
      const [hint, review] = [games.flat(), reviews].map((times) => Math.round(Math.max(...times)));
      return { rules, size, player, "slowest hint, ms": hint, "slowest review, ms": review };
    }),
  ),
);
console.table(rows);
