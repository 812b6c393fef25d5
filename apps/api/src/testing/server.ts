import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer, type IncomingHttpHeaders, type RequestListener, request } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import type { RefereeOptions, ServerStore } from "@gridplay/host";
import { testReferee } from "@gridplay/host/testing";
import type { Game } from "@gridplay/protocol";
import { API_PREFIX, type Problem } from "@gridplay/protocol";
import { openSqliteStore } from "@gridplay/store";
import { pino } from "pino";
import { onTestFinished } from "vitest";
import { type ServerOptions, startServer } from "../server.ts";
import { checkedFetch } from "./contract.ts";

/** What a test adds to a request. A body that is a text is sent as it is. */
export interface RequestOptions {
  readonly token?: string;
  readonly body?: unknown;
  readonly headers?: Record<string, string>;
  readonly signal?: AbortSignal;
}

/** A whole answer. */
export interface Answer {
  readonly status: number;
  readonly headers: Headers;
  readonly text: string;
  readonly json: Game & Problem & { readonly token: string };
}

/** The real server on a real SQLite file, with every answer checked against the OpenAPI document. */
export interface TestServer {
  readonly url: string;
  readonly port: number;
  readonly folder: string;
  readonly store: ServerStore;
  readonly logged: string[];
  /** `request` is a method and a path below the API's prefix, such as `GET /games`. */
  open(request: string, options?: RequestOptions): Promise<Response>;
  ask(request: string, options?: RequestOptions): Promise<Answer>;
  /** Starts a game as a new player. */
  start(request: object): Promise<Answer["json"]>;
  /** Stops the server, and leaves its store open. */
  stop(): Promise<void>;
  remove(): Promise<void>;
}

type Options = Partial<Omit<ServerOptions, "referee">> & { readonly referee?: Partial<RefereeOptions> };

/** A server that the caller must remove. */
export async function openServer(options: Options = {}): Promise<TestServer> {
  const folder = await mkdtemp(join(tmpdir(), "gridplay-api-"));
  const store = options.store ?? (await openSqliteStore(join(folder, "gridplay.db")));
  const logged: string[] = [];
  const log = pino({}, { write: (line) => logged.push(line) });
  const referee = testReferee(store, options.referee);
  const running = await startServer({ host: "127.0.0.1", port: 0, log, ...options, store, referee });
  const { port } = running.address;
  const url = `http://127.0.0.1:${port}`;
  let stopping: Promise<void> | undefined;
  const server: TestServer = {
    url,
    port,
    folder,
    store,
    logged,
    open(request, { token, body, headers, signal } = {}) {
      const [method, path] = request.split(" ");
      return checkedFetch(url + API_PREFIX + path, {
        method,
        headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
        body: typeof body === "string" ? body : JSON.stringify(body),
        signal,
      });
    },
    async ask(request, options) {
      const response = await server.open(request, options);
      const { status, headers } = response;
      const text = await response.text();
      return {
        status,
        headers,
        text,
        json: /json/.test(headers.get("content-type") ?? "") && JSON.parse(text),
      };
    },
    start: async (body) => (await server.ask("POST /games", { body })).json,
    stop() {
      stopping ??= running.close();
      return stopping;
    },
    async remove() {
      await server.stop();
      await store.close();
      await rm(folder, { recursive: true, force: true });
    },
  };
  return server;
}

/** Sends what `fetch` will not, such as another `Host`, or a POST with no `Origin` or `Sec-Fetch-Site` of its own. */
export function sendRaw(
  { port }: Pick<TestServer, "port">,
  line: string,
  headers: Record<string, string> = {},
  body = "",
): Promise<{ status: number | undefined; headers: IncomingHttpHeaders; text: string }> {
  const [method, path] = line.split(" ");
  return new Promise((resolve, reject) => {
    request({ host: "127.0.0.1", port, method, path, headers }, async (answer) =>
      resolve({ status: answer.statusCode, headers: answer.headers, text: await text(answer) }),
    )
      .on("error", reject)
      .end(body);
  });
}

/** A server that lasts as long as the test. */
export async function testServer(options?: Options): Promise<TestServer> {
  const server = await openServer(options);
  onTestFinished(server.remove);
  return server;
}

/** The port of a plain server that lasts as long as the test. */
export async function listening(handle: RequestListener): Promise<number> {
  const server = createServer(handle).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, "listening");
  return (server.address() as AddressInfo).port;
}
