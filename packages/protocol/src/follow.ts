import { HostError, hasCode, messageOf } from "./errors.ts";
import type { EventQuery, GamePage, GameQuery, Host, Update } from "./host.ts";
import { LONGEST_PAGE } from "./http.ts";
import { retry } from "./retry.ts";

const WAIT_SECONDS = 25;
const GONE = "This game is no longer here: it was deleted, or handed over to another device.";
const OUR_FAULT = "Gridplay itself has gone wrong. Open this again. The fault was:";
const GONE_BACK = "This game has gone back to an earlier save. Open it again to play on from there.";

/** What a front end hears while it follows a game. */
interface Follower<News> {
  /** There are new events. They may be ones that the front end's own move has brought it already. */
  onUpdate(update: News): void;
  /** The host cannot be reached, or with undefined that it can again. Following goes on by itself. */
  onConnection(trouble: HostError | undefined): void;
  /** The game that is shown cannot go on, and the error tells the player why. Following has stopped. */
  onLost(error: HostError): void;
}

/** Asks for what has come after a version. */
export type AskForNews<News> = (query: EventQuery) => Promise<News>;

/**
 * Follows anything that has versions until `signal` aborts, through dropped connections, missing no news.
 * It tells of any version that is not the last one seen, also of an earlier one.
 */
export async function follow<News extends { readonly version: number }>(
  ask: AskForNews<News>,
  version: number,
  follower: Follower<News>,
  signal: AbortSignal,
): Promise<void> {
  let after = version;
  // After a failure, ask without waiting, so that the news of being back comes at once.
  const next = (isRepeat: boolean): Promise<News> =>
    ask({ after, wait: isRepeat ? 0 : WAIT_SECONDS, signal });
  try {
    for (;;) {
      const news = await retry(next, { signal, onConnection: (trouble) => follower.onConnection(trouble) });
      if (signal.aborted) return;
      if (news.version !== after) follower.onUpdate(news);
      after = news.version;
    }
  } catch (cause) {
    if (signal.aborted) return;
    const fault = `${OUR_FAULT} ${messageOf(cause)}`;
    follower.onLost(cause instanceof HostError ? cause : new HostError("unavailable", fault, { cause }));
  }
}

/** Asks for a game's events, and refuses in the player's words if the game has gone, or gone back. */
export function askForEvents(host: Pick<Host, "events">, id: string): AskForNews<Update> {
  return async (query) => {
    const update = await host.events(id, query).catch((error: unknown) => {
      throw hasCode(error, "no-such-game") ? new HostError(error.code, GONE) : error;
    });
    if (update.version < query.after) throw new HostError("stale-version", GONE_BACK, { game: update });
    return update;
  };
}

/**
 * A player's games, through as many pages as it takes: all of them, unless there is a `limit`. A host lists them by
 * when they began, so the one that was played last can be on any page.
 */
export async function gamesOf(host: Pick<Host, "list">, query: GameQuery): Promise<GamePage> {
  const { limit = Infinity } = query;
  const page = await host.list({ ...query, limit: Math.min(limit, LONGEST_PAGE) });
  const missing = limit - page.games.length - page.unreadable.length;
  if (page.next === null || missing <= 0) return page;
  const { games, unreadable, next } = await gamesOf(host, { ...query, limit: missing, cursor: page.next });
  return { games: [...page.games, ...games], unreadable: [...page.unreadable, ...unreadable], next };
}

/** The part of an update that a front end at this version has not yet shown. */
export function unseenEvents(
  { version, events }: Pick<Update, "version" | "events">,
  shown: number,
): Update["events"] {
  return version > shown ? events.slice(shown - version) : [];
}

/** Whether an update holds a move of the seat that it is for. */
export function holdsOwnMove({ events, view }: Update): boolean {
  const isHotseat = view.settings.opponent === "hotseat";
  return events.some(
    (event) => "seat" in event && event.type !== "hinted" && (isHotseat || event.seat === view.seat),
  );
}
