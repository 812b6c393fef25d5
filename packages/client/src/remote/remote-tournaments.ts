import type { AnyLevel } from "@gridplay/core";
import {
  type AnswerOf,
  type Boards,
  type BoardsQuery,
  type Decision,
  HostError,
  type NewTournament,
  type PlayerChange,
  ROUTES,
  type RouteEntry,
  type Tournament,
  type TournamentQuery,
} from "@gridplay/protocol";
import { type Call, Connection } from "./connection.ts";

const STRANGER =
  "This device has neither joined that tournament nor made it. Use the one that has, or a link that moves you here.";

/** A change to the tournament with a code, which answers with the tournament as it then stands. */
type Change<Details extends unknown[] = []> = (code: string, ...details: Details) => Promise<Tournament>;

/**
 * One player's way to a server's tournaments. Give it the options of that player's `RemoteHost`, with `token` as a
 * function, so that both use the same token. Whatever is turned down is a `HostError` with words for the player.
 */
export class RemoteTournaments extends Connection {
  /** The caller is its organiser, and plays only if they join too. */
  create = (body: NewTournament): Promise<Tournament> => this.call(ROUTES.createTournament, { body });
  /** The standings, for a spreadsheet. */
  csv = (code: string): Promise<string> => this.call(ROUTES.getStandings, { code });

  /** Joining again brings back a player who is away or has left, and before the start changes the name. */
  join: Change<[name?: string]> = (code, name) => this.call(ROUTES.joinTournament, { code, body: { name } });
  /** It loses the present game. An organiser stays the organiser. After the end it only leaves the overview. */
  leave: Change = (code) => this.#asMember(ROUTES.leaveTournament, { code });
  /** A code for a link that moves all that the caller is in it to another device, once. */
  handover = async (code: string): Promise<string> =>
    (await this.#asMember(ROUTES.handOverTournament, { code })).invite;
  /** Takes the place that such a link offers: as player, with the present game, as organiser, or both. */
  takeOver: Change<[string]> = (code, key) => this.call(ROUTES.takeOverTournament, { code, body: { key } });

  // For the organiser.
  start: Change = (code) => this.#asMember(ROUTES.startTournament, { code });
  addComputer: Change<[AnyLevel]> = (code, level) =>
    this.#asMember(ROUTES.addComputer, { code, body: { level } });
  removePlayer: Change<[string]> = (code, name) => this.#asMember(ROUTES.removePlayer, { code, name });
  changePlayer: Change<[string, PlayerChange]> = (code, name, body) =>
    this.#asMember(ROUTES.changePlayer, { code, name, body });
  setPaused: Change<[boolean]> = (code, isPaused) =>
    this.#asMember(isPaused ? ROUTES.pauseTournament : ROUTES.resumeTournament, { code });
  decide: Change<[Decision]> = (code, body) => this.#asMember(ROUTES.decideGame, { code, body });
  end: Change = (code) => this.#asMember(ROUTES.endTournament, { code });
  delete = (code: string): Promise<void> => this.#asMember(ROUTES.deleteTournament, { code });

  /** It needs no token, and makes no player. */
  read(code: string, { after, fromRound, ...wanted }: TournamentQuery = {}): Promise<Tournament> {
    return this.poll(wanted, ({ wait, signal }) =>
      this.call(ROUTES.getTournament, { code, query: { after, fromRound, wait }, signal }),
    );
  }

  /** All the games of the present round in one request. It needs no token. */
  boards(code: string, { round, seen, wait = 0, signal }: BoardsQuery = {}): Promise<Boards> {
    const query = { round, seen: seen?.join(",") || undefined, wait };
    return this.call(ROUTES.getBoards, { code, query, signal });
  }

  #asMember<Entry extends RouteEntry>(route: Entry, call: Call<Entry>): Promise<AnswerOf<Entry>> {
    return this.call(route, call, () => {
      throw new HostError("no-such-player", STRANGER);
    });
  }
}
