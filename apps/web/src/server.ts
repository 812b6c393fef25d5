/* All access to the server behind the page. It is loaded only for a player who goes online. */

import {
  RemoteHost,
  type RemoteOptions,
  RemoteSpectator,
  RemoteTournaments,
  type ServerPlace,
  type Wait,
} from "@gridplay/client";
import { type Host, pause } from "@gridplay/protocol";
import { keepData, recall, remember, SERVER, SERVER_TOKEN } from "./preferences.ts";
import type { Engine } from "./worker/engine.ts";

const ASK_AGAIN_MS = { visible: 1500, hidden: 10_000 } as const;

const UNSENT = `unsent:${SERVER}`;

const otherTabs = new BroadcastChannel("gridplay-polling");
/** When this tab took over the waiting; undefined while another has it. */
let since: number | undefined;
/** Aborts when this tab takes over or gives way. */
let role = new AbortController();

function changeRole(next: number | undefined): void {
  since = next;
  role.abort();
  role = new AbortController();
}

function takeOver(): void {
  if (since !== undefined) return;
  changeRole(Date.now());
  otherTabs.postMessage(since);
}

otherTabs.onmessage = ({ data }: MessageEvent<number>) =>
  since !== undefined && data >= since && changeRole(undefined);
for (const use of ["focus", "pointerdown", "keydown"]) addEventListener(use, takeOver);
// A wait that was open while the phone slept, or changed its network, may never be answered.
for (const change of ["online", "offline", "visibilitychange"])
  addEventListener(change, () => changeRole(since));
takeOver();

/**
 * Waits for news, and may answer early with none. Over HTTP/1.1 all of a browser's tabs share six connections to a
 * server, and a wait holds one. So only the tab that was used last waits on the server, and the others ask now and then.
 */
async function poll<News>(ask: (wait: Wait) => Promise<News>, wanted: Wait): Promise<News> {
  const waiting = new AbortController();
  const { signal } = waiting;
  for (const reason of [role.signal, wanted.signal]) {
    reason?.addEventListener("abort", () => waiting.abort(), { signal });
    if (reason?.aborted) waiting.abort();
  }
  try {
    if (since !== undefined) return await ask({ ...wanted, signal });
    await pause(ASK_AGAIN_MS[document.visibilityState], signal);
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    // This removes the listeners from both signals.
    waiting.abort();
  }
  return ask({ ...wanted, wait: 0 });
}

/** How this browser's player reaches the server behind the page. */
const AS_PLAYER: RemoteOptions = {
  server: SERVER,
  poll,
  token: () => recall(SERVER_TOKEN),
  onToken(fresh) {
    remember(SERVER_TOKEN, fresh);
    keepData();
    // What is being waited for was asked as someone else.
    changeRole(since);
  },
  unsent: { read: () => recall(UNSENT), write: (text) => remember(UNSENT, text) },
};

/** Watches games on the server behind the page. */
export const spectator = new RemoteSpectator({ server: SERVER, poll });

/** The tournaments on that server. */
export const tournaments = new RemoteTournaments(AS_PLAYER);

/** That server's games and tournaments, for the overview. */
export const serverPlace: ServerPlace = { server: SERVER, host: new RemoteHost(AS_PLAYER), tournaments };

/** This browser's games on the server behind the page. */
export function serverHost(local: Engine): Host {
  // Patterns, high scores and nemesis stay in this browser, wherever a game is played.
  const { patterns, pattern, savePattern, deletePattern, highScores, learned } = local;
  const forget = async (): Promise<void> => {
    await local.forget();
    await serverPlace.host.forget();
  };
  const server = new RemoteHost(AS_PLAYER);
  // A long list would hold up the page's own thread.
  const lexicon: Host["lexicon"] = async (list) => local.trieOf(await server.wordList(list));
  const own = { patterns, pattern, savePattern, deletePattern, highScores, learned, forget, lexicon };
  return Object.assign(server, own);
}
