import { type GameResult, resultOf, SEATS } from "@gridplay/core";
import { originOf } from "@gridplay/protocol";
import type { LoadedGame } from "./loaded-game.ts";
import type { Commit, KeyedResult, Store } from "./store.ts";

/** What a result, a high score or a lesson has in common with itself on another device, where its game's id may differ. */
export function identityOf({
  gameId,
  date,
  outcome,
  score,
}: Pick<GameResult, "gameId" | "date"> & Partial<GameResult>): string {
  // Two friends' results of one game differ only in the last two.
  return outcome === "unfinished"
    ? `${originOf(gameId)} begun`
    : [originOf(gameId), date, outcome, score].join(" ");
}

/**
 * A puzzle leaves one result when it begins and one when it ends, so that a store never has to overwrite one.
 * All first tries at one puzzle begin under the same key, which only one of them can have.
 */
function keyedResult(result: GameResult): KeyedResult {
  const { game, outcome, puzzle } = result;
  return {
    key: outcome === "unfinished" && puzzle?.firstTry ? `${game} ${puzzle.day}` : identityOf(result),
    result,
  };
}

/** Each result once: of a puzzle its end, or else its beginning. */
export function distinctResults(results: readonly GameResult[]): GameResult[] {
  const distinct = new Map(results.map((result) => [identityOf(result), result]));
  for (const result of results)
    if (result.puzzle && result.ending !== null)
      distinct.delete(identityOf({ ...result, outcome: "unfinished" }));
  return [...distinct.values()];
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
    await store.addRecords(player, { highScores: [], lessons: [], results }).catch(() => {});
  return results;
}
