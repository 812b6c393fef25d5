import { STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { listOf } from "@gridplay/core";
import {
  CODES,
  type Game,
  HostError,
  messageOf,
  PROBLEM_TYPE,
  type Problem,
  type ProblemCode,
} from "@gridplay/protocol";
import type { ErrorRequestHandler, RequestHandler } from "express";
import type { Logger } from "pino";
import { send } from "./send.ts";

/** The headers that HTTP asks for with these statuses. */
const HEADERS: Readonly<Record<number, readonly [name: string, value: string]>> = {
  401: ["WWW-Authenticate", "Bearer"],
  429: ["Retry-After", "5"],
  503: ["Retry-After", "5"],
};

/** A request that is turned down before it reaches a host. */
export class HttpError extends Error {
  override readonly name = "HttpError";
  readonly code: ProblemCode;

  constructor(code: ProblemCode, detail: string) {
    super(detail);
    this.code = code;
  }
}

/** Refuses whatever reaches it, and names the methods that the path does take. */
export function allowOnly(methods: readonly string[]): RequestHandler {
  const allowed = methods.map((method) => method.toUpperCase());
  return (request, response) => {
    response.set(
      "Allow",
      allowed.flatMap((method) => (method === "GET" ? [method, "HEAD"] : method)).join(", "),
    );
    throw new HttpError("wrong-method", `This path takes ${listOf(allowed, "or")}, not ${request.method}.`);
  };
}

function problem(code: ProblemCode, detail: string, game?: Game): Problem {
  const [status, title] = CODES[code];
  return { type: `/docs#${code}`, title, status, code, detail, ...(game && { game }) };
}

/** Express and its body parser mark what is the client's fault with a status. */
function clientFault(error: unknown): Problem | undefined {
  const status = error instanceof Error && "status" in error ? Number(error.status) : 500;
  if (!(status < 500)) return undefined;
  if (status === 413)
    return problem(
      "too-large",
      "A request's body can have 64 KB at most, and a backup 50 MB. Send less; gridplay --server URL restore FILE sends a larger backup in parts.",
    );
  if (error instanceof URIError)
    return problem("malformed", "The path has a % that starts no UTF-8 escape. Write a plain % as %25.");
  return problem("malformed", "The body cannot be read. Send it whole, as JSON in UTF-8.");
}

/** What a client is told of an error. The rest of a failure goes to the log alone. */
export function problemOf(error: unknown, log: Logger): Problem {
  if (error instanceof HttpError) return problem(error.code, error.message);
  if (error instanceof HostError) {
    if (error.cause !== undefined) log.error({ cause: messageOf(error.cause) }, "the database failed");
    return problem(error.code, error.message, error.game);
  }
  const fault = clientFault(error);
  if (fault !== undefined) return fault;
  log.error({ err: error }, "a request failed");
  return problem("internal", "Something went wrong in the server, and its log says what. Try again.");
}

/** The last handler: whatever was thrown becomes a problem document. */
export function answerProblems(log: Logger): ErrorRequestHandler {
  return (error, _request, response, _next) => {
    const document = problemOf(error, log);
    const header = HEADERS[document.status];
    if (header !== undefined && !response.hasHeader(header[0])) response.setHeader(...header);
    // Set already if a compressed file was to be sent.
    response.removeHeader("Content-Encoding");
    send(response, document.status, PROBLEM_TYPE, JSON.stringify(document));
  };
}

function protocolFault({ code }: NodeJS.ErrnoException): Problem {
  if (code === "HPE_HEADER_OVERFLOW")
    return problem("headers-too-large", "A request's path and headers can have 16 KB at most. Send less.");
  if (code === "ERR_HTTP_REQUEST_TIMEOUT")
    return problem("too-slow", "The request did not arrive whole in time. Send it again.");
  return problem("malformed", "That is not an HTTP request. Use http://, and escape any space in the path.");
}

/** Answers what is too broken to become a request at all. */
export function answerProtocolFault(error: NodeJS.ErrnoException, socket: Duplex): void {
  const document = protocolFault(error);
  const body = JSON.stringify(document);
  const head = [
    `HTTP/1.1 ${document.status} ${STATUS_CODES[document.status]}`,
    `Content-Type: ${PROBLEM_TYPE}`,
    `Content-Length: ${Buffer.byteLength(body)}`,
    "Connection: close",
  ];
  if (socket.writable) socket.write(`${head.join("\r\n")}\r\n\r\n${body}`);
  socket.destroy();
}
