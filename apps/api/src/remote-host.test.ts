import { RemoteHost } from "@gridplay/client";
import {
  beginBattle,
  callsOn,
  describeHost,
  LAYOUT,
  refused,
  seatFriends,
  WORD_GAME,
} from "@gridplay/host/testing";
import { askForEvents, follow } from "@gridplay/protocol";
import { afterAll, afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { checkedFetch } from "./testing/contract.ts";
import { listening, openServer, testServer } from "./testing/server.ts";

const server = await openServer();
afterAll(server.remove);

// RemoteHost would report a failed check as a server that cannot be reached, so the failures are kept for later.
const breaches = [];
beforeEach(() => {
  vi.stubGlobal("fetch", (url, init) =>
    checkedFetch(url, init).catch((error) => {
      if (error.name === "AssertionError") breaches.push(error);
      throw error;
    }),
  );
});
afterEach(() => {
  vi.unstubAllGlobals();
  expect(breaches.splice(0)).toEqual([]);
});

const newPlayer = (name?: string) => new RemoteHost({ server: server.url, name });

describeHost("RemoteHost", newPlayer);

/** Breaks the line once: before the next request is sent, or after it has been carried out. */
function dropNext(what: "request" | "answer") {
  const working = fetch;
  vi.stubGlobal("fetch", async (url, init) => {
    vi.stubGlobal("fetch", working);
    if (what === "answer") await working(url, init);
    throw new TypeError("fetch failed");
  });
}

describe("RemoteHost", () => {
  it("gets one token at the first calls that need a player, and none just to look", async () => {
    const tokens = [];
    const host = new RemoteHost({ server: `${server.url}/`, onToken: (token) => tokens.push(token) });
    await Promise.all([host.list(), host.patterns(), host.highScores("time"), host.word("boat")]);
    expect(tokens).toEqual([]);
    await Promise.all([host.create(WORD_GAME), host.create(WORD_GAME)]);
    expect(tokens).toHaveLength(1);
    expect((await new RemoteHost({ server: server.url, token: tokens[0] }).list()).games).toHaveLength(2);
  });

  it("takes up a token that another process has kept meanwhile", async () => {
    const tokens = [];
    const options = { server: server.url, token: () => tokens[0], onToken: (token) => tokens.push(token) };
    const [first, second] = [new RemoteHost(options), new RemoteHost(options)];
    await first.create(WORD_GAME);
    await second.create(WORD_GAME);
    expect([tokens.length, (await first.list()).games.length]).toEqual([1, 2]);
  });

  it.each(["gp_unknown", "broken\ntoken", "é中"])("takes the unknown token %j for none", async (token) => {
    const tokens = [];
    const host = new RemoteHost({ server: server.url, token, onToken: (fresh) => tokens.push(fresh) });
    const { id } = await newPlayer().create(WORD_GAME);
    expect(await host.list()).toEqual({ games: [], unreadable: [], next: null });
    expect([await host.patterns(), await host.highScores("time")]).toEqual([[], []]);
    for (const call of [...callsOn(host, id), () => host.remove(id)]) await refused(call(), "no-such-game");
    await refused(host.pattern("mine"), "no-such-pattern");
    await refused(host.deletePattern("mine"), "no-such-pattern");
    expect(tokens).toEqual([]);

    const { invite } = await newPlayer().create({ ...WORD_GAME, opponent: "friend" });
    await Promise.all([host.create(WORD_GAME), host.join(invite), host.savePattern("mine", LAYOUT)]);
    expect(tokens).toHaveLength(1);
    const later = new RemoteHost({ server: server.url, token: tokens[0] });
    expect([(await later.list()).games.length, (await later.patterns()).length]).toEqual([2, 1]);
  });

  it("has its games again when a server that had lost its database gets it back", async () => {
    const first = await testServer();
    const host = new RemoteHost({ server: first.url });
    const game = await host.create(WORD_GAME);
    await first.stop();
    const emptied = await testServer({ port: first.port });
    await expect.poll(() => host.open(game.id).catch(({ code }) => code)).toBe("no-such-game");
    await emptied.stop();
    await testServer({ store: first.store, port: first.port });
    await expect.poll(() => host.open(game.id)).toEqual(game);
  });

  it("signs up once, and then gives up, behind a proxy that drops its token", async () => {
    const [working, tokens] = [fetch, []];
    vi.stubGlobal("fetch", (url, init) => working(url, { ...init, headers: {} }));
    const host = new RemoteHost({ server: server.url, onToken: (token) => tokens.push(token) });
    await refused(host.savePattern("mine", LAYOUT), "unauthorized");
    expect(tokens).toHaveLength(1);
  });

  it.each(["request", "answer"] as const)("makes a move once when its %s is lost", async (what) => {
    const host = newPlayer();
    const { id, version } = await host.create({ game: "battleship" });
    dropNext(what);
    const update = await host.move(id, { type: "shuffle" }, version);
    expect(update).toMatchObject({ version: version + 1, events: [{ type: "arranged", seat: 0 }] });
    expect((await host.open(id)).version).toBe(version + 1);
  });

  it("does not pass a friend's move off as its own lost one", async () => {
    const { ann, bob, id } = await seatFriends(newPlayer);
    const { version } = await ann.open(id);
    await bob.move(id, { type: "resign" });
    dropNext("request");
    await refused(ann.move(id, { type: "shuffle" }, version), "stale-version");
  });

  it("does not send a move again that has no version", async () => {
    const host = newPlayer();
    const { id, version } = await host.create({ game: "battleship" });
    dropNext("answer");
    await refused(host.move(id, { type: "shuffle" }), "unavailable");
    expect((await host.open(id)).version).toBe(version + 1);
  });

  it.each([".", "..", "a/b?c#d", "100%", "艦隊 🚢"])("keeps a pattern named %j", async (name) => {
    const host = newPlayer();
    await host.savePattern(name, LAYOUT);
    expect((await host.pattern(name)).name).toBe(name);
    await host.deletePattern(name);
    expect(await host.patterns()).toEqual([]);
  });

  it.each([200, 502])("says so when something else answers with %i", async (status) => {
    const port = await listening((_, response) => response.writeHead(status).end("<html>"));
    vi.unstubAllGlobals();
    const host = new RemoteHost({ server: `http://127.0.0.1:${port}` });
    expect((await refused(host.create(WORD_GAME), "unavailable")).message).toMatch(/as a Gridplay server/);
  });

  it("follows a game through a restart of the server, and moves through it too", async () => {
    const first = await testServer();
    const host = new RemoteHost({ server: first.url });
    const game = await beginBattle(host);
    const [heard, troubles, following] = [[], [], new AbortController()];
    const follower = {
      onUpdate: ({ events }) => heard.push(...events),
      onConnection: (trouble) => troubles.push(trouble?.code),
      onLost: (error) => troubles.push(error),
    };
    const followed = follow(askForEvents(host, game.id), game.version, follower, following.signal);
    await first.stop();
    await expect.poll(() => troubles).toEqual(["unavailable"]);
    const moved = host.move(game.id, { type: "shoot", at: "a1" }, game.version);
    await testServer({ store: first.store, port: first.port });
    const { events } = await moved;
    await expect.poll(() => heard).toEqual(events);
    expect(troubles).toEqual(["unavailable", undefined]);
    following.abort();
    await followed;
  });
});
