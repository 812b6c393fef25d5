import type { EventQuery, Tournament } from "@gridplay/protocol";
import { type SharedLink, sharedLink } from "../actions.ts";
import type { RemoteTournaments } from "../remote/remote-tournaments.ts";
import { Session } from "../session.ts";

/** One tournament, for any front end. It is followed after its end too, since names and results can still be corrected. */
export class TournamentSession extends Session {
  readonly client: RemoteTournaments;
  /** The latest that is known, with the games of all rounds. */
  tournament: Tournament;

  constructor(client: RemoteTournaments, opening: Tournament) {
    super();
    this.client = client;
    this.tournament = opening;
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

  /** Deletes the tournament. Whoever has asked for that is not told that it is lost. */
  async delete(): Promise<undefined> {
    this.stopFollowing();
    await this.client.delete(this.tournament.code).catch((error: unknown) => {
      this.#follow();
      throw error;
    });
  }

  #follow(): void {
    const ask = (query: EventQuery): Promise<Tournament> => this.#read(query);
    this.follow(ask, this.tournament.version, (tournament) => this.#show(tournament));
  }

  /** Earlier rounds seldom change, and are most of a large tournament, so they are not asked for again. */
  async #read(query: EventQuery): Promise<Tournament> {
    const { code, round, edits, games, byes, walkovers } = this.tournament;
    const news = await this.client.read(code, { ...query, fromRound: round });
    // A lower version is from a server that has been put back from a backup.
    if (news.version < query.after || news.edits !== edits)
      return this.client.read(code, { signal: query.signal });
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
    this.tell();
  }
}
