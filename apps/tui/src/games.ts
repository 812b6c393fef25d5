import { shorten } from "@gridplay/commands";
import { GAMES, type GameName, SEATS, type Seat, type SpectatorView } from "@gridplay/core";
import { battleshipUi } from "./battleship/ui.ts";
import type { GameUi, MenuEntry } from "./game-ui.ts";
import { myScrabbleUi } from "./myscrabble/ui.ts";

const LONGEST_NAME = 20;

/** Each game's part of the terminal. Shared code looks a game up here, and never asks which it is. */
export const GAME_UIS: Readonly<Record<GameName, GameUi>> = {
  battleship: battleshipUi,
  myscrabble: myScrabbleUi,
};

export const MENU_ENTRIES: readonly MenuEntry[] = GAMES.flatMap((game) => GAME_UIS[game].menu);

/** The reviews that a spectator can have of a game: none before its end, and then one, or one for each player. */
export function reviewsOf(view: SpectatorView): { seat: Seat; label: string }[] {
  const { game, phase, ending, names, settings } = view;
  if (phase !== "ended" || ending === "cancelled") return [];
  if (!GAME_UIS[game].reviewsOnePlayer || settings.opponent === "none") return [{ seat: 0, label: "review" }];
  return SEATS.map((seat) => ({ seat, label: `review ${shorten(names[seat], LONGEST_NAME)}` }));
}
