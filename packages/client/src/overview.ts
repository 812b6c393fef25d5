import { type EventQuery, follow, isTemporary, type Overview, type SharedGame } from "@gridplay/protocol";
import type { Action } from "./actions.ts";
import {
  clocksOf,
  type Followed,
  type Reminder,
  remindersAt,
  type ServerPlace,
  type Target,
} from "./reminders.ts";
import { Countdown, Session, type SessionListener, withinClocks } from "./session.ts";
import { describeListedTournament } from "./tournament/wording.ts";

/** How long the end of a tournament's game stays in view, if the next has begun. */
const GAME_END_MS = 4000;
/** The next game's clock runs meanwhile, and most of it must be left. */
const SHARE_OF_CLOCK = 0.2;

/** One of the player's tournaments, as a list shows it. */
export interface TournamentRow extends Target {
  readonly title: string;
  readonly status: string;
  readonly isOver: boolean;
  /** Takes one that has ended off the list. */
  readonly removal: Action<unknown> | undefined;
}

/** What a front end can hear from an {@link OverviewSession}. */
interface OverviewListener extends SessionListener {
  /** This has just come to need the player: time for a bell, or a notification. */
  onReminder?(reminder: Reminder): void;
  /** Take the player to this game of a tournament. It is asked once for each. */
  onTournamentGame?(game: Target): void;
  /** A move that was made without a connection has been refused. */
  onError?(error: unknown): void;
}

/**
 * The player's games with other people, and their tournaments, on any number of servers. It holds one request open to
 * each, says what needs the player, and sends the moves that were left waiting for a connection.
 */
export class OverviewSession extends Session<OverviewListener> {
  readonly #followed = new Map<string, Followed>();
  readonly #inView: () => string | undefined;
  /** The games to which the player has been taken, or has gone. */
  readonly #visited = new Set<string>();
  /** Until when the end of a tournament's game is to stay in view. */
  #showEndUntil = 0;
  #delay: ReturnType<typeof setTimeout> | undefined;

  /** `inView` gives the id of the game, or the code of the tournament, that the player is looking at. */
  constructor(inView: () => string | undefined) {
    super();
    this.#inView = inView;
  }

  /** All that needs the player, with the clock that runs out first at the head. */
  get reminders(): Reminder[] {
    for (const followed of this.#followed.values())
      followed.missed = followed.missed.filter(({ id }) => id !== this.#inView());
    const timeOf = (reminder: Reminder): number => reminder.timeLeft() ?? Number.MAX_SAFE_INTEGER;
    return [...this.#followed.values()].flatMap(remindersAt).sort((a, b) => timeOf(a) - timeOf(b));
  }

  /** The first of them that is not in view, for a quiet line. Its text says how many more there are. */
  get reminder(): Reminder | undefined {
    const [first, ...rest] = this.reminders.filter(({ id }) => id !== this.#inView());
    return first && rest.length > 0 ? { ...first, text: `${first.text} (+${rest.length} more)` } : first;
  }

  /** Those that are being played come first. */
  get tournaments(): TournamentRow[] {
    return [...this.#followed.values()].flatMap(({ server, tournaments, overview }) =>
      overview.tournaments.map((listed) => {
        const { code: id, name: title, phase } = listed;
        const [isOver, status] = [phase === "ended", describeListedTournament(listed)];
        const removal = { label: `Take ${title} off this list`, run: () => tournaments.leave(id) };
        return {
          kind: "tournament",
          server,
          id,
          title,
          status,
          isOver,
          removal: isOver ? removal : undefined,
        };
      }),
    );
  }

  /** Follows a server from now on, unless it does already. It resolves at the first answer or failure. */
  add(place: ServerPlace): Promise<void> {
    if (this.#followed.has(place.server)) return Promise.resolve();
    const overview = { games: [], tournaments: [] };
    const countdown = new Countdown();
    const followed: Followed = { ...place, overview, missed: [], isOffline: false, countdown };
    this.#followed.set(place.server, followed);
    let sending = Promise.resolve();
    return new Promise((resolve) => {
      const ask = async (query: EventQuery): Promise<Overview> => {
        const news = await place.host.overview(withinClocks(query, clocksOf(followed.overview)));
        sending = sending.then(() => this.#sendUnsent(place));
        return news;
      };
      const hear = (change: Partial<Followed>): void => {
        this.#change(followed, change);
        resolve();
      };
      const onUpdate = (news: Overview): void => {
        countdown.hear(news);
        hear({ overview: news });
      };
      const onConnection = (trouble: unknown): void => hear({ isOffline: trouble !== undefined });
      // No overview has the version 1 but by a chance too small to matter, so the first answer comes at once.
      void follow(ask, 1, { onUpdate, onConnection, onLost: () => hear({ overview }) }, this.whileOpen);
    });
  }

  /** False if the player has been at this game already. Either way, they are not taken to it from now on. */
  visit(id: string): boolean {
    return !this.#visited.has(id) && Boolean(this.#visited.add(id));
  }

  override close(): void {
    super.close();
    clearTimeout(this.#delay);
  }

  #change(followed: Followed, change: Partial<Followed>): void {
    const [before, known] = [followed.overview.games, remindersAt(followed)];
    const { games } = Object.assign(followed, change).overview;
    const ended = before.filter(({ id }) => !games.some((game) => game.id === id));
    if (ended.some(({ id, tournament }) => tournament && id === this.#inView()))
      this.#showEndUntil = Date.now() + GAME_END_MS;
    const isMissed = (game: SharedGame): boolean =>
      game.id !== this.#inView() && followed.countdown.timeLeft(game) === 0;
    followed.missed = [...followed.missed, ...ended.filter(isMissed)];
    this.#lead();
    // A quick opponent can answer between two overviews, so that the game wants a move in both.
    const movedOn = games.filter(
      ({ id, version, wants }) =>
        wants === "move" && !before.some((old) => old.id === id && old.version === version),
    );
    for (const reminder of remindersAt(followed)) {
      const isKnown = known.some(({ id, title }) => id === reminder.id && title === reminder.title);
      if (!isKnown || movedOn.some(({ id }) => id === reminder.id))
        this.tell((listener) => listener.onReminder?.(reminder));
    }
    this.tell();
  }

  /** Takes the player to a new game of a tournament, but not out of another, or before they have seen its end. */
  #lead(): void {
    clearTimeout(this.#delay);
    const games = [...this.#followed.values()].flatMap(({ server, overview, countdown }) =>
      overview.games.flatMap((game) =>
        game.tournament ? { server, id: game.id, left: countdown.timeLeft(game) } : [],
      ),
    );
    const inView = games.find(({ id }) => id === this.#inView());
    if (inView) return void this.visit(inView.id);
    const next = games.find(({ id }) => !this.#visited.has(id));
    if (next === undefined) return;
    const wait = Math.min(this.#showEndUntil - Date.now(), (next.left ?? Infinity) * SHARE_OF_CLOCK);
    const go = (): unknown =>
      this.visit(next.id) && this.tell((listener) => listener.onTournamentGame?.({ kind: "game", ...next }));
    if (wait > 0) this.#delay = setTimeout(go, wait);
    else go();
  }

  /** A game that is in view sends its own. */
  async #sendUnsent({ host: { unsent } }: ServerPlace): Promise<void> {
    for (const id of unsent.ids.filter((each) => each !== this.#inView()))
      await unsent
        .send(id)
        .catch((error: unknown) => isTemporary(error) || this.tell((listener) => listener.onError?.(error)));
  }
}
