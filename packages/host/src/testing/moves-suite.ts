import type { Move } from "@gridplay/core";
import { hasCode } from "@gridplay/protocol";
import { describe, expect, it } from "vitest";
import {
  BOAT,
  battleView,
  beginBattle,
  gameOf,
  refused,
  SMALL_BATTLE,
  TARGETS,
  WORD_GAME,
  wordView,
} from "./play.ts";
import { LONG_WAIT, type NewPlayer } from "./set-up.ts";

function moving(newPlayer: NewPlayer): void {
  it("places, takes back and shuffles ships, and then begins", async () => {
    const host = await newPlayer();
    const { id } = await host.create(SMALL_BATTLE);
    const ship = { at: "a1", orientation: "vertical", tags: ["blue"] } as const;
    const put = await host.move(id, { type: "put", ...ship, ship: "Carrier" });
    expect(put.events).toEqual([{ type: "put", seat: 0, ...ship, ship: "aircraft carrier" }]);
    await refused(host.move(id, { type: "begin" }), "fleet-incomplete");
    expect(battleView(await host.move(id, { type: "remove", at: "c1" })).own.ships).toEqual([]);
    await host.move(id, { type: "arrange", ships: [{ ...ship, ship: "cruiser" }] });
    await host.move(id, { type: "shuffle" });
    expect((await host.move(id, { type: "begin" })).view).toMatchObject({ phase: "playing", turn: 0 });
  });

  it("answers a shot with the computer's reply, and saves both", async () => {
    const host = await newPlayer();
    const { id, version } = await beginBattle(host, { ...SMALL_BATTLE, rules: "classic" });
    const update = await host.move(id, { type: "shoot", at: " B 2" });
    expect(update).toMatchObject({ version: version + 2, view: { turn: 0 } });
    expect(update.events).toMatchObject([
      { type: "shot", seat: 0, at: "b2" },
      { type: "shot", seat: 1 },
    ]);
    expect(await host.open(id)).toEqual(gameOf(update));
  });

  it("moves for whichever seat is on turn at one screen", async () => {
    const host = await newPlayer();
    const { id } = await host.create(WORD_GAME);
    const first = await host.move(id, BOAT);
    const words = [{ word: "BOAT", direction: "left", score: 6 }];
    expect(first.events).toEqual([{ ...BOAT, type: "placed", seat: 0, score: 6, words }]);
    expect(first.view).toMatchObject({ seat: 1, turn: 1 });
    expect((await host.move(id, { ...BOAT, y: 8 })).events).toMatchObject([{ seat: 1, score: 0 }]);
    expect((await host.move(id, { type: "quit" })).view).toMatchObject({ scores: [6, 0], winner: 0 });
  });

  it("answers a letter with the computer's", async () => {
    const host = await newPlayer();
    const game = await host.create({ ...WORD_GAME, opponent: "easy", seed: 1 });
    const update = await host.move(game.id, { ...BOAT, letter: wordView(game).racks?.[0][0] ?? "" });
    expect(update.events).toMatchObject([
      { type: "placed", seat: 0 },
      { type: "placed", seat: 1 },
    ]);
  });

  it("changes nothing for a move that is refused", async () => {
    const host = await newPlayer();
    const game = await host.create(TARGETS);
    await refused(host.move(game.id, { type: "shoot", at: "a7" }), "bad-cell");
    await refused(host.move(game.id, { type: "shuffle" }), "wrong-phase");
    await refused(host.move(game.id, BOAT), "wrong-game");
    await refused(host.move(game.id, { type: "shoot", cell: "a1" } as unknown as Move), "malformed");
    expect(await host.open(game.id)).toEqual(game);
  });

  it("refuses a move that was chosen at another version, and shows the present game", async () => {
    const host = await newPlayer();
    const { id, version } = await host.create(TARGETS);
    const present = gameOf(await host.move(id, { type: "shoot", at: "a1" }, version));
    for (const wrong of [version, version + 2]) {
      const error = await refused(host.move(id, { type: "shoot", at: "a2" }, wrong), "stale-version");
      expect(error.game).toEqual(present);
    }
  });

  it("counts fifty copies of one shot once", async () => {
    const host = await newPlayer();
    const { id } = await beginBattle(host, { ...SMALL_BATTLE, rules: "classic" });
    const copies = Array.from({ length: 50 }, () => host.move(id, { type: "shoot", at: "c3" }));
    const failures = (await Promise.allSettled(copies)).filter((copy) => copy.status === "rejected");
    expect(failures.map(({ reason }) => hasCode(reason, "already-shot"))).toEqual(Array(49).fill(true));
    expect((await host.stats(id)).sides).toMatchObject([{ shots: 1 }, { shots: 1 }]);
  });

  it("loses none of several moves that are sent at once", async () => {
    const host = await newPlayer();
    const { id } = await host.create(TARGETS);
    const cells = ["a1", "b2", "c3", "d4", "e5", "f6"];
    await Promise.all(cells.map((at) => host.move(id, { type: "shoot", at })));
    const { shots } = battleView(await host.open(id)).enemy;
    expect(shots.map(({ at }) => at).sort()).toEqual(cells);
  });
}

function following(newPlayer: NewPlayer): void {
  it("gives the events after a version", async () => {
    const host = await newPlayer();
    const { id } = await host.create(WORD_GAME);
    const update = await host.move(id, BOAT);
    expect(await host.events(id, { after: 1, wait: LONG_WAIT })).toEqual(update);
    expect((await host.events(id, { after: 0 })).events).toEqual([
      { type: "created", game: "myscrabble" },
      ...update.events,
    ]);
    expect(await host.events(id, { after: 2 })).toEqual({ ...update, events: [] });
  });

  it("waits for the next event", async () => {
    const host = await newPlayer();
    const { id, version } = await host.create(WORD_GAME);
    const waiting = host.events(id, { after: version, wait: LONG_WAIT });
    await host.open(id);
    const update = await host.move(id, BOAT);
    expect(await waiting).toEqual(update);
  });

  it("answers with no events when the wait is over", async () => {
    const host = await newPlayer();
    const game = await host.create(WORD_GAME);
    expect(await host.events(game.id, { after: 1, wait: 1 })).toEqual({ ...game, events: [] });
  });

  it("stops waiting when it is told to", async () => {
    const host = await newPlayer();
    const { id } = await host.create(WORD_GAME);
    const stop = new AbortController();
    // A host on a server has no answer to give once its request is cut off, so it may reject.
    const waiting = host.events(id, { after: 1, wait: LONG_WAIT, signal: stop.signal }).then(
      ({ events }) => events,
      () => [],
    );
    await host.open(id);
    stop.abort();
    expect(await waiting).toEqual([]);
  });

  it("stops waiting for a game that is removed", async () => {
    const host = await newPlayer();
    const { id } = await host.create(WORD_GAME);
    const waiting = refused(host.events(id, { after: 1, wait: LONG_WAIT }), "no-such-game");
    await host.remove(id);
    await waiting;
  });
}

/** Making moves, and hearing of them. */
export function movesSuite(newPlayer: NewPlayer): void {
  describe("moving", () => moving(newPlayer));
  describe("following a game", () => following(newPlayer));
}
