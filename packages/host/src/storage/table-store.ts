import type { Entry, Pair } from "@gridplay/core";
import {
  type ChangeListener,
  type Collection,
  type Commit,
  type GameRevision,
  type IdQuery,
  type Item,
  type ItemQuery,
  isAtRevision,
  type OwnedItem,
  type SavedGame,
  type Store,
  throwUnavailable,
} from "./store.ts";

/** Who sits in a seat, and the hash of the code with which they have offered it. */
interface Holder {
  readonly player: string;
  readonly offer?: string;
}

/** A game without its entries. Browsers have it stored in this shape. */
export interface GameRow {
  readonly id: string;
  readonly format: number;
  readonly version: number;
  readonly holders: readonly (Holder | null)[];
  readonly ended: boolean;
}

/** The tables inside one transaction. Where a `key` is left out, all of the player's collection is meant. */
export interface Tables {
  game(id: string): Promise<GameRow | undefined>;
  games(): Promise<GameRow[]>;
  entries(id: string, after: number): Promise<unknown[]>;
  /** Writes a game's row, and appends the entries that have brought it to its version. */
  putGame(game: GameRow, entries: readonly Entry[]): Promise<void>;
  deleteGame(id: string): Promise<void>;
  items(player: string, collection: Collection, query: ItemQuery): Promise<Item[]>;
  countItems(player: string, collection: Collection, key?: string): Promise<number>;
  putItem(item: OwnedItem): Promise<void>;
  deleteItems(player: string, collection: Collection, key?: string): Promise<void>;
}

function perHolder(game: GameRow | undefined, field: keyof Holder): Pair<string | null> {
  return [game?.holders[0]?.[field] ?? null, game?.holders[1]?.[field] ?? null];
}

async function isUnchanged(tables: Tables, expected: Commit | GameRevision): Promise<boolean> {
  const game = await tables.game(expected.id);
  return isAtRevision(expected, game?.version ?? 0, perHolder(game, "player"));
}

/** False if its key is in use. */
async function addItem(tables: Tables, item: OwnedItem): Promise<boolean> {
  const isNew = (await tables.countItems(item.player, item.collection, item.key)) === 0;
  if (isNew) await tables.putItem(item);
  return isNew;
}

async function applyCommit(tables: Tables, commit: Commit): Promise<void> {
  const { id, format, version, entries, seated, ended, items = [] } = commit;
  const holders = [...((await tables.game(id))?.holders ?? [null, null])];
  for (const { seat, player } of seated) holders[seat] = { player };
  await tables.putGame({ id, format, version: version + entries.length, holders, ended }, entries);
  for (const item of items) await addItem(tables, item);
}

/** Puts `next` in a player's seat, if they have one. The game goes with its last player. */
async function reseat(tables: Tables, id: string, player: string, next: Holder | null): Promise<boolean> {
  const game = await tables.game(id);
  if (!game?.holders.some((holder) => holder?.player === player)) return false;
  const holders = game.holders.map((holder) => (holder?.player === player ? next : holder));
  if (holders.some((holder) => holder !== null)) await tables.putGame({ ...game, holders }, []);
  else await tables.deleteGame(id);
  return true;
}

/** A store on plain tables of keys and values: those in memory, or those of a browser's database. */
export abstract class TableStore implements Store {
  readonly isOverNetwork: boolean = false;

  /** Runs work that no other write can come between. What it has written is durable when this resolves. */
  protected abstract transaction<T>(
    mode: "readonly" | "readwrite",
    work: (tables: Tables) => Promise<T>,
  ): Promise<T>;

  /** Tells the other stores on the same tables that a game has changed. */
  protected abstract announce(id: string): void;

  abstract watch(listener: ChangeListener): () => void;

  commit(commit: Commit, rematch?: Commit): Promise<boolean> {
    return this.#change([commit.id], async (tables) => {
      if (!(await isUnchanged(tables, commit))) return false;
      await applyCommit(tables, commit);
      if (rematch) await applyCommit(tables, rematch);
      return true;
    });
  }

  read(id: string, after: number): Promise<SavedGame | undefined> {
    return this.#read(async (tables) => {
      const [game, entries] = await Promise.all([tables.game(id), tables.entries(id, after)]);
      if (game === undefined) return undefined;
      const [seating, offers] = [perHolder(game, "player"), perHolder(game, "offer")];
      return { format: game.format, version: game.version, seating, offers, entries };
    });
  }

  async gameIds(player: string, { before, limit, unfinished }: IdQuery): Promise<string[]> {
    return (await this.#read((tables) => tables.games()))
      .filter((game) => perHolder(game, "player").includes(player) && !(unfinished && game.ended))
      .map(({ id }) => id)
      .filter((id) => before === undefined || id < before)
      .sort()
      .reverse()
      .slice(0, limit);
  }

  async leave(id: string, player: string, version?: number): Promise<void> {
    await this.#change([id], async (tables) => {
      const isCurrent = version === undefined || (await tables.game(id))?.version === version;
      return isCurrent && reseat(tables, id, player, null);
    });
  }

  async offerSeat(id: string, player: string, codeHash: string): Promise<void> {
    await this.#change([id], (tables) => reseat(tables, id, player, { player, offer: codeHash }));
  }

  takeSeat(id: string, player: string, hash: string, games: readonly GameRevision[] = []): Promise<boolean> {
    const ids = [...new Set([id, ...games.map((expected) => expected.id)])];
    return this.#change(ids, async (tables) => {
      const holder = (await tables.game(id))?.holders.find((held) => held?.offer === hash);
      if (!holder) return false;
      for (const expected of games) if (!(await isUnchanged(tables, expected))) return false;
      for (const each of ids) await reseat(tables, each, holder.player, { player });
      return true;
    });
  }

  items(player: string, collection: Collection, query: ItemQuery = {}): Promise<Item[]> {
    return this.#read((tables) => tables.items(player, collection, query));
  }

  addItems(player: string, collection: Collection, items: readonly Item[], limit?: number): Promise<number> {
    return this.#change([], async (tables) => {
      const room = limit === undefined ? Infinity : limit - (await tables.countItems(player, collection));
      let added = 0;
      for (const item of items)
        if (added < room && (await addItem(tables, { player, collection, ...item }))) added++;
      return added;
    });
  }

  deleteItems(player: string, collection: Collection, key?: string): Promise<boolean> {
    return this.#change([player], async (tables) => {
      const count = await tables.countItems(player, collection, key);
      await tables.deleteItems(player, collection, key);
      return count > 0;
    });
  }

  #read<T>(work: (tables: Tables) => Promise<T>): Promise<T> {
    return this.transaction("readonly", work).catch(throwUnavailable);
  }

  /** Announces these ids, if the work says that it has changed anything. */
  async #change<T>(ids: readonly string[], work: (tables: Tables) => Promise<T>): Promise<T> {
    const changed = await this.transaction("readwrite", work).catch(throwUnavailable);
    if (changed) for (const id of ids) this.announce(id);
    return changed;
  }
}
