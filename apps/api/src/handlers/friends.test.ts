import { RemoteSpectator } from "@gridplay/client";
import { BOAT, SMALL_BATTLE, WORD_GAME } from "@gridplay/host/testing";
import { expect, it } from "vitest";
import { testServer } from "../testing/server.ts";
import { AS_STREAM, listen } from "../testing/stream.ts";

async function sharedGame({ start, ask }, settings) {
  const { id, token } = await start(settings);
  const { code } = (await ask(`POST /games/${id}/watch`, { token })).json;
  return { code, move: (body) => ask(`POST /games/${id}/moves`, { token, body }) };
}

it("brings a move to more spectators than one player may have waits, by stream and by long poll", async () => {
  const server = await testServer({ limits: { waitsPerPlayer: 1 } });
  const { code, move } = await sharedGame(server, WORD_GAME);
  const stream = () => server.open(`GET /watch/${code}/events?after=2`, { headers: AS_STREAM });
  const streams = [await stream(), await stream()];
  const waiting = server.ask(`GET /watch/${code}/events?after=2&wait=30`);
  await move(BOAT);
  expect((await waiting).json).toMatchObject({ version: 3, view: { seat: null }, events: [{ letter: "B" }] });
  for (const each of streams)
    expect((await listen(each, ({ id }) => id === "3")).at(-1)).toMatchObject({ data: { letter: "B" } });
});

it("gives a spectator the record and the review, once the game has ended", async () => {
  const server = await testServer();
  const { code, move } = await sharedGame(server, SMALL_BATTLE);
  const spectator = new RemoteSpectator({ server: server.url });
  await move({ type: "quickStart" });
  await move({ type: "shoot", at: "a1" });
  for (const early of [spectator.record, spectator.review])
    await expect(early.call(spectator, code)).rejects.toMatchObject({ code: "wrong-phase" });
  await move({ type: "resign" });
  const progress = [];
  const { steps } = await spectator.review(code, 0, (done) => progress.push(done));
  expect([steps.length, progress.at(-1), (await spectator.record(code, 1)).seat]).toEqual([1, 1, 1]);
  const asText = await server.ask(`GET /watch/${code}`, { headers: { accept: "text/plain" } });
  expect(asText.text).toMatch(/Player 1.*Computer/);
});

it("runs the clocks: a game is lost on time with nobody moving", async () => {
  // Time passes four times as fast, but never in a leap that would look like an outage.
  const began = Date.now();
  const server = await testServer({ referee: { now: () => began + (Date.now() - began) * 4 } });
  const { id, token, invite } = await server.start({ ...WORD_GAME, opponent: "friend", clock: 5 });
  await server.ask(`POST /invites/${invite}`);
  const viewNow = async () => (await server.ask(`GET /games/${id}`, { token })).json.view;
  await expect
    .poll(viewNow, { interval: 200 })
    .toMatchObject({ ending: "timeout", winner: 1, deadline: null });
});
