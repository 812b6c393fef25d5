import { get } from "node:http";
import { json } from "node:stream/consumers";
import {
  BoardsSession,
  GameSession,
  RemoteHost,
  RemoteSpectator,
  RemoteTournaments,
  TournamentSession,
  WatchSession,
} from "@gridplay/client";
import { nextTarget } from "@gridplay/host/testing";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { checkedFetch } from "../testing/contract.ts";
import { testServer } from "../testing/server.ts";

const CLUB = { name: "Club", format: "round-robin", settings: { game: "battleship", size: 6 } };

/** A phone or a terminal: its two clients share one token. */
function deviceOn({ url }) {
  let token: string | undefined;
  const onToken = (made) => {
    token = made;
  };
  const options = { server: url, token: () => token, onToken };
  return { host: new RemoteHost(options), client: new RemoteTournaments(options) };
}

function closing(session) {
  onTestFinished(() => session.close());
  return session;
}

function checkEveryAnswer() {
  vi.stubGlobal("fetch", checkedFetch);
  onTestFinished(() => void vi.unstubAllGlobals());
}

async function joined(server, code, name, options) {
  const device = deviceOn(server);
  const session = closing(new TournamentSession(device.client, await device.client.read(code), options));
  await session.request((client) => client.join(code, name));
  return { ...device, session };
}

it("is hosted, joined and played with nothing but tokens from its own routes", async () => {
  const { ask } = await testServer();
  const made = await ask("POST /tournaments", { body: CLUB });
  const { code, token } = made.json;
  const join = (name) => ask(`POST /tournaments/${code}/players`, { body: { name } });
  const [ann, bo, twin] = [await join("=Ann"), await join("Bo"), await join("BO")];
  const early = await ask(`POST /tournaments/${code}/start`, { token: bo.json.token });
  expect([made, ann, twin, early].map(({ status }) => status)).toEqual([201, 201, 409, 403]);

  expect((await join(undefined)).json.detail).toContain('{"name": "Ada"}');
  const decision = { round: 1, board: 1, winner: "Bo" };
  expect((await ask(`POST /tournaments/${code}/decide`, { token, body: decision })).json.detail).toBe(
    "winner must be 0, 1 or null.",
  );

  const waiting = ask(`GET /tournaments/${code}?after=${bo.json.version}&wait=30`);
  await ask(`POST /tournaments/${code}/start`, { token });
  expect((await waiting).json).not.toHaveProperty("game");
  const { game, version } = (await ask(`GET /tournaments/${code}`, { token: bo.json.token })).json;
  await ask(`POST /games/${game}/moves`, { token: bo.json.token, body: { type: "resign" } });
  const ended = (await ask(`GET /tournaments/${code}?after=${version}&wait=30`, { token: bo.json.token }))
    .json;
  expect(ended).toMatchObject({
    phase: "ended",
    game: null,
    standings: [{ name: "=Ann", points: 1 }, { points: 0 }],
  });

  const csv = await ask(`GET /tournaments/${code}/standings.csv`);
  expect(csv.text).toContain("\r\n1,'=Ann,1,");
  expect(csv.headers.get("content-disposition")).toBe('attachment; filename="standings.csv"');
  expect((await ask(`GET /tournaments/${code}/boards?seen=1,x`)).json.detail).toMatch(/such as 12,9,31/);
  expect((await ask(`GET /tournament/${code}`)).json.detail).toMatch(
    "Did you mean /api/v1/tournaments/:code?",
  );
});

it("tells its outward address only to a caller who uses a name of the server's own machine", async () => {
  const { ask, url } = await testServer({ outwardAddress: ({ port }) => `http://192.0.2.7:${port}` });
  const { code, address } = (await ask("POST /tournaments", { body: CLUB })).json;
  expect(address).toBe(url.replace("127.0.0.1", "192.0.2.7"));
  const headers = { host: "games.example" };
  const elsewhere = await new Promise((resolve) =>
    get(`${url}/api/v1/tournaments/${code}`, { headers }, resolve),
  );
  expect(await json(elsewhere)).not.toHaveProperty("address");
});

describe("the client", () => {
  it("does all that an organiser can, also from another device", async () => {
    checkEveryAnswer();
    const server = await testServer();
    const [laptop, phone] = [deviceOn(server).client, deviceOn(server).client];
    const { code } = await laptop.create(CLUB);
    await expect(phone.start(code)).rejects.toMatchObject({ code: "no-such-player" });
    for (const name of ["..", "a/b?#%", "Ann", "Bo"]) await deviceOn(server).client.join(code, name);
    await phone.takeOver(code, await laptop.handover(code));
    await expect(laptop.start(code)).rejects.toMatchObject({ code: "not-organiser" });
    for (const name of ["..", "a/b?#%"]) await phone.removePlayer(code, name);
    await phone.addComputer(code, "easy");
    await phone.start(code);
    await phone.decide(code, { round: 1, board: 1, winner: null });
    expect((await phone.end(code)).games.map(({ status }) => status)).toEqual(["drawn", "void"]);
    expect((await phone.csv(code)).trim().split("\n")).toHaveLength(4);
  });

  it("keeps the end of a game in view before it goes on to the next, and has every round's games", async () => {
    checkEveryAnswer();
    const server = await testServer();
    const organiser = deviceOn(server).client;
    const { code } = await organiser.create({ ...CLUB, format: "swiss", rounds: 3 });
    const [ann, bo] = [
      await joined(server, code, "Ann", { pauseMs: 60_000 }),
      await joined(server, code, "Bo", { pauseMs: 1 }),
    ];
    const boards = closing(new BoardsSession(organiser, code));
    await organiser.start(code);
    for (const round of [1, 2, 3]) {
      await expect.poll(() => [ann.session.tournament.round, boards.round]).toEqual([round, round]);
      const { game } = ann.session.tournament;
      await expect.poll(() => bo.session.game).toBe(game);
      expect(ann.session.game === game).toBe(round === 1);
      ann.session.skip();
      await ann.host.move(ann.session.game, { type: "resign" });
    }
    await expect.poll(() => bo.session.game).toBeNull();
    expect(bo.session.tournament).toEqual(await bo.client.read(code));
    await expect.poll(() => boards.boards).toMatchObject([{ view: { phase: "ended" } }]);
  });

  it("follows on through a server's restart", async () => {
    const server = await testServer();
    const organiser = deviceOn(server).client;
    const { code } = await organiser.create(CLUB);
    const [{ session }] = [await joined(server, code, "Ann"), await joined(server, code, "Bo")];
    await server.stop();
    await expect.poll(() => session.trouble?.code).toBe("unavailable");
    await testServer({ store: server.store, port: server.port });
    await organiser.start(code);
    await expect.poll(() => [session.trouble, session.game]).toEqual([undefined, expect.any(String)]);
  });
});

it("lets a class of 30 behind one address play within the default limits, however fast they tap", async () => {
  const server = await testServer({ limits: { requestsPerMinute: 1200 } });
  const organiser = deviceOn(server).client;
  const { code } = await organiser.create({ ...CLUB, format: "swiss", rounds: 1 });
  const projector = closing(new TournamentSession(organiser, await organiser.read(code)));
  const boards = closing(new BoardsSession(organiser, code));

  /** Plays as the page does for 15 shots, and then watches the first board. */
  async function play(host, id) {
    const game = closing(new GameSession(host, await host.events(id, { after: 0 })));
    await game.move({ type: "quickStart" });
    while (game.view.phase !== "ended") {
      if (!game.isOnTurn) await new Promise((onChange) => game.subscribe({ onChange }));
      else if (game.view.enemy.shots.length >= 15) await game.giveUp();
      else await game.move({ type: "shoot", at: nextTarget(game.game) });
    }
    closing(await WatchSession.open(new RemoteSpectator(server.url), projector.tournament.games[0].watch));
  }
  const pupils = await Promise.all(Array.from({ length: 30 }, (_, n) => joined(server, code, `Pupil ${n}`)));
  const firstGames = pupils.map(({ session }) => new Promise((onGame) => session.subscribe({ onGame })));
  await projector.request((client) => client.start(code));
  expect((await server.ask("GET /words/boat")).headers.get("ratelimit")).toContain("limit=36000");
  await Promise.all(pupils.map(async ({ host }, n) => play(host, await firstGames[n])));

  await expect.poll(() => boards.boards.filter(({ view }) => view.phase === "ended")).toHaveLength(15);
  await expect.poll(() => projector.tournament.phase).toBe("ended");
  const statuses = server.logged.map((line) => JSON.parse(line).status);
  expect([statuses.length > 1200, statuses.filter((status) => status >= 400)]).toEqual([true, []]);
  expect((await server.ask("GET /games")).headers.get("ratelimit")).toMatch(/limit=1200, remaining=\d{3,}/);
});
