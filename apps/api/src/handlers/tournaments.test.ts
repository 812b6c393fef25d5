import { get } from "node:http";
import { json } from "node:stream/consumers";
import { BoardsSession } from "@gridplay/client";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { checkedFetch } from "../testing/contract.ts";
import { testServer } from "../testing/server.ts";
import { CLUB, closing, deviceOn, joined } from "../testing/tournament.ts";

function checkEveryAnswer() {
  vi.stubGlobal("fetch", checkedFetch);
  onTestFinished(() => void vi.unstubAllGlobals());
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
