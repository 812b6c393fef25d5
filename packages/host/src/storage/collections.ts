import { playerOf } from "@gridplay/ai";
import {
  type Entry,
  type GameName,
  type GameResult,
  lessonSchema,
  MEMORY_LENGTH,
  type Memory,
  resultOf,
  rulesOf,
  SEATS,
  settingsMarked,
  statsOf,
  type TypeOf,
  viewOf,
} from "@gridplay/core";
import { type History, originOf, validItems, withNewSettings } from "@gridplay/protocol";
import { RecentMap } from "../recent-map.ts";
import type { Item, LoadedGame, OwnedItem, Store } from "./store.ts";

/* What a game leaves in its players' collections, where it outlasts the game: a result, a high score and a lesson. */

/** As many as the running games that are cached. */
const CACHED_PLAYERS = 2000;

/** A result, a high score or a lesson, as far as it names its game. */
export type Stamp = Pick<GameResult, "gameId" | "date"> & Partial<GameResult>;

/** When a game ended, in ISO 8601; undefined if it has not. */
export function endDateOf(entries: readonly Entry[]): string | undefined {
  const end = entries.findLast(({ event }) => event.type === "ended");
  return end && new Date(end.time).toISOString();
}

/** What an item has in common with itself on another device, where its game's id may differ. */
export function identityOf({ gameId, date, outcome, score }: Stamp): string {
  // Two friends' results of one game differ only in the last two.
  return outcome === "unfinished"
    ? `${originOf(gameId)} begun`
    : [originOf(gameId), date, outcome, score].join(" ");
}

/**
 * A puzzle leaves one result when it begins and one when it ends, so that a store never has to overwrite one.
 * All first tries at one puzzle begin under the same key, which only one of them can have.
 */
function keyOfResult(result: GameResult): string {
  const { game, outcome, puzzle } = result;
  return outcome === "unfinished" && puzzle?.firstTry ? `${game} ${puzzle.day}` : identityOf(result);
}

/** Each player's result. A game that ends with none leaves its id, so that it is not read again in search of one. */
export function resultsOf({ id, entries, state, seating }: LoadedGame): OwnedItem[] {
  const ended = endDateOf(entries);
  const stamp = { gameId: id, date: ended ?? new Date(entries[0]?.time ?? 0).toISOString() };
  return SEATS.flatMap((seat): OwnedItem | [] => {
    const player = seating[seat];
    if (player === null) return [];
    const value = resultOf(state, seat, stamp);
    if (value !== undefined) return { player, collection: "results", key: keyOfResult(value), value };
    return ended === undefined ? [] : { player, collection: "results", key: id, value: { gameId: id } };
  });
}

/** The high score that a game has set, if any. */
export function highScoreOf(gameId: string, { entries, state }: History): TypeOf<"highScore"> | undefined {
  const date = endDateOf(entries);
  if (date === undefined) return undefined;
  return rulesOf(state.game).highScores.entry(state, statsOf(entries, Date.parse(date)), { gameId, date });
}

/** The items that go into the store together with a game's unsaved entries. */
export function itemsOf(game: LoadedGame): OwnedItem[] {
  const { id, entries, state, seating, saved } = game;
  const items = saved.version === 0 || state.phase === "ended" ? resultsOf(game) : [];
  const date = endDateOf(entries.slice(saved.version));
  if (date === undefined) return items;
  for (const seat of SEATS) {
    const player = seating[seat];
    if (player === null) continue;
    const score = seat === 0 && highScoreOf(id, game);
    if (score) items.push({ player, collection: "highScores", key: id, value: score });
    const lesson = playerOf(state.game).lesson?.(viewOf(state, seat));
    if (lesson) items.push({ player, collection: "lessons", key: `${date} ${id}`, value: lesson });
  }
  return items;
}

/** One game's high scores among the saved ones. A store keeps all games' together, and each game's schema picks its own. */
export function validScores(game: GameName, saved: readonly Pick<Item, "value">[]): TypeOf<"highScore">[] {
  const category = settingsMarked(rulesOf(game).settings, "splitsScores");
  const upgraded = saved.map(({ value }) => withNewSettings(value, category));
  return validItems(rulesOf(game).schemas.highScore, upgraded);
}

/** The lessons that count, as they were saved. Their keys sort by the ends of their games. */
export function latestLessons(store: Store, player: string): Promise<Item[]> {
  return store.items(player, "lessons", { last: MEMORY_LENGTH });
}

/** What `nemesis` remembers of each player. */
export class LessonRepository {
  readonly #store: Store;
  /** By player, the memory that was read for the game that they last moved in. */
  readonly #cached = new RecentMap<string, { game: string; memory: Memory }>(CACHED_PLAYERS);

  constructor(store: Store) {
    this.#store = store;
    // A player may have asked another server to forget.
    if (store.isOverNetwork)
      store.watch((id) => (id === undefined ? this.#cached.clear() : this.#cached.delete(id)));
  }

  async read(player: string): Promise<Memory> {
    const saved = (await latestLessons(this.#store, player)).map(({ value }) => value);
    return validItems(lessonSchema, saved);
  }

  /** The memory to play a game with. Over a network it is read once for the game, so that a move stays one round trip. */
  async readFor(player: string, game: string): Promise<Memory> {
    if (!this.#store.isOverNetwork) return this.read(player);
    const cached = this.#cached.get(player);
    const memory = cached?.game === game ? cached.memory : await this.read(player);
    this.#cached.set(player, { game, memory });
    return memory;
  }

  async forget(player: string): Promise<void> {
    await this.#store.deleteItems(player, "lessons");
    this.#cached.delete(player);
  }
}
