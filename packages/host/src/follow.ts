import { HostError, hasCode, messageOf } from "./errors.ts";
import type { Host, Update } from "./host.ts";

const WAIT_SECONDS = 25;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;
const GONE = "This game is no longer here: it was deleted, or handed over to another device.";
const GONE_BACK = "This game has gone back to an earlier save. Open it again to play on from there.";

/** What a front end hears while it follows a game. */
export interface Follower {
  /** There are new events. They may be ones that the front end's own move has brought it already. */
  onUpdate(update: Update): void;
  /** The host cannot be reached, or with undefined that it can again. Following goes on by itself. */
  onConnection(trouble: HostError | undefined): void;
  /** The game that is shown cannot go on, and the error tells the player why. Following has stopped. */
  onLost(error: HostError): void;
}

function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      signal.removeEventListener("abort", finish);
      resolve();
    };
    const timer = setTimeout(finish, milliseconds);
    signal.addEventListener("abort", finish);
  });
}

/** Follows a game from a version on until `signal` aborts, through dropped connections, missing no event. */
export async function followGame(
  host: Pick<Host, "events">,
  game: { readonly id: string; readonly version: number },
  follower: Follower,
  signal: AbortSignal,
): Promise<void> {
  let after = game.version;
  let failures = 0;
  while (!signal.aborted) {
    let update: Update;
    try {
      // After a failure, ask without waiting, so that the news of being back comes at once.
      update = await host.events(game.id, { after, wait: failures > 0 ? 0 : WAIT_SECONDS, signal });
    } catch (cause) {
      if (signal.aborted) return;
      const error =
        cause instanceof HostError ? cause : new HostError("unavailable", messageOf(cause), { cause });
      if (error.code === "no-such-game") return follower.onLost(new HostError(error.code, GONE));
      if (!hasCode(error, "unavailable", "rate-limited")) return follower.onLost(error);
      if (failures === 0) follower.onConnection(error);
      await pause(Math.min(FIRST_RETRY_MS * 2 ** failures++, SLOWEST_RETRY_MS), signal);
      continue;
    }
    if (signal.aborted) return;
    if (failures > 0) follower.onConnection(undefined);
    if (update.version < after)
      return follower.onLost(new HostError("stale-version", GONE_BACK, { game: update }));
    if (update.version !== after) follower.onUpdate(update);
    [after, failures] = [update.version, 0];
  }
}

/** The part of an update that a front end at this version has not yet shown. */
export function unseenEvents({ version, events }: Update, shown: number): Update["events"] {
  return version > shown ? events.slice(shown - version) : [];
}

/** Whether an update holds a move of the seat that it is for. */
export function holdsOwnMove({ events, view }: Update): boolean {
  const isHotseat = view.settings.opponent === "hotseat";
  return events.some(
    (event) => "seat" in event && event.type !== "hinted" && (isHotseat || event.seat === view.seat),
  );
}
