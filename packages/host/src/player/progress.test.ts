import { expect, it } from "vitest";
import { LocalHost } from "../local-host.ts";
import { MemoryStore } from "../storage/memory-store.ts";
import { beginBattle, fightOut, refused, WORD_GAME } from "../testing/play.ts";
import { progressOf } from "../testing/progress-suite.ts";
import { dictionaryOf, playersOf, testReferee } from "../testing/set-up.ts";

/** A store as an earlier version filled it: with games, and without their results. */
class OldStore extends MemoryStore {
  reads = 0;

  commit(commit) {
    return super.commit({ ...commit, items: [] });
  }

  read(id, after) {
    this.reads++;
    return super.read(id, after);
  }
}

it("takes in the games from before results were kept, reading each only once, and also when one is deleted first", async () => {
  const store = new OldStore();
  const host = new LocalHost(testReferee(store));
  const [deleted] = [
    await fightOut(host, await beginBattle(host)),
    await fightOut(host, await beginBattle(host)),
  ];
  await host.move((await host.create(WORD_GAME)).id, { type: "quit" });
  await beginBattle(host);
  await host.remove(deleted.id);
  const progress = await progressOf(host);
  store.reads = 0;
  expect([progress.games, await progressOf(host), store.reads]).toEqual([2, progress, 0]);
});

it("goes by the device's day, and on a server by any day that is today somewhere", async () => {
  const now = () => new Date(2026, 11, 25, 11).getTime();
  const device = new LocalHost(testReferee(new MemoryStore(), { now }));
  const online = playersOf(testReferee(new MemoryStore(), { now: () => Date.UTC(2026, 11, 25, 11) }))();
  const counts = async (host, day) =>
    (await host.create({ game: "battleship", daily: `2026-12-${day}` })).view.puzzle.firstTry;
  expect([await counts(device, 24), await counts(device, 25)]).toEqual([false, true]);
  await refused(counts(device, 26), "bad-settings");
  expect(await Promise.all([23, 24, 25, 26].map((day) => counts(online, day)))).toEqual([
    false,
    true,
    true,
    true,
  ]);
});

it("looks a word up in the built-in list when asked, whichever is in use", async () => {
  const builtIn = async () => dictionaryOf("built-in", "cats");
  const host = new LocalHost(testReferee(new MemoryStore(), { builtIn }));
  expect([await host.word("cats"), await host.word("cats", "built-in")]).toMatchObject([
    { valid: false },
    { valid: true },
  ]);
});
