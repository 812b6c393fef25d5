import { BOAT, TARGETS, WORD_GAME } from "@gridplay/host/testing";
import { describe, expect, it } from "vitest";
import { expectShape } from "../testing/contract.ts";
import { testServer } from "../testing/server.ts";
import { AS_STREAM, listen } from "../testing/stream.ts";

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
