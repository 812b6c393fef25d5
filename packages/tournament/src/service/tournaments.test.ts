import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describeEnd } from "@gridplay/commands";
import { timeOut } from "@gridplay/core";
import { LocalSpectator, Timekeeper } from "@gridplay/host";
import { dictionaryOf, progressOf } from "@gridplay/host/testing";
import { formatRecord, MAX_COMPUTERS, MAX_PLAYERS, parseRecord, readCode } from "@gridplay/protocol";
import { openSqliteStore } from "@gridplay/store";
import { afterAll, describe, expect, it } from "vitest";
import { ORGANISER, pointsOf, SMALL_BATTLE, TestServer } from "../testing/server.ts";
import { TOURNAMENT_FORMAT } from "./state.ts";

const folder = await mkdtemp(join(tmpdir(), "gridplay-tournament-"));
const store = await openSqliteStore(join(folder, "gridplay.db"));
afterAll(async () => {
  await store.close();
  await rm(folder, { recursive: true });
});

const FOUR = ["Ann", "Bo", "Cy", "Di"];
const refusal = (code, message = /./) => ({ code, message: expect.stringMatching(message) });
const statusesOf = ({ standings }) =>
  standings
    .map(({ name, status }) => `${name} ${status}`)
    .sort()
    .join(", ");
const keyOf = async ({ tournaments }, code, player) => readCode(await tournaments.handover(code, player)).key;

describe("hosting", () => {
  it("fills the settings in, and tells each caller only their own part", async () => {
    const server = new TestServer(store);
    const code = await server.open(["Ann"], {
      name: " Friday\u001b club ",
      settings: { game: "myscrabble", clock: 60 },
    });
    const seen = await server.tournaments.read(code, undefined);
    expect(seen).toMatchObject({
      name: "Friday club",
      phase: "waiting",
      settings: { rack: false, clock: 60 },
    });
    expect(JSON.stringify(seen)).not.toMatch(/organiser|"you"|"game":null|opponent/);
    const partOf = async (player) => (await server.tournaments.read(code, player)).you;
    expect(await Promise.all([ORGANISER, "Ann", "stranger"].map(partOf))).toEqual([
      { name: null, organiser: true },
      { name: "Ann", organiser: false },
      { name: null, organiser: false },
    ]);
  });

  it.each([
    [{ name: "\u200b " }, "bad-name", /1 to 60 characters/],
    [{ name: "x".repeat(61) }, "bad-name", /has 61/],
    [{ rounds: 3 }, "bad-settings", /choose swiss/],
    [{ format: "swiss", rounds: 21 }, "malformed", /at most 20/],
    [{ settings: { ...SMALL_BATTLE, opponent: "hard" } }, "bad-settings", /leave opponent/],
    [{ settings: { ...SMALL_BATTLE, seed: 1 } }, "bad-settings", /seed would give secrets away/],
    [{ settings: { ...SMALL_BATTLE, open: true } }, "bad-settings", /open would give secrets away/],
    [{ settings: { ...SMALL_BATTLE, rules: "paper" } }, "bad-settings", /size is 10/],
    [{ settings: { game: "battleship", daily: "2026-01-01" } }, "bad-settings", /daily/],
    [{ settings: { ...SMALL_BATTLE, clock: 4 } }, "malformed", /at least 5/],
  ])("refuses %j", async (request, code, message) => {
    await expect(new TestServer(store).open([], request)).rejects.toMatchObject(refusal(code, message));
  });

  it("is for the organiser alone", async () => {
    const server = new TestServer(store);
    const code = await server.open(FOUR);
    const decision = { round: 1, board: 1, winner: 0 };
    const acts = {
      start: null,
      end: null,
      delete: null,
      setPaused: true,
      addComputer: "easy",
      removePlayer: "Bo",
      changePlayer: "Bo",
      decide: decision,
    };
    for (const [act, what] of Object.entries(acts))
      await expect(server.tournaments[act](code, "Ann", what)).rejects.toMatchObject(
        refusal("not-organiser"),
      );
  });

  it("keeps the word list that it was made with", async () => {
    const spanish = dictionaryOf("spanish.txt", "años", "caña");
    const before = new TestServer(store, { dictionary: async () => spanish });
    const code = await before.open(["Ann", "Bo"], { settings: { game: "myscrabble" } });
    const server = new TestServer(store);
    await server.tournaments.start(code, ORGANISER);
    const { view } = await server.host("Ann").open(await server.gameOf(code, "Ann"));
    expect(view).toMatchObject({ wordList: { name: "spanish.txt" }, tiles: spanish.tiles });
  });

  it("starts once, and not with one player", async () => {
    const { tournaments } = new TestServer(store);
    const code = await new TestServer(store).open(["Ann"]);
    await expect(tournaments.start(code, ORGANISER)).rejects.toMatchObject(
      refusal("wrong-phase", /add a computer/),
    );
    await tournaments.join(code, ORGANISER, "Teacher");
    expect(await tournaments.start(code, ORGANISER)).toMatchObject({
      phase: "playing",
      round: 1,
      game: expect.any(String),
    });
    await expect(tournaments.start(code, ORGANISER)).rejects.toMatchObject(refusal("wrong-phase", /begun/));
  });

  it.each([
    [{ documentFormat: TOURNAMENT_FORMAT + 1 }, "newer-format"],
    [{ documentFormat: 1, entrants: 5 }, "damaged-game"],
  ])("leaves the stored document %j alone", async (document, code) => {
    const server = new TestServer(store);
    const own = await server.open([]);
    await store.tournaments.save(own, { version: 2, isRunning: false, document });
    await expect(server.tournaments.join(own, "Ann", "Ann")).rejects.toMatchObject(refusal(code));
    expect(await store.tournaments.read(own)).toEqual({ version: 2, document });
  });
});

describe("joining", () => {
  it.each([
    ["ann", "name-taken"],
    ["A\u200bnn ", "name-taken"],
    ["Ａnn", "name-taken"],
    ["\u2800", "bad-name"],
    ["x".repeat(33), "bad-name"],
  ])("as %j beside Ann is refused", async (name, code) => {
    const server = new TestServer(store);
    await expect(server.tournaments.join(await server.open(["Ann"]), "other", name)).rejects.toMatchObject(
      refusal(code),
    );
  });

  it("again changes the name before the start, and nothing after it", async () => {
    const server = new TestServer(store);
    const code = await server.open(["Ann", "Bo"]);
    expect(pointsOf(await server.tournaments.join(code, "Ann", "ANN"))).toBe("ANN 0, Bo 0");
    const { version } = await server.tournaments.start(code, ORGANISER);
    expect(await server.tournaments.join(code, "Ann", "Anna")).toMatchObject({
      version,
      you: { name: "ANN" },
    });
  });

  it("late is refused in a round robin, and the games can be watched", async () => {
    const server = new TestServer(store);
    const code = await server.begin(["Ann", "Bo"]);
    await expect(server.tournaments.join(code, "Cy", "Cy")).rejects.toMatchObject(
      refusal("wrong-phase", /too late.*watch/),
    );
    const [{ watch, names }] = (await server.tournaments.read(code, "Cy")).games;
    expect((await new LocalSpectator(server.referee).watch(watch)).view).toMatchObject({ seat: null, names });
  });

  it("late in a Swiss tournament is for a game in the next round, until the last has begun", async () => {
    const server = new TestServer(store);
    const { tournaments } = server;
    const code = await server.begin(FOUR, { format: "swiss" });
    for (const name of ["Ed", "Flo", "Gus", "Hal", "Ivy"])
      expect(await tournaments.join(code, name, name)).toMatchObject({ game: null, rounds: 3 });
    await expect(tournaments.join(code, "other", "ed")).rejects.toMatchObject(refusal("name-taken"));
    await server.decideRound(code);
    const { byes, standings } = await server.decideRound(code);
    expect([FOUR.includes(byes[0].name), standings.length]).toEqual([true, 9]);
    await expect(tournaments.join(code, "Jo", "Jo")).rejects.toMatchObject(
      refusal("wrong-phase", /last round/),
    );
    expect(await server.decideRound(code)).toMatchObject({ phase: "ended", round: 3, endedEarly: false });
  });

  it("stops at the stated limits", async () => {
    const server = new TestServer(store);
    const { tournaments } = server;
    const code = await server.open([], { settings: { game: "myscrabble" } });
    await expect(tournaments.addComputer(code, ORGANISER, "nemesis")).rejects.toMatchObject(
      refusal("bad-settings"),
    );
    const outcomes = async (count, act) =>
      (await Promise.allSettled(Array.from({ length: count }, (_, n) => act(`P${n}`)))).flatMap(
        ({ reason }) => reason?.code ?? [],
      );
    expect(await outcomes(MAX_COMPUTERS + 1, () => tournaments.addComputer(code, ORGANISER, "easy"))).toEqual(
      ["limit-reached"],
    );
    expect(
      await outcomes(MAX_PLAYERS - MAX_COMPUTERS + 1, (name) => tournaments.join(code, name, name)),
    ).toEqual(["limit-reached"]);
    const { standings } = await tournaments.read(code, undefined);
    expect(new Set(standings.map(({ name }) => name)).size).toBe(MAX_PLAYERS);
  });
});

describe("a game counts", () => {
  const resultOf = async (server, code) => {
    const ended = await server.until(code, ({ phase }) => phase === "ended");
    return [ended.games[0].status, ...ended.standings.map(({ points }) => points)];
  };

  it("as lost for a player who deletes it during the set-up", async () => {
    const server = new TestServer(store);
    const code = await server.begin(["Ann", "Bo"]);
    await server.host("Ann").remove(await server.gameOf(code, "Ann"));
    expect(pointsOf(await server.until(code, ({ phase }) => phase === "ended"))).toBe("Bo 1, Ann 0");
  });

  it.each([
    ["quits on their turn", (host, id) => host.move(id, { type: "quit" })],
    ["deletes it", (host, id) => host.remove(id)],
  ])("as lost for a leader who %s, in the game as in the standings", async (_, cutShort) => {
    const server = new TestServer(store);
    const board = [".OAT....", ...Array(7).fill("........")];
    const code = await server.begin(["Ann", "Bo"], { settings: { game: "myscrabble", board } });
    const [leader, second] = (await server.tournaments.read(code, undefined)).games[0].names;
    const id = await server.gameOf(code, leader);
    await server.host(leader).move(id, { type: "place", letter: "B", x: 1, y: 1 });
    await server.host(second).move(id, { type: "place", letter: "Q", x: 8, y: 8 });
    await cutShort(server.host(leader), id);
    expect(pointsOf(await server.until(code, ({ phase }) => phase === "ended"))).toBe(
      `${second} 1, ${leader} 0`,
    );
    const { view } = await new TestServer(store).host(second).open(id);
    expect(view.scores).toEqual([6, 0]);
    expect(describeEnd(view).headline).toBe(`${leader} quit. You win by forfeit!`);
  });

  it("as lost for a player who resigns in the set-up, who is told so", async () => {
    const server = new TestServer(store);
    const code = await server.begin(["Ann", "Bo"]);
    const id = await server.gameOf(code, "Ann");
    await server.giveUp(code, "Ann");
    expect(pointsOf(await server.until(code, ({ phase }) => phase === "ended"))).toBe("Bo 1, Ann 0");
    const ann = new TestServer(store).host("Ann");
    expect(describeEnd((await ann.open(id)).view).headline).toBe("You lose. You have resigned.");
    expect(await ann.review(id)).toMatchObject({ steps: [] });
  });

  it.each([
    [[], ["void", 0, 0]],
    [["Bo"], ["won", 1, 0]],
  ])("by the clock, when only %j placed a fleet", async (ready, result) => {
    let now = Date.now();
    const server = new TestServer(store, { now: () => now });
    const code = await server.begin(["Ann", "Bo"], { settings: { ...SMALL_BATTLE, clock: 5 } });
    for (const name of ready)
      await server.host(name).move(await server.gameOf(code, name), { type: "quickStart" });
    const timekeeper = new Timekeeper(server.referee, store.clocks);
    for (let second = 0; second < 30; second += 3, now += 3000)
      await timekeeper.beat().then(() => timekeeper.sweep());
    expect(await resultOf(server, code)).toEqual(result);
    const [game] = (await store.tournaments.read(code)).document.rounds[0].games;
    expect(game.forfeit ?? false).toBe(ready.length === 1);
  });

  it.each([
    [1, ["won", 1, 0]],
    [null, ["drawn", 0.5, 0.5]],
  ])("as the organiser decides: %j", async (winner, result) => {
    const server = new TestServer(store);
    const code = await server.begin(["Ann", "Bo"]);
    const id = await server.gameOf(code, "Ann");
    const decide = (board) => server.tournaments.decide(code, ORGANISER, { round: 1, board, winner });
    await expect(decide(2)).rejects.toMatchObject(refusal("no-such-game", /no board 2/));
    expect((await decide(1)).games[0].winner).toBe(winner);
    expect(await resultOf(server, code)).toEqual(result);
    expect((await server.host("Ann").open(id)).view).toMatchObject({ ending: "ruling", winner });
  });

  it("as the organiser corrects it, after the end too: in the standings, the game and the players' progress", async () => {
    const server = new TestServer(store);
    const code = await server.begin(["Una", "Vic"]);
    const [{ names }] = (await server.tournaments.read(code, undefined)).games;
    const [first, id] = [server.host(names[0]), await server.gameOf(code, names[0])];
    for (const [winner, points, tally] of [
      [0, 1, { won: 1, lost: 0, drawn: 0 }],
      [1, 0, { won: 0, lost: 1, drawn: 0 }],
      [null, 0.5, { won: 0, lost: 0, drawn: 1 }],
      [0, 1, { won: 1, lost: 0, drawn: 0 }],
    ]) {
      const seen = await server.tournaments.decide(code, ORGANISER, { round: 1, board: 1, winner });
      expect(seen).toMatchObject({ phase: "ended", games: [{ winner, decided: true }] });
      expect(seen.standings.find(({ name }) => name === names[0]).points).toBe(points);
      expect((await first.open(id)).view.winner).toBe(winner);
      expect(await progressOf(first)).toMatchObject({ games: 1, records: [tally] });
    }
    expect(parseRecord(Buffer.from(formatRecord(await first.record(id))), "saved").id).toBe(id);
  });

  it("as it was played, if it ends just before a decision", async () => {
    const server = new TestServer(store);
    await server.tournaments.runner.stop();
    const code = await server.begin(["Ann", "Bo"]);
    const winner = (await server.tournaments.read(code, undefined)).games[0].names.indexOf("Ann");
    await server.giveUp(code, "Ann");
    expect(pointsOf(await server.tournaments.decide(code, ORGANISER, { round: 1, board: 1, winner }))).toBe(
      "Bo 1, Ann 0",
    );
    await expect(
      server.tournaments.decide(code, ORGANISER, { round: 1, board: 1, winner }),
    ).rejects.toMatchObject(refusal("wrong-phase", /result stands/));
  });

  it("as the organiser decides, if it is damaged", async () => {
    const server = new TestServer(store);
    const code = await server.begin(["Ann", "Bo"]);
    const id = await server.gameOf(code, "Ann");
    const { version, format } = await store.read(id, 0);
    await store.commit({
      id,
      format,
      version,
      entries: [{ time: 0, event: { type: "?" } }],
      seated: [],
      ended: false,
    });
    expect((await server.tournaments.boards(code)).boards).toEqual([]);
    await server.tournaments.decide(code, ORGANISER, { round: 1, board: 1, winner: 0 });
    expect(await resultOf(server, code)).toEqual(["won", 1, 0]);
  });
});

describe("a player who goes", () => {
  it("before the start leaves no trace, and may come back", async () => {
    const server = new TestServer(store);
    const code = await server.open(FOUR);
    await server.tournaments.leave(code, "Ann");
    expect(pointsOf(await server.tournaments.removePlayer(code, ORGANISER, "bo"))).toBe("Cy 0, Di 0");
    await expect(server.tournaments.removePlayer(code, ORGANISER, "Bo")).rejects.toMatchObject(
      refusal("no-such-player", /Nobody has joined as "Bo"/),
    );
    expect(pointsOf(await server.tournaments.join(code, "Ann", "Bo"))).toBe("Cy 0, Di 0, Bo 0");
  });

  it("after it loses their game, and gives a point to each whom they would have met", async () => {
    const server = new TestServer(store);
    const code = await server.begin(FOUR);
    expect(await server.tournaments.leave(code, "Ann")).toMatchObject({ game: null });
    const ended = await server.playOut(code);
    expect([pointsOf(ended), ended.standings[3].status, ended.endedEarly]).toEqual([
      "Bo 3, Cy 2, Di 1, Ann 0",
      "left",
      false,
    ]);
    expect([ended.byes, ended.walkovers.map(({ opponent }) => opponent)]).toEqual([[], ["Ann", "Ann"]]);
    expect(ended.standings.map(({ wins, losses, byes }) => `${wins}-${losses}-${byes}`).join(" ")).toBe(
      "3-0-0 2-1-0 1-2-0 0-3-0",
    );
  });

  it("plays again from the round after they come back", async () => {
    const server = new TestServer(store);
    const code = await server.begin(FOUR);
    await server.tournaments.leave(code, "Ann");
    await server.decideRound(code);
    expect(await server.tournaments.join(code, "Ann", undefined)).toMatchObject({ round: 2, game: null });
    const { games, walkovers } = await server.decideRound(code);
    expect(games.filter(({ names }) => names.includes("Ann")).map(({ round }) => round)).toEqual([1, 3]);
    expect(walkovers).toMatchObject([{ round: 2, opponent: "Ann" }]);
  });

  it.each(["open", "begin"])(
    "because they are removed after %s is told, and stays out until allowed back",
    async (stage) => {
      const server = new TestServer(store);
      const { tournaments } = server;
      const code = await server[stage](FOUR);
      expect((await tournaments.removePlayer(code, ORGANISER, "Bo")).removed).toEqual(["Bo"]);
      const seen = await tournaments.read(code, "Bo");
      expect([seen.you.removed, seen.removed]).toEqual([true, undefined]);
      await tournaments.leave(code, "Bo");
      for (const act of ["join", "handover"])
        await expect(tournaments[act](code, "Bo", "Bob")).rejects.toMatchObject(refusal("removed"));
      expect((await tournaments.changePlayer(code, ORGANISER, "bo", { removed: false })).removed).toEqual([]);
      expect(statusesOf(await tournaments.join(code, "Bo", "Bo"))).toBe("Ann in, Bo in, Cy in, Di in");
    },
  );

  it("because they are removed comes last, also from the lead", async () => {
    const server = new TestServer(store);
    const code = await server.begin(FOUR);
    await server.decideRound(code);
    const [{ name, points }] = (await server.decideRound(code)).standings;
    await server.tournaments.removePlayer(code, ORGANISER, name);
    const { standings } = await server.tournaments.end(code, ORGANISER);
    expect(standings[3]).toMatchObject({ rank: 4, name, points });
  });

  it("ends the tournament if only one is left", async () => {
    const server = new TestServer(store);
    const code = await server.begin(["Ann", "Bo", "Cy"], { format: "swiss" });
    await server.tournaments.removePlayer(code, ORGANISER, "Bo");
    await server.tournaments.removePlayer(code, ORGANISER, "Cy");
    const ended = await server.until(code, ({ phase }) => phase === "ended");
    expect(ended).toMatchObject({ endedEarly: true });
    expect(ended.standings.filter(({ status }) => status === "removed")).toHaveLength(2);
  });
});

describe("a player who runs out of time without a move", () => {
  /** Begins a tournament, and lets the first board's clock run out with so many of its fleets placed. */
  async function timeOutWith(fleets, format, names = FOUR) {
    const server = new TestServer(store);
    const code = await server.begin(names, {
      format,
      rounds: format === "swiss" ? 3 : undefined,
      settings: { ...SMALL_BATTLE, clock: 600 },
    });
    const players = (await server.tournaments.read(code, undefined)).games[0].names;
    const id = await server.gameOf(code, players[0]);
    for (const name of players.slice(0, fleets)) await server.host(name).move(id, { type: "quickStart" });
    await server.referee.change(id, ({ state }) => ({ events: timeOut(state) }));
    await server.tournaments.runner.catchUp(code);
    return { server, code, players };
  }

  it.each([
    ["swiss", "byes"],
    ["round-robin", "walkovers"],
  ])("is away in %s, with %s for the others, until they join again", async (format, free) => {
    const { server, code, players } = await timeOutWith(1, format);
    const seen = await server.decideRound(code);
    expect(seen.standings.filter(({ status }) => status !== "in")).toMatchObject([
      { name: players[1], status: "away" },
    ]);
    expect([seen.games.length, seen[free]]).toMatchObject([3, [{ round: 2 }]]);
    await server.tournaments.join(code, players[1], undefined);
    expect(
      (await server.decideRound(code)).games
        .slice(3)
        .flatMap(({ names }) => names)
        .sort(),
    ).toEqual(FOUR);
  });

  it("is waited for, if too few are left", async () => {
    const { server, code } = await timeOutWith(0, "swiss", ["Ann", "Bo"]);
    const seen = await server.tournaments.join(code, "Ann", undefined);
    expect([seen.phase, seen.round, statusesOf(seen)]).toEqual(["playing", 1, "Ann in, Bo away"]);
    expect(await server.tournaments.join(code, "Bo", undefined)).toMatchObject({
      round: 2,
      game: expect.any(String),
    });
  });
});

describe("a pause", () => {
  it("lets the games go on, and holds the next round back", async () => {
    const server = new TestServer(store);
    const { tournaments } = server;
    const code = await server.open(FOUR, { format: "swiss", rounds: 2 });
    const pause = (isPaused) => tournaments.setPaused(code, ORGANISER, isPaused);
    await expect(pause(true)).rejects.toMatchObject(refusal("wrong-phase"));
    await tournaments.start(code, ORGANISER);
    await pause(true);
    expect(await server.decideRound(code)).toMatchObject({ phase: "playing", paused: true, round: 1 });
    expect(await pause(false)).toMatchObject({ paused: undefined, round: 2 });
    await expect(pause(true)).rejects.toMatchObject(refusal("wrong-phase", /last round/));
  });
});

describe("a new name", () => {
  it.each([
    [{ name: "ANN" }, "name-taken"],
    [{ name: " " }, "bad-name"],
    [{}, "malformed"],
  ])("is refused as %j", async (change, code) => {
    const server = new TestServer(store);
    await expect(
      server.tournaments.changePlayer(await server.open(FOUR), ORGANISER, "Bo", change),
    ).rejects.toMatchObject(refusal(code));
  });

  it("cannot be changed back by its player", async () => {
    const server = new TestServer(store);
    const code = await server.open(["Rude"]);
    await server.tournaments.changePlayer(code, ORGANISER, "Rude", { name: "Ruth" });
    expect((await server.tournaments.join(code, "Rude", "Rude")).you.name).toBe("Ruth");
  });
});

it("is on the lists of its organiser and players, until they take it off after its end, or it is deleted", async () => {
  const server = new TestServer(store);
  const { tournaments } = server;
  const code = await server.begin(["Wyn", "Xan"]);
  const listed = async () => {
    const lists = await Promise.all([ORGANISER, "Wyn", "Xan"].map((player) => tournaments.list(player)));
    return lists.map((list) => list.some((each) => each.code === code));
  };
  expect(await tournaments.list("Wyn")).toMatchObject([
    { round: 1, organiser: false, standing: { name: "Wyn" } },
  ]);
  const { standings } = await server.playOut(code);
  expect((await tournaments.leave(code, "Wyn")).standings).toEqual(standings);
  expect((await listed()).slice(1)).toEqual([false, true]);
  await tournaments.delete(code, ORGANISER);
  expect([await listed(), await store.tournaments.read(code)]).toEqual([[false, false, false], undefined]);
});

describe("ending early", () => {
  it("stops the running games, and gives nothing for a round that had only begun", async () => {
    const server = new TestServer(store);
    const code = await server.begin(["Ann", "Bo", "Cy"], { format: "swiss" });
    const [{ names, watch }] = (await server.tournaments.read(code, undefined)).games;
    await server.giveUp(code, names[0]);
    await server.until(code, ({ round }) => round === 2);
    const ended = await server.tournaments.end(code, ORGANISER);
    expect(ended).toMatchObject({
      phase: "ended",
      endedEarly: true,
      games: [{ watch }, { status: "void" }],
      byes: [{ round: 1 }],
    });
    expect(ended.standings.map(({ points }) => points)).toEqual([1, 1, 0]);
    expect((await new LocalSpectator(server.referee).watch(ended.games[1].watch)).view.phase).toBe("ended");
    expect((await server.tournaments.end(code, ORGANISER)).version).toBe(ended.version);
  });

  it("before the start calls it off", async () => {
    const server = new TestServer(store);
    const code = await server.open(FOUR);
    expect(await server.tournaments.end(code, ORGANISER)).toMatchObject({ phase: "ended", round: 0 });
  });
});

describe("another device", () => {
  it("takes over the player, their game and the organiser's part, once", async () => {
    const server = new TestServer(store);
    const { tournaments } = server;
    const code = await server.open(["Bo", "Cy", "Di"]);
    await tournaments.join(code, ORGANISER, "Ann");
    const { game } = await tournaments.start(code, ORGANISER);
    const [replaced, key] = [await keyOf(server, code, ORGANISER), await keyOf(server, code, ORGANISER)];
    await expect(tournaments.takeOver(code, "Ann", replaced)).rejects.toMatchObject(
      refusal("no-such-invite"),
    );
    for (const member of [ORGANISER, "Bo"])
      await expect(tournaments.takeOver(code, member, key)).rejects.toMatchObject(refusal("own-invite"));
    for (const _ of ["once", "after a lost answer"])
      expect(await tournaments.takeOver(code, "Ann", key)).toMatchObject({
        game,
        you: { name: "Ann", organiser: true },
      });
    await expect(tournaments.takeOver(code, "third", key)).rejects.toMatchObject(refusal("no-such-invite"));
    expect(await tournaments.read(code, ORGANISER)).toMatchObject({
      game: null,
      you: { organiser: false, moved: true },
    });
    await expect(server.host(ORGANISER).open(game)).rejects.toMatchObject(refusal("no-such-game"));
    await server.host("Ann").open(game);
    expect(pointsOf(await server.playOut(code))).toBe("Ann 3, Bo 2, Cy 1, Di 0");
  });

  it("that is handed a game plays the later rounds too", async () => {
    const server = new TestServer(store);
    const code = await server.open(["Ann", "Bo", "Cy"]);
    await server.tournaments.join(code, "laptop", "Di");
    await server.tournaments.start(code, ORGANISER);
    await server.host("Di").join(await server.host("laptop").handover(await server.gameOf(code, "laptop")));
    await server.until(code, ({ you }) => you.name === "Di", "Di");
    expect(pointsOf(await server.playOut(code))).toBe("Ann 3, Bo 2, Cy 1, Di 0");
  });
});

it("gives the boards that the caller has not seen, as soon as there are any", async () => {
  const server = new TestServer(store);
  const code = await server.begin(FOUR);
  const first = await server.tournaments.boards(code);
  const [one, two] = first.boards;
  expect(first).toMatchObject({ round: 1, boards: [{ board: 1, view: { seat: null } }, { board: 2 }] });
  const waiting = server.tournaments.boards(code, { round: 1, seen: [one.version, two.version], wait: 20 });
  await server.host(two.view.names[0]).move(readCode(two.watch, "watch")?.id, { type: "quickStart" });
  expect((await waiting).boards).toMatchObject([{ board: 2, view: { own: { ready: true, ships: [] } } }]);
});
