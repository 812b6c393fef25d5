import type {
  ChangeListener,
  Commit,
  GameRevision,
  IdQuery,
  KeyedLesson,
  PlayerRecords,
  SavedGame,
  Store,
} from "@gridplay/host";
import type { Pattern } from "@gridplay/protocol";
import type { Database } from "./database.ts";
import { addNew, apply, isUnchanged, keysUnder, reseat, seatingOf, WRITTEN, type Writing } from "./rows.ts";

/** Games, patterns and the player's records in the browser's database. Every tab has its own, on the same data. */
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

  async lessons(player: string, limit: number): Promise<KeyedLesson<unknown>[]> {
    const { store } = (await this.#database()).transaction("lessons");
    const latest: KeyedLesson<unknown>[] = [];
    let cursor = await store.openCursor(keysUnder(player), "prev");
    for (; cursor && latest.length < limit; cursor = await cursor.continue())
      latest.push({ key: cursor.key[1], lesson: cursor.value });
    return latest;
  }

  async deleteLessons(player: string): Promise<void> {
    await this.#write((writing) => writing.objectStore("lessons").delete(keysUnder(player)));
  }

  async results(player: string): Promise<unknown[]> {
    return (await this.#database()).getAll("results", keysUnder(player));
  }

  addRecords(
    player: string,
    { highScores, lessons, results }: PlayerRecords,
  ): Promise<Record<keyof PlayerRecords, number>> {
    return this.#write(async (writing) => ({
      highScores: await addNew(
        writing,
        "scores",
        player,
        highScores.map((score) => [score.gameId, score]),
      ),
      lessons: await addNew(
        writing,
        "lessons",
        player,
        lessons.map(({ key, lesson }) => [key, lesson]),
      ),
      results: await addNew(
        writing,
        "results",
        player,
        results.map(({ key, result }) => [key, result]),
      ),
    }));
  }

  /** Tells the other tabs of these games, if the work has changed them. */
  async #changeGames(ids: readonly string[], work: (writing: Writing) => Promise<boolean>): Promise<boolean> {
    const changed = await this.#write(work);
    if (changed) for (const id of ids) this.#otherTabs.postMessage(id);
    return changed;
  }

  /** One transaction, which is on the disk when this resolves. */
  async #write<Result>(work: (writing: Writing) => Promise<Result>): Promise<Result> {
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
