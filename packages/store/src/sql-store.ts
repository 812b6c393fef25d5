import { setImmediate as nextTurn } from "node:timers/promises";
import type {
  ChangeListener,
  ClockStore,
  Collection,
  Commit,
  GameRevision,
  IdQuery,
  Item,
  ItemQuery,
  SavedGame,
  ServerStore,
  TournamentStore,
} from "@gridplay/host";
import { throwUnavailable } from "@gridplay/host";
import type { Player } from "@gridplay/protocol";
import {
  type Database,
  decode,
  GAME_ROWS,
  type GameRow,
  ITEM_TABLES,
  idsOf,
  insertItem,
  isCorruption,
  isUnchanged,
  SELECT_GAME,
  type Transaction,
} from "./database.ts";
import { checkSchema } from "./migrations.ts";
import { tournamentStore } from "./tournaments.ts";

const AFTER_EVERY_ID = "~";
/** The largest number that PostgreSQL's `integer` holds. */
const AFTER_EVERY_VERSION = 2 ** 31 - 1;
/** Long work is done in steps of these sizes, so that it never holds up a move for long. */
const AT_ONCE = { itemsRead: 1000, gamesMeasured: 20, gamesDropped: 100 };

const LOCK_GAME = "update games set version = version where id = ? returning version";
const SELECT_GAME_WITH_COMMITS = `
  select commits.version as reached, entries, ${GAME_ROWS}
  left join commits on commits.game_id = id and commits.version > ?
  where id = ? order by commits.version`;
const SELECT_GAME_SIZES = `
  select game_id as id, ended,
    (select sum(length(entries)) from commits where commits.game_id = seats.game_id) as characters
  from seats where player = ? and game_id < ? order by game_id desc limit ${AT_ONCE.gamesMeasured}`;
const SAVE_UPTIME =
  "insert into uptimes (id, since, until) values (?, ?, ?) on conflict (id) do update set until = excluded.until";
const DROP_UNPLAYED = `
  delete from games where unplayed_since is not null and id in (
    select id from games where unplayed_since < ? and deadline is null limit ${AT_ONCE.gamesDropped})`;

/** A game with one of its commits, if it has any that were asked for. */
type CommitRow = GameRow & { readonly reached?: number | null; readonly entries?: string | null };
type SizeRow = { readonly id: string; readonly ended: number; readonly characters: unknown };
type ItemRow = { readonly key: string; readonly json: string };

/** The entries of one commit that come after a version. */
function entriesAfter(after: number, { reached = null, entries }: CommitRow): unknown[] {
  if (reached === null) return [];
  const decoded = decode(entries ?? "");
  return Array.isArray(decoded) ? decoded.slice(after - reached) : [undefined];
}

/** The store on either database. Whatever changes a game's seats locks the game's row first. */
export class SqlStore implements ServerStore {
  readonly isOverNetwork: boolean;
  readonly #database: Database;
  #schemaCheck: Promise<void> | undefined;
  readonly #writes = new Set<Promise<unknown>>();
  #closing: Promise<void> | undefined;

  readonly tournaments: TournamentStore = tournamentStore({
    all: (sql, ...values) => this.#select(sql, ...values),
    write: (work) => this.#write(work),
  });

  readonly clocks: ClockStore = {
    nextDeadline: async () => {
      const sql = "select deadline from games where deadline is not null order by deadline limit 1";
      return (await this.#select<{ deadline: number }>(sql))[0]?.deadline;
    },
    dueGames: async (by) =>
      idsOf(await this.#select("select id from games where deadline <= ? order by deadline", by)),
    saveUptime: ({ id, since, until }) => this.#run(SAVE_UPTIME, id, since, until),
    uptimes: () => this.#select("select id, since, until from uptimes order by since"),
    dropUptimes: (before) => this.#run("delete from uptimes where until < ?", before),
  };

  constructor(database: Database) {
    this.isOverNetwork = database.isOverNetwork;
    this.#database = database;
  }

  commit(commit: Commit, rematch?: Commit): Promise<boolean> {
    return this.#track(this.#database.commit(commit, rematch));
  }

  async read(id: string, after: number): Promise<SavedGame | undefined> {
    // SQLite answers without a wait, so a list that replays game after game would hold up everyone's moves.
    if (after === 0) await nextTurn();
    const from = Math.min(after, AFTER_EVERY_VERSION);
    const rows = await this.#select<CommitRow>(SELECT_GAME_WITH_COMMITS, from, id).catch((error: Error) => {
      // Report a damaged page as missing entries of this game, and not as an outage.
      if (isCorruption(error.cause)) return this.#select<CommitRow>(SELECT_GAME, id);
      throw error;
    });
    if (rows[0] === undefined) return undefined;
    const { format, version, first, second, first_offer, second_offer } = rows[0];
    const entries = rows.flatMap((row) => entriesAfter(after, row));
    return { format, version, seating: [first, second], offers: [first_offer, second_offer], entries };
  }

  async gameIds(player: string, { before = AFTER_EVERY_ID, limit, unfinished }: IdQuery): Promise<string[]> {
    const sql = `select game_id as id from seats where player = ? and game_id < ? ${unfinished ? "and ended = 0" : ""}
      order by game_id desc limit ?`;
    return idsOf(await this.#select(sql, player, before, limit));
  }

  async sharedGameIds(player: string): Promise<string[]> {
    const sql = `select game_id as id from seats as own where player = ? and ended <> 1
      and exists (select 1 from seats where game_id = own.game_id and seat <> own.seat) order by game_id`;
    return idsOf(await this.#select(sql, player));
  }

  leave(id: string, player: string, version?: number): Promise<void> {
    return this.#write(async ({ all, run, announce }) => {
      const [game] = await all<{ version: number }>(LOCK_GAME, id);
      if (version !== undefined && game?.version !== version) return;
      if ((await run("delete from seats where game_id = ? and player = ?", id, player)) === 0) return;
      await run("delete from games where id = ? and not exists (select 1 from seats where game_id = id)", id);
      await announce([id]);
    });
  }

  offerSeat(id: string, player: string, codeHash: string): Promise<void> {
    return this.#write(async ({ all, run }) => {
      await all(LOCK_GAME, id);
      await run("update seats set offer_hash = ? where game_id = ? and player = ?", codeHash, id, player);
    });
  }

  takeSeat(id: string, player: string, hash: string, games: readonly GameRevision[] = []): Promise<boolean> {
    // Servers that all take their locks in the same order cannot deadlock.
    const ids = [...new Set([id, ...idsOf(games)])].sort();
    return this.#write(async ({ all, run, announce }) => {
      for (const each of ids) await all(LOCK_GAME, each);
      for (const game of games)
        if (!isUnchanged(game, (await all<GameRow>(SELECT_GAME, game.id))[0])) return false;
      const offering = "select player from seats where game_id = ? and offer_hash = ?";
      const [holder] = await all<{ player: string }>(offering, id, hash);
      if (holder === undefined) return false;
      const move = "update seats set player = ?, offer_hash = null where game_id = ? and player = ?";
      for (const each of ids) await run(move, player, each, holder.player);
      await announce([...ids, player, holder.player]);
      return true;
    });
  }

  watch(listener: ChangeListener): () => void {
    return this.#database.watch(listener);
  }

  async items(player: string, collection: Collection, query: ItemQuery = {}): Promise<Item[]> {
    const { table, key, value } = ITEM_TABLES[collection];
    const ofPlayer = `select ${key} as key, ${value} as json from ${table} where player = ?`;
    const select = async (rest: string, given: unknown): Promise<Item[]> => {
      const rows = await this.#select<ItemRow>(`${ofPlayer} ${rest}`, player, given);
      return rows.map((row) => ({ key: row.key, value: decode(row.json) }));
    };
    if (query.key !== undefined) return select(`and ${key} = ?`, query.key);
    if (query.last !== undefined) return (await select(`order by ${key} desc limit ?`, query.last)).reverse();
    const nextPage = `and ${key} > ? order by ${key} limit ${AT_ONCE.itemsRead}`;
    for (const items: Item[] = []; ; await nextTurn()) {
      const page = await select(nextPage, items.at(-1)?.key ?? "");
      items.push(...page);
      if (page.length < AT_ONCE.itemsRead) return items;
    }
  }

  addItems(player: string, collection: Collection, items: readonly Item[], limit?: number): Promise<number> {
    return this.#write(async ({ all, run, lock }) => {
      await lock(`${collection} of ${player}`);
      const counting = `select count(*) as count from ${ITEM_TABLES[collection].table} where player = ?`;
      const [counted] = limit === undefined ? [] : await all<{ count: unknown }>(counting, player);
      const room = (limit ?? Infinity) - Number(counted?.count ?? 0);
      let added = 0;
      for (const { key, value } of items)
        if (added < room) added += await run(insertItem(collection), player, key, JSON.stringify(value));
      return added;
    });
  }

  deleteItems(player: string, collection: Collection, key?: string): Promise<boolean> {
    const columns = ITEM_TABLES[collection];
    const sql = `delete from ${columns.table} where player = ?`;
    return this.#write(async ({ run, announce }) => {
      await announce([player]);
      const deleting =
        key === undefined ? run(sql, player) : run(`${sql} and ${columns.key} = ?`, player, key);
      return (await deleting) > 0;
    });
  }

  async usage(player: string): Promise<{ characters: number; unfinished: number }> {
    const usage = { characters: 0, unfinished: 0 };
    const sums = Object.values(ITEM_TABLES).map(({ table, value }) =>
      this.#select<{ sum: unknown }>(
        `select sum(length(${value})) as sum from ${table} where player = ?`,
        player,
      ),
    );
    for (const [row] of await Promise.all(sums)) usage.characters += Number(row?.sum);
    for (let before: string | undefined = AFTER_EVERY_ID; before !== undefined; await nextTurn()) {
      const games: SizeRow[] = await this.#select(SELECT_GAME_SIZES, player, before);
      for (const { characters, ended } of games) {
        usage.characters += Number(characters);
        usage.unfinished += Number(ended === 0);
      }
      before = games[AT_ONCE.gamesMeasured - 1]?.id;
    }
    return usage;
  }

  addPlayer({ id, name }: Player, tokenHash: string): Promise<void> {
    const sql = "insert into players (token_hash, id, name) values (?, ?, ?)";
    return this.#run(sql, tokenHash, id, name ?? null);
  }

  async findPlayer(tokenHash: string): Promise<Player | undefined> {
    const sql = "select id, name from players where token_hash = ?";
    const [row] = await this.#select<{ id: string; name: string | null }>(sql, tokenHash);
    return row && (row.name === null ? { id: row.id } : { id: row.id, name: row.name });
  }

  async dropUnplayed(before: number): Promise<number> {
    for (let total = 0; ; ) {
      const dropped = await this.#write(({ run }) => run(DROP_UNPLAYED, before));
      if (dropped === 0) return total;
      total += dropped;
    }
  }

  /** Every read makes this check, so those of one turn of the event loop share one. A write always has its own. */
  ping(): Promise<void> {
    if (this.#schemaCheck === undefined) {
      const forget = (): void => (this.#schemaCheck = undefined);
      this.#schemaCheck = checkSchema(this.#database);
      this.#schemaCheck.then(() => setImmediate(forget), forget);
    }
    return this.#schemaCheck;
  }

  close(): Promise<void> {
    this.#closing ??= Promise.allSettled(this.#writes).then(() => this.#database.close());
    return this.#closing;
  }

  /** Checks the schema beside the read. A newer schema is the error to give, even if it has broken the read. */
  async #select<Row>(sql: string, ...values: unknown[]): Promise<Row[]> {
    const [schema, rows] = await Promise.allSettled([this.ping(), this.#database.all<Row>(sql, ...values)]);
    if (schema.status === "rejected") throwUnavailable(schema.reason);
    if (rows.status === "rejected") throwUnavailable(rows.reason);
    return rows.value;
  }

  async #run(sql: string, ...values: unknown[]): Promise<void> {
    await this.#write(({ run }) => run(sql, ...values));
  }

  #write<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    return this.#track(this.#database.write(work));
  }

  #track<T>(write: Promise<T>): Promise<T> {
    this.#writes.add(write);
    return write.catch(throwUnavailable).finally(() => this.#writes.delete(write));
  }
}
