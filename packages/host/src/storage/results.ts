import { type GameResult, resultOf, SEATS } from "@gridplay/core";
import type { LoadedGame } from "./loaded-game.ts";
import type { Commit, KeyedResult, Store } from "./store.ts";

/** A puzzle leaves one result when it begins and one when it ends, so that a store never has to overwrite one. */
export function keyedResult(result: GameResult): KeyedResult {
  return { key: result.outcome === "unfinished" ? `${result.gameId} begun` : result.gameId, result };
}

/** What a game leaves for each of its players. One that ends with no result leaves its id, so that it is not read again. */
export function resultsOf({ id, entries, state, seating }: LoadedGame): NonNullable<Commit["results"]> {
  const end = entries.findLast(({ event }) => event.type === "ended");
  const stamp = { gameId: id, date: new Date((end ?? entries[0])?.time ?? 0).toISOString() };
  return SEATS.flatMap((seat) => {
    const player = seating[seat];
    if (player === null) return [];
    const result = resultOf(state, seat, stamp);
    if (result !== undefined) return { player, ...keyedResult(result) };
    return end === undefined ? [] : { player, key: id, result: { gameId: id } };
  });
}

/** Saves what these games leave for one player, where they have not left it yet, and gives it. */
export async function keepResults(
  store: Store,
  player: string,
  games: readonly LoadedGame[],
): Promise<KeyedResult[]> {
  const results = games.flatMap(resultsOf).filter((each) => each.player === player);
  // A full disk must stop neither the showing of progress nor the deleting of a game.
  if (results.length > 0)
    await store.addRecords?.(player, { highScores: [], lessons: [], results }).catch(() => {});
  return results;
}
