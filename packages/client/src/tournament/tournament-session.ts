import type { Tournament } from "@gridplay/protocol";
import {
  type EventQuery,
  follow,
  type Game,
  type Host,
  type HostError,
  isTemporary,
} from "@gridplay/protocol";
import type { RemoteTournaments } from "../remote/remote-tournaments.ts";

const USUAL_PAUSE_MS = 4000;
/** The next game's clock runs during the pause, which must leave most of it. */
const PAUSE_SHARE_OF_CLOCK = 0.2;

/** What a front end can hear from a {@link TournamentSession}. */
export interface TournamentListener {
  /** Something that is drawn has changed. It also follows each of the other calls. */
  onChange?(): void;
  /** `game` has changed: open the game with this id, or with null show the standings. */
  onGame?(id: string | null): void;
  /** The server cannot be reached, or with undefined that it can again. Following goes on by itself. */
  onConnection?(trouble: HostError | undefined): void;
  /** The server has refused for good, and following has stopped. */
  onLost?(error: HostError): void;
}

/** How a {@link TournamentSession} leads a player from game to game. */
export interface TournamentSessionOptions {
  /** How long a game that has ended stays in view. Four seconds, if left out; a script needs none. */
  readonly pauseMs?: number;
}

/** One tournament, for any front end. It follows the tournament, and says which game the player should be at. */
export class TournamentSession {
  readonly client: RemoteTournaments;
  /** The latest that is known, with the games of all rounds. */
  tournament: Tournament;
  /** The id of the game to show. It lags behind `tournament.game` while the end of a game stays in view. */
  game: string | null;
  /** Why the server cannot be reached just now. */
  trouble: HostError | undefined;
  /** Why the tournament can be followed no further. */
  lost: HostError | undefined;
  readonly #listeners = new Set<TournamentListener>();
  readonly #pauseMs: number;
  #following = new AbortController();
  #pause: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;

  /** It follows the tournament until its end, or `close`. If `game` is set from the start, no `onGame` tells of it. */
  constructor(
    client: RemoteTournaments,
    opening: Tournament,
    { pauseMs = USUAL_PAUSE_MS }: TournamentSessionOptions = {},
  ) {
    this.client = client;
    this.tournament = opening;
    this.game = opening.game ?? null;
    const clockMs = (opening.settings.clock ?? Number.POSITIVE_INFINITY) * 1000;
    this.#pauseMs = Math.min(pauseMs, clockMs * PAUSE_SHARE_OF_CLOCK);
    this.#follow();
  }

  /** Tells a listener of what happens, until the returned function is called. */
  subscribe(listener: TournamentListener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Asks for a change and shows the answer: `request((client, code) => client.start(code))`. A refusal rejects. */
  async request(ask: (client: RemoteTournaments, code: string) => Promise<Tournament>): Promise<void> {
    const answer = await ask(this.client, this.tournament.code);
    if (this.#isClosed) return;
    // The wait under way may have been sent before there was a token, and would answer as to a stranger.
    this.#following.abort();
    if (this.trouble !== undefined) this.#hearConnection(undefined);
    this.#show(answer);
    this.#follow();
  }

  /**
   * Opens one of the player's games, whose clock already runs. A server that is away or busy gives undefined and
   * counts as `trouble`, so that listeners hear when to try again.
   */
  async openGame(host: Pick<Host, "open">, id: string): Promise<Game | undefined> {
    try {
      return await host.open(id);
    } catch (error) {
      if (!isTemporary(error)) throw error;
      this.#following.abort();
      this.#follow(error);
      return undefined;
    }
  }

  /** Ends the pause after a game at once. */
  skip(): void {
    clearTimeout(this.#pause);
    this.#pause = undefined;
    const next = this.tournament.game ?? null;
    if (next === this.game) return;
    this.game = next;
    this.#tell((listener) => listener.onGame?.(next));
  }

  /** Stops following. No listener hears anything more. */
  close(): void {
    this.#isClosed = true;
    this.#listeners.clear();
    this.#following.abort();
    clearTimeout(this.#pause);
  }

  #tell(news?: (listener: TournamentListener) => void): void {
    for (const listener of [...this.#listeners]) {
      news?.(listener);
      listener.onChange?.();
    }
  }

  #hearConnection(trouble: HostError | undefined): void {
    this.trouble = trouble;
    this.#tell((listener) => listener.onConnection?.(trouble));
  }

  #follow(trouble?: HostError): void {
    if (this.#isClosed || this.tournament.phase === "ended") return;
    this.#following = new AbortController();
    void follow(
      (query) => this.#read(query),
      this.tournament.version,
      {
        onUpdate: (tournament) => this.#show(tournament),
        onConnection: (trouble) => this.#hearConnection(trouble),
        onLost: (error) => {
          this.lost = error;
          this.#tell((listener) => listener.onLost?.(error));
        },
      },
      this.#following.signal,
      trouble,
    );
  }

  /** Earlier rounds no longer change, and are most of a large tournament, so they are not asked for again. */
  async #read(query: EventQuery): Promise<Tournament> {
    const { code, round, games, byes, walkovers } = this.tournament;
    const news = await this.client.read(code, { ...query, fromRound: round });
    // Unless the server has been put back from a backup.
    if (news.version < query.after) return this.client.read(code, { signal: query.signal });
    const isEarlier = (item: { round: number }): boolean => item.round < round;
    return {
      ...news,
      games: [...games.filter(isEarlier), ...news.games],
      byes: [...byes.filter(isEarlier), ...news.byes],
      walkovers: [...walkovers.filter(isEarlier), ...news.walkovers],
    };
  }

  #show(tournament: Tournament): void {
    this.tournament = tournament;
    if (tournament.phase === "ended") this.#following.abort();
    const isStillIn = tournament.standings.some(
      ({ name, status }) => name === tournament.you?.name && status === "in",
    );
    if (this.game === null || this.#pauseMs === 0 || !isStillIn) this.skip();
    else if (tournament.game !== this.game) this.#pause ??= setTimeout(() => this.skip(), this.#pauseMs);
    this.#tell();
  }
}
