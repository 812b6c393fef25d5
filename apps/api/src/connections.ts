import { once, setMaxListeners } from "node:events";
import { createServer, IncomingMessage, type Server, type ServerOptions, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import type { Express, Request, Response } from "express";
import { answerProtocolFault, HttpError } from "./problems.ts";

const MOST_CONNECTIONS = 10_000;
/** Longer than the longest wait, so only a client that has stopped reading is silent for this long. */
const SILENCE_MS = 120_000;
/** Longer than the minute for which proxies keep a connection, so that they never use one as it closes. */
const KEEP_ALIVE_MS = 65_000;
const ARRIVAL_MS = 30_000;
const LAST_ANSWERS_MS = 8000;
const IDLE_CHECK_MS = 20;

/** Only a client that is still there can read this. */
const STOPPING = new HttpError("unavailable", "The server is stopping. Ask again in a moment.");

/** Each connection has one signal for all its requests, since a signal is slow to make. */
const signals = new WeakMap<Socket, AbortSignal>();

/** Aborts when the client leaves, or the server stops. */
export function signalOf(socket: Socket): AbortSignal {
  return signals.get(socket) ?? AbortSignal.abort(STOPPING);
}

/**
 * A Node server for an app, not yet listening. `drain` stops it, and resolves when the open requests have been
 * answered, or have taken too long.
 */
export function serve(app: Express): { readonly server: Server; drain(): Promise<void> } {
  const open = new Map<Socket, AbortController>();
  const server = createServer(
    { ...messageClassesOf(app), keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: ARRIVAL_MS },
    (request, response) => app(withPlainPath(request), response),
  );
  server.maxConnections = MOST_CONNECTIONS;
  server.setTimeout(SILENCE_MS).on("clientError", answerProtocolFault);
  server.on("connection", (socket) => {
    const controller = new AbortController();
    // A client may send many requests without waiting for their answers.
    setMaxListeners(0, controller.signal);
    signals.set(socket, controller.signal);
    open.set(socket, controller);
    socket.once("close", () => {
      open.delete(socket);
      controller.abort(STOPPING);
    });
  });

  async function drain(): Promise<void> {
    for (const controller of open.values()) controller.abort(STOPPING);
    // A busy client's connection may never be idle, so its next answer tells it to leave.
    server.prependListener("request", (_request, response) => response.setHeader("Connection", "close"));
    const idleCheck = setInterval(() => {
      server.closeIdleConnections();
      // Browsers open connections ahead of need, and Node does not count those as idle.
      for (const socket of open.keys()) if (socket.bytesRead === 0) socket.destroy();
    }, IDLE_CHECK_MS);
    const deadline = setTimeout(() => server.closeAllConnections(), LAST_ANSWERS_MS);
    await once(server.close(), "close");
    clearInterval(idleCheck);
    clearTimeout(deadline);
  }
  return { server, drain };
}

/**
 * The classes for Node to make an app's requests and responses from. Express sets the prototype of each one,
 * which throws away what V8 has learnt of its shape. On objects that are born with that prototype it does nothing.
 * Without this, a move takes 1.4 times the processor time.
 */
function messageClassesOf(app: Express): Pick<ServerOptions, "IncomingMessage" | "ServerResponse"> {
  class AppRequest extends IncomingMessage {}
  class AppResponse<Incoming extends IncomingMessage> extends ServerResponse<Incoming> {}
  app.request = Object.setPrototypeOf(AppRequest.prototype, app.request) as Request;
  app.response = Object.setPrototypeOf(AppResponse.prototype, app.response) as Response;
  return { IncomingMessage: AppRequest, ServerResponse: AppResponse };
}

/**
 * A request may name a whole URL, whose host then counts in place of `Host`. Express would hand that, or a path with
 * a fragment, to Node's deprecated parser, whose warnings quote it.
 */
function withPlainPath(request: IncomingMessage): IncomingMessage {
  const [, host, path = ""] = /^(?:\w+:\/\/([^/?#]*))?\/?([^#]*)/.exec(request.url ?? "") ?? [];
  if (host !== undefined) request.headers.host = host;
  request.url = `/${path}`;
  return request;
}
