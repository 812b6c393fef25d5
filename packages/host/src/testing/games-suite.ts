import type { NewGame } from "@gridplay/core";
import { formatRecord, parseRecord } from "@gridplay/protocol";
import { describe, expect, it } from "vitest";
import {
  BOAT,
  battleView,
  beginBattle,
  callsOn,
  fightOut,
  gameOf,
  nextTarget,
  refused,
  SMALL_BATTLE,
  TARGETS,
  WORD_GAME,
} from "./play.ts";
import type { NewPlayer } from "./set-up.ts";

function startingGames(newPlayer: NewPlayer): void {
  it("starts a game with the default settings, and opens it again as it was", async () => {
    const host = await newPlayer();
    const game = await host.create({ game: "battleship" });
    expect(game).toMatchObject({ version: 1, view: { phase: "setup", seat: 0, winner: null } });
    expect(game.view.settings).toMatchObject({ rules: "standard", size: 10, opponent: "normal" });
    expect(await host.open(game.id)).toEqual(game);
  });

  it("calls a player by their name, unless the game names them otherwise", async () => {
    const host = await newPlayer("Ann");
    expect((await host.create(SMALL_BATTLE)).view.names).toEqual(["Ann", "Computer"]);
    const names = ["李 🚢", "<b>{red-fg}'; --"];
    expect((await host.create({ ...WORD_GAME, names })).view.names).toEqual(names);
  });

  it("refuses settings of the wrong shape or against the rules, and starts nothing", async () => {
    const host = await newPlayer();
    await refused(host.create({ game: "battleship", size: 11 }), "malformed");
    await refused(host.create({ game: "chess" } as unknown as NewGame), "malformed");
    await refused(host.create({ game: "battleship", opponent: "friend", seed: 7 }), "bad-settings");
    expect(await host.list()).toEqual({ games: [], unreadable: [], next: null });
  });

  it("plays the same game from the same seed and moves", async () => {
    const host = await newPlayer();
    const play = async (seed: number): Promise<unknown> => {
      const { id } = await beginBattle(host, { ...SMALL_BATTLE, rules: "classic", seed });
      return (await host.move(id, { type: "shoot", at: "a1" })).view;
    };
    const [first, again, another] = await Promise.all([7, 7, 8].map(play));
    expect(again).toEqual(first);
    expect(another).not.toEqual(first);
  });

  it("restarts with the settings that are not changed, and drops a game in which nothing was shot", async () => {
    const host = await newPlayer();
    const old = await host.create({ ...SMALL_BATTLE, rules: "classic" });
    const game = await host.restart(old.id, { size: 8 });
    expect(game.view.settings).toMatchObject({ rules: "classic", size: 8, opponent: "easy" });
    expect((await host.list()).games.map(({ id }) => id)).toEqual([game.id]);
  });

  it("keeps the old game on a restart if something was shot", async () => {
    const host = await newPlayer();
    const old = await host.move((await host.create(TARGETS)).id, { type: "shoot", at: "a1" });
    await host.restart(old.id, { size: 7 });
    expect(await host.open(old.id)).toEqual(gameOf(old));
  });

  it("refuses to restart MyScrabble", async () => {
    const host = await newPlayer();
    await refused(host.restart((await host.create(WORD_GAME)).id, {}), "wrong-game");
  });

  it("begins a rematch at once, and only once", async () => {
    const host = await newPlayer();
    const { id, view } = await host.create(SMALL_BATTLE);
    await host.move(id, { type: "resign" });
    const rematch = await host.open((await host.move(id, { type: "rematch" })).view.rematch.id ?? "");
    expect(rematch.view).toEqual(view);
    await refused(host.move(id, { type: "rematch" }), "rematch-started");
    expect((await host.list()).games.map((game) => game.id)).toEqual([rematch.id, id]);
  });
}

function keepingGames(newPlayer: NewPlayer): void {
  it("lists games a page at a time, the newest first", async () => {
    const host = await newPlayer();
    const ids: string[] = [];
    for (let count = 0; count < 4; count++) ids.unshift((await host.create(SMALL_BATTLE)).id);
    const first = await host.list({ limit: 2 });
    const last = await host.list({ limit: 2, cursor: first.next ?? "" });
    expect([...first.games, ...last.games].map(({ id }) => id)).toEqual(ids);
    expect(last.next).toBeNull();
    expect(first.games[0]?.updatedAt).toMatch(/^\d{4}-\d\d-\d\dT.*Z$/);
    await refused(host.list({ cursor: "nonsense" }), "malformed");
  });

  it("can leave finished games out of a list", async () => {
    const host = await newPlayer();
    const running = await host.create(WORD_GAME);
    await host.move((await host.create(WORD_GAME)).id, { type: "quit" });
    expect(await host.list({ unfinished: true, limit: 1 })).toMatchObject({ games: [running], next: null });
  });

  it("forgets a game that is removed", async () => {
    const host = await newPlayer();
    const { id } = await beginBattle(host);
    await host.remove(id);
    await refused(host.open(id), "no-such-game");
    await refused(host.remove(id), "no-such-game");
    expect((await host.list()).games).toEqual([]);
  });

  it("answers for another player's game just as for one that does not exist", async () => {
    const [owner, stranger] = [await newPlayer(), await newPlayer()];
    const game = gameOf(await beginBattle(owner));
    const own = await stranger.create(WORD_GAME);
    const messages = new Set<string>();
    for (const id of [game.id, "0".repeat(20), "no such/id?"]) {
      for (const call of [...callsOn(stranger, id), () => stranger.remove(id)]) {
        messages.add((await refused(call(), "no-such-game")).message);
      }
    }
    expect(messages.size).toBe(1);
    expect((await stranger.list()).games).toMatchObject([own]);
    expect(await owner.open(game.id)).toEqual(game);
  });
}

function lookingAtGames(newPlayer: NewPlayer): void {
  it("counts shots in the stats, but not refused ones", async () => {
    const host = await newPlayer("Ann");
    const game = await host.create(TARGETS);
    await host.move(game.id, { type: "shoot", at: nextTarget(game) });
    await refused(host.move(game.id, { type: "shoot", at: "k1" }), "bad-cell");
    expect((await host.stats(game.id)).sides).toMatchObject([
      { name: "Ann", shots: 1, hits: 1, misses: 0, accuracy: 1 },
      { shots: 0, accuracy: null },
    ]);
  });

  it("hints at a move that can be played, and makes the game unranked", async () => {
    const host = await newPlayer();
    const { id, version } = await beginBattle(host);
    expect(await host.stats(id)).toMatchObject({ unranked: [] });
    const hint = await host.hint(id);
    expect(await host.stats(id)).toMatchObject({ unranked: ["a hint"] });
    expect((await host.move(id, hint.move, version)).events[0]).toMatchObject({ type: "shot", seat: 0 });
  });

  it("gives no hint before the battle", async () => {
    const host = await newPlayer();
    await refused(host.hint((await host.create(SMALL_BATTLE)).id), "wrong-phase");
  });

  it("keeps the seed, the other fleet, the record and the review back until the end", async () => {
    const host = await newPlayer();
    const battle = await beginBattle(host, { ...SMALL_BATTLE, seed: "a secret seed" });
    const history = await host.events(battle.id, { after: 0 });
    expect(JSON.stringify([battle, history, await host.list()])).not.toContain("a secret seed");
    expect(history.events.slice(-2)).toEqual([
      { type: "preparing", seat: 1 },
      { type: "ready", seat: 1 },
    ]);
    expect(battleView(battle).enemy).toMatchObject({ grid: Array(6).fill("??????"), ships: [] });
    await refused(host.record(battle.id), "wrong-phase");
    await refused(host.review(battle.id), "wrong-phase");

    expect(battleView(await host.move(battle.id, { type: "resign" })).enemy.ships).toHaveLength(3);
    expect((await host.record(battle.id)).entries[0]?.event).toMatchObject({ seed: "a secret seed" });
  });

  it("gives a record that can be written to a file and read again", async () => {
    const host = await newPlayer();
    const { id, version } = await fightOut(host, await host.create(TARGETS));
    const record = await host.record(id);
    expect(record).toMatchObject({ kind: "gridplay-game", id, seat: 0, entries: { length: version } });
    expect(parseRecord(formatRecord(record), "game.json")).toEqual(record);
  });

  it("reviews each of the player's shots", async () => {
    const host = await newPlayer();
    const { id } = await beginBattle(host, { ...SMALL_BATTLE, rules: "classic" });
    await host.move(id, { type: "shoot", at: "a1" });
    await host.move(id, { type: "resign" });
    expect(await host.review(id)).toMatchObject({ game: "battleship", steps: { length: 1 } });
  });

  it("hands over a review's moves as they are judged", async () => {
    const host = await newPlayer();
    const { id } = await beginBattle(host, { ...SMALL_BATTLE, rules: "classic" });
    for (const at of ["a1", "a2"]) await host.move(id, { type: "shoot", at });
    await host.move(id, { type: "resign" });
    const told: unknown[] = [];
    const review = await host.review(id, (...progress) => told.push(progress));
    const upTo = (done: number): unknown => ({
      ...review,
      steps: review.steps.slice(0, done),
      costliest: [],
      summary: [],
    });
    expect(told).toEqual([1, 2].map((done) => [done, 2, upTo(done)]));
  });

  it("reviews each letter", async () => {
    const host = await newPlayer();
    const board = ["TAO.XXXX", ...Array<string>(7).fill("XXXXXXXX")];
    const { id } = await host.create({ game: "myscrabble", board });
    await host.move(id, BOAT);
    expect(await host.review(id)).toMatchObject({ game: "myscrabble", steps: { length: 1 } });
  });
}

/** Starting, keeping and looking at one player's games. */
export function gamesSuite(newPlayer: NewPlayer): void {
  describe("starting games", () => startingGames(newPlayer));
  describe("keeping games", () => keepingGames(newPlayer));
  describe("looking at games", () => lookingAtGames(newPlayer));
}
