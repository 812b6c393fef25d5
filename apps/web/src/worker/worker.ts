import { type EventQuery, HostError, messageOf, type ReviewProgress } from "@gridplay/host";
import { openEngine } from "./engine.ts";
import type { Answer, Engine, Failure, Request } from "./protocol.ts";

const opening = openEngine();
const waits = new Map<number, AbortController>();

function answer(message: Answer): void {
  postMessage(message);
}

function failureOf(error: unknown): Failure {
  const message = messageOf(error);
  return error instanceof HostError ? { message, code: error.code, game: error.game } : { message };
}

/** Puts back the signal or the callback that the page could not post. */
function completed(id: number, method: keyof Engine, args: readonly unknown[]): readonly unknown[] {
  if (method === "review" || method === "reviewRecord") {
    const onProgress: ReviewProgress = (...progress) => answer({ id, progress });
    return [...args, onProgress];
  }
  if (method !== "events") return args;
  const wait = new AbortController();
  waits.set(id, wait);
  return [args[0], { ...(args[1] as EventQuery), signal: wait.signal }];
}

addEventListener("message", async ({ data: request }: MessageEvent<Request>) => {
  const { id } = request;
  if ("abort" in request) return waits.get(id)?.abort();
  try {
    const args = completed(id, request.method, request.args);
    const engine = await opening;
    answer({ id, value: await Reflect.apply(engine[request.method], engine, args) });
  } catch (error) {
    answer({ id, failure: failureOf(error) });
  } finally {
    waits.delete(id);
  }
});
