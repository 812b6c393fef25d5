import { type EventQuery, pause } from "@gridplay/protocol";

/*
 * Over HTTP/1.1 all of a browser's tabs share six connections to a server, and a wait for events holds one. So only
 * the tab that was used last waits on the server. The others ask again every little while.
 */

const ASK_AGAIN_MS = { visible: 1500, hidden: 10_000 } as const;

const otherTabs = new BroadcastChannel("gridplay-polling");
/** When this tab took over the waiting; undefined while another has it. */
let since: number | undefined;
/** Aborts when this tab takes over or gives way. */
let role = new AbortController();

function change(next: number | undefined): void {
  since = next;
  role.abort();
  role = new AbortController();
}

function takeOver(): void {
  if (since !== undefined) return;
  change(Date.now());
  otherTabs.postMessage(since);
}

otherTabs.onmessage = ({ data }: MessageEvent<number>) =>
  since !== undefined && data >= since && change(undefined);
for (const use of ["focus", "pointerdown", "keydown"]) addEventListener(use, takeOver);
takeOver();

/** Waits for news, in the way that falls to this tab. It may answer early with none. */
export async function poll<Query extends Pick<EventQuery, "wait" | "signal">, News>(
  ask: (query: Query) => Promise<News>,
  query: Query,
): Promise<News> {
  if (!query.wait) return ask(query);
  const waiting = new AbortController();
  const { signal } = waiting;
  for (const reason of [role.signal, query.signal]) {
    reason?.addEventListener("abort", () => waiting.abort(), { signal });
    if (reason?.aborted) waiting.abort();
  }
  try {
    if (since !== undefined) return await ask({ ...query, signal });
    await pause(ASK_AGAIN_MS[document.visibilityState], signal);
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    // That takes the listeners off.
    waiting.abort();
  }
  return ask({ ...query, wait: 0 });
}
