import { request } from "node:http";
import { BOAT, WORD_GAME } from "@gridplay/host/testing";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { listening, sendRaw, testServer } from "./testing/server.ts";
import { AS_STREAM } from "./testing/stream.ts";

/** A reverse proxy that takes its visitor's address from a header, as every visitor here is on loopback. */
async function proxyTo(port) {
  const proxyPort = await listening(({ url: path, headers }, response) => {
    const chain = [headers["x-forwarded-for"], headers.visitor].filter(Boolean).join(", ");
    const onward = { host: "127.0.0.1", port, path, headers: { "x-forwarded-for": chain } };
    request(onward, (answer) => answer.pipe(response.writeHead(answer.statusCode))).end();
  });
  return async (headers) =>
    (await fetch(`http://127.0.0.1:${proxyPort}/api/v1/words/boat`, { headers })).status;
}

describe("the request limit", () => {
  it("says how long to wait, and spares the health check and the reference", async () => {
    const { ask, url } = await testServer({ limits: { requestsPerMinute: 2 } });
    const answers = [await ask("GET /words/a"), await ask("GET /words/b"), await ask("GET /words/c")];
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 429]);
    const seconds = answers[2].headers.get("retry-after");
    expect(Number(seconds)).toBeGreaterThan(0);
    expect(answers[2].json).toMatchObject({
      code: "rate-limited",
      detail: expect.stringContaining(`Wait ${seconds} seconds`),
    });
    for (const path of ["/healthz", "/docs"]) expect((await fetch(url + path)).status).toBe(200);
  });

  it.each([
    ["a script on its machine", {}, undefined],
    ["a visitor behind a proxy", { "x-forwarded-for": "192.0.2.1" }, "1200;w=60"],
    ["one who claims to be on its machine", { "x-forwarded-for": "127.0.0.1" }, "1200;w=60"],
    ["one behind a proxy that keeps the Host", { host: "games.example" }, "1200;w=60"],
  ])("by default, for %s", async (_, headers, policy) => {
    const server = await testServer({ url: "https://games.example" });
    expect((await sendRaw(server, "GET /api/v1/words/boat", headers)).headers["ratelimit-policy"]).toBe(
      policy,
    );
  });

  it("is given back evenly, so that nobody waits while their clock runs out", async () => {
    vi.useFakeTimers({ toFake: ["performance"] });
    onTestFinished(() => void vi.useRealTimers());
    const { ask } = await testServer({ limits: { requestsPerMinute: 60 } });
    for (let sent = 0; sent < 60; sent++) expect((await ask("GET /words/a")).status).toBe(200);
    expect((await ask("GET /words/a")).headers.get("retry-after")).toBe("1");
    vi.advanceTimersByTime(1001);
    expect([(await ask("GET /words/a")).status, (await ask("GET /words/a")).status]).toEqual([200, 429]);
  });

  it("counts a running tournament's requests apart, with room for a class behind one address", async () => {
    const { ask, start } = await testServer({ limits: { requestsPerMinute: 100 } });
    const club = { name: "Club", format: "swiss", settings: { game: "battleship" } };
    const { code, token } = (await ask("POST /tournaments", { body: club })).json;
    await ask(`POST /tournaments/${code}/players`, { token, body: { name: "Ann" } });
    await ask(`POST /tournaments/${code}/players`, { body: { name: "Bo" } });
    const { game, games } = (await ask(`POST /tournaments/${code}/start`, { token })).json;
    const limitOf = async (path) => (await ask(`GET ${path}`, { token })).headers.get("ratelimit-policy");
    for (const path of [`/tournaments/${code}`, `/games/${game}`, `/watch/${games[0].watch}`, "/words/boat"])
      await expect.poll(() => limitOf(path)).toBe("3000;w=60");
    for (const path of ["/games", `/games/${(await start(WORD_GAME)).id}`, "/words"])
      expect(await limitOf(path)).toBe("100;w=60");
  });

  it("bounds a visitor's new players by any route, but not their old ones, their mistakes or other people", async () => {
    const server = await testServer({ limits: { newPlayersPerHour: 2 } });
    const visitor = { "x-forwarded-for": "2001:db8::1" };
    const post = (path, body, headers = visitor) => server.ask(`POST ${path}`, { body, headers });
    expect((await post("/games", { game: "chess" })).status).toBe(400);
    const { token } = (await post("/players")).json;
    expect((await post("/games", WORD_GAME)).status).toBe(201);
    for (const path of ["/players", "/games", "/invites/a", "/tournaments", "/tournaments/a/players"])
      expect((await post(path, {}, { "x-forwarded-for": "2001:db8::2" })).json.detail).toMatch(
        "2 new players an hour",
      );
    for (const headers of [
      { ...visitor, authorization: `Bearer ${token}` },
      { "x-forwarded-for": "192.0.2.1" },
      {},
      {},
      {},
    ])
      expect((await post("/games", WORD_GAME, headers)).status).toBe(201);
  });

  it.each([undefined, 1, "127.0.0.0/8"])(
    "counts each visitor apart behind a proxy trusted as %s",
    async (trustProxy) => {
      const visit = await proxyTo((await testServer({ limits: { requestsPerMinute: 1 }, trustProxy })).port);
      expect(await visit({ visitor: "192.0.2.1" })).toBe(200);
      expect(await visit({ visitor: "192.0.2.2" })).toBe(200);
      expect(await visit({ visitor: "192.0.2.1" })).toBe(429);
      expect(await visit({ visitor: "192.0.2.1", "x-forwarded-for": "192.0.2.3" })).toBe(429);
    },
  );

  it("does not believe a proxy that it was not told of", async () => {
    const visit = await proxyTo(
      (await testServer({ limits: { requestsPerMinute: 1 }, trustProxy: "192.0.2.9" })).port,
    );
    expect([await visit({ visitor: "192.0.2.1" }), await visit({ visitor: "192.0.2.2" })]).toEqual([
      200, 429,
    ]);
  });
});

describe("streams and waits", () => {
  it.each([
    ["a player", { waitsPerPlayer: 2 }, [429, 200]],
    ["an address", { waitsPerAddress: 2, requestsPerMinute: 100_000 }, [429, 429]],
    ["the server", { waits: 2 }, [503, 503]],
  ])("are bounded for %s, until one closes", async (_, limits, [own, others]) => {
    const { start, open, ask } = await testServer({ limits });
    const [ann, bob] = [await start(WORD_GAME), await start(WORD_GAME)];
    const stream = () => open(`GET /games/${ann.id}/events`, { token: ann.token, headers: AS_STREAM });
    const wait = async ({ id, token }, seconds = 0.001) =>
      (await ask(`GET /games/${id}/events?wait=${seconds}`, { token })).status;
    const streams = [await stream(), await stream()];
    expect([(await stream()).status, await wait(ann), await wait(bob), await wait(ann, 0)]).toEqual([
      own,
      own,
      others,
      200,
    ]);
    await streams[0].body.cancel();
    await expect.poll(() => wait(ann)).toBe(200);
    await streams[1].body.cancel();
  });
});

describe("a visitor's quota", () => {
  const visitor = (address) => ({ "x-forwarded-for": address });
  const begin = (server, headers, token) => server.ask("POST /games", { body: WORD_GAME, headers, token });

  it("refuses new games past a player's share until they delete some, and lets running ones end", async () => {
    let time = Date.now();
    const server = await testServer({
      limits: { storedPerPlayer: 60_000 },
      referee: { now: () => time },
    });
    const headers = visitor("203.0.113.1");
    const { id, token } = (await begin(server, headers)).json;
    const [second, third] = [await begin(server, headers, token), await begin(server, headers, token)];
    expect([second.status, third.json.code]).toEqual([201, "limit-reached"]);
    expect((await server.ask(`POST /games/${id}/moves`, { token, headers, body: BOAT })).status).toBe(200);
    await server.ask(`DELETE /games/${id}`, { token, headers });
    time += 60_000;
    expect((await begin(server, headers, token)).status).toBe(201);
  });

  it("counts all the players of one address together, and not this machine's scripts", async () => {
    const server = await testServer({ limits: { storedPerAddressAndDay: 60_000, storedPerPlayer: 30_000 } });
    const statuses = [];
    for (const last of [1, 1, 1, 2])
      statuses.push((await begin(server, visitor(`203.0.113.${last}`))).status);
    const { token } = (await begin(server)).json;
    for (const _ of [1, 2, 3]) statuses.push((await begin(server, {}, token)).status);
    expect(statuses).toEqual([201, 201, 409, 201, 201, 201, 201]);
  });
});
