import type { Hint } from "@gridplay/ai";
import type { Layout, Move, Ranking, ScoreTable, ShipRequest, Stats } from "@gridplay/core";
import { hasCode } from "../errors.ts";
import type {
  EventQuery,
  Game,
  GamePage,
  GameQuery,
  GameRecord,
  GameReview,
  Host,
  NewGame,
  Pattern,
  Restart,
  ReviewProgress,
  Update,
  WordVerdict,
} from "../host.ts";
import { Connection, type RemoteOptions } from "./connection.ts";
import { LONGEST_PAGE, LONGEST_WAIT_SECONDS } from "./protocol.ts";

/** Long enough in all to ride out a server's restart. */
const RETRY_PAUSES_MS = [100, 400, 1000, 1500];
const WAIT_GRACE_SECONDS = 10;
const LAST_LOOK_SECONDS = 2;
const REVIEW_SECONDS = 300;

function holdsOwnMove({ events, view }: Update): boolean {
  const isHotseat = view.settings.opponent === "hotseat";
  return events.some((event) => "seat" in event && (isHotseat || event.seat === view.seat));
}

/** One player's games on a server. */
export class RemoteHost implements Host {
  readonly #connection: Connection;
  readonly #name: string | undefined;

  constructor(options: RemoteOptions) {
    this.#connection = new Connection(options);
    this.#name = options.name;
  }

  create(request: NewGame): Promise<Game> {
    const { names = this.#name === undefined ? undefined : [this.#name] } = request;
    return this.#post(["games"], { ...request, names });
  }

  async list({ cursor, limit, unfinished }: GameQuery = {}): Promise<GamePage> {
    if (!this.#connection.hasPlayer) return { games: [], unreadable: [], next: null };
    const query = { cursor, limit: limit && Math.min(limit, LONGEST_PAGE), unfinished };
    return this.#connection.send({ method: "GET", path: ["games"], query });
  }

  open(id: string): Promise<Game> {
    return this.#get("games", id);
  }

  remove(id: string): Promise<void> {
    return this.#connection.send({ method: "DELETE", path: ["games", id] });
  }

  /** Only a move with a `version` is sent again after a failure, since only that one cannot count twice. */
  async move(id: string, move: Move, version?: number): Promise<Update> {
    for (let retries = 0; ; retries++) {
      try {
        return await this.#post<Update>(["games", id, "moves"], { ...move, version });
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
    return this.#post(["games", id, "restart"], changes);
  }

  async events(id: string, { after, wait: wanted = 0, signal }: EventQuery): Promise<Update> {
    const call = { method: "GET", path: ["games", id, "events"] } as const;
    const wait = Math.min(wanted, LONGEST_WAIT_SECONDS);
    try {
      const patience = wait + WAIT_GRACE_SECONDS;
      return await this.#connection.send({ ...call, query: { after, wait }, patience, signal });
    } catch (error) {
      if (!signal?.aborted) throw error;
      // A wait that is cut short still answers with the game as it stands.
      return this.#connection.send({ ...call, query: { after }, patience: LAST_LOOK_SECONDS });
    }
  }

  stats(id: string): Promise<Stats> {
    return this.#get("games", id, "stats");
  }

  hint(id: string): Promise<Hint> {
    return this.#post(["games", id, "hint"]);
  }

  record(id: string): Promise<GameRecord> {
    return this.#get("games", id, "record");
  }

  review(id: string, onProgress?: ReviewProgress): Promise<GameReview> {
    return this.#connection.sendLong(
      { method: "GET", path: ["games", id, "review"], patience: REVIEW_SECONDS },
      ({ done, total }: { done: number; total: number }) => onProgress?.(done, total),
    );
  }

  join(code: string, name = this.#name): Promise<Game> {
    return this.#post(["invites", code], { name });
  }

  async handover(id: string): Promise<string> {
    return (await this.#post<{ invite: string }>(["games", id, "handover"])).invite;
  }

  async patterns(): Promise<Pattern[]> {
    return this.#connection.hasPlayer ? (await this.#get<{ patterns: Pattern[] }>("patterns")).patterns : [];
  }

  pattern(name: string): Promise<Pattern> {
    return this.#get("patterns", name);
  }

  savePattern(name: string, layout: Layout<ShipRequest>): Promise<Pattern> {
    return this.#connection.send({ method: "PUT", path: ["patterns", name], body: layout });
  }

  deletePattern(name: string): Promise<void> {
    return this.#connection.send({ method: "DELETE", path: ["patterns", name] });
  }

  async highScores(by: Ranking): Promise<ScoreTable[]> {
    if (!this.#connection.hasPlayer) return [];
    const call = { method: "GET", path: ["highscores"], query: { by } } as const;
    return (await this.#connection.send<{ tables: ScoreTable[] }>(call)).tables;
  }

  word(word: string): Promise<WordVerdict> {
    return this.#connection.send({ method: "GET", path: ["words", word], anonymous: true });
  }

  #get<Answer>(...path: string[]): Promise<Answer> {
    return this.#connection.send({ method: "GET", path });
  }

  #post<Answer>(path: string[], body?: unknown): Promise<Answer> {
    return this.#connection.send({ method: "POST", path, body });
  }
}
