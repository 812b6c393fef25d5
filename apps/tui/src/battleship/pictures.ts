import {
  blockWidth,
  type Content,
  drawCells,
  drawDamage,
  drawFleet,
  drawMap,
  drawMapTitle,
  fit,
  type Glyphs,
  gap,
  heatLevels,
  type Line,
  type Span,
  shipLegend,
  sideBySide,
  sidesOf,
  span,
  statusLegend,
  underGrid,
  withHulls,
  wrap,
} from "@gridplay/commands";
import type { AnyBattleshipView, Learned, Side } from "@gridplay/core";
import type { Picture } from "../game-ui.ts";

/** From cold to hot. The characters tell the heat without any colour. */
const SHADES: Line = [
  span("  ", "heat0"),
  span("..", "heat1"),
  span("::", "heat2"),
  span("++", "heat3"),
  span("##", "heat4"),
];
const CAPTION = "Where it will look";
const GAP = 3;

/** The cells of a map, with no cursor and no marks. */
export function drawPlainCells(view: AnyBattleshipView, side: Side, glyphs: Glyphs): readonly Span[] {
  return withHulls(drawCells(view, side, glyphs), view, side);
}

/** The maps with their fleets and a legend, from the roomiest picture to the tightest. */
export function* drawPictures(
  view: AnyBattleshipView,
  glyphs: Glyphs,
  cellsOf = (side: Side) => drawPlainCells(view, side, glyphs),
  legend = statusLegend(view, glyphs),
): Iterable<Picture> {
  const maps = sidesOf(view).map((side) => ({ side, cells: cellsOf(side) }));
  for (const compact of [false, true]) {
    const grids = maps.map(({ side, cells }) => ({
      side,
      grid: drawMap(cells, view.settings, { glyphs, compact }),
    }));
    const [only, second] = grids;
    if (only !== undefined && second === undefined) {
      const facts = [drawMapTitle(view, only.side), ...drawFleet(view, only.side)];
      yield { boards: [only.grid], facts, legend: [legend] };
      continue;
    }
    const pair = (fleet: (side: Side) => Line[]): Line[][] =>
      grids.map(({ side, grid }) => [
        underGrid(drawMapTitle(view, side)),
        ...grid,
        ...fleet(side).map(underGrid),
      ]);
    yield { boards: pair((side) => drawFleet(view, side)), legend: [legend], needsLongLog: true };
    yield { boards: pair((side) => [drawDamage(view, side)]), legend: [legend, shipLegend(view)] };
  }
}

function drawSmallMap(learned: Learned): Line[] {
  const size = learned.heat.length;
  const cells = heatLevels(learned, SHADES.length).flatMap((level) => SHADES[level] ?? []);
  const rows = learned.heat.map((_, row) => cells.slice(row * size, (row + 1) * size));
  const width = Math.max(blockWidth(rows), CAPTION.length);
  return [[span(CAPTION, "dim")], ...rows].map((line) => fit(line, width, "centre"));
}

/** The end of a game beside a small heat map, and below them what `nemesis` has learned. */
export function withLearned(drawEnd: (width: number) => Content[], learned: Learned, width: number): Line[] {
  const map = drawSmallMap(learned);
  const room = width - blockWidth(map) - GAP;
  const end = drawEnd(room).flatMap((line) => wrap(line, room));
  const above = Array<Line>(Math.max(0, Math.floor((map.length - end.length) / 2))).fill([gap(0)]);
  const both = sideBySide([[...above, ...end].map((line) => fit(line, room, "centre")), map], GAP);
  return [...both.map((line) => fit(line, width)), [], [span(learned.sentences.join(" "), "notice")]];
}
