import {
  type AnyRanking,
  type AnyScoreTable,
  type BattleshipOptions,
  type Hint,
  type Layout,
  type Learned,
  type Move,
  type ShipRequest,
  type Stats,
  summariseProgress,
} from "@gridplay/core";
import {
  type Backup,
  type EventQuery,
  type Game,
  type GamePage,
  type GameQuery,
  type GameRecord,
  type GameReview,
  type Host,
  hasCode,
  holdsOwnMove,
  type Invitation,
  LONGEST_PAGE,
  type NewGame,
  noSuchGame,
  noSuchPattern,
  type Pattern,
  type ProgressReport,
  type Restart,
  type Restored,
  type ReviewProgress,
  restoreInParts,
  type Update,
  type WordVerdict,
} from "@gridplay/protocol";
import { fetchReview, longPoll } from "./calls.ts";
import { type Call, Connection, type RemoteOptions } from "./connection.ts";

/** Long enough in all to ride out a server's restart. */
const RETRY_PAUSES_MS = [100, 400, 1000, 1500];
const DOWNLOAD_SECONDS = 300;

function refuse(error: Error): never {
  throw error;
}

/** One player's games on a server. */
export class RemoteHost implements Host {
  readonly #connection: Connection;
  readonly #name: string | undefined;

  constructor(options: RemoteOptions) {
    this.#connection = new Connection(options);
    this.#name = options.name;
  }

  get linkAddress(): string | undefined {
    return this.#connection.linkAddress;
  }

  create(request: NewGame): Promise<Game> {
    const { names = this.#name === undefined ? undefined : [this.#name] } = request;
    return this.#gain({ method: "POST", path: ["games"], body: { ...request, names } });
  }

  list({ cursor, limit, unfinished }: GameQuery = {}): Promise<GamePage> {
    const query = { cursor, limit: limit && Math.min(limit, LONGEST_PAGE), unfinished };
    return this.#ask<GamePage>({ method: "GET", path: ["games"], query }, () => ({
      games: [],
      unreadable: [],
      next: null,
    }));
  }

  open(id: string): Promise<Game> {
    return this.#onGame({ method: "GET", path: ["games", id] });
  }

  remove(id: string): Promise<void> {
    return this.#onGame({ method: "DELETE", path: ["games", id] });
  }

  /** Only a move with a `version` is sent again after a failure, since only that one cannot count twice. */
  async move(id: string, move: Move, version?: number, paused?: number): Promise<Update> {
    const call = {
      method: "POST",
      path: ["games", id, "moves"],
      body: { ...move, version, paused: paused || undefined },
    } as const;
    for (let retries = 0; ; retries++) {
      try {
        return await this.#onGame<Update>(call);
      } catch (error) {
        if (version === undefined) throw error;
        if (retries > 0 && hasCode(error, "stale-version")) {
          // An earlier try may have gone through, with only its answer lost.
          const missed = await this.events(id, { after: version });
          if (holdsOwnMove(missed)) return missed;
        }
        const pause = RETRY_PAUSES_MS[retries];
        if (pause === undefined || !hasCode(error, "unavailable")) throw error;
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
  }

  restart(id: string, changes: Restart): Promise<Game> {
    return this.#onGame({ method: "POST", path: ["games", id, "restart"], body: changes });
  }

  events(id: string, query: EventQuery): Promise<Update> {
    return longPoll((call) => this.#onGame(call), { method: "GET", path: ["games", id, "events"] }, query);
  }

  stats(id: string): Promise<Stats> {
    return this.#onGame({ method: "GET", path: ["games", id, "stats"] });
  }

  hint(id: string): Promise<Hint> {
    return this.#onGame({ method: "POST", path: ["games", id, "hint"] });
  }

  record(id: string): Promise<GameRecord> {
    return this.#onGame({ method: "GET", path: ["games", id, "record"] });
  }

  review(id: string, onProgress?: ReviewProgress): Promise<GameReview> {
    return this.#connection.asPlayer(
      () => fetchReview(this.#connection, { method: "GET", path: ["games", id, "review"] }, onProgress),
      () => refuse(noSuchGame()),
    );
  }

  join(code: string, name = this.#name): Promise<Game> {
    return this.#gain({ method: "POST", path: ["invites", code], body: { name } });
  }

  invitation(code: string): Promise<Invitation> {
    return this.#connection.send({ method: "GET", path: ["invites", code], anonymous: true });
  }

  async handover(id: string): Promise<string> {
    return (await this.#onGame<{ invite: string }>({ method: "POST", path: ["games", id, "handover"] }))
      .invite;
  }

  async watchCode(id: string): Promise<string> {
    return (await this.#onGame<{ code: string }>({ method: "POST", path: ["games", id, "watch"] })).code;
  }

  async patterns(): Promise<Pattern[]> {
    const call = { method: "GET", path: ["patterns"] } as const;
    return (await this.#ask<{ patterns: Pattern[] }>(call, () => ({ patterns: [] }))).patterns;
  }

  pattern(name: string): Promise<Pattern> {
    return this.#ask({ method: "GET", path: ["patterns", name] }, () => refuse(noSuchPattern(name, [])));
  }

  savePattern(name: string, layout: Layout<ShipRequest>): Promise<Pattern> {
    return this.#gain({ method: "PUT", path: ["patterns", name], body: layout });
  }

  deletePattern(name: string): Promise<void> {
    return this.#ask({ method: "DELETE", path: ["patterns", name] }, () => refuse(noSuchPattern(name, [])));
  }

  async highScores(by: AnyRanking): Promise<AnyScoreTable[]> {
    const call = { method: "GET", path: ["highscores"], query: { by } } as const;
    return (await this.#ask<{ tables: AnyScoreTable[] }>(call, () => ({ tables: [] }))).tables;
  }

  learned(letters: BattleshipOptions["letters"] = "rows"): Promise<Learned> {
    return this.#ask({ method: "GET", path: ["memory"], query: { letters } }, () => ({
      games: 0,
      heat: [],
      sentences: [],
    }));
  }

  forget(): Promise<void> {
    return this.#ask({ method: "DELETE", path: ["memory"] }, () => undefined);
  }

  progress(today: string): Promise<ProgressReport> {
    const call = {
      method: "GET",
      path: ["progress"],
      query: { today },
      timeoutSeconds: DOWNLOAD_SECONDS,
    } as const;
    return this.#ask(call, () => ({ ...summariseProgress([], today, Date.now()), bestWords: [] }));
  }

  backup(): Promise<Backup> {
    return this.#gain({ method: "GET", path: ["backup"], timeoutSeconds: DOWNLOAD_SECONDS });
  }

  async restore(backup: Backup): Promise<Restored> {
    return restoreInParts(backup, (body) =>
      this.#gain({ method: "POST", path: ["restore"], body, timeoutSeconds: DOWNLOAD_SECONDS }),
    );
  }

  word(word: string, list?: "built-in"): Promise<WordVerdict> {
    return this.#connection.send({ method: "GET", path: ["words", word], query: { list }, anonymous: true });
  }

  wordList(): Promise<string> {
    const call = {
      method: "GET",
      path: ["words"],
      anonymous: true,
      timeoutSeconds: DOWNLOAD_SECONDS,
    } as const;
    return this.#connection.sendForText(call);
  }

  #gain<Answer>(call: Call): Promise<Answer> {
    return this.#connection.asAnyPlayer(() => this.#connection.send(call));
  }

  /** `forStranger` is what the server would answer to a player who has nothing. */
  #ask<Answer>(call: Call, forStranger: () => Answer): Promise<Answer> {
    return this.#connection.asPlayer(() => this.#connection.send(call), forStranger);
  }

  #onGame<Answer>(call: Call): Promise<Answer> {
    return this.#ask(call, () => refuse(noSuchGame()));
  }
}
