import { type GameState, printable } from "@gridplay/core";
import type { Dictionary } from "@gridplay/dictionary";
import type { Notice } from "@gridplay/protocol";

/** A notice if there is a reason why the game is not being saved. */
export function unsavedNotices(reason: string | undefined, isEndHeldBack: boolean): Notice[] {
  if (reason === undefined) return [];
  const advice = isEndHeldBack
    ? "What it kept secret stays so until its end is saved."
    : "You can play on, but it is lost if you leave.";
  const message = `This game cannot be saved. ${advice} The reason: ${printable(reason)}`;
  return [{ code: "unsaved", message }];
}

/** The notice of a game that goes on from before moves that could not be saved. */
export const LOST_MOVES: Notice = {
  code: "lost-moves",
  message: "Some moves of this game could not be saved. It goes on from before them, so it is unranked.",
};

/** A notice if the game was begun with another word list than the one in use. */
export async function wordListNotices(
  state: GameState,
  dictionary: () => Promise<Dictionary>,
): Promise<Notice[]> {
  if (!("wordList" in state) || state.settings.daily) return [];
  // A list that fails to load stops only the moves that need it.
  const inUse = await dictionary().catch(() => undefined);
  if (inUse === undefined || inUse.id === state.wordList.id) return [];
  const [then, now] = [state.wordList.name, inUse.name].map(printable);
  const message = `This game was begun with another word list (${then}) than the one in use (${now}), so other words may count.`;
  return [{ code: "other-word-list", message }];
}
