import type { Player } from "@gridplay/protocol";
import type { Limits } from "./limits.ts";
import { HttpError } from "./problems.ts";

/** How many there are of each key. */
class Counter {
  readonly #counts = new Map<string, number>();

  of(key: string): number {
    return this.#counts.get(key) ?? 0;
  }

  change(key: string, by: number): void {
    const count = this.of(key) + by;
    if (count === 0) this.#counts.delete(key);
    else this.#counts.set(key, count);
  }
}

function tooMany(who: string, limit: number): HttpError {
  return new HttpError(
    "rate-limited",
    `${who} can have ${limit} streams and waits open at once. Close one first.`,
  );
}

/** Bounds the number of requests that are held open. */
export class Waits {
  readonly #limits: Limits;
  readonly #players = new Counter();
  readonly #addresses = new Counter();
  #open = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Runs `work` as one of them. `address` is undefined for a caller whose requests are not limited. */
  async hold<T>(player: Player, address: string | undefined, work: () => Promise<T>): Promise<T> {
    this.#admit(player, address);
    const count = (by: number): void => {
      this.#players.change(player.id, by);
      if (address !== undefined) this.#addresses.change(address, by);
      this.#open += by;
    };
    count(1);
    try {
      return await work();
    } finally {
      count(-1);
    }
  }

  #admit(player: Player, address: string | undefined): void {
    const { waits, waitsPerPlayer, waitsPerAddress } = this.#limits;
    // Spectators have no id, and are told apart only by their addresses.
    if (player.id !== "" && this.#players.of(player.id) >= waitsPerPlayer)
      throw tooMany("A player", waitsPerPlayer);
    if (address !== undefined && this.#addresses.of(address) >= waitsPerAddress)
      throw tooMany("One address", waitsPerAddress);
    if (this.#open >= waits) {
      const detail = `The server has its ${waits} streams and waits open. Ask without waiting, or try again later.`;
      throw new HttpError("unavailable", detail);
    }
  }
}
