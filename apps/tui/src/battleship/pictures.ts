import {
  drawCells,
  drawDamage,
  drawFleet,
  drawMap,
  drawMapTitle,
  type Glyphs,
  type Line,
  type Span,
  shipLegend,
  sidesOf,
  statusLegend,
  underGrid,
  withHulls,
} from "@gridplay/commands";
import type { AnyBattleshipView, Side } from "@gridplay/core";
import type { Picture } from "../game-ui.ts";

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
