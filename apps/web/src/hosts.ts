import "./worker/transfer.ts";
import { onNewDay } from "@gridplay/client";
import type { NewGame } from "@gridplay/core";
import { type Host, HostError, type RetryOptions, retry } from "@gridplay/protocol";
import { wrap } from "comlink";
import { keepData, recall, remember, SERVER_TOKEN } from "./preferences.ts";
import { type HostName, navigate } from "./routes.ts";
import { waitFor } from "./ui/dialog.ts";
import type { Engine, EngineNews } from "./worker/engine.ts";
import workerUrl from "./worker/main.ts?chunk";

declare global {
  interface WindowEventMap extends Record<`gridplay:${EngineNews | "overview"}`, Event> {}
}

const PROBE_MS = 5000;
const UNSAVED_GAMES = "unsaved-games";

let serverSeen = false;

/** What to say once the site's data has been cleared under an open page. */
export const DATA_CLEARED =
  "This browser's data for Gridplay has been cleared, and the games kept in it are gone. New games are saved again.";

/** Passes news of the engine on to the screens that listen for it. */
export function tellEngineNews(news: EngineNews): void {
  if (news !== "cleared") keepData();
  dispatchEvent(new Event(`gridplay:${news}`));
}

/** Calls `load` now, and whenever the player's games or progress may have changed: here, in another tab, or overnight. */
export function followProgress(load: () => unknown, signal: AbortSignal): void {
  for (const type of ["focus", "gridplay:restored", "gridplay:deleted", "gridplay:cleared"] as const)
    addEventListener(type, load, { signal });
  onNewDay(load, signal);
  load();
}

/** The marks of games with unsaved moves are kept in `localStorage`, which has room when the database has none. */
function connect(worker: Worker): Engine {
  const remote = wrap<Engine>(worker);
  const marked = (): string[] => recall(UNSAVED_GAMES)?.split(" ") ?? [];
  const mark = async (id: string, isMarked: boolean): Promise<void> => {
    const others = marked().filter((each) => each !== id);
    remember(UNSAVED_GAMES, [...others, isMarked ? id : ""].filter(Boolean).join(" "));
  };
  void remote.connect(tellEngineNews, async (id) => marked().includes(id), mark);
  return remote;
}

/** The host of this browser's own games. Its rules, its computer and its store run in a worker. */
export const engine = new Promise<Engine>((resolve, reject) => {
  const worker = new Worker(workerUrl, { type: "module" });
  const fail = (event: Event): void => {
    event.preventDefault();
    reject(new Error("The game could not be loaded. Check your connection, and reload the page."));
  };
  const start = (): void => {
    worker.removeEventListener("error", fail);
    resolve(connect(worker));
  };
  worker.addEventListener("message", start, { once: true });
  worker.addEventListener("error", fail);
});

// A worker that failed to start is reported by whoever asks something of it.
engine.catch(() => {});

/** This browser's host, or the server's. */
export async function hostAt(hostName: HostName): Promise<Host> {
  return hostName === "local" ? engine : (await import("./server.ts")).serverHost(await engine);
}

/** Whether a Gridplay server behind the page answers now, or has since the page was loaded. A static web host does not. */
export async function hasServer(patience: RetryOptions = { retries: 0 }): Promise<boolean> {
  const probe = async (): Promise<void> => {
    serverSeen ||= await fetch("healthz", { signal: AbortSignal.timeout(PROBE_MS) })
      .then(async (response) => (await response.json()).name === "gridplay")
      .catch(() => false);
    if (!serverSeen) throw new HostError("unavailable", "No server stands behind this page.");
  };
  await retry(probe, patience).catch(() => {});
  return serverSeen;
}

/** Whether this browser may have games on a server behind the page, even if none answers now. */
export function hasPlayedOnline(): boolean {
  return recall(SERVER_TOKEN) !== undefined;
}

/** Goes to a game that the player has begun. With `replace`, Back passes over the link that led to it. */
export function showGame(hostName: HostName, id: string, { replace = false } = {}): void {
  keepData();
  navigate({ screen: "game", hostName, id }, { replace });
}

/** Starts a game and shows it, unless the player moves on first. Only a game against a friend goes to the server. */
export async function startGame(request: NewGame): Promise<void> {
  const hostName = request.opponent === "friend" ? "server" : "local";
  const creating = hostAt(hostName).then((host) => host.create(request));
  const game = await waitFor("Starting the game…", creating);
  if (game) showGame(hostName, game.id);
  else creating.then(async ({ id }) => (await hostAt(hostName)).remove(id)).catch(() => {});
}
