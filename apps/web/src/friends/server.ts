import type { EventQuery, Host, Update } from "@gridplay/host";
import { RemoteHost } from "@gridplay/host/remote";
import { recall, remember } from "../preferences.ts";
import { SERVER, SERVER_TOKEN } from "../server-address.ts";
import { pollEvents } from "./polling.ts";

let isTokenKept = true;

/** Whether a seat on the server is lost with this page, since the browser would not keep its token. */
export function isSeatUnsaved(): boolean {
  return !isTokenKept;
}

class ServerHost extends RemoteHost {
  override events(id: string, query: EventQuery): Promise<Update> {
    return pollEvents((asked) => super.events(id, asked), query);
  }
}

/** This browser's games on the server behind the page. */
export function serverHost(local: Host): Host {
  const onToken = (fresh: string): void => {
    isTokenKept = remember(SERVER_TOKEN, fresh);
  };
  // Patterns and high scores stay in this browser, wherever a game is played.
  const { patterns, pattern, savePattern, deletePattern, highScores, scoreTables } = local;
  const own = { patterns, pattern, savePattern, deletePattern, highScores, scoreTables };
  return Object.assign(new ServerHost({ server: SERVER, token: () => recall(SERVER_TOKEN), onToken }), own);
}
