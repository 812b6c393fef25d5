import type { GameName } from "@gridplay/core";
import { BATTLESHIP_SCREENS } from "./battleship/screens.ts";
import type { GameScreens } from "./game/screens.ts";
import { MYSCRABBLE_SCREENS } from "./myscrabble/screens.ts";

const SCREENS: { readonly [Game in GameName]: GameScreens<Game> } = {
  battleship: BATTLESHIP_SCREENS,
  myscrabble: MYSCRABBLE_SCREENS,
};

/** A game's screens. Give them only that game's own views and reviews. */
export function screensOf(game: GameName): Readonly<GameScreens> {
  return SCREENS[game];
}
