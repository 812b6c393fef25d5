import { today } from "@gridplay/commands";
import { SHIP_NAMES } from "@gridplay/core";
import { MemoryStore } from "@gridplay/host";
import { BOAT, playersOf, seatFriends, testReferee, WORD_GAME } from "@gridplay/host/testing";
import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { GameList } from "./game-list.ts";
import { Line } from "./testing.ts";

afterEach(() => void vi.useRealTimers());

function setUp() {
  let time = Date.now();
  const store = new MemoryStore();
  // Finding a real puzzle's par takes half a second.
  const ships = SHIP_NAMES.map((ship, row) => ({
    ship,
    at: `${"abcde"[row]}1`,
    orientation: "horizontal",
    tags: [],
  }));
  const computer = { ...testReferee(store).computer, puzzle: async (game) => ({ game, par: 18, ships }) };
  const newPlayer = playersOf(testReferee(store, { computer, now: () => (time += 1000) }));
  const list = new GameList();
  onTestFinished(() => list.close());
  return { newPlayer, host: newPlayer("Ann"), list, ids: () => list.rows.map(({ id }) => id) };
}

it("lists the games of several places, the one that was played last first", async () => {
  const { newPlayer, host, list, ids } = setUp();
  const remote = { host: newPlayer("Bo"), server: "http://a" };
  const games = [
    await host.create(WORD_GAME),
    await remote.host.create(WORD_GAME),
    await host.create(WORD_GAME),
  ];
  await host.move(games[0].id, BOAT);
  await Promise.all([list.load({ host }, "running"), list.load(remote, "running")]);
  expect(ids()).toEqual([games[0].id, games[2].id, games[1].id]);
  expect(list.rows.map(({ server }) => server)).toEqual([undefined, undefined, "http://a"]);
});

it.each([
  ["running", [0], false],
  ["ended", [2, 1], false],
  [{ newest: 1 }, [2, 0], true],
])("lists the games that are %j", async (filter, wanted, hasOlder) => {
  const { host, list, ids } = setUp();
  const games = [await host.create(WORD_GAME), await host.create(WORD_GAME), await host.create(WORD_GAME)];
  for (const { id } of games.slice(1)) await host.move(id, { type: "quit" });
  await list.load({ host }, filter);
  expect([ids(), list.hasOlder]).toEqual([wanted.map((index) => games[index].id), hasOlder]);
});

it("warns that deleting gives a friend the game, and takes the row off", async () => {
  const { newPlayer, list } = setUp();
  const { ann } = await seatFriends(newPlayer, WORD_GAME);
  await list.load({ host: ann }, "running");
  const { confirm, run } = list.rows[0].deletion;
  expect(confirm.consequence).toContain("Your friend wins it.");
  await run();
  expect(list.rows).toEqual([]);
});

it.each([
  ["open", today(), [], "you get no other: this puzzle will have no result, and add nothing to your streak"],
  ["ended", today(), [{ type: "resign" }], "Its result and your streak stay"],
  ["for fun", "2026-01-01", [], "(0 shots, par"],
])("says what is lost with a try at a puzzle that is %s", async (_, daily, moves, warning) => {
  const { host, list } = setUp();
  const { id } = await host.create({ game: "battleship", daily });
  for (const move of moves) await host.move(id, move);
  await list.load({ host }, { newest: 1 });
  const { consequence } = list.rows[0].deletion.confirm;
  expect([consequence.includes(warning), consequence.includes("counts")]).toEqual([true, daily === today()]);
});

it("says that a server is away, lists its games once it is back, and leaves no timer when closed", async () => {
  vi.useFakeTimers();
  const { host, list } = setUp();
  await host.create(WORD_GAME);
  const line = new Line(host);
  const place = { host: line.host, server: "http://a" };
  line.cut();
  await list.load(place, "running");
  expect(list.problems).toEqual([{ server: "http://a", message: "No answer.", isRetrying: true }]);
  line.mend();
  await vi.advanceTimersByTimeAsync(1000);
  expect([list.rows.length, list.problems]).toEqual([1, []]);
  line.cut();
  await list.load(place, "running");
  list.close();
  await vi.advanceTimersByTimeAsync(0);
  expect(vi.getTimerCount()).toBe(0);
});
