import { type Move, type NewGame, summariseProgress } from "@gridplay/core";
import {
  type AnswerOf,
  type Backup,
  type EventQuery,
  type Game,
  type GamePage,
  type GameQuery,
  type GameReview,
  type Host,
  HostError,
  hasCode,
  holdsOwnMove,
  LONGEST_PAGE,
  noSuchGame,
  noSuchPattern,
  type Overview,
  type ReviewProgress,
  ROUTES,
  type RouteEntry,
  restoreInParts,
  retry,
  type Spectator,
  type Update,
} from "@gridplay/protocol";
import { type Call, Connection } from "./connection.ts";
import { UnsentMoves } from "./unsent-moves.ts";

/** With the pauses of `retry`, nearly four seconds: long enough to ride out a server's restart. */
const MOVE_RETRIES = 4;

/** One player's games on a server. */
export class RemoteHost extends Connection implements Host {
  readonly unsent: UnsentMoves = new UnsentMoves(this, this.options.unsent);

  open: Host["open"] = (id) => this.#onGame(ROUTES.getGame, { id });
  events: Host["events"] = (id, { after, ...wanted }) =>
    this.poll(wanted, ({ wait, signal }) =>
      this.#onGame(ROUTES.getEvents, { id, query: { after, wait }, signal }),
    );
  remove: Host["remove"] = (id) => this.#onGame(ROUTES.removeGame, { id });
  restart: Host["restart"] = (id, body) => this.#onGame(ROUTES.restartGame, { id, body });
  stats: Host["stats"] = (id) => this.#onGame(ROUTES.getStats, { id });
  coach: Host["coach"] = (id) => this.#onGame(ROUTES.getCoaching, { id });
  hint: Host["hint"] = (id) => this.#onGame(ROUTES.getHint, { id });
  record: Host["record"] = (id) => this.#onGame(ROUTES.getRecord, { id });
  review: Host["review"] = (id, tell) => this.#onGame(ROUTES.getReview, { id, onProgress: gather(tell) });

  join: Host["join"] = (code, name = this.options.name) =>
    this.call(ROUTES.acceptInvite, { code, body: { name } });
  invitation: Host["invitation"] = (code) => this.call(ROUTES.readInvite, { code });
  handover: Host["handover"] = async (id) => (await this.#onGame(ROUTES.handOver, { id })).invite;
  watchCode: Host["watchCode"] = async (id) => (await this.#onGame(ROUTES.shareGame, { id })).code;

  patterns: Host["patterns"] = async () => [
    ...(await this.call(ROUTES.listPatterns, {}, () => ({ patterns: [] }))).patterns,
  ];
  pattern: Host["pattern"] = (name) => this.call(ROUTES.getPattern, { name }, noPattern(name));
  savePattern: Host["savePattern"] = (name, body) => this.call(ROUTES.savePattern, { name, body });
  deletePattern: Host["deletePattern"] = (name) => this.call(ROUTES.deletePattern, { name }, noPattern(name));

  highScores: Host["highScores"] = async (by) => [
    ...(await this.call(ROUTES.getHighScores, { query: { by } }, () => ({ by, tables: [] }))).tables,
  ];
  learned: Host["learned"] = (letters) =>
    this.call(ROUTES.getMemory, { query: { letters } }, () => ({ games: 0, heat: [], sentences: [] }));
  forget: Host["forget"] = () => this.call(ROUTES.forget, {}, () => undefined);
  progress: Host["progress"] = (today) => {
    const none = () => ({ ...summariseProgress([], today, Date.now()), bestWords: [] });
    return this.call(ROUTES.getProgress, { query: { today } }, none);
  };
  // Its schema leaves the games' entries for the rules to check.
  backup: Host["backup"] = () => this.call(ROUTES.getBackup, {}) as Promise<Backup>;
  restore: Host["restore"] = (backup) =>
    restoreInParts(backup, (body) => this.call(ROUTES.restoreBackup, { body }));

  word: Host["word"] = (word, list) => this.call(ROUTES.checkWord, { word, query: { list } });
  lexicon: Host["lexicon"] = async (list) => new Set((await this.wordList(list)).split("\n"));
  /** One of the server's word lists, in capitals with one word to a line. */
  wordList = (list?: string): Promise<string> => this.call(ROUTES.getWordList, { query: { list } });

  create(request: NewGame): Promise<Game> {
    const { name } = this.options;
    const { names = name === undefined ? undefined : [name] } = request;
    return this.call(ROUTES.createGame, { body: { ...request, names } });
  }

  list({ cursor, limit, unfinished = false }: GameQuery = {}): Promise<GamePage> {
    const page = { cursor, limit: limit && Math.min(limit, LONGEST_PAGE) };
    const none = () => ({ games: [], unreadable: [], next: null });
    return this.call(ROUTES.listGames, { query: { ...page, unfinished: `${unfinished}` } }, none);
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
        if (!hasCode(error, "unavailable")) throw error;
        throw new HostError(error.code, error.message, { cause: error.cause });
      }
    };
    return retry(send, { retries: MOVE_RETRIES });
  }

  /** All that may need the player here. One whom the server does not know has nothing, until they get a token. */
  async overview({ after, wait = 0, signal }: EventQuery): Promise<Overview> {
    const none = { version: 0, serverTime: "", games: [], tournaments: [] };
    const overview = await this.poll({ wait, signal }, ({ wait, signal }) =>
      this.call(ROUTES.getOverview, { query: { after, wait }, signal }, () => none),
    );
    if (overview === none && after === 0) await this.waitForToken(wait, signal);
    return overview;
  }

  /** A player whom the server does not know has no games. */
  #onGame<Entry extends RouteEntry>(route: Entry, call: Call<Entry>): Promise<AnswerOf<Entry>> {
    return this.call(route, call, noGame);
  }
}

/** Watches games on a server. It needs no token. */
export class RemoteSpectator extends Connection implements Spectator {
  watch: Spectator["watch"] = (code) => this.call(ROUTES.watchGame, { code });
  record: Spectator["record"] = (code, seat) => this.call(ROUTES.watchRecord, { code, query: { seat } });
  review: Spectator["review"] = (code, seat, tell) =>
    this.call(ROUTES.watchReview, { code, query: { seat }, onProgress: gather(tell) });
  events: Spectator["events"] = (code, { after, ...wanted }) =>
    this.poll(wanted, ({ wait, signal }) =>
      this.call(ROUTES.watchEvents, { code, query: { after, wait }, signal }),
    );
}

function noGame(): never {
  throw noSuchGame();
}

function noPattern(name: string): () => never {
  return () => {
    throw noSuchPattern(name, []);
  };
}

type ReviewMessage = { done: number; total: number; latest: GameReview };

/** A server sends each step of a review once, and `onProgress` is told of all the steps so far. */
function gather(onProgress?: ReviewProgress): (message: ReviewMessage) => void {
  const steps: GameReview["steps"][number][] = [];
  return ({ done, total, latest }) => {
    steps.push(...latest.steps);
    // All of one review's steps are of its game.
    onProgress?.(done, total, { ...latest, steps: [...steps] } as GameReview);
  };
}
