import {
  type AnyRanking,
  type AnyScoreTable,
  type BattleshipOptions,
  type Hint,
  type Layout,
  type Learned,
  type Move,
  type Seat,
  type ShipRequest,
  type Stats,
  summariseProgress,
} from "@gridplay/core";
import {
  type AnswerOf,
  type Backup,
  type EventQuery,
  type Game,
  type GamePage,
  type GameQuery,
  type GameRecord,
  type GameReview,
  type Host,
  HostError,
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
  ROUTES,
  type RouteEntry,
  restoreInParts,
  retry,
  type Spectator,
  type Update,
  type WatchedGame,
  type WatchedUpdate,
  type WordVerdict,
} from "@gridplay/protocol";
import { type Call, Connection, type RemoteOptions } from "./connection.ts";

/** With the pauses of `retry`, nearly four seconds: long enough to ride out a server's restart. */
const MOVE_RETRIES = 4;
const LAST_LOOK_MS = 2000;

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
    return this.#connection.call(ROUTES.createGame, { body: { ...request, names } });
  }

  list({ cursor, limit, unfinished = false }: GameQuery = {}): Promise<GamePage> {
    const query = {
      cursor,
      limit: limit && Math.min(limit, LONGEST_PAGE),
      unfinished: `${unfinished}`,
    } as const;
    return this.#connection.call(ROUTES.listGames, { query }, () => ({
      games: [],
      unreadable: [],
      next: null,
    }));
  }

  open(id: string): Promise<Game> {
    return this.#onGame(ROUTES.getGame, { id });
  }

  remove(id: string): Promise<void> {
    return this.#onGame(ROUTES.removeGame, { id });
  }

  /** Only a move with a `version` is sent again after a failure, since only that one cannot count twice. */
  move(id: string, move: Move, version?: number, paused?: number): Promise<Update> {
    const call = { id, body: { ...move, version, paused: paused || undefined } };
    if (version === undefined) return this.#onGame(ROUTES.move, call);
    const send = async (isRepeat: boolean): Promise<Update> => {
      try {
        return await this.#onGame(ROUTES.move, call);
      } catch (error) {
        // An earlier try may have gone through, with only its answer lost.
        const missed =
          isRepeat && hasCode(error, "stale-version") && (await this.events(id, { after: version }));
        if (missed && holdsOwnMove(missed)) return missed;
        // Without its `retryAfter`, which would keep the player waiting for five seconds at each try.
        throw hasCode(error, "unavailable")
          ? new HostError(error.code, error.message, { cause: error.cause })
          : error;
      }
    };
    return retry(send, { retries: MOVE_RETRIES });
  }

  restart(id: string, body: Restart): Promise<Game> {
    return this.#onGame(ROUTES.restartGame, { id, body });
  }

  events(id: string, wanted: EventQuery): Promise<Update> {
    return longPoll(wanted, (call) => this.#onGame(ROUTES.getEvents, { id, ...call }));
  }

  stats(id: string): Promise<Stats> {
    return this.#onGame(ROUTES.getStats, { id });
  }

  hint(id: string): Promise<Hint> {
    return this.#onGame(ROUTES.getHint, { id });
  }

  record(id: string): Promise<GameRecord> {
    return this.#onGame(ROUTES.getRecord, { id });
  }

  review(id: string, onProgress?: ReviewProgress): Promise<GameReview> {
    return this.#onGame(ROUTES.getReview, { id, onProgress: gatherSteps(onProgress) });
  }

  join(code: string, name = this.#name): Promise<Game> {
    return this.#connection.call(ROUTES.acceptInvite, { code, body: { name } });
  }

  invitation(code: string): Promise<Invitation> {
    return this.#connection.call(ROUTES.readInvite, { code });
  }

  async handover(id: string): Promise<string> {
    return (await this.#onGame(ROUTES.handOver, { id })).invite;
  }

  async watchCode(id: string): Promise<string> {
    return (await this.#onGame(ROUTES.shareGame, { id })).code;
  }

  async patterns(): Promise<Pattern[]> {
    return [...(await this.#connection.call(ROUTES.listPatterns, {}, () => ({ patterns: [] }))).patterns];
  }

  pattern(name: string): Promise<Pattern> {
    return this.#connection.call(ROUTES.getPattern, { name }, () => refuse(noSuchPattern(name, [])));
  }

  savePattern(name: string, body: Layout<ShipRequest>): Promise<Pattern> {
    return this.#connection.call(ROUTES.savePattern, { name, body });
  }

  deletePattern(name: string): Promise<void> {
    return this.#connection.call(ROUTES.deletePattern, { name }, () => refuse(noSuchPattern(name, [])));
  }

  async highScores(by: AnyRanking): Promise<AnyScoreTable[]> {
    return [
      ...(await this.#connection.call(ROUTES.getHighScores, { query: { by } }, () => ({ by, tables: [] })))
        .tables,
    ];
  }

  learned(letters: BattleshipOptions["letters"] = "rows"): Promise<Learned> {
    return this.#connection.call(ROUTES.getMemory, { query: { letters } }, () => ({
      games: 0,
      heat: [],
      sentences: [],
    }));
  }

  forget(): Promise<void> {
    return this.#connection.call(ROUTES.forget, {}, () => undefined);
  }

  progress(today: string): Promise<ProgressReport> {
    const none = () => ({ ...summariseProgress([], today, Date.now()), bestWords: [] });
    return this.#connection.call(ROUTES.getProgress, { query: { today } }, none);
  }

  backup(): Promise<Backup> {
    // Its schema leaves the games' entries for the rules to check.
    return this.#connection.call(ROUTES.getBackup, {}) as Promise<Backup>;
  }

  restore(backup: Backup): Promise<Restored> {
    return restoreInParts(backup, (body) => this.#connection.call(ROUTES.restoreBackup, { body }));
  }

  word(word: string, list?: "built-in"): Promise<WordVerdict> {
    return this.#connection.call(ROUTES.checkWord, { word, query: { list } });
  }

  wordList(): Promise<string> {
    return this.#connection.call(ROUTES.getWordList, {});
  }

  /** A player whom the server does not know has no games. */
  #onGame<Entry extends RouteEntry>(route: Entry, call: Call<Entry>): Promise<AnswerOf<Entry>> {
    return this.#connection.call(route, call, () => refuse(noSuchGame()));
  }
}

/** Watches games on a server. It needs no token. */
export class RemoteSpectator implements Spectator {
  readonly #connection: Connection;

  /** `server` is the address of its page. */
  constructor(server: string) {
    this.#connection = new Connection({ server });
  }

  watch(code: string): Promise<WatchedGame> {
    return this.#connection.call(ROUTES.watchGame, { code });
  }

  events(code: string, wanted: EventQuery): Promise<WatchedUpdate> {
    return longPoll(wanted, (call) => this.#connection.call(ROUTES.watchEvents, { code, ...call }));
  }

  record(code: string, seat?: Seat): Promise<GameRecord> {
    return this.#connection.call(ROUTES.watchRecord, { code, query: { seat } });
  }

  review(code: string, seat?: Seat, onProgress?: ReviewProgress): Promise<GameReview> {
    return this.#connection.call(ROUTES.watchReview, {
      code,
      query: { seat },
      onProgress: gatherSteps(onProgress),
    });
  }
}

function refuse(error: HostError): never {
  throw error;
}

/** Asks for what comes after a version, and waits for it. A wait that is cut short still answers as things stand. */
async function longPoll<News>(
  { after, wait = 0, signal }: EventQuery,
  ask: (call: { query: { after: number; wait?: number }; signal: AbortSignal | undefined }) => Promise<News>,
): Promise<News> {
  try {
    return await ask({ query: { after, wait }, signal });
  } catch (error) {
    if (!signal?.aborted) throw error;
    return ask({ query: { after }, signal: AbortSignal.timeout(LAST_LOOK_MS) });
  }
}

/** A server sends each step of a review once, and `onProgress` is told of all the steps so far. */
function gatherSteps(
  onProgress: ReviewProgress | undefined,
): (message: { done: number; total: number; latest: GameReview }) => void {
  const steps: GameReview["steps"][number][] = [];
  return ({ done, total, latest }) => {
    steps.push(...latest.steps);
    // All of one review's steps are of its game.
    onProgress?.(done, total, { ...latest, steps: [...steps] } as GameReview);
  };
}
