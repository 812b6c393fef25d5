import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { RemoteHost } from "@gridplay/client";
import { BOAT, dictionaryOf, fightOut, WORD_GAME } from "@gridplay/host/testing";
import { afterAll, describe, expect, it, vi } from "vitest";
import { openServer, testServer } from "../testing/server.ts";

const server = await openServer({ limits: { backupWaitSeconds: 0.2 } });
afterAll(server.remove);
const { ask, start } = server;

describe("the word list", () => {
  const WORDS = "BOAT\nBOATS\nCOAT\nGOAT\nMOAT\nRATE\nTONE\n";

  it.each([
    ["gzip", "gzip"],
    ["identity", null],
  ])("is given to anyone who takes %s", async (accepted, encoding) => {
    const { text, headers } = await ask("GET /words", { headers: { "accept-encoding": accepted } });
    expect([text, headers.get("content-encoding")]).toEqual([WORDS, encoding]);
  });

  it("is not sent again until it is another", async () => {
    const etag = (await ask("GET /words")).headers.get("etag");
    const headers = { "if-none-match": etag, "cache-control": "max-age=0" };
    const dictionary = dictionaryOf("other", "ship");
    const other = await testServer({ referee: { dictionary: async () => dictionary } });
    const statusAt = async ({ url }) => (await fetch(`${url}/api/v1/words`, { headers })).status;
    expect([await statusAt(server), await statusAt(other)]).toEqual([304, 200]);
  });

  it("stays a game's own on a server that has another", async () => {
    const dictionary = dictionaryOf("spanish.txt", "años", "caña", "árbol");
    const spanish = await testServer({ referee: { dictionary: async () => dictionary } });
    const { view } = await spanish.start({ game: "myscrabble" });
    expect(view.tiles).toContainEqual({ letter: "Ñ", count: expect.any(Number), value: expect.any(Number) });
    const other = await testServer({ store: spanish.store });
    expect((await other.ask(`GET /words?list=${view.wordList.id}`)).text).toBe("AÑOS\nARBOL\nCAÑA\n");
    expect((await other.ask(`GET /words/a%C3%B1os?list=${view.wordList.id}`)).json.valid).toBe(true);
    expect((await other.ask("GET /words?list=0123abcd")).json.code).toBe("missing-word-list");
  });

  it("reaches a RemoteHost whole, however long it is", async () => {
    const letters = [..."ABCDEFGHIJKLMNOPQRSTUVW"];
    const words = letters.flatMap((a) => letters.flatMap((b) => letters.map((c) => `A${a}${b}${c}`)));
    const dictionary = dictionaryOf("long", ...words);
    const { url } = await testServer({ referee: { dictionary: async () => dictionary } });
    expect(await new RemoteHost({ server: url }).wordList()).toBe(`${words.join("\n")}\n`);
  });
});

it.each([
  ["boat", true, { meaning: "a small vessel", partOfSpeech: "noun" }],
  ["moat", true, null],
  ["boot", false, null],
])("gives the definition of %s", async (word, valid, definition) => {
  const { json } = await ask(`GET /words/${word}`);
  expect([json.valid, json.definition]).toEqual([valid, definition]);
});

describe("a puzzle from one's own words", () => {
  const words = "boat sail mast deck rope tide wave reef gull anchor".replace(/\w+/g, "$& - about $&\n");

  it("is made, played to par by its hints, and leaves no result", async () => {
    const { code, token } = (await ask("POST /puzzles", { body: { words, name: "At sea", seed: 1 } })).json;
    let game = (await ask("POST /games", { token, body: { game: "myscrabble", puzzle: code } })).json;
    expect(game.view).toMatchObject({ wordList: { name: "At sea" }, puzzle: { code } });
    const at = `/games/${game.id}`;
    while (game.view.phase !== "ended") {
      const { move } = (await ask(`POST ${at}/hint`, { token })).json;
      game = (await ask(`POST ${at}/moves`, { token, body: move })).json;
    }
    const found = game.view.moves.flatMap((play) => play.words);
    expect([found.length >= 5, game.view.scores[0] >= game.view.puzzle.par]).toEqual([true, true]);
    const { text } = (await ask(`POST ${at}/commands`, { token, body: { line: "par" } })).json;
    expect(text).toContain(`about ${found[0].word.toLowerCase()}`);
    expect((await ask("GET /progress", { token })).json.games).toBe(0);
  });

  it.each([
    ["/puzzles", { words: "boat\nsail\nhippopotamus" }, "hippopotamus"],
    ["/puzzles", { words: "Boat, sail, Mast" }, "BOAT, MAST and SAIL"],
    ["/puzzles", { words: "" }, "is empty"],
    ["/puzzles", { words, language: "Klingon" }, "Klingon"],
    ["/games", { game: "myscrabble", puzzle: "puzzle-WzEs" }, "cut off"],
  ])("refuses a post to %s of %j", async (path, body, detail) => {
    const { json } = await ask(`POST ${path}`, { body });
    expect(json).toMatchObject({ code: "bad-settings", detail: expect.stringContaining(detail) });
  });
});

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
    const other = await testServer({ limits: { backupWaitSeconds: 0 } });
    const { token } = (await other.ask("POST /players")).json;
    const waiting = [];
    vi.spyOn(other.store, "items").mockImplementation(() => new Promise((resolve) => waiting.push(resolve)));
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
    await expect.poll(async () => (await restore()).status).toBe(200);
    expect((await other.ask("GET /games", { token })).json.games).toHaveLength(1);
  });

  it("is restored for each of six who send it at once", async () => {
    const { ask } = await testServer();
    const { token } = (await ask("POST /players")).json;
    const restoring = Array.from({ length: 6 }, () => ask("POST /restore", { token, body: backup }));
    expect((await Promise.all(restoring)).map(({ status }) => status)).toEqual(Array(6).fill(200));
  });

  it("waits its turn while two others are coming in", async () => {
    const three = [1, 2, 3].map(() => beginSending({ authorization: `Bearer ${token}` }));
    const [refusal] = await Promise.any(three.map((each) => once(each, "response")));
    expect([refusal.statusCode, refusal.headers["retry-after"]]).toEqual([503, "5"]);
    for (const each of three) each.destroy();
    await expect.poll(async () => (await ask("POST /restore", { token, body: backup })).status).toBe(200);
  });
});
