import {
  type ChangeListener,
  type Commit,
  type GameRevision,
  type IdQuery,
  isAtRevision,
  type Pattern,
  type SavedGame,
  type Seating,
  type Store,
} from "@gridplay/host";
import type { IDBPTransaction } from "idb";
import type { Database, Holder, Schema } from "./database.ts";

const WRITTEN = ["games", "entries", "patterns", "scores", "lessons"] as const;

type Writing = IDBPTransaction<Schema, typeof WRITTEN, "readwrite">;

/** Every key that begins with `first`, from `[first, from]` on. An array sorts after any text or number. */
function keysUnder(first: string, from: number = Number.NEGATIVE_INFINITY): IDBKeyRange {
  return IDBKeyRange.bound([first, from], [first, []]);
}

function seatingOf(holders: readonly (Holder | null)[] = []): Seating {
  return [holders[0]?.player ?? null, holders[1]?.player ?? null];
}

async function isUnchanged(writing: Writing, expected: Commit | GameRevision): Promise<boolean> {
  const game = await writing.objectStore("games").get(expected.id);
  return isAtRevision(expected, game?.version ?? 0, seatingOf(game?.holders));
}

async function apply(
  writing: Writing,
  { id, format, version, entries, seated, ended, highScore, lessons = [] }: Commit,
): Promise<void> {
  const games = writing.objectStore("games");
  const holders = [...((await games.get(id))?.holders ?? [null, null])];
  for (const { seat, player } of seated) holders[seat] = { player };
  await games.put({ id, format, version: version + entries.length, holders, ended });
  for (const [index, entry] of entries.entries())
    await writing.objectStore("entries").put(entry, [id, version + index + 1]);
  if (highScore) await writing.objectStore("scores").put(highScore.score, [highScore.player, id]);
  for (const { player, key, lesson } of lessons)
    await writing.objectStore("lessons").put(lesson, [player, key]);
}

/** Puts `next` in a player's seat, if they have one. The game goes with its last player. */
async function reseat(writing: Writing, id: string, player: string, next: Holder | null): Promise<boolean> {
  const games = writing.objectStore("games");
  const game = await games.get(id);
  if (!game?.holders.some((holder) => holder?.player === player)) return false;
  const holders = game.holders.map((holder) => (holder?.player === player ? next : holder));
  if (holders.some((holder) => holder !== null)) await games.put({ ...game, holders });
  else await Promise.all([games.delete(id), writing.objectStore("entries").delete(keysUnder(id))]);
  return true;
}

/** Games, patterns and high scores in the browser's database. Every tab has its own, on the same data. */
export class IndexedStore implements Store {
  readonly #database: Database;
  readonly #otherTabs: BroadcastChannel;

  constructor(database: Database, name: string) {
    this.#database = database;
    this.#otherTabs = new BroadcastChannel(name);
  }

  commit(commit: Commit): Promise<boolean> {
    return this.commitWithRematch(commit);
  }

  commitWithRematch(commit: Commit, rematch?: Commit): Promise<boolean> {
    return this.#changeGames([commit.id], async (writing) => {
      if (!(await isUnchanged(writing, commit))) return false;
      await apply(writing, commit);
      if (rematch) await apply(writing, rematch);
      return true;
    });
  }

  async read(id: string, after: number): Promise<SavedGame | undefined> {
    const reading = (await this.#database()).transaction(["games", "entries"]);
    const [game, entries] = await Promise.all([
      reading.objectStore("games").get(id),
      reading.objectStore("entries").getAll(keysUnder(id, after + 1)),
      reading.done,
    ]);
    if (game === undefined) return undefined;
    const { format, version, holders } = game;
    const offers = [holders[0]?.offer ?? null, holders[1]?.offer ?? null] as const;
    return { format, version, seating: seatingOf(holders), entries, ...(offers.some(Boolean) && { offers }) };
  }

  async gameIds(player: string, { before, limit, unfinished }: IdQuery): Promise<string[]> {
    const range = before === undefined ? undefined : IDBKeyRange.upperBound(before, true);
    return (await (await this.#database()).getAll("games", range))
      .filter(
        ({ holders, ended }) => holders.some((held) => held?.player === player) && !(unfinished && ended),
      )
      .map(({ id }) => id)
      .reverse()
      .slice(0, limit);
  }

  async leave(id: string, player: string, version?: number): Promise<void> {
    await this.#changeGames([id], async (writing) => {
      const game = await writing.objectStore("games").get(id);
      return (version === undefined || game?.version === version) && reseat(writing, id, player, null);
    });
  }

  async offerSeat(id: string, player: string, codeHash: string): Promise<void> {
    await this.#changeGames([id], (writing) => reseat(writing, id, player, { player, offer: codeHash }));
  }

  takeSeat(
    id: string,
    player: string,
    codeHash: string,
    games: readonly GameRevision[] = [],
  ): Promise<boolean> {
    const ids = [...new Set([id, ...games.map((expected) => expected.id)])];
    return this.#changeGames(ids, async (writing) => {
      const holder = (await writing.objectStore("games").get(id))?.holders.find(
        (held) => held?.offer === codeHash,
      );
      if (!holder) return false;
      for (const expected of games) if (!(await isUnchanged(writing, expected))) return false;
      for (const each of ids) await reseat(writing, each, holder.player, { player });
      return true;
    });
  }

  watch(listener: ChangeListener): () => void {
    const report = ({ data }: MessageEvent<string>): void => listener(data);
    this.#otherTabs.addEventListener("message", report);
    return () => this.#otherTabs.removeEventListener("message", report);
  }

  async patterns(player: string, key?: string): Promise<unknown[]> {
    return (await this.#database()).getAll("patterns", key === undefined ? keysUnder(player) : [player, key]);
  }

  addPattern(player: string, key: string, pattern: Pattern, limit = Infinity): Promise<boolean> {
    return this.#write(async (writing) => {
      if (await writing.objectStore("patterns").count([player, key])) return false;
      if ((await writing.objectStore("patterns").count(keysUnder(player))) >= limit) return false;
      await writing.objectStore("patterns").add(pattern, [player, key]);
      return true;
    });
  }

  deletePattern(player: string, key: string): Promise<boolean> {
    return this.#write(async (writing) => {
      const found = await writing.objectStore("patterns").count([player, key]);
      await writing.objectStore("patterns").delete([player, key]);
      return found > 0;
    });
  }

  async highScores(player: string): Promise<unknown[]> {
    return (await this.#database()).getAll("scores", keysUnder(player));
  }

  async lessons(player: string, limit: number): Promise<unknown[]> {
    const { store } = (await this.#database()).transaction("lessons");
    const latest: unknown[] = [];
    let cursor = await store.openCursor(keysUnder(player), "prev");
    for (; cursor && latest.length < limit; cursor = await cursor.continue()) latest.push(cursor.value);
    return latest;
  }

  async deleteLessons(player: string): Promise<void> {
    await this.#write(async (writing) => {
      await writing.objectStore("lessons").delete(keysUnder(player));
      return true;
    });
  }

  /** Tells the other tabs of these games, if the work has changed them. */
  async #changeGames(ids: readonly string[], work: (writing: Writing) => Promise<boolean>): Promise<boolean> {
    const changed = await this.#write(work);
    if (changed) for (const id of ids) this.#otherTabs.postMessage(id);
    return changed;
  }

  /** One transaction, which is on the disk when this resolves. */
  async #write(work: (writing: Writing) => Promise<boolean>): Promise<boolean> {
    const writing = (await this.#database()).transaction(WRITTEN, "readwrite", { durability: "strict" });
    try {
      const [result] = await Promise.all([work(writing), writing.done]);
      return result;
    } catch (cause) {
      // The browser's own message for a full quota is empty.
      if (writing.error?.name !== "QuotaExceededError") throw cause;
      throw new Error("this browser's storage is full", { cause });
    }
  }
}
