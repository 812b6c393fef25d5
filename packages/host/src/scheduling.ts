/** A move needs several turns of the event loop, and waits this long for each at worst. */
const SLICE_MS = 3;

let sliceEnd = 0;

/** Awaited between the steps of long work, so that other players' requests go through meanwhile. */
export async function letOthersRun(): Promise<void> {
  if (performance.now() < sliceEnd) return;
  await new Promise((resolve) => setTimeout(resolve));
  sliceEnd = performance.now() + SLICE_MS;
}

/** Runs the work under one key in order, and that under different keys side by side. */
export class KeyedQueue {
  readonly #last = new Map<string, Promise<unknown>>();

  run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const result = (this.#last.get(key) ?? Promise.resolve()).then(work);
    const tidy = (): void => {
      if (this.#last.get(key) === settled) this.#last.delete(key);
    };
    const settled = result.then(tidy, tidy);
    this.#last.set(key, settled);
    return result;
  }
}
