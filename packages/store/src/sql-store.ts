import { setImmediate as nextTurn } from "node:timers/promises";
import {
  type ChangeListener,
  type ClockStore,
  type Commit,
  type GameRevision,
  type IdQuery,
  isAtRevision,
  type KeyedLesson,
  type PlayerRecords,
  type SavedGame,
  type ServerStore,
  type TournamentStore,
} from "@gridplay/host";
import type { Pattern, Player } from "@gridplay/protocol";
import { type Access, decode } from "./access.ts";
import { clockStore } from "./clocks.ts";
import type { Database, Query, Transaction } from "./database.ts";
import { isCorruption } from "./errors.ts";
import { checkSchema } from "./migrations.ts";
import { type Queries, queriesFor, READ_AT_ONCE } from "./queries.ts";
import { tournamentStore } from "./tournaments.ts";

const AFTER_EVERY_ID = "~";
/** The largest number that PostgreSQL's `integer` holds. */
const AFTER_EVERY_VERSION = 2 ** 31 - 1;
const MEASURED_AT_ONCE = 20;

/** The entries of one commit that come after a version. */
function entriesAfter(after: number, commit: { reached: number | null; entries: string | null }): unknown[] {
  if (commit.reached === null) return [];
  const entries = decode(commit.entries ?? "");
  return Array.isArray(entries) ? entries.slice(after - commit.reached) : [undefined];
}

/** The store on either database. Whatever changes a game's seats locks the game's row first. */
export class SqlStore implements ServerStore {
  readonly isRemote: boolean;
  readonly clocks: ClockStore;
  readonly tournaments: TournamentStore;
  readonly #database: Database;
  readonly #queries: Queries;
  #schemaCheck: Promise<void> | undefined;
  readonly #writes = new Set<Promise<unknown>>();
  #pinging: Promise<void> | undefined;
  #closing: Promise<void> | undefined;

  constructor(database: Database, { isRemote = false } = {}) {
    this.isRemote = isRemote;
    this.#database = database;
    this.#queries = queriesFor(database.dialect);
    const access: Access = { select: (query) => this.#select(query), write: (work) => this.#write(work) };
    this.clocks = clockStore(database.dialect, access);
    this.tournaments = tournamentStore(database.dialect, access);
  }

  commit(commit: Commit): Promise<boolean> {
    return this.#track(this.#database.commit(commit));
  }

  commitWithRematch(commit: Commit, rematch: Commit): Promise<boolean> {
    return this.#track(this.#database.commit(commit, rematch));
  }

  async read(id: string, after: number): Promise<SavedGame | undefined> {
    const { game, gameWithCommits } = this.#queries;
    // SQLite answers without a wait, so a list that replays game after game would hold up everyone's moves.
    if (after === 0) await nextTurn();
    const rows = await this.#select(gameWithCommits(id, Math.min(after, AFTER_EVERY_VERSION))).catch(
      async (error: unknown) => {
        // Report a damaged page as missing entries of this game, and not as an outage.
        if (!isCorruption(error)) throw error;
        return (await this.#select(game(id))).map((row) => ({ ...row, reached: null, entries: null }));
      },
    );
    if (rows[0] === undefined) return undefined;
    const { format, version, first, second, firstOffer, secondOffer } = rows[0];
    return {
      format,
      version,
      seating: [first, second],
      ...((firstOffer ?? secondOffer) !== null && { offers: [firstOffer, secondOffer] }),
      entries: rows.flatMap((row) => entriesAfter(after, row)),
    };
  }

  async gameIds(player: string, { before = AFTER_EVERY_ID, limit, unfinished }: IdQuery): Promise<string[]> {
    const query = unfinished ? this.#queries.unfinishedGames : this.#queries.games;
    return (await this.#select(query(player, before, limit))).map(({ id }) => id);
  }

  leave(id: string, player: string, version?: number): Promise<void> {
    const { lockGame, freeSeat, dropIfEmpty } = this.#queries;
    return this.#write(async (transaction) => {
      const [game] = await transaction.all(lockGame(id));
      if (version !== undefined && game?.version !== version) return;
      if ((await transaction.run(freeSeat(id, player))) === 0) return;
      await transaction.run(dropIfEmpty(id));
      transaction.announce(id);
    });
  }

  offerSeat(id: string, player: string, codeHash: string): Promise<void> {
    return this.#write(async (transaction) => {
      await transaction.all(this.#queries.lockGame(id));
      await transaction.run(this.#queries.offerSeat(id, player, codeHash));
    });
  }

  takeSeat(
    id: string,
    player: string,
    codeHash: string,
    games: readonly GameRevision[] = [],
  ): Promise<boolean> {
    const { lockGame, game, offeringPlayer, moveSeat } = this.#queries;
    // Servers that all take their locks in the same order cannot deadlock.
    const ids = [...new Set([id, ...games.map((expected) => expected.id)])].sort();
    return this.#write(async (transaction) => {
      for (const each of ids) await transaction.all(lockGame(each));
      for (const expected of games) {
        const [row] = await transaction.all(game(expected.id));
        if (!row || !isAtRevision(expected, row.version, [row.first, row.second])) return false;
      }
      const [holder] = await transaction.all(offeringPlayer(id, codeHash));
      if (holder === undefined) return false;
      for (const each of ids)
        if ((await transaction.run(moveSeat(each, holder.player, player))) > 0) transaction.announce(each);
      return true;
    });
  }

  watch(listener: ChangeListener): () => void {
    return this.#database.watch(listener);
  }

  patterns(player: string, key?: string): Promise<unknown[]> {
    const { pattern, patterns } = this.#queries;
    return this.#documents(key === undefined ? patterns(player) : pattern(player, key));
  }

  addPattern(player: string, key: string, pattern: Pattern, limit = Infinity): Promise<boolean> {
    const { countPatterns, addPattern } = this.#queries;
    return this.#write(async (transaction) => {
      await transaction.lock(`patterns of ${player}`);
      const [saved] = await transaction.all(countPatterns(player));
      if (Number(saved?.count) >= limit) return false;
      return (await transaction.run(addPattern(player, key, JSON.stringify(pattern)))) > 0;
    });
  }

  async deletePattern(player: string, key: string): Promise<boolean> {
    return (await this.#run(this.#queries.deletePattern(player, key))) > 0;
  }

  highScores(player: string): Promise<unknown[]> {
    return this.#inPages((after) => this.#queries.highScores(player, after));
  }

  async lessons(player: string, limit: number): Promise<KeyedLesson<unknown>[]> {
    const rows = await this.#select(this.#queries.lessons(player, limit));
    return rows.map(({ key, json }) => ({ key, lesson: decode(json) }));
  }

  results(player: string): Promise<unknown[]> {
    return this.#inPages((after) => this.#queries.results(player, after));
  }

  addRecords(player: string, records: PlayerRecords): Promise<Record<keyof PlayerRecords, number>> {
    const { addHighScore, addLesson, addResult } = this.#queries;
    return this.#write(async (transaction) => {
      await transaction.lock(`records of ${player}`);
      const added = { highScores: 0, lessons: 0, results: 0 };
      for (const score of records.highScores)
        added.highScores += await transaction.run(addHighScore(player, score.gameId, JSON.stringify(score)));
      for (const { key, lesson } of records.lessons)
        added.lessons += await transaction.run(addLesson(player, key, JSON.stringify(lesson)));
      for (const { key, result } of records.results)
        added.results += await transaction.run(addResult(player, key, JSON.stringify(result)));
      return added;
    });
  }

  deleteLessons(player: string): Promise<void> {
    return this.#write(async (transaction) => {
      await transaction.run(this.#queries.deleteLessons(player));
      transaction.announce(player);
    });
  }

  async usage(player: string): Promise<{ characters: number; unfinished: number }> {
    const usage = { characters: 0, unfinished: 0 };
    for (const { characters } of await this.#select(this.#queries.recordSizes(player)))
      usage.characters += Number(characters);
    for (let before: string | undefined = AFTER_EVERY_ID; before !== undefined; await nextTurn()) {
      const query: Query<{ id: string; ended: number; characters: unknown }> = this.#queries.gameSizes(
        player,
        before,
        MEASURED_AT_ONCE,
      );
      const games = await this.#select(query);
      for (const { characters, ended } of games) {
        usage.characters += Number(characters);
        usage.unfinished += 1 - ended;
      }
      before = games[MEASURED_AT_ONCE - 1]?.id;
    }
    return usage;
  }

  async addPlayer({ id, name }: Player, tokenHash: string): Promise<void> {
    await this.#run(this.#queries.addPlayer(tokenHash, id, name ?? null));
  }

  async findPlayer(tokenHash: string): Promise<Player | undefined> {
    const [row] = await this.#select(this.#queries.player(tokenHash));
    return row && (row.name === null ? { id: row.id } : { id: row.id, name: row.name });
  }

  async dropUnplayed(before: number): Promise<number> {
    const { unplayedGames, dropIfUnplayed } = this.#queries;
    let total = 0;
    for (;;) {
      const ids = (await this.#select(unplayedGames(before))).map(({ id }) => id).sort();
      if (ids.length === 0) return total;
      total += await this.#write(async (transaction) => {
        let dropped = 0;
        for (const id of ids) dropped += await transaction.run(dropIfUnplayed(id));
        return dropped;
      });
    }
  }

  ping(): Promise<void> {
    this.#pinging ??= checkSchema(this.#database).finally(() => {
      this.#pinging = undefined;
    });
    return this.#pinging;
  }

  close(): Promise<void> {
    this.#closing ??= Promise.allSettled(this.#writes).then(() => this.#database.close());
    return this.#closing;
  }

  /** Checks the schema beside the read. A newer schema is the error to give, even if it has broken the read. */
  async #select<Row>(query: Query<Row>): Promise<Row[]> {
    const [schema, rows] = await Promise.allSettled([this.#checkOncePerTurn(), this.#database.all(query)]);
    if (schema.status === "rejected") throw schema.reason;
    if (rows.status === "rejected") throw rows.reason;
    return rows.value;
  }

  /** The reads of one turn of the event loop share a check. A write always has its own. */
  #checkOncePerTurn(): Promise<void> {
    if (this.#schemaCheck === undefined) {
      this.#schemaCheck = this.ping();
      setImmediate(() => (this.#schemaCheck = undefined));
    }
    return this.#schemaCheck;
  }

  async #documents(query: Query<{ json: string }>): Promise<unknown[]> {
    return (await this.#select(query)).map(({ json }) => decode(json));
  }

  /** Other players' requests go through between the pages. */
  async #inPages(page: (after: string) => Query<{ key: string; json: string }>): Promise<unknown[]> {
    const all: unknown[] = [];
    for (let after: string | undefined = ""; after !== undefined; ) {
      const rows: { key: string; json: string }[] = await this.#select(page(after));
      all.push(...rows.map(({ json }) => decode(json)));
      after = rows[READ_AT_ONCE - 1]?.key;
      if (after !== undefined) await nextTurn();
    }
    return all;
  }

  #run(query: Query): Promise<number> {
    return this.#write((transaction) => transaction.run(query));
  }

  #write<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    return this.#track(this.#database.write(work));
  }

  #track<T>(write: Promise<T>): Promise<T> {
    this.#writes.add(write);
    return write.finally(() => this.#writes.delete(write));
  }
}
