import type { GameName } from "@gridplay/core";
import { BATTLESHIP_TEXT } from "./battleship/text.ts";
import type { GameText } from "./game-text.ts";
import { MYSCRABBLE_TEXT } from "./myscrabble/text.ts";

const TEXT: { readonly [Game in GameName]: GameText<Game> } = {
  battleship: BATTLESHIP_TEXT,
  myscrabble: MYSCRABBLE_TEXT,
};

/** A game's text. Give it only that game's own views, figures and reviews: the compiler cannot check it. */
export function textOf(game: GameName): Readonly<GameText> {
  return TEXT[game];
}
