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
import { hintShot, judgeShot } from "../src/battleship/coach.ts";
import { colourOf } from "../src/battleship/light-levels.ts";
import { afterMove, newGame, shuffled, viewsOfGame } from "../src/battleship/testing.ts";

/* How long the slowest hint and the slowest review take, for tidy players and for one who leaves every hit behind. */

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

function timeOf(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** The processor time, in milliseconds, to judge every shot of a game. */
function reviewTime(views: readonly BattleshipView[]): number {
  const shots = views.at(-1)?.enemy.shots ?? [];
  return timeOf(() => {
    for (const [index, view] of views.entries()) {
      const turn = shots.slice(view.enemy.shots.length).slice(0, view.salvo ?? 1);
      const salvo = turn.map(({ at }) => at);
      for (const shot of turn) judgeShot(view, { ...shot, salvo }, `review ${index}`);
    }
  });
}

/** The same for the slowest of the hints at every third turn. */
function hintTime(views: readonly BattleshipView[]): number {
  const asked = views.slice(0, -1).filter((_, index) => index % 3 === 0);
  return Math.max(...asked.map((view) => timeOf(() => hintShot(view, createRandom("hint")))));
}

const SETTINGS = RULE_SET_NAMES.flatMap((rules) =>
  SIZES.flatMap((size) => [true, false].map((touch) => ({ rules, size, touch }))),
).filter(
  (settings) =>
    settings.touch === mayTouch(settings) && createBattleship(settings, { seed: "bench", seeded: true }).ok,
);

const rows = SETTINGS.flatMap((settings) =>
  Object.entries(PLAYERS).map(([player, play]) => {
    const games = Array.from({ length: GAMES }, (_, game) => play(settings, `game ${game}`));
    const [hint, review] = [hintTime, reviewTime].map((time) => Math.round(Math.max(...games.map(time))));
    return { ...settings, player, "slowest hint, ms": hint, "slowest review, ms": review };
  }),
);
console.table(rows);
