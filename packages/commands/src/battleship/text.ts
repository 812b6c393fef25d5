import {
  type AnyBattleshipView,
  type BattleshipReview,
  type BattleshipStats,
  cellNamed,
  fleetDamage,
  formatDuration,
  formatPercent,
  perSeat,
  RULE_SETS,
  type ShotHint,
  spellCell,
  statusesOf,
} from "@gridplay/core";
import { type Drawing, type GameText, type ReviewText, rowMaker, type StatRow } from "../game-text.ts";
import { underGrid } from "../text/grid.ts";
import { blockWidth, flow, type Line, sideBySide } from "../text/line.ts";
import { BARE_SHOT, BATTLESHIP_COMMANDS } from "./commands.ts";
import { BATTLESHIP_GUIDE } from "./guide.ts";
import {
  drawCell,
  drawCells,
  drawDamage,
  drawMap,
  drawMapTitle,
  oddsLegend,
  shipLegend,
  sidesOf,
  statusLegend,
  withOdds,
} from "./map.ts";
import { describeShot } from "./wording.ts";

const LEGEND_WIDTH = 78;
/** So many steps of a shared track are par. */
const STEPS_TO_PAR = 10;
const TRACK = {
  withinPar: { plain: ".", emoji: "🟦" },
  overPar: { plain: "x", emoji: "🟧" },
  spared: { plain: "*", emoji: "⭐" },
  sunk: { plain: "#", emoji: "💥" },
  givenUp: { plain: "!", emoji: "🚩" },
};

const BATTLESHIP_REVIEW: ReviewText<BattleshipReview> = {
  chart: ({ steps }) => ({
    noun: "Shot",
    top: "100%",
    topLabel: "Scale: 0 to 100%",
    columns: steps.map(({ chance, best, shot }) => ({
      share: chance,
      best: best.chance,
      series: shot.result === "miss" ? 0 : 1,
      mark: shot.result === "miss" ? "o" : "X",
    })),
    seriesLabels: ["chance of a shot that missed", "of one that hit"],
    bestLabel: "best chance then",
  }),
  inks: ["seat0", "bad"],
  key: ({ bar, track }) => `${bar} each shot's chance  ${track} the best chance then  X hit  o miss`,
  drawBoard(step, { settings }, style) {
    const cells = statusesOf(step.grid).map((status) =>
      drawCell({ status: status === "ship" ? "water" : status, struck: false }, settings, style.glyphs),
    );
    const shot = cellNamed(step.shot.at, settings);
    const heated = withOdds(cells, step, step.best.at, settings);
    return drawMap(
      heated.map((cell, at) => ({ ...cell, selected: at === shot })),
      settings,
      style,
    );
  },
  facts(step, { settings }) {
    const aim = (at: string, chance: number): string =>
      `${spellCell(at, settings)} ${formatPercent(chance, 1)}`;
    return [
      ["shot", aim(step.shot.at, step.chance)],
      ["result", step.shot.result],
      ["best", aim(step.best.at, step.best.chance)],
    ];
  },
};

function drawBattleship(view: AnyBattleshipView, { glyphs, width, hint }: Drawing<ShotHint>): Line[] {
  const maps = sidesOf(view).map((side) => {
    const cells = drawCells(view, side, glyphs);
    const isHinted = side === "enemy" && hint !== undefined;
    return [
      underGrid(drawMapTitle(view, side)),
      ...drawMap(isHinted ? withOdds(cells, hint, hint.move.at, view.settings) : cells, view.settings, {
        glyphs,
      }),
      underGrid(drawDamage(view, side)),
    ];
  });
  const beside = sideBySide(maps, 3);
  const legend = [statusLegend(view, glyphs), shipLegend(view), hint ? oddsLegend() : []].flatMap((entries) =>
    flow(entries, LEGEND_WIDTH, 2),
  );
  return [...(blockWidth(beside) <= width ? beside : maps.flatMap((map) => [...map, []])), ...legend];
}

function statRows(stats: BattleshipStats): StatRow[] {
  const row = rowMaker(stats.sides);
  const shots = Math.max(...stats.sides.map((side) => side.shots));
  return [
    row("Shots", (side) => side.shots),
    row("Hits", (side) => side.hits, shots),
    row("Misses", (side) => side.misses, shots),
    row("Ships destroyed", (side) => side.destroyed),
    row(
      "Accuracy",
      (side) => side.accuracy ?? 0,
      1,
      (side) => formatPercent(side.accuracy),
    ),
  ];
}

export const BATTLESHIP_TEXT: GameText<"battleship"> = {
  commands: BATTLESHIP_COMMANDS,
  bareMove: BARE_SHOT,
  guide: () => BATTLESHIP_GUIDE,
  draw: drawBattleship,
  spectator: {
    event(event, view) {
      if (event.type === "ready") return `${view.names[event.seat]} is ready for battle.`;
      return event.type === "shot" ? describeShot(event, view) : undefined;
    },
    setUp: "The fleets are being placed.",
    figures: (view) =>
      perSeat((seat) => {
        const afloat = fleetDamage(view, seat === 0 ? "own" : "enemy").filter(({ life }) => life !== 0);
        return `${afloat.length} afloat`;
      }),
  },
  // A torpedo's track, as long as the hunt was. Even a count of hits would tell where a sweep found ships.
  shareSymbols({ enemy: { shots }, ending }, par) {
    const round = shots.length < par ? Math.floor : Math.ceil;
    const steps = Math.max(1, round((shots.length * STEPS_TO_PAR) / par));
    const wake = Array.from({ length: steps - 1 }, (_, step) =>
      step < STEPS_TO_PAR ? TRACK.withinPar : TRACK.overPar,
    );
    if (ending !== "finished") return [...wake, TRACK.givenUp];
    return [...wake, TRACK.sunk, ...Array.from({ length: STEPS_TO_PAR - steps }, () => TRACK.spared)];
  },
  trend: { name: "accuracy", step: 0.1, format: formatPercent },
  statRows,
  highScores: {
    advice: "Win a battle against the computer to set one.",
    columns: [
      { heading: "time", isFigure: true },
      { heading: "shots", isFigure: true },
      { heading: "accuracy", isFigure: true },
      { heading: "result" },
    ],
    title({ rules, size, map, opponent, touch }) {
      const spacing = !touch && RULE_SETS[rules].mayTouch ? ", ships apart" : "";
      return `${rules} ${size}x${size}, ${map} map, ${opponent}${spacing}`;
    },
    row: ({ time, shots, accuracy, won }) => [
      formatDuration(time),
      String(shots),
      formatPercent(accuracy, 1),
      won ? "won" : "lost",
    ],
  },
  review: BATTLESHIP_REVIEW,
};
