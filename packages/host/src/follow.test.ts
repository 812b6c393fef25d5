import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { followGame, unseenEvents } from "./follow.ts";
import { LocalHost } from "./local/local-host.ts";
import { MemoryStore } from "./storage/memory-store.ts";
import { BOAT, created, testReferee, WORD_GAME } from "./testing/index.ts";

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
    onLost: ({ code }) => heard.push(code),
  };
  const done = followGame(host, game, follower, stop.signal);
  await vi.advanceTimersByTimeAsync(0);
  return { store, host, id: game.id, heard, stop, done };
}

describe("followGame", () => {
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
    const read = vi.spyOn(store, "read").mockRejectedValue(new Error("down"));
    await vi.advanceTimersByTimeAsync(85_000);
    expect(heard).toEqual(["unavailable"]);
    expect(read.mock.calls.length).toBeLessThan(25);
    read.mockRestore();
    await vi.advanceTimersByTimeAsync(4000);
    expect(heard).toEqual(["unavailable", "back", "placed"]);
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
