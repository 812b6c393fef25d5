import { checkDay, type GameResult, summariseProgress } from "@gridplay/core";
import {
  type ProgressReport,
  resultSchema,
  unwrapOrRefuse,
  validItems,
  withStoreErrors,
} from "@gridplay/protocol";
import { letOthersRun } from "../long-work.ts";
import type { LoadedGame } from "../storage/loaded-game.ts";
import { distinctResults, keepResults } from "../storage/results.ts";
import type { KeyedResult } from "../storage/store.ts";
import type { Referee } from "./referee.ts";

/** So that work on thousands of old games is not lost if the program ends. */
const SAVED_AT_ONCE = 200;

/** A player's results as the store has them, and the ids of the games that have left theirs. */
export async function storedResults(
  { store }: Referee,
  player: string,
): Promise<{ results: GameResult[]; ended: Set<unknown> }> {
  const [results, ended]: [GameResult[], Set<unknown>] = [[], new Set()];
  for (const saved of await withStoreErrors(() => store.results(player))) {
    const { outcome, gameId } = (saved ?? {}) as Partial<GameResult>;
    if (outcome !== "unfinished") ended.add(gameId);
    results.push(...validItems(resultSchema, [saved]));
    await letOthersRun();
  }
  return { results: distinctResults(results), ended };
}

/** Saves the results of games that have none: they ended before results were kept, or under another player. */
async function catchUpResults(
  referee: Referee,
  player: string,
  ids: readonly string[],
): Promise<KeyedResult[]> {
  const added: KeyedResult[] = [];
  for (let start = 0; start < ids.length; start += SAVED_AT_ONCE) {
    const games: LoadedGame[] = [];
    for (const id of ids.slice(start, start + SAVED_AT_ONCE)) {
      const game = await referee.games.loadIfReadable(id);
      if (game !== undefined) games.push(game);
    }
    added.push(...(await keepResults(referee.store, player, games)));
  }
  return added;
}

/** The results of all the games that a player has, or once had. */
export async function allResults(referee: Referee, player: string): Promise<GameResult[]> {
  await referee.saveAgain();
  const { results, ended } = await storedResults(referee, player);
  const running = new Set(await referee.games.allIds(player, { unfinished: true }));
  const lacking = (await referee.games.allIds(player)).filter((id) => !ended.has(id) && !running.has(id));
  const found = validItems(
    resultSchema,
    (await catchUpResults(referee, player, lacking)).map(({ result }) => result),
  );
  return found.length === 0 ? results : distinctResults([...found, ...results]);
}

/** How a player has done, as of their own day. */
export async function readProgress(referee: Referee, player: string, today: string): Promise<ProgressReport> {
  const day = unwrapOrRefuse(checkDay(today, referee.now()));
  const progress = summariseProgress(await allResults(referee, player), day, referee.now());
  const bestWords = progress.bestWords.map(async (best) => ({
    ...best,
    // The figures are worth showing without the meanings.
    definition: await referee.meanings(best.word).catch(() => null),
  }));
  return { ...progress, bestWords: await Promise.all(bestWords) };
}
