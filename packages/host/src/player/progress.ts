import {
  checkDay,
  daysUnderWay,
  type GameResult,
  localDay,
  type NewGame,
  resultSchema,
  summariseProgress,
} from "@gridplay/core";
import { HostError, type ProgressReport, unwrapOrRefuse, validItems } from "@gridplay/protocol";
import type { Caller, Referee } from "../referee/referee.ts";
import { letOthersRun } from "../scheduling.ts";
import { identityOf, resultsOf } from "../storage/collections.ts";
import type { Item, LoadedGame, Store } from "../storage/store.ts";

/* What is read from a player's results: their progress, and whether a try at a daily puzzle is their first. */

/** So that work on thousands of old games is not lost if the program ends. */
const SAVED_AT_ONCE = 200;

async function validResults(items: readonly Item[]): Promise<GameResult[]> {
  const results: GameResult[] = [];
  for (const { value } of items) {
    results.push(...validItems(resultSchema, [value]));
    await letOthersRun();
  }
  return results;
}

/** Each result once: of a puzzle its end, or else its beginning. */
function distinctResults(results: readonly GameResult[]): GameResult[] {
  const distinct = new Map(results.map((result) => [identityOf(result), result]));
  for (const result of results)
    if (result.puzzle && result.ending !== null)
      distinct.delete(identityOf({ ...result, outcome: "unfinished" }));
  return [...distinct.values()];
}

/** Saves a player's results of these games, where the store lacks them, and gives them. */
export async function keepResults(
  store: Store,
  player: string,
  games: readonly LoadedGame[],
): Promise<Item[]> {
  const items = games.flatMap(resultsOf).filter((item) => item.player === player);
  // A full disk must stop neither the showing of progress nor the deleting of a game.
  if (items.length > 0) await store.addItems(player, "results", items).catch(() => {});
  return items;
}

/** The results of all the games that a player has, or once had. */
export async function allResults(referee: Referee, player: string): Promise<GameResult[]> {
  await referee.saveAgain();
  const stored = await referee.store.items(player, "results");
  const values = stored.map(({ value }): Partial<GameResult> => Object(value));
  const ended = new Set(values.filter(({ outcome }) => outcome !== "unfinished").map(({ gameId }) => gameId));
  const running = new Set(await referee.games.allIds(player, { unfinished: true }));
  // A game has no result if it ended before results were kept, or under another player.
  const lacking = (await referee.games.allIds(player)).filter((id) => !ended.has(id) && !running.has(id));
  const found: Item[] = [];
  while (lacking.length > 0) {
    const games: LoadedGame[] = [];
    for (const id of lacking.splice(0, SAVED_AT_ONCE)) {
      const game = await referee.games.loadIfReadable(id);
      if (game !== undefined) games.push(game);
    }
    found.push(...(await keepResults(referee.store, player, games)));
  }
  return distinctResults(await validResults([...found, ...stored]));
}

/** How a player has done, as of their own day. */
export async function readProgress(referee: Referee, player: string, today: string): Promise<ProgressReport> {
  const day = unwrapOrRefuse(checkDay(today, referee.now()));
  const results = await allResults(referee, player);
  // The tries at the day's puzzles whose games the player still has, and can open.
  const kept = new Set<string>();
  for (const { gameId } of results.filter(({ puzzle }) => puzzle?.day === day))
    if ((await referee.games.loadIfReadable(gameId))?.seating.includes(player)) kept.add(gameId);
  const progress = summariseProgress(results, day, referee.now(), kept);
  const bestWords = progress.bestWords.map(async (best) => ({
    ...best,
    // The figures are worth showing without the meanings.
    definition: await referee.lists.meaningOf(best.word, best.list).catch(() => null),
  }));
  return { ...progress, bestWords: await Promise.all(bestWords) };
}

/** A player's tries at one puzzle, also those that could not be saved. */
async function triesAt(referee: Referee, player: string, game: string, day: string): Promise<GameResult[]> {
  await referee.saveAgain();
  const unsaved = await Promise.all(referee.games.unsavedIds().map((id) => referee.games.load(id)));
  const all = await validResults([
    ...(await referee.store.items(player, "results")),
    ...unsaved.flatMap(resultsOf),
  ]);
  return distinctResults(all).filter((result) => result.game === game && result.puzzle?.day === day);
}

/** A try at a day's puzzle. While the one that counts is open it is that one, since another would give its answer away. */
export async function startPuzzle(
  referee: Referee,
  caller: Caller,
  request: NewGame,
  typedDay: string,
): Promise<LoadedGame> {
  const now = referee.now();
  const day = unwrapOrRefuse(checkDay(typedDay, now));
  // A device knows its player's day; a server takes any day that is today somewhere.
  const today = localDay(now);
  const { first, last } = caller.isOnDevice ? { first: today, last: today } : daysUnderWay(now);
  if (day > last)
    throw new HostError("bad-settings", `The puzzles of ${day} are not out yet. Today is ${last}.`);
  const puzzle = await referee.computerFor(caller.id).puzzle(request.game, day);

  const tries = await triesAt(referee, caller.id, request.game, day);
  const firstTry = day >= first && tries.length === 0;
  const draft = await referee.draft(request, [caller.id, null], { attempt: { puzzle, firstTry } });
  for (const { gameId, ending, puzzle: tried } of tries) {
    const game = tried?.firstTry && ending === null ? await referee.games.loadIfReadable(gameId) : undefined;
    if (game?.seating[0] === caller.id && game.state.phase !== "ended") return game;
  }
  const game = await referee.saveNew(draft);
  if (!firstTry) return game;

  // Two first tries that begin at once, even on two servers, leave their results under one key. Only one gets it.
  const begun = await triesAt(referee, caller.id, request.game, day);
  if (begun.length === 0 || begun.some(({ gameId }) => gameId === game.id)) return game;
  await referee.games.leave(game.id, caller.id);
  return startPuzzle(referee, caller, request, typedDay);
}
