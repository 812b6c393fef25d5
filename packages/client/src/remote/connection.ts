import { printable } from "@gridplay/core";
import {
  ADDRESS_HEADER,
  type AnswerOf,
  API_PREFIX,
  ERROR_CODES,
  type EventQuery,
  HostError,
  hasCode,
  LONGEST_WAIT_SECONDS,
  PROBLEM_TYPE,
  type Problem,
  pause,
  type RequestOf,
  ROUTES,
  type RouteEntry,
} from "@gridplay/protocol";
import { EventSourceParserStream } from "eventsource-parser/stream";
import type { KeptText } from "./unsent-moves.ts";

const USUAL_TIMEOUT_SECONDS = 20;
const HEALTH_PATH = "/healthz";
const HEALTH_TIMEOUT_MS = 3000;
const TOKEN_CHECK_MS = 500;
const NO_ANSWER = "cannot be reached. Check the connection, and that the server is running.";

/** For how many seconds a request waits for news, and what ends that early. */
export type Wait = Pick<EventQuery, "wait" | "signal">;

/** Which server to play on, and as whom. */
export interface RemoteOptions {
  /** The address of its page, such as `http://host:4747`. */
  readonly server: string;
  /**
   * Without one that the server knows, the first new game, seat or pattern gets one. Give a function if another
   * process or tab may get or drop one. It must then give the one that `onToken` was told of.
   */
  readonly token?: string | (() => string | undefined) | undefined;
  /** What a friend sees. */
  readonly name?: string | undefined;
  /** Told of a new token, so that it can be kept for the next run. */
  readonly onToken?: (token: string) => void;
  /** Where moves that wait for the connection are kept, so that they outlast a reload. */
  readonly unsent?: KeptText;
  /** Makes each request that would wait for news, where connections are scarce. It may ask without the wait. */
  readonly poll?: <News>(ask: (wait: Wait) => Promise<News>, wanted: Wait) => Promise<News>;
}

/** What a caller can add to any request. */
interface CallOptions {
  readonly signal?: AbortSignal | undefined;
  /** Asks for the answer as a stream, and is told of each `progress` message that comes ahead of it. */
  onProgress?(progress: unknown): void;
}

/** A request to one route: the parameters of its path, its `query` and its `body`. */
export type Call<Entry extends RouteEntry> = RequestOf<Entry> & CallOptions;

type AnyCall = CallOptions & Record<string, unknown> & { readonly query?: { readonly wait?: number } };

/**
 * The HTTPS address to which a server sends its visitors, or else the address as it was given.
 * Call it before connecting: it sends no token, and a token does not follow a redirect.
 */
export async function findServer(server: string): Promise<string> {
  if (!server.startsWith("http:")) return server;
  const signal = AbortSignal.timeout(HEALTH_TIMEOUT_MS);
  // If this fails, the first real request will fail in the same way, and say why.
  const { url } = await fetch(server + HEALTH_PATH, { method: "HEAD", signal }).catch(() => ({ url: "" }));
  return url.startsWith("https:") && url.endsWith(HEALTH_PATH) ? url.slice(0, -HEALTH_PATH.length) : server;
}

/** One player's connection to a server. Whatever goes wrong on the way there is a {@link HostError}. */
export class Connection {
  /** The address that the last answer gave for links. */
  linkAddress: string | undefined;
  /** The address of the server's page. */
  readonly server: string;
  protected readonly options: RemoteOptions;
  readonly #base: string;
  #newToken: string | undefined;
  #signingUp: Promise<void> | undefined;

  constructor(options: RemoteOptions) {
    this.server = options.server;
    this.#base = options.server.replace(/\/+$/, "");
    this.options = options;
  }

  get #token(): string | undefined {
    const { token } = this.options;
    return typeof token === "function" ? token() : (this.#newToken ?? token);
  }

  /**
   * Calls a route. If the route needs a player and the server does not know this one, a new player is made, unless
   * `forStranger` stands in for what the server would answer to a player who has nothing.
   */
  async call<Entry extends RouteEntry>(
    route: Entry,
    call: Call<Entry>,
    forStranger?: () => AnswerOf<Entry>,
  ): Promise<AnswerOf<Entry>> {
    const send = (token?: string) => this.#send(route, call as AnyCall, token) as Promise<AnswerOf<Entry>>;
    if (route.access === "anyone") return send();
    const token = this.#token;
    try {
      if (token !== undefined) return await send(token);
    } catch (error) {
      // An unknown token is kept until a new one is needed, since the server's database may yet be put back.
      if (!hasCode(error, "unauthorized")) throw error;
    }
    if (route.access === "player-or-anyone") return send();
    if (forStranger !== undefined) return forStranger();
    if (this.#token === token) await this.#signUp();
    return send(this.#token);
  }

  /** Makes a request that may wait for news. */
  protected poll<News>({ wait = 0, signal }: Wait, ask: (wait: Wait) => Promise<News>): Promise<News> {
    return wait && this.options.poll ? this.options.poll(ask, { wait, signal }) : ask({ wait, signal });
  }

  /** Waits until this player has another token, which another tab or process may get too, but for so many seconds at most. */
  protected async waitForToken(seconds: number, signal: AbortSignal | undefined): Promise<void> {
    const [token, end] = [this.#token, Date.now() + seconds * 1000];
    while (this.#token === token && Date.now() < end && !signal?.aborted) await pause(TOKEN_CHECK_MS, signal);
  }

  /**
   * Some routes would make the player themselves, but a lost answer would then lose the token along with the seat.
   * Calls that start together share one new player.
   */
  #signUp(): Promise<void> {
    this.#signingUp ??= this.call(ROUTES.createPlayer, { body: { name: this.options.name } })
      .then(({ token }) => {
        this.#newToken = token;
        this.options.onToken?.(token);
      })
      .finally(() => {
        this.#signingUp = undefined;
      });
    return this.#signingUp;
  }

  async #send(route: RouteEntry, call: AnyCall, token: string | undefined): Promise<unknown> {
    const { body, signal, onProgress } = call;
    const wait = call.query?.wait && Math.min(call.query.wait, LONGEST_WAIT_SECONDS);
    // The oldest browsers that the page runs in lack `AbortSignal.any`.
    const ending = new AbortController();
    const end = (): void => ending.abort();
    const timer = setTimeout(end, secondsToAnswer(route, wait) * 1000);
    signal?.addEventListener("abort", end);
    if (signal?.aborted) end();
    try {
      const asking = fetch(this.#base + addressOf(route, call, { ...call.query, wait }), {
        method: route.method.toUpperCase(),
        headers: {
          ...(onProgress && { accept: "text/event-stream" }),
          ...(body !== undefined && { "content-type": "application/json" }),
          ...(token !== undefined && { authorization: `Bearer ${escaped(token)}` }),
        },
        body: JSON.stringify(body),
        // A browser would hold a request back until another tab's identical one was answered.
        ...((token !== undefined || wait !== undefined) && { cache: "no-store" }),
        signal: ending.signal,
      });
      const response = await this.#received(asking);
      if (!response.ok) throw await this.#refusalIn(response);
      this.linkAddress = printable(response.headers.get(ADDRESS_HEADER) ?? "") || undefined;
      if (onProgress !== undefined) return await this.#readStream(response, onProgress);
      if (response.status === 204) return undefined;
      const isText = route.answer === undefined && route.formats !== undefined;
      return await this.#received(isText ? response.text() : response.json());
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
    }
  }

  async #readStream({ body }: Response, onProgress: (progress: unknown) => void): Promise<unknown> {
    const text = body?.pipeThrough(new TextDecoderStream());
    const messages = text?.pipeThrough(new EventSourceParserStream()).getReader();
    for (;;) {
      const message = messages && (await this.#received(messages.read())).value;
      if (!message) throw this.#unavailable(NO_ANSWER, new Error("The stream stopped before its answer."));
      if (message.event === "problem") throw errorOf(JSON.parse(message.data));
      if (message.event !== "progress") return JSON.parse(message.data);
      onProgress(JSON.parse(message.data));
    }
  }

  /** A proxy in front of the server has error pages of its own. */
  async #refusalIn(response: Response): Promise<HostError> {
    const isProblem = response.headers.get("content-type")?.startsWith(PROBLEM_TYPE);
    const body = await this.#received<unknown>(isProblem ? response.json() : response.text());
    if (response.redirected) {
      // A redirect drops the token and can turn a POST into a GET, so this answer is not to the request made.
      const [target = ""] = response.url.split(API_PREFIX);
      return this.#unavailable(`redirects to ${printable(target)}. Use that address instead.`);
    }
    if (isProblem) return errorOf(body as Problem, Number(response.headers.get("retry-after")) || undefined);
    const advice = "Check the address, or try again.";
    return this.#unavailable(`answered with status ${response.status}, not as a Gridplay server. ${advice}`);
  }

  /** Only what fails on the network is put down to the server. Any other error is ours, and stays what it is. */
  #received<T>(transfer: Promise<T>): Promise<T> {
    return transfer.catch((cause) => Promise.reject(this.#unavailable(describeFailure(cause), cause)));
  }

  #unavailable(fault: string, cause?: unknown): HostError {
    return new HostError("unavailable", `${printable(this.#base)} ${fault}`, { cause });
  }
}

/** The answer to a wait may take as long again as the wait, but 3 seconds more at least, and 10 at most. */
function secondsToAnswer(route: RouteEntry, wait: number | undefined): number {
  if (wait === undefined) return route.timeoutSeconds ?? USUAL_TIMEOUT_SECONDS;
  return wait + Math.min(Math.max(wait || Infinity, 3), 10);
}

/** Any text, fit for a path or a header. URLs drop the segments "", "." and "..", but a space, which the server trims, saves them. */
function escaped(text: string): string {
  return encodeURIComponent(/^\.{0,2}$/.test(text) ? `${text} ` : text.replace(/\p{Cs}/gu, ""));
}

function addressOf(route: RouteEntry, call: AnyCall, query: object): string {
  const path = route.path.replace(/:(\w+)/g, (_, name: string) => escaped(String(call[name])));
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return `${API_PREFIX}${path}${given.length > 0 ? "?" : ""}${new URLSearchParams(given)}`;
}

function errorOf({ code, detail, status, game }: Problem, retryAfter?: number): HostError {
  const isTooLarge = status === 413 || status === 431;
  const known = ERROR_CODES.find((listed) => listed === code) ?? (isTooLarge ? "malformed" : "unavailable");
  return new HostError(known, printable(detail), { game, retryAfter });
}

/** Node says why a connection failed, in the error's `cause`. A browser does not. */
function describeFailure(error: unknown): string {
  const { code = "", message = "" } = (error as { cause?: { code?: string; message?: string } }).cause ?? {};
  if (/CERT|UNABLE_TO_VERIFY/.test(code))
    return `has a certificate that is not trusted here (${printable(message)}). If it is signed privately, set NODE_EXTRA_CA_CERTS to the signer's certificate file.`;
  if (error instanceof SyntaxError) return "does not answer as a Gridplay server. Check its address.";
  return NO_ANSWER;
}
