import { chmodSync, existsSync, readFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { formatLink } from "@gridplay/protocol";
import { onTestFinished } from "vitest";
import { User } from "./command.ts";
import { playerOn } from "./server-set-up.ts";

/**
 * What a test's bot has at hand. `first(view)` is the first legal move in reading order, and `briefly(view)` is the
 * same until it gives up, a few moves into the game.
 */
const PRELUDE = `#!${process.execPath}
const fs = require("node:fs");
const note = (value) => fs.appendFileSync(__filename + ".log", JSON.stringify(value) + "\\n");
function first({ game, enemy, board, racks, seat }) {
  const rows = game === "battleship" ? enemy.grid : board;
  const at = rows.join("").search(/[?.]/);
  const [x, y] = [(at % rows.length) + 1, Math.floor(at / rows.length) + 1];
  return game === "battleship"
    ? { type: "shoot", at: "abcdefghij"[y - 1] + x }
    : { type: "place", letter: racks?.[seat][0] ?? "E", x, y };
}
function briefly(view) {
  if (view.game === "battleship") return view.enemy.shots.length < 3 ? first(view) : { type: "resign" };
  return view.moves.length < 3 ? first(view) : { type: "quit" };
}
const play = (choose) => require("node:readline").createInterface(process.stdin).on("line", (line) => {
  const move = choose(JSON.parse(line));
  if (move) console.log(JSON.stringify(move));
});
`;

/** Someone who writes bots. */
export class Author extends User {
  /** Writes a bot in JavaScript, which `./NAME` runs. */
  writeBot(name: string, code = "play(first)"): this {
    this.write(name, PRELUDE + code);
    chmodSync(join(this.folder, name), 0o755);
    return this;
  }

  /** What a bot has passed to `note`. */
  notesOf(name: string): unknown[] {
    const path = join(this.folder, `${name}.log`);
    const lines = existsSync(path) ? readFileSync(path, "utf8").split("\n").slice(0, -1) : [];
    return lines.map((line) => JSON.parse(line));
  }
}

/** A person who has made an invitation to a small battle. */
export async function invite(server) {
  const { host } = await playerOn(server);
  const game = await host.create({ game: "battleship", size: 6, opponent: "friend", names: ["Ann"] });
  const until = async (isDone, id = game.id) => {
    let seen = await host.open(id);
    while (!isDone(seen.view)) seen = await host.events(id, { after: seen.version, wait: 30 });
    return seen.view;
  };
  return { host, id: game.id, code: game.invite, link: formatLink(server.url, game.invite), until };
}

/** What a bad connection does to one request. */
export type Mishap = "429" | "answer lost" | undefined;

function limit(response: ServerResponse): void {
  const problem = { status: 429, code: "rate-limited", detail: "Too many requests." };
  response.writeHead(429, { "content-type": "application/problem+json", "retry-after": "1" });
  response.end(JSON.stringify(problem));
}

/** The address of a proxy to a server. `mishapFor` is told each request's method and path. */
export async function badConnectionTo(url: string, mishapFor: (request: string) => Mishap): Promise<string> {
  const proxy = createServer(async (request, response) => {
    const { method, headers } = request;
    const mishap = mishapFor(`${method} ${request.url}`);
    if (mishap === "429") return limit(response);
    const answer = await fetch(url + request.url, {
      method,
      headers: headers.authorization ? { authorization: headers.authorization } : {},
      body: method === "POST" ? await buffer(request) : undefined,
    }).catch(() => undefined);
    if (answer === undefined || mishap === "answer lost") return void response.destroy();
    response.writeHead(answer.status, { "content-type": answer.headers.get("content-type") ?? "" });
    response.end(await answer.text());
  });
  await new Promise<void>((resolve) => proxy.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void proxy.close().closeAllConnections());
  return `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
}

/** Gives each of these mishaps once, in order, to the next request that matches. */
export function mishaps(...planned: [RegExp, Mishap][]): { left: unknown[]; next(request: string): Mishap } {
  return {
    left: planned,
    next: (request) => (planned[0]?.[0].test(request) ? planned.shift()?.[1] : undefined),
  };
}
