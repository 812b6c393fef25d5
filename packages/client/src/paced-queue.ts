/** Runs tasks one at a time. They can pause for the player to look, and the player can skip those pauses. */
export class PacedQueue {
  readonly #onChange: () => void;
  #last: Promise<unknown> = Promise.resolve();
  #added = 0;
  #done = 0;
  /** The tasks up to this number make no more pauses. */
  #skipped = 0;
  #endPause: (() => void) | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get isBusy(): boolean {
    return this.#done < this.#added;
  }

  get isPausing(): boolean {
    return this.#endPause !== undefined;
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

  /** Adds a task that is not to wait for the pauses of those before it. Its own pauses get their time. */
  addUrgently<T>(task: () => Promise<T>): Promise<T> {
    this.skip();
    return this.add(task);
  }

  skip(): void {
    this.#skipped = this.#added;
    this.#endPause?.();
  }

  async idle(): Promise<void> {
    while (this.isBusy) await this.#last;
  }

  /** For the running task to call. It gives the milliseconds that it really took. */
  async pause(milliseconds: number): Promise<number> {
    if (this.#done < this.#skipped) return 0;
    const start = Date.now();
    let timer: ReturnType<typeof setTimeout> | undefined;
    await new Promise<void>((resolve) => {
      this.#endPause = resolve;
      timer = setTimeout(resolve, milliseconds);
      this.#onChange();
    });
    clearTimeout(timer);
    this.#endPause = undefined;
    return Math.max(0, Date.now() - start);
  }
}
