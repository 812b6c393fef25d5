import type { BattleshipView, MyScrabbleView, View } from "@gridplay/core";
import type { Hint } from "@gridplay/host";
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
} from "./battleship/map.ts";
import { drawBoard, drawScores, drawSquares } from "./myscrabble/board.ts";
import { type Glyphs, UNICODE } from "./text/glyphs.ts";
import { underGrid } from "./text/grid.ts";
import { blockWidth, flow, type Line, sideBySide } from "./text/line.ts";

const LEGEND_WIDTH = 78;

/** How to draw a game as text. */
export interface DrawOptions {
  readonly glyphs?: Glyphs;
  /** Two maps that are wider than this together are drawn one below the other. */
  readonly width?: number;
  readonly hint?: Hint;
}

function drawBattleship(
  view: BattleshipView,
  { glyphs = UNICODE, width = Infinity, hint }: DrawOptions,
): Line[] {
  const maps = sidesOf(view).map((side) => {
    const cells = drawCells(view, side, glyphs);
    const isHinted = side === "enemy" && hint?.game === "battleship";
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

function drawMyScrabble(view: MyScrabbleView, { glyphs = UNICODE, hint }: DrawOptions): Line[] {
  const highlight = hint?.game === "myscrabble" ? { ...hint.move, words: hint.words } : view.moves.at(-1);
  return [...drawBoard(drawSquares(view.board, highlight), { glyphs }), ...drawScores(view)];
}

/** A game's boards in boxes, with the fleets and a legend, or with the scores and racks. */
export function drawGame(view: View, options: DrawOptions = {}): Line[] {
  return view.game === "battleship" ? drawBattleship(view, options) : drawMyScrabble(view, options);
}
