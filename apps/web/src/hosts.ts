import type { NewGame } from "@gridplay/core";
import { type Host, HostError } from "@gridplay/protocol";
import { keepData, recall, SERVER_TOKEN } from "./preferences.ts";
import { type HostName, navigate } from "./routes.ts";
import { waitFor } from "./ui/dialog.ts";
import { startEngine } from "./worker/client.ts";
import type { Engine, EngineNews } from "./worker/engine.ts";

const PROBE_MS = 5000;

/** What to say once the site's data has been cleared under an open page. */
export const DATA_CLEARED =
  "This browser's data for Gridplay has been cleared, and the games kept in it are gone. New games are saved again.";

/** The host of this browser's own games. */
export const engine: Promise<Engine> = startEngine();

/** Passes news of the engine on to the screens that listen for it. */
export function tellEngineNews(news: EngineNews): void {
  if (news !== "cleared") keepData();
  dispatchEvent(new Event(`gridplay:${news}`));
}

// A worker that failed to start is reported by whoever asks something of it.
engine.then((started) => started.watch(tellEngineNews)).catch(() => {});

/** Listens for one kind of news, until the signal aborts. */
export function onEngineNews(news: EngineNews, listener: () => void, signal: AbortSignal): void {
  addEventListener(`gridplay:${news}`, listener, { signal });
}

/** This browser's host, or the server's. */
export async function hostAt(hostName: HostName): Promise<Host> {
  return hostName === "local" ? engine : (await import("./server.ts")).serverHost(await engine);
}

let serverSeen = false;

/** Fails as `unavailable` unless a Gridplay server stands behind the page. A static web host has no such answer. */
export async function probeServer(): Promise<void> {
  serverSeen ||= await fetch("healthz", { signal: AbortSignal.timeout(PROBE_MS) })
    .then(async (response) => (await response.json()).name === "gridplay")
    .catch(() => false);
  if (!serverSeen) throw new HostError("unavailable", "No server stands behind this page.");
}

/** Whether that server answers now, or has since the page was loaded. */
export async function hasServer(): Promise<boolean> {
  await probeServer().catch(() => {});
  return serverSeen;
}

/** Whether this browser may have games on a server behind the page, even if none answers now. */
export function hasPlayedOnline(): boolean {
  return recall(SERVER_TOKEN) !== undefined;
}

/** Goes to a game that has just been started. */
export function showGame(hostName: HostName, id: string): void {
  keepData();
  navigate({ screen: "game", hostName, id });
}

/** Starts a game and shows it, unless the player moves on first. Only a game against a friend goes to the server. */
export async function startGame(request: NewGame): Promise<void> {
  const hostName = request.opponent === "friend" ? "server" : "local";
  const creating = hostAt(hostName).then((host) => host.create(request));
  if (await waitFor("Starting the game…", creating)) showGame(hostName, (await creating).id);
  else creating.then(async ({ id }) => (await hostAt(hostName)).remove(id)).catch(() => {});
}
