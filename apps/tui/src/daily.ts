import { describePuzzles, openPuzzle, type PuzzlesToday, readDay } from "@gridplay/commands";
import { didYouMean, foldKeyword, GAMES, type GameName, listOf, quote } from "@gridplay/core";
import { type Host, HostError } from "@gridplay/protocol";
import type { Lobby, OpenGame } from "./lobby.ts";
import type { Destination } from "./opening.ts";

const DAY_WORDS = ["today", "yesterday"];

/** How a day's puzzles stand for the player. */
export async function loadPuzzles(host: Host, day: string): Promise<PuzzlesToday> {
  return describePuzzles(await host.progress(day));
}

export async function openDailyGame({ home }: Lobby, game: GameName, day: string): Promise<OpenGame> {
  return { ...home, game: await openPuzzle(home.host, game, day) };
}

/** Where `daily [GAME] [DAY]` leads, with its words in any order: to one puzzle, or to the choice of both. */
export async function openDaily(
  lobby: Lobby,
  words: readonly string[],
  usualDay = "today",
): Promise<Extract<Destination, { kind: "game" | "daily" }>> {
  const typed = words.filter((word) => word !== "").map(foldKeyword);
  const game = GAMES.find((name) => typed.includes(name));
  const [when, extra] = typed.filter((word) => word !== game);
  const stray = [when, extra].find((word) => word && !/^\d/.test(word) && !DAY_WORDS.includes(word)) ?? extra;
  if (stray !== undefined) {
    const advice = `Give one game, ${listOf(GAMES, "or")}, and one day, such as yesterday or 2026-12-25, or leave either out.`;
    throw new HostError(
      "bad-command",
      `daily does not take ${quote(stray)}.${didYouMean(stray, [...GAMES, ...DAY_WORDS])} ${advice}`,
    );
  }
  const day = readDay(when ?? usualDay);
  return game === undefined
    ? { kind: "daily", day }
    : { kind: "game", ...(await openDailyGame(lobby, game, day)) };
}
