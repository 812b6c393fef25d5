import { newSecret } from "@gridplay/core";
import type { ServerStore, TournamentUsage } from "@gridplay/host";
import { addition, created, creation, entriesAt, scoreItem } from "@gridplay/host/testing";
import { HostError } from "@gridplay/protocol";
import { describe, expect, it } from "vitest";

/** What the SQL store adds to a plain one, on either database. `open` gives a store that the test may close. */
export function describeServerStore(name: string, open: () => Promise<ServerStore>): void {
  describe(`${name} as a server's store`, () => {
    it("finds a player by the hash of their token", async () => {
      const store = await open();
      const [named, nameless] = [{ id: newSecret(), name: "李'; --" }, { id: newSecret() }];
      await Promise.all([store.addPlayer(named, "named"), store.addPlayer(nameless, "nameless")]);
      const found = await Promise.all(["named", "nameless", "unknown"].map((hash) => store.findPlayer(hash)));
      expect(found).toStrictEqual([named, nameless, undefined]);
    });

    it("drops the old games in which nothing was played, however many, and no other", async () => {
      const store = await open();
      const player = newSecret();
      // Other tests may have left old games here.
      await store.dropUnplayed(200);
      const createdAt = (time: number): Promise<string> =>
        created(store, player, { entries: entriesAt(time) });
      const [played, recent] = [await createdAt(100), await createdAt(200)];
      await store.commit(addition(played, 1));
      const restored = await created(store, player, { entries: entriesAt(100), played: true });
      const clocked = await created(store, player, { entries: entriesAt(100), deadline: 9e12 });
      await Promise.all(Array.from({ length: 201 }, () => createdAt(199)));
      expect(await store.dropUnplayed(200)).toBe(201);
      const left = await store.gameIds(player, { before: undefined, limit: 10, unfinished: false });
      expect(left).toEqual([clocked, restored, recent, played]);
      await store.leave(clocked, player);
    });

    it("saves each version of a tournament once, and lists it while it runs", async () => {
      const { tournaments } = await open();
      const code = newSecret();
      const save = (version: number, name: string, isRunning = true): Promise<boolean> =>
        tournaments.save(code, { version, isRunning, document: { name } });
      expect([await tournaments.read(code), await save(2, "early")]).toEqual([undefined, false]);
      expect((await Promise.all([save(1, "李'; --"), save(1, "李'; --")])).sort()).toEqual([false, true]);
      expect(await tournaments.read(code)).toEqual({ version: 1, document: { name: "李'; --" } });
      expect(await tournaments.read(code, 1)).toEqual({ version: 1, document: undefined });
      expect(await tournaments.running()).toContain(code);
      expect([await save(3, "skips"), await save(2, "over", false)]).toEqual([false, true]);
      expect(await tournaments.read(code, 1)).toEqual({ version: 2, document: { name: "over" } });
      expect(await tournaments.running()).not.toContain(code);
    });

    it("sums up a player's other tournaments for a check, one save at a time, and drops expired ones", async () => {
      const { tournaments } = await open();
      const charge = { player: newSecret(), unfinished: 1, games: 5, computerGames: 2 };
      const seen: TournamentUsage[] = [];
      const atMostTwo = (others: TournamentUsage): void => {
        seen.push(others);
        if (others.tournaments === 2) throw new HostError("limit-reached", "Too many.");
      };
      const saved = { version: 1, isRunning: false, document: {}, expires: -2, charge };
      const saves = [1, 2, 3].map(() =>
        tournaments.save(newSecret(), saved, atMostTwo).catch(({ code }) => code),
      );
      expect((await Promise.all(saves)).sort()).toEqual(["limit-reached", true, true]);
      expect(seen).toContainEqual({ tournaments: 0, unfinished: 0, games: 0, computerGames: 0 });
      expect(seen).toContainEqual({ tournaments: 2, unfinished: 2, games: 10, computerGames: 4 });
      expect(await tournaments.expired(-2)).toEqual([]);
      const [first = "", second = ""] = await tournaments.expired(-1);
      await Promise.all([tournaments.drop(first, 1), tournaments.drop(second, 2)]);
      expect(await tournaments.expired(-1)).toEqual([second]);
      await tournaments.drop(second, 1);
    });

    it("measures all that a player has, and reads all their results, page after page", async () => {
      const [store, player] = [await open(), newSecret()];
      const commits = Array.from({ length: 45 }, (_, index) => creation(player, { ended: index >= 5 }));
      await Promise.all([...commits, creation(newSecret())].map((commit) => store.commit(commit)));
      const characters = commits.reduce((sum, { entries }) => sum + [...JSON.stringify(entries)].length, 0);
      expect(await store.usage(player)).toEqual({ characters, unfinished: 5 });
      const results = Array.from({ length: 1001 }, (_, index) => ({
        key: `${index}`,
        value: { gameId: `${index}` },
      }));
      await store.addItems(player, "results", results);
      expect(await store.items(player, "results")).toEqual(
        results.toSorted((a, b) => (a.key < b.key ? -1 : 1)),
      );
      expect((await store.usage(player)).characters).toBe(
        results.reduce((sum, { value }) => sum + JSON.stringify(value).length, characters),
      );
    });

    it("undoes all of a commit that fails, and none of those that it was grouped with", async () => {
      const store = await open();
      const player = newSecret();
      const [first, faulty, last] = [
        await created(store, player),
        await created(store, player),
        creation(player),
      ];
      const items = [scoreItem(player, first)];
      const outcomes = await Promise.allSettled([
        store.commit(addition(first, 1, { items })),
        store.commit(addition(faulty, 1, { seated: [{ seat: 0, player: "a second holder" }] })),
        store.commit(addition(first, 1, { items })),
        store.commit(last),
      ]);
      const [one, failed, rival, unrelated] = outcomes.map((outcome) =>
        outcome.status === "fulfilled" ? outcome.value : "rejected",
      );
      // Either of the two commits to the first game may arrive first.
      expect([[one, rival].sort(), failed, unrelated]).toEqual([[false, true], "rejected", true]);
      const games = await Promise.all([first, faulty, last.id].map((id) => store.read(id, 0)));
      expect(games.map((game) => [game?.version, game?.entries.length])).toEqual([
        [2, 2],
        [1, 1],
        [1, 1],
      ]);
      expect(await store.items(player, "highScores")).toMatchObject([{ key: first }]);
    });

    it("finishes a commit that is under way when it is closed, and rejects every call after that", async () => {
      const store = await open();
      await store.ping();
      const committing = store.commit(creation("ann"));
      await Promise.all([store.close(), store.close()]);
      expect(await committing).toBe(true);
      await expect(store.ping()).rejects.toThrow();
      await expect(store.commit(creation("ann"))).rejects.toThrow();
    });
  });
}
