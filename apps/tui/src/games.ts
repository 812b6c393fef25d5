import { foldKeyword, GAMES, type GameName } from "@gridplay/core";
import { battleshipUi } from "./battleship/ui.ts";
import type { GameUi, MenuEntry } from "./game-ui.ts";
import { myScrabbleUi } from "./myscrabble/ui.ts";

/** Each game's part of the terminal. Shared code looks a game up here, and never asks which it is. */
export const GAME_UIS: Readonly<Record<GameName, GameUi>> = {
  battleship: battleshipUi,
  myscrabble: myScrabbleUi,
};

export const MENU_ENTRIES: readonly MenuEntry[] = GAMES.flatMap((game) => GAME_UIS[game].menu);

/** The game that a line typed in the menu starts, such as `init 6`. */
export function gameStartedBy(line: string): GameName | undefined {
  const [word = ""] = foldKeyword(line).split(/\s/);
  return GAMES.find((game) => GAME_UIS[game].startCommands.includes(word));
}
