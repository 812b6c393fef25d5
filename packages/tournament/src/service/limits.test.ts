import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MAX_COMPUTERS, readCode } from "@gridplay/protocol";
import { openSqliteStore } from "@gridplay/store";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { ORGANISER, SMALL_BATTLE, TestServer } from "../testing/server.ts";
import { QUOTA } from "./limits.ts";

const DAY_MS = 86_400_000;
const refusal = (message) => ({ code: "limit-reached", message: expect.stringMatching(message) });

/** Two servers on a new database, and a way to move their time on. */
async function setUp() {
  const folder = await mkdtemp(join(tmpdir(), "gridplay-tournament-"));
  const store = await openSqliteStore(join(folder, "gridplay.db"));
  onTestFinished(() => store.close().then(() => rm(folder, { recursive: true })));
  let ahead = 0;
  const [server, second] = [1, 2].map(() => new TestServer(store, { now: () => Date.now() + ahead }));
  const pass = (days) => {
    ahead += days * DAY_MS;
  };
  return { store, server, second, pass };
}

describe("an organiser's quota", () => {
  it("of unfinished tournaments holds on two servers at once, after a handover too, and for nobody else", async () => {
    const { server, second } = await setUp();
    const tries = Array.from({ length: QUOTA.unfinished + 3 }, (_, n) => (n % 2 ? server : second).open([]));
    const codes = (await Promise.allSettled(tries)).flatMap(({ value }) => value ?? []);
    expect(codes).toHaveLength(QUOTA.unfinished);
    const { key } = readCode(await server.tournaments.handover(codes[0], ORGANISER));
    await server.tournaments.takeOver(codes[0], "phone", key);
    await expect(second.open([])).rejects.toMatchObject(
      refusal(/100 tournaments that have not ended.*End one/),
    );
    await second.tournaments.create("Ann", { name: "Hers", format: "swiss", settings: SMALL_BATTLE });
    await server.tournaments.end(codes[0], "phone");
    await second.open([]);
  });

  it("counts all the computers' games at the start, and gives back those that are never played", async () => {
    const { server } = await setUp();
    const { tournaments } = server;
    await tournaments.runner.stop();
    const codes = [];
    for (let count = 0; count < 13; count++) {
      codes.push(await server.open([], { format: "swiss", rounds: 20 }));
      for (let n = 0; n < MAX_COMPUTERS; n++) await tournaments.addComputer(codes[count], ORGANISER, "easy");
    }
    const last = codes.pop();
    for (const code of codes) await tournaments.start(code, ORGANISER);
    await expect(tournaments.start(last, ORGANISER)).rejects.toMatchObject(
      refusal(/2,000 games between two computers.*2,080/),
    );
    expect(await tournaments.read(last, undefined)).toMatchObject({ phase: "waiting" });
    await tournaments.end(codes[0], ORGANISER);
    expect(await tournaments.start(last, ORGANISER)).toMatchObject({ phase: "playing" });
  });

  it("of games stops a start, and never a tournament that has begun", async () => {
    const { store, server } = await setUp();
    const running = await server.begin(["Ann", "Bo", "Cy"]);
    const charge = { player: ORGANISER, unfinished: 0, games: QUOTA.games, computerGames: 0 };
    await store.tournaments.save("earlier", { version: 1, isRunning: false, document: {}, charge });
    await expect(server.begin(["Ann", "Bo"])).rejects.toMatchObject(refusal(/100,000 tournament games/));
    expect((await server.playOut(running)).games).toHaveLength(3);
  });
});

describe("a tournament that is abandoned", () => {
  const statusOf = ({ tournaments }, code) =>
    tournaments.read(code, undefined).then(
      ({ phase }) => phase,
      ({ code }) => code,
    );

  it("before its start goes 90 days after its last change, and one that was played stays", async () => {
    const { server, second, pass } = await setUp();
    const codes = [
      await server.open(["Ann"]),
      await server.open([]),
      await server.open([]),
      await server.begin(["Ann", "Bo"]),
    ];
    await server.tournaments.end(codes[1], ORGANISER);
    await server.playOut(codes[3]);
    const after = async (days) => {
      pass(days);
      await Promise.all([server, second].map(({ tournaments }) => tournaments.runner.dropAbandoned()));
      return (await Promise.all(codes.map((code) => statusOf(server, code))))
        .join(" ")
        .replaceAll("no-such-tournament", "gone");
    };
    expect(await after(89)).toBe("waiting ended waiting ended");
    await server.tournaments.join(codes[2], "Bo", "Bo");
    expect(await after(2)).toBe("gone gone waiting ended");
    expect(await after(1000)).toBe("gone gone gone ended");
  });

  it("in mid-play goes 180 days after its last move, with the computers' games, and people keep theirs", async () => {
    const { store, server, pass } = await setUp();
    const { tournaments } = server;
    const code = await server.open(["Ann"]);
    for (const _ of [1, 2, 3]) await tournaments.addComputer(code, ORGANISER, "easy");
    const { games } = await tournaments.start(code, ORGANISER);
    await server.until(code, (seen) => seen.games.some(({ status }) => status === "won"));
    await tournaments.runner.stop();
    const id = await server.gameOf(code, "Ann");
    pass(100);
    await server.host("Ann").move(id, { type: "shuffle" });
    pass(100);
    const { runner } = new TestServer(store, { now: server.referee.now }).tournaments;
    await runner.dropAbandoned();
    expect(await statusOf(server, code)).toBe("playing");
    pass(81);
    await runner.dropAbandoned();
    expect(await statusOf(server, code)).toBe("no-such-tournament");
    expect((await server.host("Ann").open(id)).view).toMatchObject({ phase: "ended", winner: null });
    await server.host("Ann").remove(id);
    for (const { watch } of games) expect(await store.read(readCode(watch, "watch")?.id, 0)).toBeUndefined();
  });

  it("goes on with the next move, after weeks in which its game has left the cache", async () => {
    const { store, server, pass } = await setUp();
    const { tournaments, referee } = server;
    const code = await server.open(["Ann"], { format: "swiss", rounds: 2 });
    await tournaments.addComputer(code, ORGANISER, "easy");
    await tournaments.start(code, ORGANISER);
    const id = await server.gameOf(code, "Ann");
    const seen = async () => (await server.host("Ann").open(id)).view;
    const goQuiet = async () => {
      pass(40);
      // This stands in for the runner's look every half minute.
      referee.waiters.wake(id);
      await new Promise(setImmediate);
      referee.games.forget(id);
    };
    await vi.waitFor(async () => expect((await seen()).enemy.ready).toBe(true));
    await goQuiet();
    await server.host("Ann").move(id, { type: "quickStart" });
    await vi.waitFor(async () => expect((await seen()).turn).toBe((await seen()).seat));
    await goQuiet();
    await server.host("Ann").move(id, { type: "resign" });
    await vi.waitFor(async () =>
      expect((await store.tournaments.read(code)).document.rounds).toHaveLength(2),
    );
    expect(server.errors).toEqual([]);
  });

  it("keeps its unplayed games for longer than other unplayed games are kept", async () => {
    const { store, server } = await setUp();
    await server.begin(["Ann", "Bo"]);
    expect(await store.dropUnplayed(Date.now() + DAY_MS)).toBe(0);
  });
});
