import type { Host } from "@gridplay/host";
import { RemoteHost } from "@gridplay/host/remote";
import { recall, remember } from "../preferences.ts";

/** The folder that the page came from. */
export const SERVER = new URL(".", location.href).href;

const TOKEN = `token:${SERVER}`;

let isTokenKept = true;

/** Whether a seat on the server is lost with this page, since the browser would not keep its token. */
export function isSeatUnsaved(): boolean {
  return !isTokenKept;
}

/** This browser's games on the server behind the page. */
export function serverHost(local: Host): Host {
  const onToken = (fresh: string): void => {
    isTokenKept = remember(TOKEN, fresh);
  };
  // Patterns and high scores stay in this browser, wherever a game is played.
  const { patterns, pattern, savePattern, deletePattern, highScores, scoreTables } = local;
  const own = { patterns, pattern, savePattern, deletePattern, highScores, scoreTables };
  return Object.assign(new RemoteHost({ server: SERVER, token: () => recall(TOKEN), onToken }), own);
}
