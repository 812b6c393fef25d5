import { STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { listOf } from "@gridplay/core";
import {
  CODES,
  HostError,
  messageOf,
  PROBLEM_TYPE,
  type Problem,
  type ProblemCode,
} from "@gridplay/protocol";
import type { ErrorRequestHandler, RequestHandler } from "express";
import type { Logger } from "pino";
import { send } from "./send.ts";

const USUAL_RETRY_SECONDS = 5;
const TOO_LARGE =
  "A request's body can have 64 KB at most, and a backup 50 MB. Send less; gridplay --server URL restore FILE sends a larger backup in parts.";
const BAD_ESCAPE = "The path has a % that starts no UTF-8 escape. Write a plain % as %25.";
const BAD_BODY = "The body cannot be read. Send it whole, as JSON in UTF-8.";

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
export function allowOnly(...methods: readonly string[]): RequestHandler {
  const allowed = methods.map((method) => method.toUpperCase());
  return (request, response) => {
    response.set("Allow", allowed.join(", ").replace("GET", "GET, HEAD"));
    throw new HttpError("wrong-method", `This path takes ${listOf(allowed, "or")}, not ${request.method}.`);
  };
}

function problem(code: ProblemCode, detail: string): Problem {
  const [status, title] = CODES[code];
  return { type: `/docs#${code}`, title, status, code, detail };
}

/** What a client is told of an error. The rest of a failure goes to the log alone. */
export function problemOf(error: unknown, log: Logger): Problem {
  if (error instanceof HttpError) return problem(error.code, error.message);
  if (error instanceof HostError) {
    if (error.cause !== undefined) log.error({ cause: messageOf(error.cause) }, "the database failed");
    return { ...problem(error.code, error.message), game: error.game };
  }
  // Express and its body parser mark what is the client's fault with a status.
  const status = error instanceof Error && "status" in error ? Number(error.status) : 500;
  if (status === 413) return problem("too-large", TOO_LARGE);
  if (status < 500) return problem("malformed", error instanceof URIError ? BAD_ESCAPE : BAD_BODY);
  log.error({ err: error }, "a request failed");
  return problem("internal", "Something went wrong in the server, and its log says what. Try again.");
}

/** The last handler: whatever was thrown becomes a problem document. */
export function answerProblems(log: Logger): ErrorRequestHandler {
  return (error, _request, response, _next) => {
    const document = problemOf(error, log);
    if (document.status === 401) response.set("WWW-Authenticate", "Bearer");
    if (document.status === 429 || document.status === 503)
      response.set("Retry-After", String(error.retryAfter ?? USUAL_RETRY_SECONDS));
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
