import { decide, localDay, PRACTICE, replay, unwrap, viewOf } from "@gridplay/core";
import { formatRecord, GAME_FORMAT, parseRecord } from "@gridplay/protocol";
import { describe, expect, it, vi } from "vitest";
import { LocalHost } from "./local-host.ts";
import { MemoryStore } from "./storage/memory-store.ts";
import { throwUnavailable } from "./storage/store.ts";
import {
  addition,
  BOAT,
  battleView,
  beginBattle,
  callsOn,
  created,
  dictionaryOf,
  fightOut,
  gameOf,
  LAYOUT,
  refused,
  SMALL_BATTLE,
  scoreItem,
  TARGETS,
  testReferee,
  WORD_GAME,
} from "./testing/index.ts";

const CLASSIC = { ...SMALL_BATTLE, rules: "classic", seed: 1 };

/** A host with a referee of its own, as in another process. */
const hostOn = (store, options = {}, id = "local") => new LocalHost(testReferee(store, options), { id });

const failWith = (reason) => async () => throwUnavailable(new Error(reason));

/** Makes these calls of a store fail, until the returned function is called. */
function breakDown(store, ...calls) {
  const spies = calls.map((call) => vi.spyOn(store, call).mockImplementation(failWith("the disk is full")));
  return () => {
    for (const spy of spies) spy.mockRestore();
  };
}

describe.each([
  ["damaged-game", "is damaged", { entries: [{ time: 1, event: { type: "nonsense" } }] }],
  ["newer-format", "newer Gridplay", { format: GAME_FORMAT + 1 }],
])("a save that cannot be read (%s)", (code, words, fault) => {
  it("says so to its player, whatever they ask, and is left alone", async () => {
    const store = new MemoryStore();
    const id = await created(store, "local", fault);
    const before = await store.read(id, 0);
    for (const call of callsOn(hostOn(store), id))
      expect((await refused(call(), code)).message).toContain(words);
    expect(await store.read(id, 0)).toEqual(before);
  });

  it("does not exist for anyone else", async () => {
    const store = new MemoryStore();
    const id = await created(store, "local", fault);
    const stranger = hostOn(store, {}, "stranger");
    for (const call of [...callsOn(stranger, id), () => stranger.remove(id)])
      await refused(call(), "no-such-game");
    for (const kind of ["join", "handover"])
      await refused(stranger.join(`${kind}-${id}-${"0".repeat(32)}`), "no-such-invite");
  });

  it("is listed apart from the other games, and can be removed", async () => {
    const store = new MemoryStore();
    const host = hostOn(store);
    const whole = await host.create(TARGETS);
    const id = await created(store, "local", fault);
    const unreadable = [{ id, problem: expect.stringContaining(words) }];
    expect(await host.list()).toMatchObject({ games: [whole], unreadable });
    await host.remove(id);
    expect(await host.list()).toMatchObject({ games: [whole], unreadable: [] });
  });
});

describe("damaged patterns and high scores", () => {
  it.each([
    ["of the wrong shape", { name: "Bad" }],
    ["against the rules", { name: "Bad", ...LAYOUT, ships: [{ ...LAYOUT.ships[0], at: "z9" }] }],
  ])("leaves out a pattern %s, and lets its name be freed", async (_, pattern) => {
    const store = new MemoryStore();
    const host = hostOn(store);
    await store.addItems("local", "patterns", [{ key: "bad", value: pattern }]);
    const whole = await host.savePattern("whole", LAYOUT);
    expect(await host.patterns()).toEqual([whole]);
    await host.deletePattern("Bad");
    expect(await host.savePattern("Bad", LAYOUT)).toEqual({ name: "Bad", ...LAYOUT });
  });

  it("ranks the high scores that are whole", async () => {
    const store = new MemoryStore();
    const whole = scoreItem("local", "0".repeat(20)).value;
    const items = [whole, { ...whole, date: "2026-0!" }, undefined].map((value, key) => ({
      key: `${key}`,
      value,
    }));
    await store.addItems("local", "highScores", items);
    expect(await hostOn(store).highScores("time")).toMatchObject([{ scores: [whole] }]);
  });
});

describe("a store that fails under a server", () => {
  it("refuses a move, changes nothing, and takes it once the store is back", async () => {
    const store = new MemoryStore();
    const host = hostOn(store);
    const game = await host.create(WORD_GAME);
    const mend = breakDown(store, "commit");
    expect((await refused(host.move(game.id, BOAT), "unavailable")).message).not.toContain("disk");
    await refused(host.create(WORD_GAME), "unavailable");
    expect((await host.list()).games).toMatchObject([game]);
    mend();
    expect((await host.move(game.id, BOAT)).version).toBe(2);
  });

  it("never answers from memory while the store cannot be read", async () => {
    const store = new MemoryStore();
    const host = hostOn(store);
    const { id } = await host.create(WORD_GAME);
    breakDown(store, "read", "gameIds", "items");
    const calls = [
      () => host.list(),
      () => host.patterns(),
      () => host.highScores("time"),
      ...callsOn(host, id),
    ];
    for (const call of calls) await refused(call(), "unavailable");
  });

  it("leaves no rematch behind when the old game cannot point to it", async () => {
    const store = new MemoryStore();
    const host = hostOn(store);
    const { id } = await host.create(WORD_GAME);
    await host.move(id, { type: "quit" });
    vi.spyOn(store, "commit").mockResolvedValue(false);
    await refused(host.move(id, { type: "rematch" }), "unavailable");
    expect((await host.list()).games).toMatchObject([{ id }]);
  });

  it("keeps a rematch that was saved though the store's answer was lost", async () => {
    const store = new MemoryStore();
    const host = hostOn(store);
    const { id } = await host.create(WORD_GAME);
    await host.move(id, { type: "quit" });
    const commit = store.commit.bind(store);
    const cutOff = (...commits) => commit(...commits).then(failWith("cut off"));
    vi.spyOn(store, "commit").mockImplementationOnce(cutOff);
    await refused(host.move(id, { type: "rematch" }), "unavailable");
    expect((await host.open((await host.open(id)).view.rematch.id)).view.phase).toBe("playing");
  });
});

describe("a store that fails under a terminal or a page", () => {
  const UNSAVED = [{ code: "unsaved", message: expect.stringContaining("the disk is full") }];

  it("plays on with a notice, and catches up when saving works again", async () => {
    const store = new MemoryStore();
    const host = hostOn(store, { playOnUnsaved: true });
    const { id } = await host.create(TARGETS);
    const mend = breakDown(store, "commit", "read");
    for (const at of ["a1", "a2"])
      expect((await host.move(id, { type: "shoot", at })).notices).toEqual(UNSAVED);
    mend();
    const update = await host.move(id, { type: "shoot", at: "a3" });
    expect(update.notices).toBeUndefined();
    expect(battleView(update).enemy.shots).toHaveLength(3);
    expect(await hostOn(store).open(id)).toEqual(gameOf(update));
  });

  it("ranks no game that goes on from before moves that were lost, but one whose moves were saved late", async () => {
    const [store, marked] = [new MemoryStore(), new Set()];
    const unsavedMarks = {
      has: async (id) => marked.has(id),
      set: async (id, is) => void marked[is ? "add" : "delete"](id),
    };
    const start = () => hostOn(store, { playOnUnsaved: true, unsavedMarks });
    const [first, second] = [start(), start()];
    const [lost, late] = [await beginBattle(first), await beginBattle(second)];
    const mend = breakDown(store, "commit");
    await first.hint(lost.id);
    await second.move(late.id, { type: "shoot", at: "a1" });
    mend();
    await second.list();
    const next = start();
    expect((await next.open(lost.id)).notices).toMatchObject([{ code: "lost-moves" }]);
    expect((await next.stats(lost.id)).unranked).toEqual(["a return to an earlier save"]);
    for (const { id } of [lost, late]) await fightOut(next, await next.open(id));
    expect([(await next.highScores("accuracy"))[0].scores, marked.size]).toMatchObject([
      [{ gameId: late.id }],
      0,
    ]);
  });

  it("gives no second first try at a puzzle whose first could not be saved", async () => {
    const store = new MemoryStore();
    const host = hostOn(store, { playOnUnsaved: true });
    breakDown(store, "commit");
    const begin = () => host.create({ game: "battleship", daily: localDay(Date.now()) });
    expect((await begin()).id).toBe((await begin()).id);
  });

  it("starts, lists and removes games that were never saved", async () => {
    const store = new MemoryStore();
    const host = hostOn(store, { playOnUnsaved: true });
    const saved = await host.create(TARGETS);
    breakDown(store, "commit", "leave");
    const [older, newer] = [await host.create(TARGETS), await host.create(WORD_GAME)];
    expect(newer.notices).toEqual(UNSAVED);
    expect(await host.list({ limit: 1 })).toMatchObject({ games: [newer], next: newer.id });
    expect((await host.list({ cursor: newer.id })).games).toMatchObject([older, saved]);
    await host.remove(older.id);
    expect((await host.list()).games).toMatchObject([newer, saved]);
  });

  it("restarts even though the old game cannot be dropped", async () => {
    const store = new MemoryStore();
    const host = hostOn(store, { playOnUnsaved: true });
    const { id } = await host.create(SMALL_BATTLE);
    breakDown(store, "commit", "leave");
    expect(await host.restart(id, { size: 8 })).toMatchObject({
      view: { settings: { size: 8 } },
      notices: UNSAVED,
    });
  });

  it("saves the high score of a game that ended unsaved, when it catches up", async () => {
    const store = new MemoryStore();
    const host = hostOn(store, { playOnUnsaved: true });
    const mend = breakDown(store, "commit");
    const { id } = await fightOut(host, await beginBattle(host));
    mend();
    expect((await host.list()).games[0].notices).toBeUndefined();
    expect(await host.highScores("accuracy")).toMatchObject([{ scores: [{ gameId: id }] }]);
  });

  it("says so when unsaved moves are overtaken by another process", async () => {
    const store = new MemoryStore();
    const host = hostOn(store, { playOnUnsaved: true });
    const { id } = await host.create(TARGETS);
    const mend = breakDown(store, "commit");
    await host.move(id, { type: "shoot", at: "a1" });
    mend();
    const elsewhere = await hostOn(store).move(id, { type: "shoot", at: "b1" });
    const { message } = await refused(host.move(id, { type: "shoot", at: "a2" }), "wrong-phase");
    expect(message).toContain("the unsaved moves are lost");
    expect(await host.open(id)).toEqual(gameOf(elsewhere));
  });

  it("keeps the enemy's fleet secret while the end of a ranked game is not saved", async () => {
    const store = new MemoryStore();
    const host = hostOn(store, { playOnUnsaved: true });
    const { id } = await beginBattle(host);
    const mend = breakDown(store, "commit");
    expect((await host.move(id, { type: "resign" })).view).toMatchObject({
      phase: "ended",
      enemy: { ships: [] },
    });
    await refused(host.record(id), "unavailable");
    mend();
    await host.record(id);
    expect(battleView(await host.open(id)).enemy.ships).toHaveLength(3);
  });

  it("carries the notice of a store that keeps nothing", async () => {
    expect((await hostOn(new MemoryStore("the disk is full")).create(TARGETS)).notices).toEqual(UNSAVED);
  });
});

describe("the computer's turn", () => {
  /** A classic battle whose last saved event is the player's shot. */
  async function savedOnComputersTurn(store) {
    const referee = testReferee(store);
    const { id, version } = await beginBattle(new LocalHost(referee), CLASSIC);
    const [event] = unwrap(decide((await referee.load(id)).state, 0, { type: "shoot", at: "a1" }, {}));
    await store.commit(addition(id, version, { entries: [{ time: Date.now(), event }] }));
    return { id, version: version + 1 };
  }

  it("is taken once when several referees open a game that was saved on it", async () => {
    const store = new MemoryStore();
    const { id, version } = await savedOnComputersTurn(store);
    const games = await Promise.all([1, 2, 3].map(() => hostOn(store).open(id)));
    expect(games).toMatchObject(Array(3).fill({ version: version + 1, view: { turn: 0 } }));
    expect((await store.read(id, version)).entries).toMatchObject([{ event: { type: "shot", seat: 1 } }]);
  });

  it("is saved before a refusal shows it", async () => {
    const store = new MemoryStore();
    const { id, version } = await savedOnComputersTurn(store);
    const error = await refused(
      hostOn(store).move(id, { type: "shoot", at: "a2" }, version),
      "stale-version",
    );
    expect([error.game.version, (await store.read(id, 0)).version]).toEqual([version + 1, version + 1]);
  });

  it("comes out the same after a reload", async () => {
    const store = new MemoryStore();
    const host = hostOn(store);
    const [kept, reloaded] = [await beginBattle(host, CLASSIC), await beginBattle(host, CLASSIC)];
    for (const at of ["a1", "b2", "c3"]) {
      const { events } = await host.move(kept.id, { type: "shoot", at });
      expect((await hostOn(store).move(reloaded.id, { type: "shoot", at })).events).toEqual(events);
    }
  });

  it("loses nothing and blames no player when the computer fails", async () => {
    const referee = testReferee(new MemoryStore());
    const host = new LocalHost(referee);
    const game = gameOf(await beginBattle(host, CLASSIC));
    vi.spyOn(referee.computer, "move").mockResolvedValueOnce({ type: "shoot", at: "z99" });
    await expect(host.move(game.id, { type: "shoot", at: "a1" })).rejects.not.toHaveProperty("code");
    expect(await host.open(game.id)).toEqual(game);
    expect((await host.move(game.id, { type: "shoot", at: "a1" })).events).toHaveLength(2);
  });
});

describe("a move on a cached game", () => {
  it("is saved without a read, and refused only after one", async () => {
    const store = new MemoryStore();
    const host = hostOn(store);
    const { id } = await host.create(TARGETS);
    const read = vi.spyOn(store, "read");
    await host.move(id, { type: "shoot", at: "a1" });
    expect(read).not.toHaveBeenCalled();
    await refused(host.move(id, { type: "shoot", at: "a1" }), "already-shot");
    expect(read).toHaveBeenCalledOnce();
  });

  it("goes by the store when another process has changed the game, whatever the cache would say", async () => {
    const store = new MemoryStore();
    const [here, there] = [hostOn(store), hostOn(store)];
    const { id } = await here.create(TARGETS);
    await there.move(id, { type: "shoot", at: "a1" });
    await refused(here.move(id, { type: "shoot", at: "a1" }), "already-shot");
    await there.move(id, { type: "resign" });
    expect((await here.move(id, { type: "rematch" })).view.rematch.id).not.toBeNull();
  });
});

describe("LocalHost", () => {
  it("follows a store that was put back from a backup", async () => {
    const store = new MemoryStore();
    const host = hostOn(store);
    const game = await host.create(WORD_GAME);
    const backup = await store.read(game.id, 0);
    await host.move(game.id, BOAT);
    await store.leave(game.id, "local");
    await created(store, "local", { id: game.id, entries: backup.entries });
    expect(await host.open(game.id)).toEqual(game);
  });

  it("lists word games without loading the word list", async () => {
    const store = new MemoryStore();
    await hostOn(store).create(WORD_GAME);
    const dictionary = vi.fn(async () => dictionaryOf("fruit.txt", "pear"));
    expect((await hostOn(store, { dictionary }).list()).games).toHaveLength(1);
    expect(dictionary).not.toHaveBeenCalled();
  });

  it("lists and ends games while the word list cannot be loaded", async () => {
    const store = new MemoryStore();
    const { id } = await hostOn(store).create(WORD_GAME);
    const host = hostOn(store, { dictionary: () => Promise.reject(new Error("offline")) });
    await host.move(id, { type: "quit" });
    expect((await host.list()).games).toMatchObject([{ id, view: { phase: "ended" } }]);
  });

  it("hands over no seat of a game on this device", async () => {
    const host = hostOn(new MemoryStore());
    const { id } = await host.create(WORD_GAME);
    expect((await refused(host.handover(id), "bad-command")).message).toContain("on a server");
  });

  it("needs no word list for Battleship", async () => {
    const dictionary = vi.fn();
    const host = hostOn(new MemoryStore(), { dictionary });
    await fightOut(host, await beginBattle(host));
    expect(dictionary).not.toHaveBeenCalled();
  });

  it("gives a seeded game a rematch that repeats, with new fleets", async () => {
    const host = hostOn(new MemoryStore());
    const fleets = async () => {
      const first = await host.create({ ...TARGETS, seed: 3 });
      await host.move(first.id, { type: "resign" });
      const second = await host.open((await host.move(first.id, { type: "rematch" })).view.rematch.id);
      return [first, second].map(({ view }) => view.enemy.grid);
    };
    const [first, second] = await fleets();
    expect(second).not.toEqual(first);
    expect(await fleets()).toEqual([first, second]);
  });

  it("restarts with the default settings after practice", async () => {
    const host = hostOn(new MemoryStore());
    const { id } = await host.create({ game: "battleship", ...PRACTICE });
    expect((await host.restart(id, { size: 7 })).view.settings).toMatchObject({
      rules: "standard",
      map: "square",
      opponent: "normal",
      letters: "rows",
      open: false,
      size: 7,
    });
  });
});

describe("a set-up without end", () => {
  const tags = [..."abcdefgh"].map((letter) => `${letter}\u0301\u0302\u0303\u0304`.repeat(20));

  async function heavyLayout(host) {
    const { id } = await host.create({ game: "battleship", seed: 1 });
    const { ships } = battleView(await host.move(id, { type: "shuffle" })).own;
    return { id, ships: ships.map(({ ship, at, orientation }) => ({ ship, at, orientation, tags })) };
  }

  it("is refused past its limit, and can still be finished", async () => {
    const host = hostOn(new MemoryStore());
    const { id, ships } = await heavyLayout(host);
    const arrangeForEver = async () => {
      for (let count = 0; count < 200; count++) await host.move(id, { type: "arrange", ships });
    };
    expect((await refused(arrangeForEver(), "limit-reached")).message).toContain("1 MB");
    expect((await host.move(id, { type: "quickStart" })).view.phase).toBe("playing");
  });

  it("opens if it was saved past the limit, and has an export that can be reviewed", async () => {
    const store = new MemoryStore();
    const host = hostOn(store);
    const { id, ships } = await heavyLayout(host);
    const entries = Array(300).fill({ time: 1, event: { type: "arranged", seat: 0, ships } });
    await store.commit({ id, format: 1, version: 2, entries, seated: [], ended: false });
    await host.move(id, { type: "begin" });
    await host.move(id, { type: "shoot", at: "a1" });
    const { view } = await host.move(id, { type: "resign" });
    const text = formatRecord(await host.record(id));
    expect(text.length).toBeLessThan(20_000);
    const events = parseRecord(text, "game.json").entries.map(({ event }) => event);
    expect(viewOf(replay(events), 0)).toEqual(view);
  });
});

it("believes a pause only as far as showing the computer's replies can take", async () => {
  let time = 0;
  const host = hostOn(new MemoryStore(), { now: () => time });
  const { id } = await beginBattle(host, CLASSIC);
  for (const at of ["a1", "a2"]) {
    time += 10_000;
    await host.move(id, { type: "shoot", at }, undefined, 9000);
  }
  expect((await host.stats(id)).sides[0].time).toBe(18_500);
});

it("takes back letters 1,000 times in a game, and then says that it is enough", async () => {
  const host = hostOn(new MemoryStore());
  const { id } = await host.create(WORD_GAME);
  const takeBack = () => host.move(id, BOAT).then(() => host.move(id, { type: "undo" }));
  for (let undos = 0; undos < 1000; undos++) await takeBack();
  expect((await refused(takeBack(), "limit-reached")).message).toContain("1,000 undos");
  expect((await host.move(id, { type: "quit" })).view.scores).toEqual([6, 0]);
});
