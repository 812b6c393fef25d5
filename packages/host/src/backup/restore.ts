import { checkLayout, markRestored, parseName, quote } from "@gridplay/core";
import { HostError, withStoreErrors } from "../errors.ts";
import { damaged, readHistory, refuseNewer } from "../formats/history.ts";
import { GAME_FORMAT } from "../formats/saved.ts";
import type { Referee } from "../local/referee.ts";
import { PatternRepository } from "../storage/pattern-repository.ts";
import { keyedResult } from "../storage/results.ts";
import type { Commit } from "../storage/store.ts";
import type { Backup, Restored } from "./backup.ts";
import { checkBackup } from "./format.ts";

const BACKUP = "The backup";
/** Games that are checked or written together. Between such runs, other players' moves go through. */
const GAMES_AT_ONCE = 50;

async function inRuns<Item, Outcome>(
  items: readonly Item[],
  work: (item: Item) => Outcome,
): Promise<Awaited<Outcome>[]> {
  const outcomes: Awaited<Outcome>[] = [];
  for (let start = 0; start < items.length; start += GAMES_AT_ONCE) {
    outcomes.push(...(await Promise.all(items.slice(start, start + GAMES_AT_ONCE).map(work))));
    await new Promise((resolve) => setTimeout(resolve));
  }
  return outcomes;
}

/** The commit that brings a game back. Its high score and lesson are in the backup already, unless they were wiped. */
function commitOf(
  { id, format, seat, entries: saved }: Backup["games"][number],
  player: string,
  now: number,
): Commit {
  refuseNewer(BACKUP, format);
  const { entries, state } = readHistory(`The backup's game ${id}`, saved);
  const ended = state.phase === "ended";
  if (!ended && (state.settings.opponent === "friend" || seat !== 0))
    throw damaged(BACKUP, `it has a running game with a friend, ${id}, which only a server can hold`);
  const mark = ended ? [] : markRestored(state).map((event) => ({ time: now, event }));
  const seated = [{ seat, player }];
  return { id, format: GAME_FORMAT, version: 0, entries: [...entries, ...mark], seated, ended, played: true };
}

/** Adds what the player lacks of a backup. All of it is checked before anything is written, and twice adds nothing. */
export async function restoreBackup(referee: Referee, player: string, json: unknown): Promise<Restored> {
  const { store } = referee;
  const addRecords = store.addRecords?.bind(store);
  if (addRecords === undefined || store.unsaved !== undefined)
    throw new HostError(
      "unavailable",
      `Nothing can be saved here, so nothing can be restored. ${store.unsaved ?? ""}`.trim(),
    );
  const { games, patterns, highScores, lessons, results } = checkBackup(json, BACKUP);
  const misfit = patterns.find((pattern) => !checkLayout(pattern).ok || !parseName(pattern.name).ok);
  if (misfit !== undefined) throw damaged(BACKUP, `its pattern ${quote(misfit.name)} is against the rules`);
  const commits = await inRuns(games, (game) => commitOf(game, player, referee.now()));

  const own = new Set(await referee.games.allIds(player));
  const lacking = commits.filter(({ id }) => !own.has(id));
  const records = await withStoreErrors(() =>
    addRecords(player, { highScores, lessons, results: results.map(keyedResult) }),
  );
  const written = await inRuns(lacking, (commit) => withStoreErrors(() => store.commit(commit)));
  const added = lacking.filter((_, index) => written[index]);
  const kept = await new PatternRepository(store, player).restore(patterns);
  return {
    games: added.length,
    unranked: added.filter(({ ended }) => !ended).length,
    patterns: kept.added,
    ...records,
    skipped: lacking.length - added.length + kept.skipped,
  };
}
