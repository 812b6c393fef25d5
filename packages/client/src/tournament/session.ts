import { type EventQuery, type Game, type Host, retry, type Tournament } from "@gridplay/protocol";
import { type SharedLink, sharedLink } from "../actions.ts";
import type { RemoteTournaments } from "../remote/remote-tournaments.ts";
import { Session, type SessionListener } from "../session.ts";
import { ownStanding } from "./wording.ts";

const USUAL_PAUSE_MS = 4000;
/** The next game's clock runs during the pause, which must leave most of it. */
const PAUSE_SHARE_OF_CLOCK = 0.2;

/** What a front end can hear from a {@link TournamentSession}. */
interface TournamentListener extends SessionListener {
  /** `game` has changed: open the game with this id, or with null show the standings. */
  onGame?(id: string | null): void;
}

/** How a {@link TournamentSession} leads a player from game to game. */
interface TournamentSessionOptions {
  /** How long a game that has ended stays in view. Four seconds, if left out; a script needs none. */
  readonly pauseMs?: number;
}

/** One tournament, for any front end. It follows the tournament, and says which game the player should be at. */
export class TournamentSession extends Session<TournamentListener> {
  readonly client: RemoteTournaments;
  /** The latest that is known, with the games of all rounds. */
  tournament: Tournament;
  /** The id of the game to show. It lags behind `tournament.game` while the end of a game stays in view. */
  game: string | null;
  readonly #pauseMs: number;
  #pause: ReturnType<typeof setTimeout> | undefined;

  /** It follows the tournament until its end, or `close`. If `game` is set from the start, no `onGame` tells of it. */
  constructor(
    client: RemoteTournaments,
    opening: Tournament,
    { pauseMs = USUAL_PAUSE_MS }: TournamentSessionOptions = {},
  ) {
    super();
    this.client = client;
    this.tournament = opening;
    this.game = opening.game ?? null;
    const clockMs = (opening.settings.clock ?? Number.POSITIVE_INFINITY) * 1000;
    this.#pauseMs = Math.min(pauseMs, clockMs * PAUSE_SHARE_OF_CLOCK);
    this.#follow();
  }

  /** The link to show to a room. It says `localhost` only if the server knows no better address. */
  get link(): SharedLink {
    return this.linkTo("tournament", this.tournament.code);
  }

  /** The link to one of this tournament's codes. */
  linkTo(purpose: SharedLink["purpose"], code: string): SharedLink {
    return sharedLink(purpose, this.tournament.address ?? this.client.server, code);
  }

  /** Asks for a change and shows the answer: `request((client) => client.start(code))`. A refusal rejects. */
  async request(ask: (client: RemoteTournaments) => Promise<Tournament>): Promise<undefined> {
    const answer = await ask(this.client);
    if (this.whileOpen.aborted) return;
    this.hearConnection(undefined);
    this.#show(answer);
    // The wait under way may have been sent before there was a token, and would answer as to a stranger.
    this.#follow();
  }

  /** Opens one of the player's games, whose clock already runs. It waits out a server that is away, as `trouble`. */
  openGame(host: Pick<Host, "open">, id: string): Promise<Game> {
    return retry(() => host.open(id), {
      signal: this.whileOpen,
      onConnection: (trouble) => this.hearConnection(trouble),
    });
  }

  /** Ends the pause after a game at once. */
  skip(): void {
    clearTimeout(this.#pause);
    this.#pause = undefined;
    const next = this.tournament.game ?? null;
    if (next === this.game) return;
    this.game = next;
    this.tell((listener) => listener.onGame?.(next));
  }

  override close(): void {
    super.close();
    clearTimeout(this.#pause);
  }

  #follow(): void {
    const { phase, version } = this.tournament;
    if (phase === "ended") return;
    this.follow(
      (query) => this.#read(query),
      version,
      (tournament) => this.#show(tournament),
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
    if (tournament.phase === "ended") this.stopFollowing();
    const isStillIn = ownStanding(tournament)?.status === "in";
    if (this.game === null || this.#pauseMs === 0 || !isStillIn) this.skip();
    else if (tournament.game !== this.game) this.#pause ??= setTimeout(() => this.skip(), this.#pauseMs);
    this.tell();
  }
}
