import type { BattleshipLevel } from "@gridplay/core";
import type {
  Boards,
  BoardsQuery,
  Decision,
  NewTournament,
  Tournament,
  TournamentQuery,
} from "@gridplay/protocol";
import { HostError, LONGEST_WAIT_SECONDS } from "@gridplay/protocol";
import { type Call, Connection, type RemoteOptions } from "./connection.ts";

const WAIT_GRACE_SECONDS = 10;
const STRANGER =
  "This device has neither joined that tournament nor made it. Use the one that has, or a link that moves you here.";

function waitingCall(path: string[], query: Call["query"], { wait = 0, signal }: TournamentQuery): Call {
  const seconds = Math.min(wait, LONGEST_WAIT_SECONDS);
  return {
    method: "GET",
    path: ["tournaments", ...path],
    query: { ...query, wait: seconds },
    timeoutSeconds: seconds + WAIT_GRACE_SECONDS,
    signal,
  };
}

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
    return this.#gain({ method: "POST", path: ["tournaments"], body: request });
  }

  /** It needs no token, and makes no player. */
  read(code: string, query: TournamentQuery = {}): Promise<Tournament> {
    const { after, fromRound } = query;
    const call = waitingCall([code], { after, fromRound }, query);
    return this.#connection.asPlayer<Tournament>(
      () => this.#connection.send(call),
      () => this.#connection.send({ ...call, anonymous: true }),
    );
  }

  /** All the games of the present round in one request. It needs no token. */
  boards(code: string, query: BoardsQuery = {}): Promise<Boards> {
    const call = waitingCall(
      [code, "boards"],
      { round: query.round, seen: query.seen?.join(",") || undefined },
      query,
    );
    return this.#connection.send({ ...call, anonymous: true });
  }

  /** Joining again is harmless, and before the start changes the name. A latecomer gets `wrong-phase`. */
  join(code: string, name: string): Promise<Tournament> {
    return this.#gain({ method: "POST", path: ["tournaments", code, "players"], body: { name } });
  }

  /** After the start this loses the present game, and there is no way back. An organiser stays the organiser. */
  leave(code: string): Promise<Tournament> {
    return this.#act(code, "leave");
  }

  /** A code for {@link tournamentLink} that moves all that the caller is in it to another device, once. */
  async handover(code: string): Promise<string> {
    return (await this.#act<{ invite: string }>(code, "handover")).invite;
  }

  /** Takes the place that a handover link offers: as player, with the present game, as organiser, or both. */
  takeOver(code: string, key: string): Promise<Tournament> {
    return this.#gain({ method: "POST", path: ["tournaments", code, "takeover"], body: { key } });
  }

  /** For the organiser. */
  start(code: string): Promise<Tournament> {
    return this.#act(code, "start");
  }

  /** For the organiser, before the start. `levelsOf(settings.game)` in core gives the levels. */
  addComputer(code: string, level: BattleshipLevel): Promise<Tournament> {
    return this.#act(code, "computers", { level });
  }

  /** For the organiser. */
  removePlayer(code: string, name: string): Promise<Tournament> {
    return this.#asMember({ method: "DELETE", path: ["tournaments", code, "players", name] });
  }

  /** For the organiser. */
  decide(code: string, decision: Decision): Promise<Tournament> {
    return this.#act(code, "decide", decision);
  }

  /** For the organiser. Games still being played count for nobody. */
  end(code: string): Promise<Tournament> {
    return this.#act(code, "end");
  }

  /** The standings, for a spreadsheet. */
  csv(code: string): Promise<string> {
    const call = { method: "GET", path: ["tournaments", code, "standings.csv"], anonymous: true } as const;
    return this.#connection.sendForText(call);
  }

  #gain(call: Call): Promise<Tournament> {
    return this.#connection.asAnyPlayer(() => this.#connection.send(call));
  }

  #act<Answer>(code: string, action: string, body?: object): Promise<Answer> {
    return this.#asMember({ method: "POST", path: ["tournaments", code, action], body });
  }

  #asMember<Answer>(call: Call): Promise<Answer> {
    return this.#connection.asPlayer<Answer>(
      () => this.#connection.send(call),
      () => Promise.reject(new HostError("no-such-player", STRANGER)),
    );
  }
}
