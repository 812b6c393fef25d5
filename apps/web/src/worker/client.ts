import { HostError, type ReviewProgress } from "@gridplay/host";
import type { Answer, Engine, Request } from "./protocol.ts";

/** What cannot be posted to a worker, and so stays here. */
interface Extras {
  readonly signal?: AbortSignal;
  readonly onProgress?: ReviewProgress;
}

interface Pending extends Extras {
  resolve(value: unknown): void;
  reject(error: Error): void;
}

type Result<Method extends keyof Engine> = ReturnType<Engine[Method]>;

class Channel {
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #pending = new Map<number, Pending>();
  #lastId = 0;
  #failure: Error | undefined;

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<Answer>) => this.#settle(data);
    this.#worker.onerror = () => {
      this.#failure = new Error("The game could not be loaded. Check your connection, and reload the page.");
      for (const { reject } of this.#pending.values()) reject(this.#failure);
    };
  }

  call<Method extends keyof Engine>(method: Method, args: unknown[], extras: Extras = {}): Result<Method> {
    const id = ++this.#lastId;
    const abort = (): void => this.#post({ id, abort: true });
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      this.#pending.set(id, { ...extras, resolve, reject });
      this.#post({ id, method, args });
      if (extras.signal?.aborted) abort();
      extras.signal?.addEventListener("abort", abort);
    }).finally(() => {
      this.#pending.delete(id);
      extras.signal?.removeEventListener("abort", abort);
    }) as Result<Method>;
  }

  #post(request: Request): void {
    this.#worker.postMessage(request);
  }

  #settle(answer: Answer): void {
    const pending = this.#pending.get(answer.id);
    if ("progress" in answer) pending?.onProgress?.(...answer.progress);
    else if ("value" in answer) pending?.resolve(answer.value);
    else {
      const { code, message, game } = answer.failure;
      pending?.reject(code ? new HostError(code, message, { game }) : new Error(message));
    }
  }
}

/** Starts the worker in which the rules, the computer and the store run, off the page's own thread. */
export function startEngine(): Engine {
  const channel = new Channel();
  const forward =
    <Method extends keyof Engine>(method: Method) =>
    (...args: Parameters<Engine[Method]>): Result<Method> =>
      channel.call(method, args);
  return {
    events: (id, { signal, ...query }) => channel.call("events", [id, query], { signal }),
    review: (id, onProgress) => channel.call("review", [id], { onProgress }),
    reviewRecord: (record, onProgress) => channel.call("reviewRecord", [record], { onProgress }),
    create: forward("create"),
    list: forward("list"),
    open: forward("open"),
    remove: forward("remove"),
    move: forward("move"),
    restart: forward("restart"),
    stats: forward("stats"),
    hint: forward("hint"),
    record: forward("record"),
    join: forward("join"),
    handover: forward("handover"),
    patterns: forward("patterns"),
    pattern: forward("pattern"),
    savePattern: forward("savePattern"),
    deletePattern: forward("deletePattern"),
    highScores: forward("highScores"),
    word: forward("word"),
    readRecord: forward("readRecord"),
    wordList: forward("wordList"),
    useWordList: forward("useWordList"),
  };
}
