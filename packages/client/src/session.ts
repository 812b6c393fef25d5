import { describeEvent } from "@gridplay/commands";
import type { CommonView, SeenEvent, SpectatorView, View } from "@gridplay/core";
import { type AskForNews, type EventQuery, follow, type HostError } from "@gridplay/protocol";

const WAITS_PER_MOVE = 8;

/** What a front end can hear from any {@link Session}. */
export interface SessionListener {
  /** Something that is drawn has changed. It also follows each of the other calls. */
  onChange?(): void;
  /** The host cannot be reached, or with undefined that it can again. Following goes on by itself. */
  onConnection?(trouble: HostError | undefined): void;
  /** The host has refused for good, and following has stopped. The error tells the player why. */
  onLost?(error: HostError): void;
}

/** A line of a game's log, with the event that it tells of. */
export interface LogLine {
  readonly text: string;
  readonly event: SeenEvent;
}

/**
 * Something on a host that changes, such as a game or a tournament, kept up to date until `close`. A front end draws
 * its fields, and subscribes to hear when to draw again.
 */
export abstract class Session<Listener extends SessionListener = SessionListener> {
  /** Why the host cannot be reached just now. */
  trouble: HostError | undefined;
  /** Why it can be followed no further. */
  lost: HostError | undefined;
  protected readonly countdown = new Countdown();
  readonly #listeners = new Set<Listener>();
  readonly #closing = new AbortController();
  #following = new AbortController();

  /** Aborts at `close`. */
  get whileOpen(): AbortSignal {
    return this.#closing.signal;
  }

  /** Tells a listener of what happens, until the returned function is called. */
  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Stops following. No listener hears anything more. */
  close(): void {
    this.#listeners.clear();
    this.#closing.abort();
    this.stopFollowing();
  }

  /** Aborts when what is being followed now no longer is. */
  protected get whileFollowing(): AbortSignal {
    return this.#following.signal;
  }

  /** Follows from a version on, in place of whatever was followed before. */
  protected follow<News extends { readonly version: number }>(
    ask: AskForNews<News>,
    version: number,
    onUpdate: (news: News) => void,
  ): void {
    this.stopFollowing();
    if (this.whileOpen.aborted) return;
    this.#following = new AbortController();
    const onConnection = (trouble: HostError | undefined): void => this.hearConnection(trouble);
    // A wait would keep back the news that the host can be reached again.
    const askNow: AskForNews<News> = async (query) => {
      if (this.trouble === undefined) return ask(query);
      const news = await ask({ ...query, wait: 0 });
      if (!query.signal?.aborted) onConnection(undefined);
      return news;
    };
    const onLost = (error: HostError): void => this.lose(error);
    void follow(askNow, version, { onUpdate, onConnection, onLost }, this.whileFollowing);
  }

  protected stopFollowing(): void {
    this.#following.abort();
  }

  protected hearConnection(trouble: HostError | undefined): void {
    if (!trouble === !this.trouble) return;
    this.trouble = trouble;
    this.tell((listener) => listener.onConnection?.(trouble));
  }

  protected lose(error: HostError): void {
    this.lost = error;
    this.tell((listener) => listener.onLost?.(error));
  }

  protected tell(news?: (listener: Listener) => void): void {
    for (const listener of [...this.#listeners]) {
      news?.(listener);
      listener.onChange?.();
    }
  }
}

/** A query whose wait is short enough for these clocks, since only its end shows that a connection has gone silent. */
export function withinClocks(query: EventQuery, clocks: readonly (number | null)[]): EventQuery {
  const waits = clocks.map((seconds) => Math.ceil((seconds ?? Infinity) / WAITS_PER_MOVE));
  return { ...query, wait: Math.min(query.wait ?? 0, ...waits) };
}

/** Counts down to a deadline by the server's time, however wrong the device's is. */
export class Countdown {
  /** How far the server's time is ahead of the device's. */
  #offset = 0;
  #latest = "";

  /** Takes the server's time from an answer that has just come. An answer that is heard again, or late, is ignored. */
  hear({ serverTime = "" }: { readonly serverTime?: string | undefined }): void {
    if (serverTime <= this.#latest) return;
    this.#latest = serverTime;
    this.#offset = Date.parse(serverTime) - Date.now();
  }

  /** The milliseconds until a view's deadline, never below 0; null if no clock is running. */
  timeLeft({ deadline }: Pick<CommonView, "deadline">): number | null {
    return deadline ? Math.max(0, Date.parse(deadline) - Date.now() - this.#offset) : null;
  }
}

/** The lines for those of some events that have words, with the names that a view has. */
export function logOf(events: readonly SeenEvent[], view: View | SpectatorView): LogLine[] {
  return events.flatMap((event) => {
    const text = describeEvent(event, view);
    return text === undefined ? [] : [{ text, event }];
  });
}

/** A log in the words that its events have after a change of name. */
export function retold(log: readonly LogLine[], view: View | SpectatorView): LogLine[] {
  return log.flatMap(({ event }) => logOf([event], view));
}
