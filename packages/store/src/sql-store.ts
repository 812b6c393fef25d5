import { setImmediate as nextTurn } from "node:timers/promises";
import type {
  ChangeListener,
  Commit,
  IdQuery,
  Pattern,
  Player,
  SavedGame,
  ServerStore,
} from "@gridplay/host";
import type { Database, Query, Transaction } from "./database.ts";
import { isCorruption } from "./errors.ts";
import { VERSION_QUERY } from "./migrations.ts";
import { type Queries, queriesFor } from "./queries.ts";
import { WriteQueue } from "./write-queue.ts";

const AFTER_EVERY_ID = "~";

/** A damaged row comes out as undefined, which the host reports or skips. */
function decode(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** The entries of one commit that come after a version. */
function entriesAfter(after: number, commit: { version: number; entries: string }): unknown[] {
  const entries = decode(commit.entries);
  return Array.isArray(entries) ? entries.slice(after - commit.version) : [undefined];
}

/** The store on either database. */
export class SqlStore implements ServerStore {
  readonly #database: Database;
  readonly #queries: Queries;
  readonly #writes: WriteQueue;
  #closing: Promise<void> | undefined;

  constructor(database: Database) {
    this.#database = database;
    this.#queries = queriesFor(database.dialect);
    this.#writes = new WriteQueue(database);
  }

  commit({ id, format, version, entries, seated, ended, highScore }: Commit): Promise<boolean> {
    const { addGame, advanceGame, addCommit, addSeat, endSeats, addHighScore } = this.#queries;
    const next = version + entries.length;
    return this.#writes.write(id, async (transaction) => {
      // The check of the version comes first, so that a conflict leaves nothing to undo.
      const claim =
        version === 0
          ? addGame(id, format, next, entries[0]?.time ?? null)
          : advanceGame(id, format, version, next);
      if ((await transaction.run(claim)) === 0) return false;
      await transaction.run(addCommit(id, next, JSON.stringify(entries)));
      for (const { seat, player } of seated) await transaction.run(addSeat(id, seat, player));
      if (ended) await transaction.run(endSeats(id));
      if (highScore)
        await transaction.run(addHighScore(highScore.player, id, JSON.stringify(highScore.score)));
      transaction.announce(id);
      return true;
    });
  }

  async read(id: string, after: number): Promise<SavedGame | undefined> {
    const { game, commits } = this.#queries;
    const head = await this.#database.one(game(id));
    if (head === undefined) return undefined;
    const { format, version, first, second } = head;
    const saved = { format, version, seating: [first, second], entries: [] } as const;
    if (version <= after) return saved;
    // SQLite answers without a wait, so a list that replays game after game would hold up everyone's moves.
    if (after === 0) await nextTurn();
    const rows = await this.#database.all(commits(id, after, version)).catch((error: unknown) => {
      // Report a damaged page as missing entries of this game, and not as an outage.
      if (isCorruption(error)) return [];
      throw error;
    });
    // Between the two statements a game can only grow, or go as a whole.
    if (rows.length === 0 && (await this.#database.one(game(id))) === undefined) return undefined;
    return { ...saved, entries: rows.flatMap((row) => entriesAfter(after, row)) };
  }

  async gameIds(player: string, { before = AFTER_EVERY_ID, limit, unfinished }: IdQuery): Promise<string[]> {
    const query = unfinished ? this.#queries.unfinishedGames : this.#queries.games;
    return (await this.#database.all(query(player, before, limit))).map(({ id }) => id);
  }

  async leave(id: string, player: string): Promise<void> {
    await this.#changeSeats(id, async (transaction) => {
      if ((await transaction.run(this.#queries.freeSeat(id, player))) === 0) return false;
      await transaction.run(this.#queries.dropIfEmpty(id));
      return true;
    });
  }

  async offerSeat(id: string, player: string, codeHash: string): Promise<void> {
    await this.#changes(id, this.#queries.offerSeat(id, player, codeHash));
  }

  takeSeat(id: string, player: string, codeHash: string): Promise<boolean> {
    const take = this.#queries.takeSeat(id, player, codeHash);
    return this.#changeSeats(id, async (transaction) => (await transaction.run(take)) > 0);
  }

  watch(listener: ChangeListener): () => void {
    return this.#database.watch(listener);
  }

  patterns(player: string): Promise<unknown[]> {
    return this.#documents(this.#queries.patterns(player));
  }

  addPattern(player: string, key: string, pattern: Pattern): Promise<boolean> {
    return this.#changes(`${player} ${key}`, this.#queries.addPattern(player, key, JSON.stringify(pattern)));
  }

  deletePattern(player: string, key: string): Promise<boolean> {
    return this.#changes(`${player} ${key}`, this.#queries.deletePattern(player, key));
  }

  highScores(player: string): Promise<unknown[]> {
    return this.#documents(this.#queries.highScores(player));
  }

  async addPlayer({ id, name }: Player, tokenHash: string): Promise<void> {
    await this.#changes(id, this.#queries.addPlayer(tokenHash, id, name ?? null));
  }

  async findPlayer(tokenHash: string): Promise<Player | undefined> {
    const row = await this.#database.one(this.#queries.player(tokenHash));
    return row && (row.name === null ? { id: row.id } : { id: row.id, name: row.name });
  }

  async dropUnplayed(before: number): Promise<number> {
    const { unplayedGames, dropIfUnplayed } = this.#queries;
    let total = 0;
    for (;;) {
      const games = await this.#database.all(unplayedGames(before));
      const dropped = await Promise.all(games.map(({ id }) => this.#changes(id, dropIfUnplayed(id))));
      if (!dropped.includes(true)) return total;
      total += dropped.filter(Boolean).length;
    }
  }

  async ping(): Promise<void> {
    await this.#database.one(VERSION_QUERY);
  }

  close(): Promise<void> {
    this.#closing ??= this.#writes.settled().then(() => this.#database.close());
    return this.#closing;
  }

  /** Whether a statement changed any row. */
  #changes(key: string, query: Query): Promise<boolean> {
    return this.#writes.write(key, async (transaction) => (await transaction.run(query)) > 0);
  }

  /** The game is locked first, or two players who leave at once would each see the other still seated. */
  #changeSeats(id: string, change: (transaction: Transaction) => Promise<boolean>): Promise<boolean> {
    return this.#writes.write(id, async (transaction) => {
      await transaction.run(this.#queries.lockGame(id));
      const changed = await change(transaction);
      if (changed) transaction.announce(id);
      return changed;
    });
  }

  async #documents(query: Query<{ json: string }>): Promise<unknown[]> {
    return (await this.#database.all(query)).map(({ json }) => decode(json));
  }
}
