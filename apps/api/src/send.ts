import type { ServerResponse } from "node:http";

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

export function sendJson(response: ServerResponse, status: number, value: unknown): void {
  send(response, status, "application/json; charset=utf-8", JSON.stringify(value));
}
