import { hash } from "node:crypto";
import type { ServerResponse } from "node:http";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Request, Response } from "express";

const JSON_TYPE = "application/json; charset=utf-8";
/** No more than about this much of an answer waits for its reader. */
const CHUNK_LENGTH = 256 * 1024;
/** Lists this short stay near that size even with the largest events, and are quicker to send whole. */
const SHORT_LIST = 20;
/** How long an answer waits for a reader who takes nothing. */
const STALLED_SECONDS = 30;

/** An answer holds one player's secrets and is soon out of date, so nothing may keep it. */
const PRIVATE_HEADERS = { "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" } as const;

/** An answer that sends itself, with headers of its own. */
export type Sender = (request: Request, response: Response) => Promise<void>;

/** Server-sent events. Await each write: then no more than a socket's buffer ever waits for a slow reader. */
export interface EventStream {
  /** A message without an `event` is one of the game's events. */
  send(message: { event?: "progress" | "review" | "problem"; id?: number; data: unknown }): Promise<void>;
  heartbeat(): Promise<void>;
}

/** Sends a whole answer. It ends in a line break, so that a shell's prompt starts on a line of its own. */
export function send(response: ServerResponse, status: number, type: string, text: string): void {
  const body = `${text}\n`;
  response.writeHead(status, {
    "Content-Type": type,
    "Content-Length": Buffer.byteLength(body),
    ...PRIVATE_HEADERS,
  });
  response.end(body);
}

/** Sends a whole answer as JSON. */
export function sendJson(response: ServerResponse, status: number, value: unknown): void {
  send(response, status, JSON_TYPE, JSON.stringify(value));
}

/** An answer that a browser saves as a file. The name must be one of ours: it goes into a header as it is. */
export function download(type: string, name: string, text: string): Sender {
  const headers = { "Content-Type": type, "Content-Disposition": `attachment; filename="${name}"` };
  return async (_, response) => void response.writeHead(200, { ...headers, ...PRIVATE_HEADERS }).end(text);
}

/**
 * A long text that anyone may have and keep. It is compressed once, when it is first asked for, and Express answers
 * 304 to a client who has it already.
 */
export function publicText(type: "html" | "json" | "text", text: string): Sender {
  const bytes = Buffer.from(text);
  const headers = { "Cache-Control": "no-cache", ETag: `W/"${hash("sha1", bytes, "base64url")}"` };
  let gzipped: Promise<Buffer> | undefined;
  return async (request, response) => {
    response.type(type).vary("Accept-Encoding").set(headers);
    if (!request.acceptsEncodings("gzip")) return void response.send(bytes);
    gzipped ??= promisify(gzip)(bytes);
    response.set("Content-Encoding", "gzip").send(await gzipped);
  };
}

/** Writes part of an answer, and waits until there is room for more. It hangs up on a reader who has stalled. */
async function write(response: ServerResponse, text: string, stalledSeconds: number): Promise<void> {
  if (response.destroyed || response.write(text)) return;
  await new Promise<void>((resolve) => {
    const timer = setTimeout(() => response.destroy(), stalledSeconds * 1000);
    const finish = (): void => {
      clearTimeout(timer);
      response.off("drain", finish).off("close", finish);
      resolve();
    };
    response.on("drain", finish).on("close", finish);
  });
}

/** An object's JSON in pieces: each item of its lists is one. */
function* jsonPieces(value: object): Generator<string> {
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  yield "{";
  for (const [index, [name, field]] of fields.entries()) {
    yield `${index > 0 ? "," : ""}${JSON.stringify(name)}:${Array.isArray(field) ? "[" : JSON.stringify(field)}`;
    if (!Array.isArray(field)) continue;
    for (const [at, item] of field.entries()) yield (at > 0 ? "," : "") + JSON.stringify(item);
    yield "]";
  }
  yield "}";
}

/** Sends an object whose lists may be long, such as a game's events, only as fast as it is read. */
export async function sendLongJson(
  response: ServerResponse,
  status: number,
  value: object,
  stalledSeconds = STALLED_SECONDS,
): Promise<void> {
  if (!Object.values(value).some((field) => Array.isArray(field) && field.length > SHORT_LIST))
    return sendJson(response, status, value);
  let chunk = "";
  for (const piece of jsonPieces(value)) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    if (!response.headersSent) response.writeHead(status, { "Content-Type": JSON_TYPE, ...PRIVATE_HEADERS });
    await write(response, chunk, stalledSeconds);
    if (response.destroyed) return;
    chunk = "";
  }
  if (response.headersSent) response.end(`${chunk}\n`);
  else send(response, status, JSON_TYPE, chunk);
}

/** Begins to answer with a stream. */
export function openStream(response: ServerResponse, stalledSeconds = STALLED_SECONDS): EventStream {
  // Without the last header, nginx holds events back until its buffer is full.
  response.writeHead(200, {
    "Content-Type": "text/event-stream",
    ...PRIVATE_HEADERS,
    "X-Accel-Buffering": "no",
  });
  response.flushHeaders();
  return {
    send({ event, id, data }) {
      const head = (event ? `event: ${event}\n` : "") + (id === undefined ? "" : `id: ${id}\n`);
      return write(response, `${head}data: ${JSON.stringify(data)}\n\n`, stalledSeconds);
    },
    heartbeat: () => write(response, ": heartbeat\n\n", stalledSeconds),
  };
}
