import { BOAT, dictionaryOf, SMALL_BATTLE, TARGETS, WORD_GAME } from "@gridplay/host/testing";
import { afterAll, describe, expect, it } from "vitest";
import { expectShape } from "../testing/contract.ts";
import { openServer, testServer } from "../testing/server.ts";
import { AS_STREAM, listen } from "../testing/stream.ts";

const AS_TEXT = { accept: "text/plain" };

const server = await openServer();
afterAll(server.remove);
const { ask, start } = server;

async function gameOn(options, request = WORD_GAME) {
  const server = await testServer(options);
  const { id, token } = await server.start(request);
  return {
    ...server,
    id,
    token,
    move: (body) => server.ask(`POST /games/${id}/moves`, { token, body }),
    stream: (query = "", headers = {}) =>
      server.open(`GET /games/${id}/events${query}`, { token, headers: { ...AS_STREAM, ...headers } }),
  };
}

const numbered = (heard) => heard.filter(({ id }) => id).map(({ id, data }) => `${id} ${data.type}`);

describe("a move", () => {
  it("counts once when fifty copies come at once", async () => {
    const { id, token } = await start(TARGETS);
    const shoot = () => ask(`POST /games/${id}/moves`, { token, body: { type: "shoot", at: "c3" } });
    const answers = await Promise.all(Array.from({ length: 50 }, shoot));
    expect(answers.map(({ json }) => json.code ?? "made").sort()).toEqual([
      ...Array(49).fill("already-shot"),
      "made",
    ]);
    expect((await ask(`GET /games/${id}`, { token })).json.view.enemy.shots).toHaveLength(1);
  });

  it.each([
    ["moves", { type: "quickStart" }],
    ["commands", { line: "quickStart" }],
  ])("sent again to %s with its version gets the present game", async (route, body) => {
    const { id, token, version } = await start(SMALL_BATTLE);
    const send = () => ask(`POST /games/${id}/${route}`, { token, body: { ...body, version } });
    const [first, second] = [await send(), await send()];
    expect(second.json).toMatchObject({
      status: 409,
      code: "stale-version",
      game: { version: first.json.version },
    });
  });
});

describe("a command", () => {
  it("plays the rules' example line for line, with init answering the new game", async () => {
    let { id, token } = await start({ game: "battleship" });
    const lines = [
      "init 6",
      "put n/aircraft carrier c/a1 r/h",
      "put n/cruiser c/c1 r/h",
      "put n/destroyer c/e1 r/h",
    ];
    for (const line of [...lines, "start game"]) {
      const { status, json } = await ask(`POST /games/${id}/commands`, { token, body: { line } });
      expect([status, json.id === id]).toEqual([200, line !== "init 6"]);
      id = json.id;
    }
    const { json } = await ask(`POST /games/${id}/commands`, { token, body: { line: "shoot a1" } });
    expect(json.events[0]).toMatchObject({ type: "shot", seat: 0, at: "a1" });
    expect(json.text).toMatch(/a1/i);
  });

  it("answers in plain text when asked to, as a game and a review do", async () => {
    const { id, token } = await start(WORD_GAME);
    const say = async (line) =>
      (await ask(`POST /games/${id}/commands`, { token, body: { line }, headers: AS_TEXT })).text;
    expect(await say("b 41")).toMatch(/^[^{]*BOAT/);
    expect((await ask(`GET /games/${id}`, { token, headers: AS_TEXT })).text).toMatch(/T\W+A\W+O\W+B/);
    await say("quit");
    const review = await ask(`GET /games/${id}/review`, { token, headers: AS_TEXT });
    expect(review.text).toContain(
      (await ask(`GET /games/${id}/review`, { token })).json.summary[0].slice(0, 20),
    );
    expect(await say("review")).toBe(review.text);
  });
});

describe("the text of a command", () => {
  const MEANING = "BOAT (noun): a small vessel.";
  /** A hint is one of three words that score alike. */
  const HINT_MEANING = /BOAT \(noun\): a small vessel|[CM]OAT: a rare word/;

  async function typist(options) {
    const { start, ask } = await testServer(options);
    const { id, token } = await start(WORD_GAME);
    return async (line) => (await ask(`POST /games/${id}/commands`, { token, body: { line } })).json.text;
  }

  it("explains the words of a hint, a move, the end and the review", async () => {
    // Only the built-in list has rare words.
    const builtIn = { ...dictionaryOf("built-in", "boat", "coat", "goat", "moat"), id: "built-in" };
    const type = await typist({ referee: { dictionary: async () => builtIn } });
    expect(await type("hint")).toMatch(HINT_MEANING);
    expect(await type("b 41")).toBe(`Player 1 plays B on 41: BOAT (left) for 6 points!\n${MEANING}`);
    expect(await type("z 88")).not.toContain("BOAT");
    expect(await type("quit")).toContain(MEANING);
    expect(await type("review")).toContain(MEANING);
  });

  it("makes a move although its meaning cannot be read", async () => {
    const type = await typist({ referee: { meanings: () => Promise.reject(new Error("EIO")) } });
    expect(await type("b 41")).toBe("Player 1 plays B on 41: BOAT (left) for 6 points!");
  });
});

describe("a stream of events", () => {
  it("tells the past, then what happens, stays open after the end, and closes on the rematch", async () => {
    const { stream, move } = await gameOn();
    const listening = listen(await stream());
    for (const body of [BOAT, { type: "quit" }, { type: "rematch" }]) await move(body);
    const heard = await listening;
    expect(numbered(heard)).toEqual([
      "1 created",
      "2 placed",
      "3 resigned",
      "4 ended",
      "5 rematchOffered",
      "6 rematchStarted",
    ]);
    for (const { data } of heard) expectShape({ $ref: "#/components/schemas/Event" }, data);
  });

  it("resumes after Last-Event-ID, which outranks the query", async () => {
    const { stream, move } = await gameOn();
    for (const body of [BOAT, { type: "quit" }]) await move(body);
    const heard = await listen(await stream("?after=1", { "last-event-id": "3" }), ({ id }) => id === "4");
    expect(numbered(heard)).toEqual(["4 ended"]);
    expect((await stream("", { "last-event-id": "soon" })).status).toBe(400);
  });

  it("has a heartbeat, and closes a while after the end", async () => {
    const { stream, move } = await gameOn({ limits: { heartbeatSeconds: 0.01, lingerSeconds: 0.05 } });
    let beats = 0;
    await listen(await stream("?after=1"), ({ comment }) => comment === "heartbeat" && ++beats > 5);
    expect(beats).toBe(6);
    await move({ type: "quit" });
    expect(numbered(await listen(await stream("?after=1")))).toEqual(["2 resigned", "3 ended"]);
  });

  it("ends with a problem once the seat has been handed over, and tells nothing more", async () => {
    const { stream, ask, id, token } = await gameOn({}, TARGETS);
    const listening = listen(await stream("?after=100"));
    await ask(`POST /invites/${(await ask(`POST /games/${id}/handover`, { token })).json.invite}`);
    expect((await listening).at(-1)).toMatchObject({ event: "problem", data: { code: "no-such-game" } });
  });
});

describe("a wait for events", () => {
  it("answers at the next move, or with none when its time is up", async () => {
    const { ask, move, id, token } = await gameOn();
    expect((await ask(`GET /games/${id}/events?after=1&wait=0.02`, { token })).json).toMatchObject({
      version: 1,
      events: [],
    });
    const waiting = ask(`GET /games/${id}/events?after=1&wait=60`, { token });
    await move(BOAT);
    expect((await waiting).json).toMatchObject({ version: 2, events: [{ type: "placed", score: 6 }] });
  });
});
