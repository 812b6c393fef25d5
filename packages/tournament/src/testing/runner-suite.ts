import type { Pair } from "@gridplay/core";
import { LocalSpectator, MemoryStore, type ServerStore } from "@gridplay/host";
import { testReferee } from "@gridplay/host/testing";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import type { Tournaments } from "../service/tournaments.ts";
import { ORGANISER, pointsOf, SMALL_BATTLE, TestServer } from "./server.ts";

/** An empty database, on which each `open` gives one more server's store. */
interface TestDatabase {
  open(): Promise<ServerStore>;
  remove(): Promise<void>;
}

/** A store that takes so many writes and then no more, as if its server had been killed there. */
function dyingAfter(store: ServerStore, writes: number): { store: ServerStore; life: { isOver: boolean } } {
  const life = { isOver: false, writes };
  const mortal =
    <Given extends unknown[]>(write: (...given: Given) => Promise<boolean>) =>
    (...given: Given) => {
      life.isOver ||= life.writes-- === 0;
      return life.isOver ? Promise.reject(new Error("killed")) : write(...given);
    };
  const own = {
    commit: mortal(store.commit.bind(store)),
    tournaments: { ...store.tournaments, save: mortal(store.tournaments.save) },
  };
  const get = (_: unknown, key: string): unknown => {
    const member = Reflect.get(own, key) ?? Reflect.get(store, key);
    return typeof member === "function" ? member.bind(store) : member;
  };
  return { life, store: new Proxy<ServerStore>(store, { get }) };
}

/** What the runners of several servers do on one database. */
export function describeRunners(name: string, create: () => Promise<TestDatabase>): void {
  describe(`runners on ${name}`, () => {
    let stores: Pair<ServerStore>;
    let database: TestDatabase;
    beforeAll(async () => {
      database = await create();
      stores = [await database.open(), await database.open()];
    });
    afterAll(async () => {
      await Promise.all(stores.map((store) => store.close()));
      await database.remove();
    });

    it("two servers take all who join at once, and begin each round once", async () => {
      const servers = [new TestServer(stores[0]), new TestServer(stores[1])] as const;
      const names = [..."ABCDEFGHI"];
      const code = await servers[0].open([], { format: "swiss" });
      await Promise.all(names.map((each, index) => servers[index % 2]?.tournaments.join(code, each, each)));
      await servers[0].tournaments.start(code, ORGANISER);
      const [ended, elsewhere] = await Promise.all([
        servers[1].playOut(code),
        servers[0].until(code, ({ phase }) => phase === "ended"),
      ]);
      expect(elsewhere).toEqual(ended);
      expect([ended.round, ended.games.length, ended.byes.length, ended.standings[0]?.points]).toEqual([
        4, 16, 4, 4,
      ]);
      const lists = await Promise.all(names.map((each) => servers[0].host(each).list()));
      expect(lists.flatMap(({ games }) => games)).toHaveLength(32);
      expect(servers.flatMap(({ errors }) => errors)).toEqual([]);
    });

    it("one server finishes what another was killed in, at whichever write", async () => {
      const survivor = new TestServer(stores[1]);
      await survivor.tournaments.runner.stop();
      const players = ["Ann", "Bo", "Cy", "Di"];
      for (let writes = 1, wasKilled = true; wasKilled; writes++) {
        const code = await survivor.open(players, { format: "swiss", rounds: 2 });
        const { store, life } = dyingAfter(stores[0], writes);
        const { tournaments } = new TestServer(store);
        await tournaments.runner.stop();
        const decide = (server: Tournaments, board: number) =>
          server.decide(code, ORGANISER, { round: 1, board, winner: 0 }).catch(() => {});
        await tournaments.start(code, ORGANISER);
        for (const board of [1, 2]) await decide(tournaments, board);
        wasKilled = life.isOver;
        await survivor.tournaments.runner.catchUp(code);
        for (const board of [1, 2]) await decide(survivor.tournaments, board);

        const seen = await survivor.tournaments.read(code, undefined);
        const watched = await Promise.all(
          seen.games.map(({ watch }) => new LocalSpectator(survivor.referee).watch(watch)),
        );
        expect(seen.games.map(({ winner }) => winner)).toEqual([0, 0, null, null]);
        expect(watched.map(({ view }) => view.winner ?? view.phase)).toEqual([0, 0, "setup", "setup"]);
        await survivor.tournaments.end(code, ORGANISER);
        expect((await survivor.host("Ann").list({ limit: 100 })).games).toHaveLength(2 * writes);
      }
    });

    it("one server finishes a new name, a correction and a deletion that another was killed in", async () => {
      const survivor = new TestServer(stores[1]);
      await survivor.tournaments.runner.stop();
      const acts = [
        (server: Tournaments, code: string) => server.changePlayer(code, ORGANISER, "Bo", { name: "Bea" }),
        (server: Tournaments, code: string) =>
          server.decide(code, ORGANISER, { round: 1, board: 1, winner: 1 }),
        (server: Tournaments, code: string) => server.delete(code, ORGANISER),
      ];
      for (let writes = 1, wasKilled = true; wasKilled; writes++) {
        const code = await survivor.begin(["Ann", "Bo"], { format: "swiss", rounds: 2 });
        const ids = [await survivor.gameOf(code, "Ann")];
        await survivor.decideRound(code);
        ids.push(await survivor.gameOf(code, "Ann"));
        wasKilled = false;
        for (const act of acts) {
          const { store, life } = dyingAfter(stores[0], writes);
          const { tournaments } = new TestServer(store);
          await tournaments.runner.stop();
          await act(tournaments, code);
          wasKilled ||= life.isOver;
          if ((await stores[1].tournaments.running()).includes(code))
            await survivor.tournaments.runner.catchUp(code);
        }
        const views = await Promise.all(ids.map(async (id) => (await survivor.host("Ann").open(id)).view));
        const released = { names: expect.arrayContaining(["Bea"]), watched: false };
        expect(views).toMatchObject([
          { ...released, winner: 1 },
          { ...released, ruling: "stopped" },
        ]);
        expect(await stores[1].tournaments.read(code)).toBeUndefined();
      }
    });

    it("a slow server leaves no game with a name that has been replaced meanwhile", async () => {
      const [slow, quick] = [new TestServer(stores[0]), new TestServer(stores[1])];
      for (const { tournaments } of [slow, quick]) await tournaments.runner.stop();
      const code = await quick.begin(["Ann", "Bo"]);
      const { games } = slow.referee;
      vi.spyOn(games, "loadIfReadable").mockImplementationOnce(async (id) => {
        await quick.tournaments.changePlayer(code, ORGANISER, "Typo", { name: "Bea" });
        return games.load(id);
      });
      await slow.tournaments.changePlayer(code, ORGANISER, "Bo", { name: "Typo" });
      expect((await quick.host("Ann").open(await quick.gameOf(code, "Ann"))).view.names).toContain("Bea");
    });

    it.each([
      [SMALL_BATTLE, ["easy", "normal", "expert"]],
      [{ game: "myscrabble", rules: "double" }, ["easy", "normal"]],
    ] as const)("computers play a whole tournament of %j with nobody connected", async (settings, levels) => {
      const { computer } = testReferee(new MemoryStore());
      const move = vi.fn(computer.move);
      const first = new TestServer(stores[0]);
      await first.tournaments.runner.stop();
      const code = await first.open([], { settings });
      for (const level of levels) await first.tournaments.addComputer(code, ORGANISER, level);
      await first.tournaments.start(code, ORGANISER);

      const options = { computer: { ...computer, move } };
      const others = [new TestServer(stores[0], options), new TestServer(stores[1], options)] as const;
      for (const { tournaments } of others) tournaments.runner.start();
      const ended = await others[0].until(code, ({ phase }) => phase === "ended");
      for (const { watch } of ended.games)
        expect((await new LocalSpectator(first.referee).watch(watch)).view.ending).toBe("finished");
      expect(ended.games).toHaveLength((levels.length * (levels.length - 1)) / 2);
      for (const [view, level] of move.mock.calls) {
        expect(view.names[view.seat]).toBe(`Computer (${level})`);
        expect(view).not.toHaveProperty("seed");
      }
      expect(others.flatMap(({ errors }) => errors)).toEqual([]);
    });

    it("a result is taken after all, once a failing database is back", async () => {
      const { store, life } = dyingAfter(stores[0], Infinity);
      const server = new TestServer(store);
      const code = await server.begin(["Xi", "Yu"]);
      life.isOver = true;
      await new TestServer(stores[1]).host("Yu").move(await server.gameOf(code, "Yu"), { type: "resign" });
      await vi.waitFor(() => expect(server.errors).not.toEqual([]), { timeout: 20_000 });
      life.isOver = false;
      expect(pointsOf(await server.until(code, ({ phase }) => phase === "ended"))).toBe("Xi 1, Yu 0");
    });
  });
}
