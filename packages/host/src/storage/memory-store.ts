import type { Entry, HighScore } from "@gridplay/core";
import type { Pattern } from "../host.ts";
import type { Commit, IdQuery, SavedGame, Store } from "./store.ts";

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

/** A store that forgets when the program ends: for playing on where nothing can be saved. */
export class MemoryStore implements Store {
  readonly unsaved: string | undefined;
  readonly #games = new Map<string, KeptGame>();
  readonly #patterns = new Map<string, Map<string, Pattern>>();
  readonly #scores: { player: string; score: HighScore }[] = [];

  /** `unsaved` says why no lasting store could be used; every game then carries it as a notice. */
  constructor(unsaved?: string) {
    this.unsaved = unsaved;
  }

  async commit({ id, format, version, entries, seated, ended, highScore }: Commit): Promise<boolean> {
    const game = this.#games.get(id) ?? { format, entries: [], holders: [undefined, undefined], ended };
    if (game.entries.length !== version) return false;
    game.entries.push(...entries);
    game.format = format;
    game.ended = ended;
    for (const { seat, player } of seated) game.holders[seat] = { player };
    if (highScore !== undefined) this.#scores.push(highScore);
    this.#games.set(id, game);
    return true;
  }

  async read(id: string, after: number): Promise<SavedGame | undefined> {
    const game = this.#games.get(id);
    if (game === undefined) return undefined;
    const { format, entries, holders } = game;
    const seating = [holders[0]?.player ?? null, holders[1]?.player ?? null] as const;
    return { format, version: entries.length, seating, entries: entries.slice(after) };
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

  async leave(id: string, player: string): Promise<void> {
    const holders = this.#games.get(id)?.holders ?? [];
    holders.forEach((holder, seat) => {
      if (holder?.player === player) holders[seat] = undefined;
    });
    if (holders.every((holder) => holder === undefined)) this.#games.delete(id);
  }

  async offerSeat(id: string, player: string, codeHash: string): Promise<void> {
    const holder = this.#games.get(id)?.holders.find((held) => held?.player === player);
    if (holder !== undefined) holder.offer = codeHash;
  }

  async takeSeat(id: string, player: string, codeHash: string): Promise<boolean> {
    const holder = this.#games.get(id)?.holders.find((held) => held?.offer === codeHash);
    if (holder === undefined) return false;
    holder.player = player;
    holder.offer = undefined;
    return true;
  }

  watch(): () => void {
    // No other process can reach this store, so there is never anything to report.
    return () => {};
  }

  async patterns(player: string): Promise<unknown[]> {
    return [...(this.#patterns.get(player)?.values() ?? [])];
  }

  async addPattern(player: string, key: string, pattern: Pattern): Promise<boolean> {
    const patterns = this.#patterns.get(player) ?? new Map<string, Pattern>();
    if (patterns.has(key)) return false;
    this.#patterns.set(player, patterns.set(key, pattern));
    return true;
  }

  async deletePattern(player: string, key: string): Promise<boolean> {
    return this.#patterns.get(player)?.delete(key) ?? false;
  }

  async highScores(player: string): Promise<unknown[]> {
    return this.#scores.filter((kept) => kept.player === player).map(({ score }) => score);
  }
}
