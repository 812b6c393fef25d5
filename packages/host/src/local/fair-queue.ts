import { HostError } from "@gridplay/protocol";

/** How many jobs a queue runs at once, and how many it takes, those that are running included. */
export interface QueueLimits {
  readonly running: number;
  readonly perPlayer: number;
  readonly total: number;
}

/** Runs jobs a few at a time. Players take turns, so that one with many jobs cannot hold up the others. */
export class FairQueue {
  readonly #what: string;
  readonly #limits: QueueLimits;
  /** What starts each waiting job, by player. The first player is next. */
  readonly #waiting = new Map<string, Set<() => Promise<void>>>();
  readonly #jobsOf = new Map<string, number>();
  #jobs = 0;
  #running = 0;

  /** `what` names the jobs in a refusal. */
  constructor(what: string, limits: QueueLimits) {
    this.#what = what;
    this.#limits = limits;
  }

  /** Rejects as soon as the signal aborts. A job that has not started by then never does. */
  run<T>(player: string, job: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      this.#admit(player);
      const queue = this.#waiting.get(player) ?? new Set();
      const abort = (): void => {
        reject(signal?.reason);
        if (!queue.delete(start)) return;
        this.#count(player, -1);
        if (queue.size === 0) this.#waiting.delete(player);
      };
      const start = async (): Promise<void> => {
        try {
          resolve(await job());
        } catch (error) {
          reject(error);
        }
        signal?.removeEventListener("abort", abort);
        this.#count(player, -1);
        this.#running--;
        this.#startNext();
      };
      signal?.addEventListener("abort", abort);
      this.#count(player, 1);
      this.#waiting.set(player, queue.add(start));
      this.#startNext();
    });
  }

  #admit(player: string): void {
    const { perPlayer, total } = this.#limits;
    if ((this.#jobsOf.get(player) ?? 0) >= perPlayer) {
      const message = `A player can wait for ${perPlayer} ${this.#what} at once. Let some finish, then ask again.`;
      throw new HostError("rate-limited", message);
    }
    if (this.#jobs >= total)
      throw new HostError(
        "rate-limited",
        `The server has ${total} ${this.#what} to do. Ask again in a moment.`,
      );
  }

  #count(player: string, change: 1 | -1): void {
    const jobs = (this.#jobsOf.get(player) ?? 0) + change;
    if (jobs === 0) this.#jobsOf.delete(player);
    else this.#jobsOf.set(player, jobs);
    this.#jobs += change;
  }

  #startNext(): void {
    const [next] = this.#waiting;
    if (next === undefined || this.#running >= this.#limits.running) return;
    const [player, queue] = next;
    const [start] = queue;
    if (start === undefined) return;
    queue.delete(start);
    this.#waiting.delete(player);
    if (queue.size > 0) this.#waiting.set(player, queue);
    this.#running++;
    void start();
  }
}
