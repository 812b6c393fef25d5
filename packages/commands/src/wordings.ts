import { type GameName, perGame, rulesOf } from "@gridplay/core";
import { BATTLESHIP_WORDING } from "./battleship/wording.ts";
import type { GameWording } from "./game-wording.ts";
import { MYSCRABBLE_WORDING } from "./myscrabble/wording.ts";

const WORDING: { readonly [Game in GameName]: GameWording<Game> } = {
  battleship: BATTLESHIP_WORDING,
  myscrabble: MYSCRABBLE_WORDING,
};

/** A game's wording. Give it only that game's own views: the compiler cannot check it. */
export function wordingOf(game: GameName): Readonly<GameWording> {
  return WORDING[game];
}

/** Each game's name as it is printed. */
export const GAME_TITLES: Record<GameName, string> = perGame((game) => rulesOf(game).title);
