import type { GameName } from "@gridplay/core";
import { BATTLESHIP_CARD } from "./battleship/card.ts";
import type { GameCard, GameUi } from "./game/game-ui.ts";
import { MYSCRABBLE_CARD } from "./myscrabble/card.ts";

interface GameEntry<Game extends GameName> {
  readonly card: GameCard;
  load(): Promise<GameUi<Game>>;
}

const ENTRIES: { readonly [Game in GameName]: GameEntry<Game> } = {
  battleship: { card: BATTLESHIP_CARD, load: async () => (await import("./battleship/ui.ts")).BATTLESHIP_UI },
  myscrabble: { card: MYSCRABBLE_CARD, load: async () => (await import("./myscrabble/ui.ts")).MYSCRABBLE_UI },
};

/** What the first screen shows of a game. */
export function cardOf(game: GameName): GameCard {
  return ENTRIES[game].card;
}

/** Loads a game's boards. Give them only that game's own views and reviews: the compiler cannot check it. */
export function loadUi(game: GameName): Promise<Readonly<GameUi>> {
  return ENTRIES[game].load();
}
