import type { GameName, SpectatorView, View } from "@gridplay/core";
import { BATTLESHIP_TEXT } from "./battleship/text.ts";
import type { Drawing, GameText } from "./game-text.ts";
import { MYSCRABBLE_TEXT } from "./myscrabble/text.ts";
import { UNICODE } from "./text/grid.ts";
import type { Line } from "./text/line.ts";

const TEXT: { readonly [Game in GameName]: GameText<Game> } = {
  battleship: BATTLESHIP_TEXT,
  myscrabble: MYSCRABBLE_TEXT,
};

/** A game's text. Give it only that game's own views, figures and reviews: the compiler cannot check it. */
export function textOf(game: GameName): Readonly<GameText> {
  return TEXT[game];
}

/** A game's boards in boxes, with the fleets and a legend, or with the scores and racks. */
export function drawGame(view: View | SpectatorView, drawing: Partial<Drawing> = {}): Line[] {
  const { glyphs = UNICODE, width = Infinity, hint } = drawing;
  return textOf(view.game).draw(view, { glyphs, width, hint: hint?.game === view.game ? hint : undefined });
}
