import type { LoadedGame, Store } from "../storage/store.ts";

interface Wait {
  /** A game's id, a tournament's code or a player's id, or several. */
  readonly id: string | readonly string[];
  readonly milliseconds: number;
  readonly signal: AbortSignal | undefined;
}

/** Those who wait for a game, a tournament or a player's list to change. The store is watched only while there are any. */
export class Waiters {
  readonly #store: Store;
  readonly #byId = new Map<string, Set<() => void>>();
  #stopWatching: (() => void) | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Looks at a game whenever it may have changed, until what it sees is news or the wait is over. */
  async until<Seen>(
    { id, milliseconds, signal }: Wait,
    look: () => Promise<Seen>,
    isNews: (seen: Seen) => boolean,
  ): Promise<Seen> {
    if (milliseconds <= 0) return look();
    let isOver = signal?.aborted ?? false;
    let wake = (): void => {};
    const giveUp = (): void => {
      isOver = true;
      wake();
    };
    const timer = setTimeout(giveUp, milliseconds);
    signal?.addEventListener("abort", giveUp);
    const removers = [id].flat().map((each) => this.#add(each, () => wake()));
    try {
      for (;;) {
        // Armed before the look, so that a change during the look is not missed.
        const woken = new Promise<void>((resolve) => {
          wake = resolve;
        });
        const seen = await look();
        if (isOver || isNews(seen)) return seen;
        await woken;
        if (signal?.aborted) return seen;
      }
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", giveUp);
      for (const remove of removers) remove();
    }
  }

  #add(id: string, wake: () => void): () => void {
    const waiting = this.#byId.get(id) ?? new Set();
    this.#byId.set(id, waiting.add(wake));
    this.#stopWatching ??= this.#store.watch((changed) => this.wake(changed));
    return () => {
      waiting.delete(wake);
      if (waiting.size === 0) this.#byId.delete(id);
      if (this.#byId.size > 0) return;
      this.#stopWatching?.();
      this.#stopWatching = undefined;
    };
  }

  /** Wakes those who wait for a game, and if it has two players for either of them. */
  wakeFor({ id, seating: [first, second] }: Pick<LoadedGame, "id" | "seating">): void {
    for (const key of first && second ? [id, first, second] : [id]) this.wake(key);
  }

  /** Wakes those who wait for one game, or with undefined for any. */
  wake(id: string | undefined): void {
    const groups = id === undefined ? this.#byId.values() : [this.#byId.get(id) ?? []];
    for (const waiting of groups) for (const wake of waiting) wake();
  }
}
