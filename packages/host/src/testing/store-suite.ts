import type { Entry, HighScore, Lesson } from "@gridplay/core";
import { newGameId, newSecret } from "@gridplay/protocol";
import { describe, expect, it } from "vitest";
import type { Commit, PlayerRecords, Store } from "../storage/store.ts";
import { LAYOUT } from "./play.ts";
import { TIME_LIMIT } from "./set-up.ts";

const EVERY_GAME = { before: undefined, limit: 10, unfinished: false };

/** A store does not look into entries, so any will do that can be told apart. */
export function entriesAt(...times: number[]): Entry[] {
  return times.map((time) => ({ time, event: { type: "joined", seat: 1, name: '李 "🚢" \\ \'; --' } }));
}

/** The commit that starts a new game with one entry. */
export function creation(player: string, change: Partial<Commit> = {}): Commit {
  const seated = [{ seat: 0, player }] as const;
  const entries = entriesAt(Date.now());
  return { id: newGameId(Date.now()), format: 1, version: 0, entries, seated, ended: false, ...change };
}

/** The commit that adds one entry to a game at this version. */
export function addition(id: string, version: number, change: Partial<Commit> = {}): Commit {
  return { id, format: 1, version, entries: entriesAt(version), seated: [], ended: false, ...change };
}

/** Commits a new game, and gives its id. */
export async function created(store: Store, player: string, change: Partial<Commit> = {}): Promise<string> {
  const commit = creation(player, change);
  expect(await store.commit(commit)).toBe(true);
  return commit.id;
}

/** A high score for a game. */
export function scoreOf(gameId: string): HighScore {
  const settings = { rules: "standard", size: 6, map: "square", opponent: "easy", touch: true } as const;
  const figures = { won: true, shots: 15, hits: 10, accuracy: 2 / 3, time: 61_001 };
  return { gameId, settings, ...figures, date: "2026-01-02T03:04:05.006Z" };
}

type Opening = () => Promise<{ store: Store; ann: string; bob: string }>;

function commits(open: Opening): void {
  it("reads back a game, whole or after any version, in the format of its last commit", async () => {
    const { store, ann } = await open();
    const id = await created(store, ann, { format: 6, entries: entriesAt(1, 2, 3) });
    await store.commit(addition(id, 3, { format: 7, entries: entriesAt(4, 5) }));
    for (let after = 0; after <= 6; after++) {
      const entries = entriesAt(1, 2, 3, 4, 5).slice(after);
      expect(await store.read(id, after)).toEqual({ format: 7, version: 5, seating: [ann, null], entries });
    }
  });

  it("has no game under an unknown id, and adds nothing to it", async () => {
    const { store } = await open();
    const id = newGameId(Date.now());
    expect(await store.commit(addition(id, 1))).toBe(false);
    expect(await store.read(id, 0)).toBeUndefined();
  });

  it.each([0, 1, 3])("keeps nothing of a commit at version %i to a game at version 2", async (version) => {
    const { store, ann, bob } = await open();
    const id = await created(store, ann, { entries: entriesAt(1, 2) });
    const before = await store.read(id, 0);
    const highScore = { player: ann, score: scoreOf(id) };
    const commit = addition(id, version, { seated: [{ seat: 1, player: bob }], ended: true, highScore });
    expect(await store.commit(commit)).toBe(false);
    expect(await store.read(id, 0)).toEqual(before);
    expect(await store.highScores(ann)).toEqual([]);
    expect(await store.gameIds(ann, { ...EVERY_GAME, unfinished: true })).toEqual([id]);
  });

  it("takes one of fifty commits at the same version, and all those to other games", async () => {
    const { store, ann } = await open();
    const id = await created(store, ann);
    const rivals = Array.from({ length: 50 }, (_, time) => addition(id, 1, { entries: entriesAt(time) }));
    const others = [creation(ann), creation(ann)];
    const taken = await Promise.all([...others, ...rivals].map((commit) => store.commit(commit)));
    expect(taken.filter(Boolean)).toHaveLength(3);
    expect((await store.read(id, 1))?.entries).toEqual(entriesAt(taken.slice(2).indexOf(true)));
    expect(await store.gameIds(ann, EVERY_GAME)).toHaveLength(3);
  });

  it("lists a player's own games in pages, the newest first, with or without the ended ones", async () => {
    const { store, ann, bob } = await open();
    const ids: string[] = [];
    for (let count = 0; count < 4; count++) ids.unshift(await created(store, ann));
    const [fourth, third = "", second, first] = ids;
    await created(store, bob);
    await store.commit(addition(third, 1, { ended: true }));
    expect(await store.gameIds(ann, EVERY_GAME)).toEqual(ids);
    expect(await store.gameIds(ann, { ...EVERY_GAME, before: fourth, limit: 2 })).toEqual([third, second]);
    expect(await store.gameIds(ann, { before: fourth, limit: 2, unfinished: true })).toEqual([second, first]);
  });
}

function seats(open: Opening): void {
  it("keeps a game until its last player leaves, and its high score after that", async () => {
    const { store, ann, bob } = await open();
    const id = await created(store, ann);
    await store.commit(addition(id, 1, { seated: [{ seat: 1, player: bob }] }));
    await store.commit(addition(id, 2, { ended: true, highScore: { player: ann, score: scoreOf(id) } }));
    await store.leave(id, newSecret());
    expect((await store.read(id, 3))?.seating).toEqual([ann, bob]);

    await store.leave(id, ann);
    expect((await store.read(id, 3))?.seating).toEqual([null, bob]);
    expect([await store.gameIds(ann, EVERY_GAME), await store.gameIds(bob, EVERY_GAME)]).toEqual([[], [id]]);
    await store.leave(id, bob);
    await store.leave(id, bob);
    expect(await store.read(id, 0)).toBeUndefined();
    expect([await store.highScores(ann), await store.highScores(bob)]).toEqual([[scoreOf(id)], []]);
  });

  it("gives an offered seat to whoever shows the latest hash, once", async () => {
    const { store, ann, bob } = await open();
    const [id, another] = [await created(store, ann), await created(store, ann)];
    await store.offerSeat(id, ann, "earlier");
    await store.offerSeat(id, ann, "latest");
    expect(await store.takeSeat(id, bob, "earlier")).toBe(false);
    expect(await store.takeSeat(another, bob, "latest")).toBe(false);
    expect(await store.takeSeat(id, bob, "latest")).toBe(true);
    expect(await store.takeSeat(id, ann, "latest")).toBe(false);
    expect(await store.read(id, 1)).toMatchObject({ version: 1, seating: [bob, null] });
    expect(await store.gameIds(ann, EVERY_GAME)).toEqual([another]);
    expect(await store.gameIds(bob, { ...EVERY_GAME, unfinished: true })).toEqual([id]);
  });

  it("keeps nothing of a commit, or of its rematch, that was planned for another seating", async () => {
    const { store, ann, bob } = await open();
    const id = await created(store, ann);
    await store.offerSeat(id, ann, "hash");
    expect((await store.read(id, 1))?.offers).toEqual(["hash", null]);
    await store.takeSeat(id, bob, "hash");
    const [late, rematch] = [addition(id, 1, { seating: [ann, null] }), creation(ann)];
    expect(await store.commit(late)).toBe(false);
    expect(await store.commitWithRematch?.(late, rematch)).toBeFalsy();
    expect(await store.read(rematch.id, 0)).toBeUndefined();
    expect(await store.commit(addition(id, 1, { seating: [bob, ann] }))).toBe(false);
    expect(await store.commit(addition(id, 1, { seating: [bob, null] }))).toBe(true);
  });

  it("moves the holder's seats in further games too, and withdraws their offers, unless a game has changed", async () => {
    const { store, ann, bob } = await open();
    const [id, next] = [await created(store, ann), await created(store, ann)];
    await Promise.all([store.offerSeat(id, ann, "hash"), store.offerSeat(next, ann, "other")]);
    const seen = { id: next, version: 1, seating: [ann, null] } as const;
    expect(await store.takeSeat(id, bob, "hash", [{ ...seen, version: 2 }])).toBe(false);
    expect(await store.takeSeat(id, bob, "hash", [{ ...seen, seating: [ann, bob] }])).toBe(false);
    expect(await store.takeSeat(id, bob, "hash", [seen])).toBe(true);
    expect(await store.gameIds(bob, EVERY_GAME)).toEqual([next, id]);
    expect(await store.takeSeat(next, ann, "other")).toBe(false);
  });

  it("frees a seat at a given version only", async () => {
    const { store, ann } = await open();
    const id = await created(store, ann, { entries: entriesAt(1, 2) });
    await store.leave(id, ann, 1);
    expect(await store.gameIds(ann, EVERY_GAME)).toEqual([id]);
    await store.leave(id, ann, 2);
    expect(await store.read(id, 0)).toBeUndefined();
  });

  it("has no offer from a player who holds no seat", async () => {
    const { store, ann, bob } = await open();
    const id = await created(store, ann);
    await store.offerSeat(id, bob, "hash");
    expect(await store.takeSeat(id, bob, "hash")).toBe(false);
  });
}

/** What every {@link Store} must do. `open` is called for each test; the store need not be empty. */
export function describeStore(name: string, open: () => Store | Promise<Store>): void {
  const opening: Opening = async () => ({ store: await open(), ann: newSecret(), bob: newSecret() });
  describe(`${name} as a store`, TIME_LIMIT, () => {
    commits(opening);
    seats(opening);

    it("keeps the lessons of a commit that goes through, beyond its game, and gives the newest first", async ({
      skip,
    }) => {
      const { store, ann, bob } = await opening();
      if (!store.lessons || !store.deleteLessons) return skip();
      const lessonAt = (cell: number): Lesson => ({ size: 6, mayTouch: true, ships: [[cell]], search: [] });
      const taught = (player: string, cell: number): NonNullable<Commit["lessons"]> => [
        { player, key: `key ${cell}`, lesson: lessonAt(cell) },
      ];
      const id = await created(store, ann, { lessons: taught(ann, 2) });
      expect(
        await store.commit(
          addition(id, 1, { lessons: [...taught(ann, 3), ...taught(ann, 1), ...taught(bob, 4)] }),
        ),
      ).toBe(true);
      expect(await store.commit(addition(id, 1, { lessons: taught(ann, 5) }))).toBe(false);
      await store.leave(id, ann);
      const latest = async (player: string): Promise<unknown[]> =>
        (await store.lessons(player, 2)).map(({ lesson }) => lesson);
      expect(await latest(ann)).toEqual([lessonAt(3), lessonAt(2)]);
      await store.deleteLessons(ann);
      expect([await latest(ann), await latest(bob)]).toEqual([[], [lessonAt(4)]]);
    });

    it("keeps the first result under each of a player's keys, also after the game is gone", async () => {
      const { store, ann, bob } = await opening();
      const leaves = (player: string, key: string, gameId: string): Partial<Commit> => ({
        results: [{ player, key, result: { gameId } }],
      });
      const id = await created(store, ann, leaves(ann, "a", "first"));
      expect(await store.commit(addition(id, 1, leaves(ann, "a", "second")))).toBe(true);
      expect(await store.commit(addition(id, 1, leaves(ann, "b", "refused")))).toBe(false);
      await store.commit(addition(id, 2, leaves(bob, "a", "his")));
      await store.leave(id, ann);
      expect([await store.results(ann), await store.results(bob)]).toEqual([
        [{ gameId: "first" }],
        [{ gameId: "his" }],
      ]);
    });

    it("adds records whose keys are free, counts them, and overwrites none", async () => {
      const { store, ann, bob } = await opening();
      const records = (shots: number, ...keys: string[]): PlayerRecords => ({
        highScores: keys.map((key) => ({ ...scoreOf(key), shots })),
        lessons: keys.map((key) => ({
          key,
          lesson: { size: 6, mayTouch: true, ships: [[shots]], search: [] },
        })),
        results: keys.map((key) => ({ key, result: { gameId: `${key} ${shots}` } })),
      });
      const each = (count: number): object => ({ highScores: count, lessons: count, results: count });
      expect(await store.addRecords(ann, records(1, "a", "b"))).toEqual(each(2));
      expect(await store.addRecords(ann, records(2, "b", "c", "c"))).toEqual(each(1));
      expect(await store.addRecords(bob, records(3, "a"))).toEqual(each(1));
      const [first, second] = [records(1, "a", "b"), records(2, "c")];
      expect(await store.lessons(ann, 2)).toEqual([second.lessons[0], first.lessons[1]]);
      expect(new Set(await store.highScores(ann))).toEqual(
        new Set([...first.highScores, ...second.highScores]),
      );
      expect(new Set(await store.results(ann))).toEqual(
        new Set(["a 1", "b 1", "c 2"].map((gameId) => ({ gameId }))),
      );
    });

    it("keeps one pattern under each of a player's keys", async () => {
      const { store, ann, bob } = await opening();
      const pattern = { name: "Été", ...LAYOUT };
      expect(await store.addPattern(ann, "été", pattern)).toBe(true);
      expect(await store.addPattern(ann, "été", { ...pattern, size: 7 })).toBe(false);
      expect(await store.addPattern(bob, "été", pattern)).toBe(true);
      expect(await store.deletePattern(bob, "été")).toBe(true);
      expect(await store.deletePattern(bob, "été")).toBe(false);
      expect([await store.patterns(ann), await store.patterns(bob)]).toEqual([[pattern], []]);
      expect([await store.patterns(ann, "été"), await store.patterns(ann, "ete")]).toEqual([[pattern], []]);
      expect(await store.addPattern(ann, "second", pattern, 1)).toBe(false);
      expect(await store.addPattern(ann, "second", pattern, 2)).toBe(true);
    });
  });
}
