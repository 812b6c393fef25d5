import { wrap } from "comlink";
import { recall, remember } from "../preferences.ts";
import type { Engine } from "./engine.ts";
import "./transfer.ts";
import workerUrl from "./worker.ts?chunk";

const UNSAVED_GAMES = "unsaved-games";

function markedGames(): string[] {
  return recall(UNSAVED_GAMES)?.split(" ") ?? [];
}

function connect(worker: Worker): Engine {
  const engine = wrap<Engine>(worker);
  void engine.keepMarksWith(
    async (id) => markedGames().includes(id),
    async (id, isMarked) => {
      const others = markedGames().filter((marked) => marked !== id);
      remember(UNSAVED_GAMES, (isMarked ? [...others, id] : others).join(" "));
    },
  );
  return engine;
}

/** Starts the worker in which the rules, the computer and the store run, off the page's own thread. */
export function startEngine(): Promise<Engine> {
  const worker = new Worker(workerUrl, { type: "module" });
  return new Promise((resolve, reject) => {
    worker.addEventListener("message", () => resolve(connect(worker)), { once: true });
    worker.onerror = () =>
      reject(new Error("The game could not be loaded. Check your connection, and reload the page."));
  });
}
