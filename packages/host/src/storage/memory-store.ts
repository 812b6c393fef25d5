import type { Entry } from "@gridplay/core";
import type { Pattern } from "@gridplay/protocol";
import { isAtRevision } from "./revision.ts";
import type {
  Commit,
  GameRevision,
  IdQuery,
  KeyedLesson,
  PlayerRecords,
  SavedGame,
  Seating,
  Store,
} from "./store.ts";

interface Holder {
  player: string;
  offer?: string;
}

interface KeptGame {
  format: number;
  readonly entries: Entry[];
  readonly holders: [Holder | undefined, Holder | undefined];
  ended: boolean;
}

type KeptRecords = Record<keyof PlayerRecords, Map<string, unknown>>;

function seatingOf({ holders }: KeptGame): Seating {
  return [holders[0]?.player ?? null, holders[1]?.player ?? null];
}

/** A store that forgets when the program ends: for playing on where nothing can be saved. */
export class MemoryStore implements Store {
  readonly unsaved: string | undefined;
  readonly #games = new Map<string, KeptGame>();
  readonly #patterns = new Map<string, Map<string, Pattern>>();
  readonly #records = new Map<string, KeptRecords>();

  /** `unsaved` says why no lasting store could be used; every game then carries it as a notice. */
  constructor(unsaved?: string) {
    this.unsaved = unsaved;
  }

  async commit(commit: Commit): Promise<boolean> {
    const { id, format, entries, seated, ended, highScore, lessons = [], results = [] } = commit;
    const game = this.#games.get(id) ?? { format, entries: [], holders: [undefined, undefined], ended };
    if (!isAtRevision(commit, game.entries.length, seatingOf(game))) return false;
    game.entries.push(...entries);
    game.format = format;
    game.ended = ended;
    for (const { seat, player } of seated) game.holders[seat] = { player };
    if (highScore !== undefined) this.#add(highScore.player, "highScores", id, highScore.score);
    for (const { player, key, lesson } of lessons) this.#add(player, "lessons", key, lesson);
    for (const { player, key, result } of results) this.#add(player, "results", key, result);
    this.#games.set(id, game);
    return true;
  }

  /** The second commit runs before any caller can act on having seen the first. */
  async commitWithRematch(commit: Commit, rematch: Commit): Promise<boolean> {
    return (await this.commit(commit)) && this.commit(rematch);
  }

  async read(id: string, after: number): Promise<SavedGame | undefined> {
    const game = this.#games.get(id);
    if (game === undefined) return undefined;
    const { format, entries, holders } = game;
    const offers = [holders[0]?.offer ?? null, holders[1]?.offer ?? null] as const;
    const saved = {
      format,
      version: entries.length,
      seating: seatingOf(game),
      entries: entries.slice(after),
    };
    return offers.some((offer) => offer !== null) ? { ...saved, offers } : saved;
  }

  async gameIds(player: string, { before, limit, unfinished }: IdQuery): Promise<string[]> {
    return [...this.#games]
      .filter(
        ([, { holders, ended }]) =>
          holders.some((holder) => holder?.player === player) && !(unfinished && ended),
      )
      .map(([id]) => id)
      .filter((id) => before === undefined || id < before)
      .sort()
      .reverse()
      .slice(0, limit);
  }

  async leave(id: string, player: string, version?: number): Promise<void> {
    const game = this.#games.get(id);
    if (game === undefined || (version !== undefined && game.entries.length !== version)) return;
    const { holders } = game;
    holders.forEach((holder, seat) => {
      if (holder?.player === player) holders[seat] = undefined;
    });
    if (holders.every((holder) => holder === undefined)) this.#games.delete(id);
  }

  async offerSeat(id: string, player: string, codeHash: string): Promise<void> {
    const holder = this.#games.get(id)?.holders.find((held) => held?.player === player);
    if (holder !== undefined) holder.offer = codeHash;
  }

  async takeSeat(
    id: string,
    player: string,
    codeHash: string,
    games: readonly GameRevision[] = [],
  ): Promise<boolean> {
    const from = this.#games.get(id)?.holders.find((held) => held?.offer === codeHash)?.player;
    const isUnchanged = games.every((expected) => {
      const game = this.#games.get(expected.id);
      return game !== undefined && isAtRevision(expected, game.entries.length, seatingOf(game));
    });
    if (from === undefined || !isUnchanged) return false;
    for (const each of [{ id }, ...games]) {
      const holder = this.#games.get(each.id)?.holders.find((held) => held?.player === from);
      if (holder !== undefined) Object.assign(holder, { player, offer: undefined });
    }
    return true;
  }

  watch(): () => void {
    // No other process can reach this store, so there is never anything to report.
    return () => {};
  }

  async patterns(player: string, key?: string): Promise<unknown[]> {
    const patterns = [...(this.#patterns.get(player) ?? [])];
    return patterns.filter(([kept]) => key === undefined || kept === key).map(([, pattern]) => pattern);
  }

  async addPattern(player: string, key: string, pattern: Pattern, limit = Infinity): Promise<boolean> {
    const patterns = this.#patterns.get(player) ?? new Map<string, Pattern>();
    if (patterns.has(key) || patterns.size >= limit) return false;
    this.#patterns.set(player, patterns.set(key, pattern));
    return true;
  }

  async deletePattern(player: string, key: string): Promise<boolean> {
    return this.#patterns.get(player)?.delete(key) ?? false;
  }

  async highScores(player: string): Promise<unknown[]> {
    return [...this.#recordsOf(player).highScores.values()];
  }

  async lessons(player: string, limit: number): Promise<KeyedLesson<unknown>[]> {
    const lessons = [...this.#recordsOf(player).lessons].map(([key, lesson]) => ({ key, lesson }));
    return lessons.sort((a, b) => (a.key < b.key ? 1 : -1)).slice(0, limit);
  }

  async deleteLessons(player: string): Promise<void> {
    this.#recordsOf(player).lessons.clear();
  }

  async results(player: string): Promise<unknown[]> {
    return [...this.#recordsOf(player).results.values()];
  }

  async addRecords(player: string, records: PlayerRecords): Promise<Record<keyof PlayerRecords, number>> {
    return {
      highScores: records.highScores.filter((score) => this.#add(player, "highScores", score.gameId, score))
        .length,
      lessons: records.lessons.filter(({ key, lesson }) => this.#add(player, "lessons", key, lesson)).length,
      results: records.results.filter(({ key, result }) => this.#add(player, "results", key, result)).length,
    };
  }

  #recordsOf(player: string): KeptRecords {
    const records = this.#records.get(player) ?? {
      highScores: new Map(),
      lessons: new Map(),
      results: new Map(),
    };
    this.#records.set(player, records);
    return records;
  }

  /** False if the key is in use. */
  #add(player: string, kind: keyof PlayerRecords, key: string, value: unknown): boolean {
    const kept = this.#recordsOf(player)[kind];
    const isNew = !kept.has(key);
    if (isNew) kept.set(key, value);
    return isNew;
  }
}
