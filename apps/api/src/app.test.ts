import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { LAYOUT, TARGETS, WORD_GAME } from "@gridplay/host/testing";
import { HostError } from "@gridplay/protocol";
import { afterAll, describe, expect, it, vi } from "vitest";
import { checkedFetch, ENDPOINTS } from "./testing/contract.ts";
import { openServer, testServer } from "./testing/server.ts";

const server = await openServer();
afterAll(server.remove);
const { ask, start } = server;

describe("a player", () => {
  it("is made by name, and plays under it", async () => {
    const { status, json } = await ask("POST /players", { body: { name: " Ada " } });
    expect([status, json]).toEqual([
      201,
      { id: expect.any(String), name: "Ada", token: expect.stringMatching(/^gp_.{32}$/) },
    ]);
    const game = await ask("POST /games", { token: json.token, body: WORD_GAME });
    expect(game.json.view.names[0]).toBe("Ada");
    expect(game.json).not.toHaveProperty("token");
  });

  it("is made by starting a game or taking an invitation without a token", async () => {
    const { id, invite, token } = await start({ ...WORD_GAME, opponent: "friend" });
    // What a chat program does to show a link's preview.
    expect((await ask(`GET /invites/${invite}`)).json).toMatchObject({
      game: "myscrabble",
      from: "Player 1",
    });
    const joined = await ask(`POST /invites/${invite}`, { body: { name: "Bo" } });
    expect((await ask(`GET /games/${id}`, { token: joined.json.token })).json.view.seat).toBe(1);
    expect((await ask(`GET /games/${id}`, { token })).json.view.names[1]).toBe("Bo");
    expect((await ask(`POST /invites/${invite}`)).json.code).toBe("no-such-invite");
  });

  it("is not made by a request that is refused", async () => {
    const { ask, start, store } = await testServer();
    const { invite } = await start({ ...WORD_GAME, opponent: "friend" });
    const addPlayer = vi.spyOn(store, "addPlayer");
    const answers = [
      await ask("POST /games", { body: { ...WORD_GAME, opponent: "friend", seed: 1 } }),
      await ask("POST /invites/wrong"),
      await ask(`POST /invites/${invite}`, { body: { name: "x".repeat(40) } }),
    ];
    expect(answers.map(({ json }) => json.code)).toEqual(["bad-settings", "no-such-invite", "bad-name"]);
    expect(addPlayer).not.toHaveBeenCalled();
    await ask(`POST /invites/${invite}`);
    expect(addPlayer).toHaveBeenCalledOnce();
  });

  it("is not made in place of a token that is wrong", async () => {
    expect((await ask("POST /games", { token: "gp_mistyped", body: WORD_GAME })).status).toBe(401);
  });

  it("needs a token wherever the document says so, and never finds another's game", async () => {
    const [{ id }, stranger] = [await start(WORD_GAME), await start(WORD_GAME)];
    for (const { method, path, security, requestBody } of ENDPOINTS) {
      if (security.some((requirement) => !("token" in requirement))) continue;
      const request = `${method} ${path.replace("/api/v1", "").replace(/{\w+}/, id)}`;
      const body = requestBody?.content["application/json"].example;
      const { status, headers } = await ask(request, { body });
      expect([request, status, headers.get("www-authenticate")]).toEqual([request, 401, "Bearer"]);
      if (path.includes("{id}"))
        expect((await ask(request, { body, token: stranger.token })).json.code).toBe("no-such-game");
    }
  });
});

describe("a body", () => {
  it.each([
    "application/x-www-form-urlencoded",
    "text/plain",
    ...["UTF-8", "utf8", "us-ascii", "ISO-8859-1"].map((charset) => `application/json; charset=${charset}`),
  ])("is read as JSON under the type %s", async (type) => {
    expect((await ask("POST /games", { body: WORD_GAME, headers: { "content-type": type } })).status).toBe(
      201,
    );
  });

  it.each([
    ["utf-8", Buffer.from('\ufeff{"name":"Zoë"}')],
    ["utf-16le", Buffer.from('{"name":"Zoë"}', "utf16le")],
    ["iso-8859-1", Buffer.from('{"name":"Zoë"}', "latin1")],
  ])("is decoded as the %s that it says it is", async (charset, body) => {
    const headers = { "content-type": `application/json; charset=${charset}` };
    const response = await checkedFetch(`${server.url}/api/v1/players`, { method: "POST", headers, body });
    expect((await response.json()).name).toBe("Zoë");
  });

  it("is too large by what it unpacks to", async () => {
    const init = {
      method: "POST",
      headers: { "content-encoding": "gzip" },
      body: gzipSync(" ".repeat(5_000_000)),
    };
    expect((await checkedFetch(`${server.url}/api/v1/games`, init)).status).toBe(413);
  });
});

describe("a bad request", async () => {
  const { id, token } = await start(TARGETS);

  it.each(
    [
      ["POST /games", "{game: battleship}", 400, /not valid JSON/],
      ["POST /games", "game=battleship", 400, /not valid JSON/],
      ["POST /games/ID/commands", "shoot a1", 400, /such as {"line":"shoot b7"}/],
      ["POST /games", "null", 400, /must be an object/],
      ["POST /games", undefined, 400, /game must be battleship or myscrabble/],
      ["POST /games", { game: "battleship", size: "10" }, 400, /size must be 6, 7, 8, 9 or 10/],
      ["POST /games", { game: "battleship", oponent: "easy" }, 400, /Did you mean opponent/],
      ["POST /games", '{"game":"battleship","__proto__":{}}', 400, /no field "__proto__"/],
      ["POST /games", { game: "battleship", opponent: "friend", seed: 1 }, 400, /against a friend/],
      [
        "POST /games",
        `{"game":"battleship","names":${"[".repeat(30_000)}${"]".repeat(30_000)}}`,
        400,
        /names/,
      ],
      ["POST /games", { game: "x".repeat(70_000) }, 413, /64 KB/],
      ["POST /players", { name: "x".repeat(33) }, 400, /1 to 32 characters/],
      ["POST /games/ID/moves", { type: "shot", at: "a1" }, 400, /Did you mean shoot/],
      ["POST /games/ID/moves", { type: "shoot", at: "k1" }, 409, /a letter from a to f/],
      ["POST /games/ID/moves", { type: "shoot", at: "a1", version: -1 }, 400, /version must be at least 0/],
      ["POST /games/ID/commands", { line: "x".repeat(501) }, 400, /500 characters/],
      ["POST /games/ID/hint", { please: true }, 400, /It takes none/],
      ["PUT /patterns/wide", { ...LAYOUT, ships: [] }, 409, /needs a ship/],
      ["GET /games?limit=101", undefined, 400, /limit must be at most 100/],
      ["GET /games?cursor=x", undefined, 400, /cursor must be/],
      ["GET /games/ID/events?wait=61", undefined, 400, /wait must be at most 60/],
      ["GET /games/ID/events?after=x", undefined, 400, /after must be a number/],
      ["GET /games/ID/events?since=1", undefined, 400, /fields are after and wait/],
      ["GET /highscores?by=luck", undefined, 400, /time, accuracy, shots, score, margin or move/],
      ["GET /games/ID/record", undefined, 409, /once it has ended/],
      ["GET /games/%E0%A4", undefined, 400, /%25/],
      ["GET /games/ID/moves", undefined, 405, /takes POST, not GET/],
      ["PATCH /games/ID", {}, 405, /takes GET or DELETE/],
      ["POST /games/ID/move", {}, 404, /Did you mean \/api\/v1\/games\/:id\/moves/],
      ["POST /games//moves", {}, 404, /Did you mean \/api\/v1\/games\/:id\/moves/],
      ["GET /../../games", undefined, 404, /Did you mean \/api\/v1\/games/],
      [`GET /words/${"a".repeat(20_000)}`, undefined, 431, /16 KB/],
    ].map(([request, ...rest]) => [request.slice(0, 40), rest[2], request, ...rest]),
  )("%s is told %s", async (_name, _told, request, body, status, detail) => {
    const answer = await ask(request.replace("ID", id), { token, body });
    expect(answer.json).toMatchObject({ status, detail: expect.stringMatching(detail) });
  });

  it("hears which methods a path allows", async () => {
    expect((await ask("PUT /games")).headers.get("allow")).toBe("POST, GET, HEAD");
  });

  it("gets a problem document even when it is not HTTP", async () => {
    const socket = connect(server.port, "127.0.0.1");
    await once(socket, "connect");
    socket.write("GET /a b HTTP/1.1\r\n\r\n");
    expect(await text(socket)).toMatch(/^HTTP\/1.1 400 .*problem\+json.*"code":"malformed"/s);
  });
});

describe("a failure", () => {
  it("of the database is a 503 from every route that needs it, and from /healthz", async () => {
    const { ask, start, store, url } = await testServer();
    const { id, token } = await start(TARGETS);
    expect(await (await checkedFetch(`${url}/healthz`)).json()).toEqual({ name: "gridplay", status: "ok" });
    await store.close();
    const move = await ask(`POST /games/${id}/moves`, { token, body: { type: "resign" } });
    expect([move.status, move.json.code, move.headers.get("retry-after")]).toEqual([503, "unavailable", "5"]);
    expect((await ask("POST /games", { body: TARGETS })).status).toBe(503);
    const health = await checkedFetch(`${url}/healthz`);
    expect([health.status, await health.json()]).toEqual([503, { name: "gridplay", status: "unavailable" }]);
  });

  it("of the database is explained by /healthz, if its reason is fit to tell", async () => {
    const { store, url } = await testServer();
    vi.spyOn(store, "ping").mockRejectedValue(new HostError("unavailable", "It has been migrated."));
    expect((await (await checkedFetch(`${url}/healthz`)).json()).detail).toBe("It has been migrated.");
  });

  it("of the server itself is told to its log alone", async () => {
    const { url, logged } = await testServer({
      referee: { dictionary: () => Promise.reject(new Error("inner detail")) },
    });
    const response = await fetch(`${url}/api/v1/words/boat`);
    expect([response.status, await response.text()]).toEqual([
      500,
      expect.not.stringContaining("inner detail"),
    ]);
    expect(logged.join()).toContain("inner detail");
  });
});
