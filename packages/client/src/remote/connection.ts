import { printable } from "@gridplay/core";
import {
  ADDRESS_HEADER,
  API_PREFIX,
  ERROR_CODES,
  HostError,
  hasCode,
  type Problem,
} from "@gridplay/protocol";
import { createParser } from "eventsource-parser";

const TIMEOUT_SECONDS = 20;

/** Which server to play on, and as whom. */
export interface RemoteOptions {
  /** The address of its page, such as `http://host:4747`. */
  readonly server: string;
  /**
   * Without one that the server knows, the first new game, seat or pattern gets one. Give a function if another
   * process or tab may get and keep one first.
   */
  readonly token?: string | (() => string | undefined) | undefined;
  /** What a friend sees. */
  readonly name?: string | undefined;
  /** Told of a new token, so that it can be kept for the next run. */
  readonly onToken?: (token: string) => void;
}

/** One request. */
export interface Call {
  readonly method: "GET" | "POST" | "PUT" | "DELETE";
  /** The segments after the API's prefix. They can be any text. */
  readonly path: readonly string[];
  readonly query?: Readonly<Record<string, string | number | boolean | undefined>>;
  readonly body?: unknown;
  /** Needs no player. */
  readonly anonymous?: boolean;
  /** Seconds after which the server counts as unreachable. */
  readonly timeoutSeconds?: number;
  readonly signal?: AbortSignal | undefined;
}

/** Any text, fit for a URL or a header. URLs drop the segments "", "." and "..", but a space, which the server trims, saves them. */
function escaped(text: string): string {
  return encodeURIComponent(/^\.{0,2}$/.test(text) ? `${text} ` : text.replace(/\p{Cs}/gu, ""));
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
  return "does not answer as a Gridplay server. Check the connection, and that the server is running.";
}

/** One player's connection to a server. Whatever goes wrong on the way there is a {@link HostError}. */
export class Connection {
  /** The address that the last answer gave for links. */
  linkAddress: string | undefined;
  readonly #server: string;
  readonly #options: RemoteOptions;
  #newToken: string | undefined;
  #signingUp: Promise<void> | undefined;

  constructor(options: RemoteOptions) {
    this.#server = options.server.replace(/\/+$/, "");
    this.#options = options;
  }

  get #token(): string | undefined {
    const { token } = this.#options;
    return this.#newToken ?? (typeof token === "function" ? token() : token);
  }

  /**
   * Makes a request as the player, or gives what `otherwise` does if the server has no such player.
   * A token that it does not know is kept until a new one is needed, since its database may yet be put back.
   */
  async asPlayer<T>(request: () => Promise<T>, otherwise: () => T | Promise<T>): Promise<T> {
    try {
      if (this.#token !== undefined) return await request();
    } catch (error) {
      if (!hasCode(error, "unauthorized")) throw error;
    }
    return otherwise();
  }

  /** Makes a request that gives the player something, as a new player if need be. */
  asAnyPlayer<T>(request: () => Promise<T>): Promise<T> {
    const tried = this.#token;
    return this.asPlayer(request, async () => {
      if (this.#token === tried) await this.#signUp();
      return request();
    });
  }

  /** Keeps a token that the server has made in its answer to some other request. */
  keepToken(token: string): void {
    this.#newToken = token;
    this.#options.onToken?.(token);
  }

  /** The answer to a call. */
  send<Answer>(call: Call): Promise<Answer> {
    return this.#exchange(call, "application/json", async (response) =>
      response.status === 204 ? undefined : this.#received(response.json()),
    ) as Promise<Answer>;
  }

  /** The answer to a call that is answered in plain text. */
  sendForText(call: Call): Promise<string> {
    return this.#exchange(call, "text/plain", (response) =>
      this.#received(response.text()),
    ) as Promise<string>;
  }

  /** The answer to a long call, which the server sends as a stream with its progress ahead of it. */
  sendLong<Answer, Progress>(call: Call, onProgress: (progress: Progress) => void): Promise<Answer> {
    return this.#exchange(call, "text/event-stream", async ({ body }) => {
      let answer: unknown;
      const parser = createParser({
        onEvent({ event, data }) {
          if (event === "problem") throw errorOf(JSON.parse(data));
          if (event === "progress") onProgress(JSON.parse(data));
          else answer = JSON.parse(data);
        },
      });
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
      const next = async (): Promise<string | undefined> =>
        reader && (await this.#received(reader.read())).value;
      for (let chunk = await next(); chunk; chunk = await next()) parser.feed(chunk);
      if (answer === undefined) throw this.#unreachable(new Error("The stream stopped before its answer."));
      return answer;
    }) as Promise<Answer>;
  }

  async #exchange(
    call: Call,
    accept: string,
    read: (response: Response) => Promise<unknown>,
  ): Promise<unknown> {
    const { method, body, anonymous = false, timeoutSeconds = TIMEOUT_SECONDS, signal } = call;
    const ending = new AbortController();
    const end = (): void => ending.abort();
    const timer = setTimeout(end, timeoutSeconds * 1000);
    signal?.addEventListener("abort", end);
    if (signal?.aborted) end();
    try {
      const asking = fetch(this.#urlOf(call), {
        method,
        headers: {
          accept,
          ...(body !== undefined && { "content-type": "application/json" }),
          ...(!anonymous && { authorization: `Bearer ${escaped(this.#token ?? "")}` }),
        },
        body: JSON.stringify(body),
        // A browser would hold a request back until another tab's identical one was answered.
        ...((!anonymous || call.query?.wait !== undefined) && { cache: "no-store" }),
        signal: ending.signal,
      });
      const response = await this.#received(asking);
      if (!response.ok) throw await this.#refusalIn(response);
      this.linkAddress = printable(response.headers.get(ADDRESS_HEADER) ?? "") || undefined;
      return await read(response);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
    }
  }

  /** Only what fails on the network is put down to the server. Any other error is ours, and stays what it is. */
  #received<T>(transfer: Promise<T>): Promise<T> {
    return transfer.catch((cause: unknown) => Promise.reject(this.#unreachable(cause)));
  }

  #unreachable(cause: unknown): HostError {
    return new HostError("unavailable", `${printable(this.#server)} ${describeFailure(cause)}`, { cause });
  }

  #urlOf({ path, query = {} }: Call): string {
    const given = Object.entries(query).filter(([, value]) => value !== undefined);
    const search = given.map(([name, value]) => `${name}=${escaped(String(value))}`).join("&");
    return `${this.#server}${API_PREFIX}/${path.map(escaped).join("/")}${search && `?${search}`}`;
  }

  /** A proxy in front of the server has error pages of its own. */
  async #refusalIn(response: Response): Promise<HostError> {
    const isProblem = response.headers.get("content-type")?.startsWith("application/problem+json");
    const body = await this.#received<unknown>(isProblem ? response.json() : response.text());
    if (response.redirected) {
      // A redirect drops the token and can turn a POST into a GET, so this answer is not to the request made.
      const [target = ""] = response.url.split(API_PREFIX);
      const message = `${printable(this.#server)} redirects to ${printable(target)}. Use that address instead.`;
      return new HostError("unavailable", message);
    }
    if (isProblem) return errorOf(body as Problem, Number(response.headers.get("retry-after")) || undefined);
    const message = `${printable(this.#server)} answered with status ${response.status}, not as a Gridplay server. Check the address, or try again.`;
    return new HostError("unavailable", message);
  }

  /** Calls that start together share one new player. */
  #signUp(): Promise<void> {
    const { name } = this.#options;
    const call = { method: "POST", path: ["players"], body: { name }, anonymous: true } as const;
    this.#signingUp ??= this.send<{ token: string }>(call)
      .then(({ token }) => this.keepToken(token))
      .finally(() => {
        this.#signingUp = undefined;
      });
    return this.#signingUp;
  }
}
