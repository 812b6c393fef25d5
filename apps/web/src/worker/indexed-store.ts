import type { ChangeListener, Commit, IdQuery, Pattern, SavedGame, Store } from "@gridplay/host";
import type { IDBPTransaction } from "idb";
import type { Database, Holder, Schema } from "./database.ts";

const WRITTEN = ["games", "entries", "patterns", "scores"] as const;

type Writing = IDBPTransaction<Schema, typeof WRITTEN, "readwrite">;

/** Every key that begins with `first`, from `[first, from]` on. An array sorts after any text or number. */
function keysUnder(first: string, from: number = Number.NEGATIVE_INFINITY): IDBKeyRange {
  return IDBKeyRange.bound([first, from], [first, []]);
}

/** Games, patterns and high scores in the browser's database. Every tab has its own, on the same data. */
export class IndexedStore implements Store {
  readonly #database: Database;
  readonly #otherTabs: BroadcastChannel;

  constructor(database: Database) {
    this.#database = database;
    this.#otherTabs = new BroadcastChannel(database.name);
  }

  async commit({ id, format, version, entries, seated, ended, highScore }: Commit): Promise<boolean> {
    const committed = await this.#write(async (writing) => {
      const game = await writing.objectStore("games").get(id);
      if ((game?.version ?? 0) !== version) return false;
      const holders = [...(game?.holders ?? [null, null])];
      for (const { seat, player } of seated) holders[seat] = { player };
      await writing
        .objectStore("games")
        .put({ id, format, version: version + entries.length, holders, ended });
      for (const [index, entry] of entries.entries())
        await writing.objectStore("entries").put(entry, [id, version + index + 1]);
      if (highScore) await writing.objectStore("scores").put(highScore.score, [highScore.player, id]);
      return true;
    });
    if (committed) this.#otherTabs.postMessage(id);
    return committed;
  }

  async read(id: string, after: number): Promise<SavedGame | undefined> {
    const reading = this.#database.transaction(["games", "entries"]);
    const [game, entries] = await Promise.all([
      reading.objectStore("games").get(id),
      reading.objectStore("entries").getAll(keysUnder(id, after + 1)),
      reading.done,
    ]);
    if (game === undefined) return undefined;
    const { format, version, holders } = game;
    return { format, version, seating: [holders[0]?.player ?? null, holders[1]?.player ?? null], entries };
  }

  async gameIds(player: string, { before, limit, unfinished }: IdQuery): Promise<string[]> {
    const range = before === undefined ? undefined : IDBKeyRange.upperBound(before, true);
    return (await this.#database.getAll("games", range))
      .filter(
        ({ holders, ended }) => holders.some((held) => held?.player === player) && !(unfinished && ended),
      )
      .map(({ id }) => id)
      .reverse()
      .slice(0, limit);
  }

  async leave(id: string, player: string): Promise<void> {
    await this.#reseat(id, (holder) => holder.player === player, null);
  }

  async offerSeat(id: string, player: string, codeHash: string): Promise<void> {
    await this.#reseat(id, (holder) => holder.player === player, { player, offer: codeHash });
  }

  takeSeat(id: string, player: string, codeHash: string): Promise<boolean> {
    return this.#reseat(id, (holder) => holder.offer === codeHash, { player });
  }

  watch(listener: ChangeListener): () => void {
    const report = ({ data }: MessageEvent<string>): void => listener(data);
    this.#otherTabs.addEventListener("message", report);
    return () => this.#otherTabs.removeEventListener("message", report);
  }

  patterns(player: string): Promise<unknown[]> {
    return this.#database.getAll("patterns", keysUnder(player));
  }

  addPattern(player: string, key: string, pattern: Pattern): Promise<boolean> {
    return this.#write(async (writing) => {
      if (await writing.objectStore("patterns").count([player, key])) return false;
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

  highScores(player: string): Promise<unknown[]> {
    return this.#database.getAll("scores", keysUnder(player));
  }

  /** Puts `next` in the seat of the holder that matches. The game goes with its last player. */
  async #reseat(id: string, matches: (holder: Holder) => boolean, next: Holder | null): Promise<boolean> {
    const changed = await this.#write(async (writing) => {
      const games = writing.objectStore("games");
      const game = await games.get(id);
      if (!game?.holders.some((holder) => holder && matches(holder))) return false;
      const holders = game.holders.map((holder) => (holder && matches(holder) ? next : holder));
      if (holders.some((holder) => holder !== null)) await games.put({ ...game, holders });
      else await Promise.all([games.delete(id), writing.objectStore("entries").delete(keysUnder(id))]);
      return true;
    });
    if (changed) this.#otherTabs.postMessage(id);
    return changed;
  }

  /** One transaction, which is on the disk when this resolves. */
  async #write(work: (writing: Writing) => Promise<boolean>): Promise<boolean> {
    const writing = this.#database.transaction(WRITTEN, "readwrite", { durability: "strict" });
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
