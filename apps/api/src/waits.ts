import type { Player } from "@gridplay/host";
import type { Response } from "express";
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

/** The requests that are held open: bounded in number, and ended when the server stops. */
export class Waits {
  readonly #limits: Limits;
  /** Not one signal for `AbortSignal.any`: on Node 20 that keeps a record of every request for good. */
  readonly #open = new Set<AbortController>();
  readonly #players = new Counter();
  readonly #addresses = new Counter();
  #hasEnded = false;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Runs `work` as one of them. Its signal aborts when the client leaves or the server stops. */
  async hold<T>(player: Player, response: Response, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const address = response.req.ip ?? "";
    this.#admit(player, address);
    const controller = new AbortController();
    const leave = (): void => controller.abort();
    const count = (by: number): void => {
      this.#players.change(player.id, by);
      this.#addresses.change(address, by);
    };
    if (response.closed || this.#hasEnded) leave();
    response.once("close", leave);
    this.#open.add(controller);
    count(1);
    try {
      return await work(controller.signal);
    } finally {
      response.off("close", leave);
      this.#open.delete(controller);
      count(-1);
    }
  }

  endAll(): void {
    this.#hasEnded = true;
    for (const controller of this.#open) controller.abort();
  }

  #admit(player: Player, address: string): void {
    const { waits, waitsPerPlayer, waitsPerAddress, requestsPerMinute } = this.#limits;
    if (this.#players.of(player.id) >= waitsPerPlayer) throw tooMany("A player", waitsPerPlayer);
    if (requestsPerMinute > 0 && this.#addresses.of(address) >= waitsPerAddress)
      throw tooMany("One address", waitsPerAddress);
    if (this.#open.size >= waits) {
      const detail = `The server has its ${waits} streams and waits open. Ask without waiting, or try again later.`;
      throw new HttpError("unavailable", detail);
    }
  }
}
