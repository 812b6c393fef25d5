import { pause } from "@gridplay/protocol";

/** Runs tasks one at a time. They can pause for the player to look, and the player can skip those pauses. */
export class PacedQueue {
  readonly #onChange: () => void;
  #last: Promise<unknown> = Promise.resolve();
  #added = 0;
  #done = 0;
  /** The tasks up to this number make no more pauses. */
  #skipped = 0;
  #pausing: AbortController | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get isBusy(): boolean {
    return this.#done < this.#added;
  }

  get isPausing(): boolean {
    return this.#pausing !== undefined;
  }

  add<T>(task: () => Promise<T>): Promise<T> {
    this.#added++;
    const result = this.#last.then(task).finally(() => {
      this.#done++;
      this.#onChange();
    });
    this.#last = result.catch(() => {});
    this.#onChange();
    return result;
  }

  skip(): void {
    this.#skipped = this.#added;
    this.#pausing?.abort();
  }

  /** For the running task to call. It gives the milliseconds that it really took. */
  async pause(milliseconds: number): Promise<number> {
    if (this.#done < this.#skipped) return 0;
    const start = Date.now();
    const pausing = new AbortController();
    this.#pausing = pausing;
    this.#onChange();
    await pause(milliseconds, pausing.signal);
    this.#pausing = undefined;
    return Math.max(0, Date.now() - start);
  }
}
