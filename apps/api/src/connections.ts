import { setMaxListeners } from "node:events";
import type { Socket } from "node:net";
import { HttpError } from "./problems.ts";

/** Only a client that is still there can read this. */
const STOPPING = new HttpError("unavailable", "The server is stopping. Ask again in a moment.");

/** A server's open connections. Each has one signal for all its requests, since a signal is slow to make. */
export class Connections {
  readonly #controllers = new Map<Socket, AbortController>();

  add(socket: Socket): void {
    const controller = new AbortController();
    // A client may send many requests without waiting for their answers.
    setMaxListeners(0, controller.signal);
    this.#controllers.set(socket, controller);
    socket.once("close", () => {
      this.#controllers.delete(socket);
      controller.abort(STOPPING);
    });
  }

  /** Aborts when the client leaves, or the server stops. */
  signalOf(socket: Socket): AbortSignal {
    return this.#controllers.get(socket)?.signal ?? AbortSignal.abort(STOPPING);
  }

  abortAll(): void {
    for (const controller of this.#controllers.values()) controller.abort(STOPPING);
  }

  /** Browsers open connections ahead of need, and Node does not count those as idle. */
  closeUnused(): void {
    for (const socket of this.#controllers.keys()) if (socket.bytesRead === 0) socket.destroy();
  }
}
