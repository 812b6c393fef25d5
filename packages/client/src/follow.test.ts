import { LocalHost, MemoryStore } from "@gridplay/host";
import { BOAT, created, testReferee, WORD_GAME } from "@gridplay/host/testing";
import { askForEvents, follow, gamesOf, HostError, unseenEvents } from "@gridplay/protocol";
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function following() {
  const store = new MemoryStore();
  const host = new LocalHost(testReferee(store));
  const game = await host.create(WORD_GAME);
  const heard = [];
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const follower = {
    onUpdate: ({ events }) => heard.push(events.map(({ type }) => type).join(" ")),
    onConnection: (trouble) => heard.push(trouble?.code ?? "back"),
    onLost: ({ code, cause, message }) => heard.push(cause ? `lost: ${message.split(".")[0]}` : code),
  };
  const done = follow(askForEvents(host, game.id), game.version, follower, stop.signal);
  await vi.advanceTimersByTimeAsync(0);
  return { store, host, id: game.id, heard, stop, done };
}

describe("following a game", () => {
  it("brings each event once, and nothing while nothing happens", async () => {
    const { host, id, heard } = await following();
    await host.move(id, BOAT);
    await vi.advanceTimersByTimeAsync(120_000);
    await host.move(id, { type: "quit" });
    await vi.advanceTimersByTimeAsync(0);
    expect(heard).toEqual(["placed", "resigned ended"]);
  });

  it("tells of an outage once, tries less and less often, and then catches up", async () => {
    const { store, id, heard } = await following();
    await new LocalHost(testReferee(store)).move(id, BOAT);
    const read = vi.spyOn(store, "read").mockRejectedValue(new HostError("unavailable", "down"));
    await vi.advanceTimersByTimeAsync(85_000);
    expect(heard).toEqual(["unavailable"]);
    expect(read.mock.calls.length).toBeLessThan(25);
    read.mockRestore();
    await vi.advanceTimersByTimeAsync(4000);
    expect(heard).toEqual(["unavailable", "back", "placed"]);
  });

  it("does not take a fault in the program for an outage", async () => {
    const { host, heard, done } = await following();
    vi.spyOn(host, "events").mockRejectedValue(new TypeError("any is not a function"));
    await vi.advanceTimersByTimeAsync(25_000);
    await done;
    expect(heard).toEqual(["lost: Gridplay itself has gone wrong"]);
  });

  it("stops when the game is gone", async () => {
    const { host, id, heard, done } = await following();
    await host.remove(id);
    await done;
    expect(heard).toEqual(["no-such-game"]);
  });

  it("stops when the game has gone back to an earlier save", async () => {
    const { store, host, id, heard, done } = await following();
    const backup = await store.read(id, 0);
    await host.move(id, BOAT);
    await vi.advanceTimersByTimeAsync(0);
    await store.leave(id, "local");
    await created(store, "local", { id, entries: backup.entries });
    await vi.advanceTimersByTimeAsync(25_000);
    await done;
    expect(heard).toEqual(["placed", "stale-version"]);
  });

  it("stops when it is told to, and leaves no timer behind", async () => {
    const { heard, stop, done } = await following();
    stop.abort();
    await done;
    expect([heard, vi.getTimerCount()]).toEqual([[], 0]);
  });
});

it.each([
  [1, "abc"],
  [2, "abc"],
  [4, "c"],
  [5, ""],
  [6, ""],
])("a front end at version %i has yet to show '%s' of the events 3 to 5", (shown, unseen) => {
  expect(unseenEvents({ version: 5, events: [..."abc"] }, shown)).toEqual([...unseen]);
});

it("lists games across pages, all or up to a limit", async () => {
  const host = new LocalHost(testReferee(new MemoryStore()));
  for (let count = 0; count < 130; count++) await host.create(WORD_GAME);
  const [all, some] = [await gamesOf(host, {}), await gamesOf(host, { limit: 110 })];
  expect([all.games.length, all.next]).toEqual([130, null]);
  expect([some.games.length, some.next]).toEqual([110, all.games[109].id]);
});
