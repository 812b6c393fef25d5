import type { Hint, SpectatorView, View } from "@gridplay/core";
import { textOf } from "../games.ts";
import { type Glyphs, UNICODE } from "../text/grid.ts";
import type { Line } from "../text/line.ts";

/** How to draw a game as text. */
interface DrawOptions {
  readonly glyphs?: Glyphs;
  /** Two maps that are wider than this together are drawn one below the other. */
  readonly width?: number;
  readonly hint?: Hint;
}

/** A game's boards in boxes, with the fleets and a legend, or with the scores and racks. */
export function drawGame(
  view: View | SpectatorView,
  { glyphs = UNICODE, width = Infinity, hint }: DrawOptions = {},
): Line[] {
  return textOf(view.game).draw(view, { glyphs, width, hint: hint?.game === view.game ? hint : undefined });
}
