import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { RemoteHost } from "@gridplay/client";
import { BOAT, fightOut, WORD_GAME } from "@gridplay/host/testing";
import { afterAll, describe, expect, it, vi } from "vitest";
import { openServer, testServer } from "../testing/server.ts";

const server = await openServer();
afterAll(server.remove);
const { ask, start } = server;

it("plays a daily puzzle, and tells the progress of the caller's own day", async () => {
  const today = new Date().toISOString().slice(0, 10);
  const { id, token, view } = await start({ game: "battleship", daily: today });
  expect(view.puzzle).toEqual({ par: expect.any(Number), firstTry: true });
  const triedOn = async (query) =>
    (await ask(`GET /progress${query}`, { token })).json.puzzles[0].result?.gameId;
  expect([await triedOn(`?today=${today}`), await triedOn("?today=2026-01-01")]).toEqual([id, undefined]);
  expect((await ask("GET /progress", { token })).json.today).toMatch(/^\d{4}-\d\d-\d\d$/);
  expect((await ask("GET /progress?today=soon", { token })).json.detail).toMatch(/such as 2026-12-25/);
  expect((await start({ game: "battleship", daily: "2999-01-01" })).detail).toMatch(/not begun/);
});

it("keeps a streak for a caller who names no day, while its last day can still be yesterday", async () => {
  let time = Date.parse("2026-06-01T15:00Z");
  const { url } = await testServer({ referee: { now: () => time } });
  let token = "";
  const host = new RemoteHost({ server: url, onToken: (made) => (token = made) });
  await fightOut(host, await host.create({ game: "battleship", daily: "2026-06-01" }));
  const streakAt = async (moment) => {
    time = Date.parse(moment);
    const answer = await fetch(`${url}/api/v1/progress`, { headers: { authorization: `Bearer ${token}` } });
    return (await answer.json()).streak.days;
  };
  expect([await streakAt("2026-06-03T03:00Z"), await streakAt("2026-06-03T13:00Z")]).toEqual([1, 0]);
});

describe("a backup", async () => {
  const { id, token } = await start(WORD_GAME);
  for (const body of [BOAT, { type: "quit" }]) await ask(`POST /games/${id}/moves`, { token, body });
  await ask("POST /games", { token, body: WORD_GAME });
  const backup = (await ask("GET /backup", { token })).json;

  /** Begins to send a file, and keeps the rest of it back. */
  function beginSending(headers) {
    const sending = request(`${server.url}/api/v1/restore`, { method: "POST", headers });
    sending.on("error", () => {}).write("{");
    return sending;
  }

  it("takes the ended games to another server once, though it is larger than any other body", async () => {
    const other = await testServer();
    const { token } = (await other.ask("POST /players")).json;
    const body = { ...backup, notice: "x".repeat(100_000) };
    const restore = async () => (await other.ask("POST /restore", { token, body })).json.games;
    expect([backup.leftOut, await restore(), await restore()]).toEqual([1, 1, 0]);
  });

  it.each([
    ["cut short", JSON.stringify(backup).slice(0, -9), "malformed", /whole file/],
    ["empty", "", "damaged-game", /not a Gridplay backup/],
    ["damaged", { ...backup, games: 5 }, "damaged-game", /damaged/],
    ["newer", { kind: backup.kind, format: 99 }, "newer-format", /newer/],
    ["too large", " ".repeat(50_000_001), "too-large", /50 MB/],
  ])("that is %s is refused with the reason", async (_, body, code, detail) => {
    expect((await ask("POST /restore", { token, body })).json).toMatchObject({
      code,
      detail: expect.stringMatching(detail),
    });
  });

  it("from an unknown player is refused before it is read", async () => {
    const sending = beginSending({ authorization: "Bearer gp_unknown" });
    const [response] = await once(sending, "response");
    expect((await json(response)).code).toBe("unauthorized");
    sending.destroy();
  });

  it("keeps its place while it is being restored, though its sender has hung up", async () => {
    const other = await testServer();
    const { token } = (await other.ask("POST /players")).json;
    const waiting = [];
    vi.spyOn(other.store, "highScores").mockImplementation(
      () => new Promise((resolve) => waiting.push(resolve)),
    );
    const [leaving, restore] = [
      new AbortController(),
      (signal) => other.ask("POST /restore", { token, body: backup, signal }),
    ];
    const left = Promise.allSettled([restore(leaving.signal), restore(leaving.signal)]);
    await expect.poll(() => waiting.length).toBe(2);
    leaving.abort();
    await left;
    expect((await restore()).status).toBe(503);
    vi.restoreAllMocks();
    for (const resolve of waiting) resolve([]);
    const answers = await Promise.all(Array.from({ length: 6 }, () => restore()));
    expect([
      answers.map(({ status }) => status),
      (await other.ask("GET /games", { token })).json.games.length,
    ]).toEqual([Array(6).fill(200), 1]);
  });

  it("waits its turn while two others are coming in", async () => {
    const three = [1, 2, 3].map(() => beginSending({ authorization: `Bearer ${token}` }));
    const [refusal] = await Promise.any(three.map((each) => once(each, "response")));
    expect([refusal.statusCode, refusal.headers["retry-after"]]).toEqual([503, "5"]);
    for (const each of three) each.destroy();
    await expect.poll(async () => (await ask("POST /restore", { token, body: backup })).status).toBe(200);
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
