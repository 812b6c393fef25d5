import type { ServerResponse } from "node:http";

const JSON_TYPE = "application/json; charset=utf-8";
/** No more than about this much of an answer waits for its reader. */
const CHUNK_LENGTH = 256 * 1024;
/** Lists this short stay near that size even with the largest events, and are quicker to send whole. */
const SHORT_LIST = 20;

/** An answer holds one player's secrets and is soon out of date, so nothing may keep it. */
export const PRIVATE_HEADERS = { "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" } as const;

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
export class Download {
  readonly #type: string;
  readonly #name: string;
  readonly #text: string;

  constructor(type: string, name: string, text: string) {
    this.#type = type;
    this.#name = name;
    this.#text = text;
  }

  send(response: ServerResponse): void {
    const disposition = `attachment; filename="${this.#name}"`;
    response.writeHead(200, {
      "Content-Type": this.#type,
      "Content-Disposition": disposition,
      ...PRIVATE_HEADERS,
    });
    response.end(this.#text);
  }
}

/** Writes part of an answer, and waits until there is room for more. It hangs up on a reader who has stalled. */
export async function write(response: ServerResponse, text: string, stalledSeconds: number): Promise<void> {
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
  stalledSeconds: number,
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
