import type { ServerResponse } from "node:http";
import { PRIVATE_HEADERS, write } from "./send.ts";

const STREAM_TYPE = "text/event-stream";

/** A message without an `event` is one of the game's events. */
interface Message {
  readonly event?: "progress" | "review" | "problem";
  readonly id?: number;
  readonly data: unknown;
}

/** Server-sent events. Await each write: then no more than a socket's buffer ever waits for a slow reader. */
export class EventStream {
  readonly #response: ServerResponse;
  readonly #stalledSeconds: number;

  constructor(response: ServerResponse, stalledSeconds: number) {
    this.#response = response;
    this.#stalledSeconds = stalledSeconds;
    // Without the last header, nginx holds events back until its buffer is full.
    response.writeHead(200, { "Content-Type": STREAM_TYPE, ...PRIVATE_HEADERS, "X-Accel-Buffering": "no" });
    response.flushHeaders();
  }

  send({ event, id, data }: Message): Promise<void> {
    const head = (event ? `event: ${event}\n` : "") + (id === undefined ? "" : `id: ${id}\n`);
    return this.#write(`${head}data: ${JSON.stringify(data)}\n\n`);
  }

  heartbeat(): Promise<void> {
    return this.#write(": heartbeat\n\n");
  }

  #write(text: string): Promise<void> {
    return write(this.#response, text, this.#stalledSeconds);
  }
}
