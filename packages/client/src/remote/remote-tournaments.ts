import type { AnyLevel } from "@gridplay/core";
import {
  type Boards,
  type BoardsQuery,
  type Decision,
  HostError,
  type NewTournament,
  type PlayerChange,
  ROUTES,
  type Tournament,
  type TournamentQuery,
} from "@gridplay/protocol";
import { Connection, type RemoteOptions } from "./connection.ts";

const STRANGER =
  "This device has neither joined that tournament nor made it. Use the one that has, or a link that moves you here.";

/**
 * One player's way to a server's tournaments. Give it the options of that player's `RemoteHost`, with `token` as a
 * function, so that both use the same token. Whatever is turned down is a `HostError` with words for the player.
 */
export class RemoteTournaments {
  /** The address of the server's page. */
  readonly server: string;
  readonly #connection: Connection;

  constructor(options: RemoteOptions) {
    this.server = options.server;
    this.#connection = new Connection(options);
  }

  /** The caller is its organiser, and plays only if they join too. */
  create(request: NewTournament): Promise<Tournament> {
    return this.#connection.call(ROUTES.createTournament, { body: request });
  }

  /** It needs no token, and makes no player. */
  read(code: string, { after, fromRound, wait = 0, signal }: TournamentQuery = {}): Promise<Tournament> {
    return this.#connection.call(ROUTES.getTournament, { code, query: { after, fromRound, wait }, signal });
  }

  /** All the games of the present round in one request. It needs no token. */
  boards(code: string, { round, seen, wait = 0, signal }: BoardsQuery = {}): Promise<Boards> {
    const query = { round, seen: seen?.join(",") || undefined, wait };
    return this.#connection.call(ROUTES.getBoards, { code, query, signal });
  }

  /** Joining again brings back a player who is away or has left, and before the start changes the name. */
  join(code: string, name?: string): Promise<Tournament> {
    return this.#connection.call(ROUTES.joinTournament, { code, body: { name } });
  }

  /** It loses the present game. An organiser stays the organiser. After the end it only leaves the overview. */
  leave(code: string): Promise<Tournament> {
    return this.#connection.call(ROUTES.leaveTournament, { code }, refuseStranger);
  }

  /** A code for a link that moves all that the caller is in it to another device, once. */
  async handover(code: string): Promise<string> {
    return (await this.#connection.call(ROUTES.handOverTournament, { code }, refuseStranger)).invite;
  }

  /** Takes the place that a handover link offers: as player, with the present game, as organiser, or both. */
  takeOver(code: string, key: string): Promise<Tournament> {
    return this.#connection.call(ROUTES.takeOverTournament, { code, body: { key } });
  }

  /** For the organiser. */
  start(code: string): Promise<Tournament> {
    return this.#connection.call(ROUTES.startTournament, { code }, refuseStranger);
  }

  /** For the organiser, before the start. `levelsOf(settings.game)` in core gives the levels. */
  addComputer(code: string, level: AnyLevel): Promise<Tournament> {
    return this.#connection.call(ROUTES.addComputer, { code, body: { level } }, refuseStranger);
  }

  /** For the organiser. */
  removePlayer(code: string, name: string): Promise<Tournament> {
    return this.#connection.call(ROUTES.removePlayer, { code, name }, refuseStranger);
  }

  /** For the organiser. */
  changePlayer(code: string, name: string, change: PlayerChange): Promise<Tournament> {
    return this.#connection.call(ROUTES.changePlayer, { code, name, body: change }, refuseStranger);
  }

  /** For the organiser. */
  setPaused(code: string, isPaused: boolean): Promise<Tournament> {
    return this.#connection.call(
      isPaused ? ROUTES.pauseTournament : ROUTES.resumeTournament,
      { code },
      refuseStranger,
    );
  }

  /** For the organiser. */
  delete(code: string): Promise<void> {
    return this.#connection.call(ROUTES.deleteTournament, { code }, refuseStranger);
  }

  /** For the organiser. */
  decide(code: string, decision: Decision): Promise<Tournament> {
    return this.#connection.call(ROUTES.decideGame, { code, body: decision }, refuseStranger);
  }

  /** For the organiser. Games still being played count for nobody. */
  end(code: string): Promise<Tournament> {
    return this.#connection.call(ROUTES.endTournament, { code }, refuseStranger);
  }

  /** The standings, for a spreadsheet. */
  csv(code: string): Promise<string> {
    return this.#connection.call(ROUTES.getStandings, { code });
  }
}

function refuseStranger(): never {
  throw new HostError("no-such-player", STRANGER);
}
