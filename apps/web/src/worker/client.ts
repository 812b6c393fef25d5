import { wrap } from "comlink";
import type { Engine } from "./engine.ts";
import "./transfer.ts";
import workerUrl from "./worker.ts?chunk";

/** Starts the worker in which the rules, the computer and the store run, off the page's own thread. */
export function startEngine(): Promise<Engine> {
  const worker = new Worker(workerUrl, { type: "module" });
  return new Promise((resolve, reject) => {
    worker.addEventListener("message", () => resolve(wrap<Engine>(worker)), { once: true });
    worker.onerror = () =>
      reject(new Error("The game could not be loaded. Check your connection, and reload the page."));
  });
}
