import type { ServerResponse } from "node:http";
import { HttpError } from "./problems.ts";

/** Only a client that is still there can read this. */
const STOPPING = new HttpError("unavailable", "The server is stopping. Ask again in a moment.");

/** The requests that have not been answered yet. */
export class OpenRequests {
  /** Not one signal for `AbortSignal.any`: on Node 20 that would keep a record of every request for good. */
  readonly #controllers = new Set<AbortController>();
  #isStopping = false;

  /** Aborts when the client leaves before its answer, or the server stops. */
  signalFor(response: ServerResponse): AbortSignal {
    if (response.closed || this.#isStopping) return AbortSignal.abort(STOPPING);
    const controller = new AbortController();
    this.#controllers.add(controller);
    response.once("close", () => {
      this.#controllers.delete(controller);
      if (!response.writableEnded) controller.abort(STOPPING);
    });
    return controller.signal;
  }

  abortAll(): void {
    this.#isStopping = true;
    for (const controller of this.#controllers) controller.abort(STOPPING);
  }
}
