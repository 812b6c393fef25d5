import type { ShotHint } from "@gridplay/core";
import {
  type AnyBattleshipView,
  type BattleshipStats,
  describeCategory,
  describeCells,
  fleetDamage,
  formatDuration,
  formatPercent,
  looksLikeCells,
  perSeat,
} from "@gridplay/core";
import type { Drawing, GameText } from "../game-text.ts";
import { rowMaker, type StatRow } from "../stat-row.ts";
import { underGrid } from "../text/grid.ts";
import { blockWidth, flow, type Line, sideBySide } from "../text/line.ts";
import { BATTLESHIP_COMMANDS, shotAt } from "./commands.ts";
import { BATTLESHIP_GUIDE } from "./guide.ts";
import {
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
import { BATTLESHIP_REVIEW } from "./review.ts";
import { describeShot } from "./wording.ts";

const LEGEND_WIDTH = 78;
const SHARE_SYMBOLS = {
  miss: { plain: ".", emoji: "🟦" },
  hit: { plain: "x", emoji: "🟧" },
  sunk: { plain: "#", emoji: "💥" },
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
  guide: BATTLESHIP_GUIDE,
  bareMove: {
    name: "shoot",
    matches: looksLikeCells,
    parse: (line, view) => (looksLikeCells(line) ? shotAt(line, view) : undefined),
    // In a battle, any line that makes no sense was most likely meant as a shot.
    advice: ({ settings }) => `${describeCells(settings)} Type help for the commands.`,
  },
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
  shareSymbols: ({ enemy }) => enemy.shots.map(({ result }) => SHARE_SYMBOLS[result]),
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
    title: describeCategory,
    row: ({ time, shots, accuracy, won }) => [
      formatDuration(time),
      String(shots),
      formatPercent(accuracy, 1),
      won ? "won" : "lost",
    ],
  },
  review: BATTLESHIP_REVIEW,
};
