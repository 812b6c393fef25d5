import { get } from "node:http";
import { json } from "node:stream/consumers";
import { BoardsSession } from "@gridplay/client";
import { BOAT, WORD_GAME } from "@gridplay/host/testing";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { checkedFetch } from "../testing/contract.ts";
import { testServer } from "../testing/server.ts";
import { AS_STREAM, listen } from "../testing/stream.ts";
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

describe.each([
  [CLUB.settings, [{ type: "quickStart" }, { type: "quickStart" }, { type: "shoot", at: "a1" }], "resign"],
  [{ game: "myscrabble", board: WORD_GAME.board }, [BOAT], "quit"],
])("in a tournament of $game", (settings, moves, giveUp) => {
  /** Rude and Ann in their second game, and all that can be asked about the two games: by a spectator, and by them. */
  async function secondRound() {
    const server = await testServer();
    const { ask } = server;
    const { code, token } = (
      await ask("POST /tournaments", { body: { ...CLUB, format: "swiss", rounds: 2, settings } })
    ).json;
    const tokens = {};
    for (const name of ["Rude", "Ann"])
      tokens[name] = (await ask(`POST /tournaments/${code}/players`, { body: { name } })).json.token;
    await ask(`POST /tournaments/${code}/start`, { token });
    const first = (await ask(`GET /tournaments/${code}`, { token: tokens.Ann })).json;
    const play = (seat, body) =>
      ask(`POST /games/${first.game}/moves`, { token: tokens[first.games[0].names[seat]], body });
    for (const [index, move] of moves.entries()) await play(index % 2, move);
    await play(0, { type: giveUp });
    const second = (
      await ask(`GET /tournaments/${code}?after=${first.version}&wait=30`, { token: tokens.Ann })
    ).json;
    const { game, games } = second.game
      ? second
      : (await ask(`GET /tournaments/${code}?after=${second.version}&wait=30`, { token: tokens.Ann })).json;
    const pathsOf = (ended, running) => [
      ...[ended, running].flatMap((path) => [path, `${path}/events`]),
      ...["record", "review"].map((end) => `${ended}/${end}`),
    ];
    const watched = pathsOf(...games.map(({ watch }) => `/watch/${watch}`));
    const own = [
      ...pathsOf(`/games/${first.game}`, `/games/${game}`),
      `/games/${game}/stats`,
      "/games",
      "/overview",
      "/backup",
      "/progress",
    ];
    return { server, code, token, tokens, watched, own };
  }

  it("no answer has a name that the organiser has replaced, and no spectator's has the code", async () => {
    const { server, code, token, tokens, watched, own } = await secondRound();
    const wall = ["", "/boards", "/standings.csv"].map((end) => `/tournaments/${code}${end}`);
    const answersTo = async (paths, token) => {
      const texts = [];
      for (const path of paths) {
        for (const accept of ["application/json", "text/plain"]) {
          const { status, text } = await server.ask(`GET ${path}`, { token, headers: { accept } });
          expect([path, status]).toEqual([path, 200]);
          texts.push(text);
        }
        if (!path.endsWith("/events")) continue;
        const stream = await server.open(`GET ${path}`, { token, headers: AS_STREAM });
        texts.push(JSON.stringify(await listen(stream, ({ data }) => data !== undefined)));
      }
      return texts.join("\n");
    };
    const everything = async () => [
      await answersTo(watched),
      await answersTo(wall, token),
      await answersTo([...wall, ...own], tokens.Ann),
      await answersTo([...wall, ...own], tokens.Rude),
    ];
    for (const text of await everything()) expect(text).toContain("Rude");
    for (const [name, next] of [
      ["Rude", "Ruder"],
      ["Ruder", "Ruth"],
    ])
      await server.ask(`PATCH /tournaments/${code}/players/${name}`, { token, body: { name: next } });
    const texts = await everything();
    for (const text of texts)
      expect([text.match(/.{0,60}Rude/g), text.includes("Ruth")]).toEqual([null, true]);
    expect(texts[0]).not.toContain(code);

    const body = (await server.ask("GET /backup", { token: tokens.Ann })).text;
    const stranger = (await server.ask("POST /players", { body: {} })).json.token;
    for (const [token, games] of [
      [tokens.Ann, 0],
      [stranger, 1],
    ])
      expect((await server.ask("POST /restore", { token, body })).json.games).toBe(games);
  });

  it("a deletion ends every link, and leaves the players their games and progress", async () => {
    const { server, code, token, tokens, watched, own } = await secondRound();
    const asAnn = (path) => server.ask(`GET ${path}`, { token: tokens.Ann });
    const statuses = async (paths) => [
      ...new Set((await Promise.all(paths.map(asAnn))).map(({ status }) => status)),
    ];
    const progress = (await asAnn("/progress")).json;
    expect((await server.ask(`DELETE /tournaments/${code}`, { token })).status).toBe(204);
    const wall = ["", "/boards", "/standings.csv"].map((end) => `/tournaments/${code}${end}`);
    expect([await statuses([...wall, ...watched]), await statuses(own)]).toEqual([[404], [200]]);
    expect([progress.games, (await asAnn("/progress")).json]).toEqual([1, progress]);
    expect((await asAnn("/overview")).json).toMatchObject({ games: [], tournaments: [] });
    const { games } = (await asAnn("/games")).json;
    expect(games.map(({ view }) => [view.phase, view.tournament])).toEqual([
      ["ended", undefined],
      ["ended", undefined],
    ]);
    const shared = (await server.ask(`POST /games/${games[0].id}/watch`, { token: tokens.Ann })).json.code;
    expect([await statuses([`/watch/${shared}`]), await statuses(watched)]).toEqual([[200], [404]]);
  });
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

  it("has every round's games, also when an earlier one is corrected, and hears of the deletion", async () => {
    checkEveryAnswer();
    const server = await testServer();
    const organiser = deviceOn(server).client;
    const { code } = await organiser.create({ ...CLUB, format: "swiss", rounds: 3 });
    const [ann, bo] = [await joined(server, code, "Ann"), await joined(server, code, "Bo")];
    const boards = closing(new BoardsSession(organiser, code));
    await organiser.start(code);
    for (const round of [1, 2, 3]) {
      await expect.poll(() => [ann.session.tournament.round, boards.round]).toEqual([round, round]);
      await organiser.decide(code, { round, board: 1, winner: 0 });
    }
    await expect.poll(() => bo.session.tournament).toEqual(await bo.client.read(code));
    await expect.poll(() => boards.boards).toMatchObject([{ view: { phase: "ended" } }]);
    await organiser.decide(code, { round: 1, board: 1, winner: null });
    await expect.poll(() => bo.session.tournament).toEqual(await bo.client.read(code));
    await organiser.delete(code);
    await expect.poll(() => bo.session.lost?.message).toContain("deleted");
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
    await expect
      .poll(() => [session.trouble, session.tournament.game])
      .toEqual([undefined, expect.any(String)]);
  });
});
