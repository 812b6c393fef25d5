import type { Dictionary } from "@gridplay/dictionary";
import { HostError } from "@gridplay/protocol";
import type Tinypool from "tinypool";
import type { Jobs } from "./worker.ts";

/** Threads for heavy thinking. They start with the first job, so a game that needs none pays nothing. */
export class Workers {
  readonly #count: number;
  readonly #ownWords: Dictionary | undefined;
  readonly #closing = new AbortController();
  #pool: Promise<Tinypool> | undefined;

  constructor(count: number, ownWords: Dictionary | undefined) {
    this.#count = count;
    this.#ownWords = ownWords;
  }

  async run<Job extends keyof Jobs>(
    job: Job,
    ...args: Parameters<Jobs[Job]>
  ): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    try {
      this.#closing.signal.throwIfAborted();
      this.#pool ??= this.#start();
      return await (await this.#pool).run({ job, args });
    } catch (error) {
      // A job that was cut short by `close` is no fault.
      this.#closing.signal.throwIfAborted();
      throw error;
    }
  }

  async close(): Promise<void> {
    this.#closing.abort(new HostError("unavailable", "Gridplay is stopping."));
    await (await this.#pool)?.destroy();
  }

  async #start(): Promise<Tinypool> {
    const { default: Pool } = await import("tinypool");
    return new Pool({
      filename: new URL("./worker.js", import.meta.url).href,
      minThreads: 1,
      maxThreads: this.#count,
      // A worker keeps its word lists for a while between moves.
      idleTimeout: 60_000,
      workerData: this.#ownWords?.trie.toData(),
    });
  }
}
