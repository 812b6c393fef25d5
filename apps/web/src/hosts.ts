import type { Host, NewGame } from "@gridplay/host";
import { type HostName, navigate } from "./routes.ts";
import { startEngine } from "./worker/client.ts";
import type { Engine } from "./worker/engine.ts";

const PROBE_MS = 5000;

/** The host of this browser's own games. */
export const engine: Promise<Engine> = startEngine();

export async function hostAt(hostName: HostName): Promise<Host> {
  return hostName === "local" ? engine : (await import("./friends/server.ts")).serverHost(await engine);
}

let serverSeen = false;

/** Whether a Gridplay server stands behind the page. A static web host has no such answer. */
export async function hasServer(): Promise<boolean> {
  serverSeen ||= await fetch("healthz", { signal: AbortSignal.timeout(PROBE_MS) })
    .then(async (response) => (await response.json()).name === "gridplay")
    .catch(() => false);
  return serverSeen;
}

/** Starts a game and shows it. Only a game against a friend goes to the server. */
export async function startGame(request: NewGame): Promise<void> {
  const hostName = request.opponent === "friend" ? "server" : "local";
  const { id } = await (await hostAt(hostName)).create(request);
  navigate({ screen: "game", hostName, id });
}
