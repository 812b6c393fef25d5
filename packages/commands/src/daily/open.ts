import { addDays, foldCase, type GameName, localDay, parseDay } from "@gridplay/core";
import { type Game, type Host, HostError, hasCode, unwrapOrRefuse } from "@gridplay/protocol";
import { spellDay } from "./wording.ts";

/** The player's own day, by this device's calendar. */
export function today(): string {
  return localDay(Date.now());
}

/** Reads the day of a puzzle: a date, `today` or `yesterday`. Without a text it is today. A day to come is refused. */
export function readDay(text = ""): string {
  const word = foldCase(text.trim());
  if (word === "" || word === "today") return today();
  if (word === "yesterday") return addDays(today(), -1);
  const day = unwrapOrRefuse(parseDay(word));
  if (day <= today()) return day;
  throw new HostError("bad-settings", `${spellDay(day)} has not begun yet. Choose today or an earlier day.`);
}

/** A day's puzzle: the player's first try if they still have it, finished or not, and otherwise a new try. */
export async function openPuzzle(host: Host, game: GameName, day = today()): Promise<Game> {
  const progress = await host.progress(day);
  const firstTry = progress.puzzles.find((puzzle) => puzzle.game === game)?.result;
  try {
    if (firstTry) return await host.open(firstTry.gameId);
  } catch (error) {
    if (!hasCode(error, "no-such-game", "damaged-game")) throw error;
  }
  return host.create({ game, daily: day });
}
