import type { Entry, HighScore } from "@gridplay/core";
import { newSecret } from "@gridplay/core";
import { newGameId } from "@gridplay/protocol";
import { describe, expect, it } from "vitest";
import type { Collection, Commit, Item, OwnedItem, Store } from "../storage/store.ts";
import { TIME_LIMIT } from "./set-up.ts";

const COLLECTIONS: readonly Collection[] = ["patterns", "highScores", "lessons", "results"];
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
function scoreOf(gameId: string): HighScore {
  const settings = { rules: "standard", size: 6, map: "square", opponent: "easy", touch: true } as const;
  const figures = { won: true, shots: 15, hits: 10, accuracy: 2 / 3, time: 61_001 };
  return { gameId, settings, ...figures, date: "2026-01-02T03:04:05.006Z" };
}

/** That high score, as the commit that ends the game has it. */
export function scoreItem(player: string, gameId: string): OwnedItem {
  return { player, collection: "highScores", key: gameId, value: scoreOf(gameId) };
}

type Opening = () => Promise<{ store: Store; ann: string; bob: string }>;

function commits(open: Opening): void {
  it("reads back a game, whole or after any version, in the format of its last commit", async () => {
    const { store, ann } = await open();
    const id = await created(store, ann, { format: 6, entries: entriesAt(1, 2, 3) });
    await store.commit(addition(id, 3, { format: 7, entries: entriesAt(4, 5) }));
    for (let after = 0; after <= 6; after++) {
      const entries = entriesAt(1, 2, 3, 4, 5).slice(after);
      expect(await store.read(id, after)).toEqual({
        format: 7,
        version: 5,
        seating: [ann, null],
        offers: [null, null],
        entries,
      });
    }
  });

  it("makes a rematch together with the commit that begins it", async () => {
    const { store, ann } = await open();
    const [id, rematch] = [await created(store, ann), creation(ann)];
    expect(await store.commit(addition(id, 1), rematch)).toBe(true);
    expect([await store.read(id, 0), await store.read(rematch.id, 0)]).toMatchObject([
      { version: 2 },
      { version: 1 },
    ]);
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
    const items = [scoreItem(ann, id)];
    const commit = addition(id, version, { seated: [{ seat: 1, player: bob }], ended: true, items });
    expect(await store.commit(commit)).toBe(false);
    expect(await store.read(id, 0)).toEqual(before);
    expect(await store.items(ann, "highScores")).toEqual([]);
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
    await store.commit(addition(id, 2, { ended: true, items: [scoreItem(ann, id)] }));
    await store.leave(id, newSecret());
    expect((await store.read(id, 3))?.seating).toEqual([ann, bob]);

    await store.leave(id, ann);
    expect((await store.read(id, 3))?.seating).toEqual([null, bob]);
    expect([await store.gameIds(ann, EVERY_GAME), await store.gameIds(bob, EVERY_GAME)]).toEqual([[], [id]]);
    await store.leave(id, bob);
    await store.leave(id, bob);
    expect(await store.read(id, 0)).toBeUndefined();
    expect([await store.items(ann, "highScores"), await store.items(bob, "highScores")]).toEqual([
      [{ key: id, value: scoreOf(id) }],
      [],
    ]);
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
    expect(await store.commit(late, rematch)).toBe(false);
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

function items(open: Opening, collection: Collection): void {
  const itemsOf = (mark: number, ...keys: string[]): Item[] =>
    keys.map((key) => ({ key, value: { mark, text: "李 '" } }));

  it("keeps the first under each key from the commits that go through, also after their game is gone", async () => {
    const { store, ann, bob } = await open();
    const leaves = (player: string, mark: number, ...keys: string[]): Partial<Commit> => ({
      items: itemsOf(mark, ...keys).map((item) => ({ player, collection, ...item })),
    });
    const id = await created(store, ann, leaves(ann, 1, "b"));
    expect(await store.commit(addition(id, 1, leaves(ann, 2, "b", "a")))).toBe(true);
    expect(await store.commit(addition(id, 1, leaves(ann, 3, "c")))).toBe(false);
    await store.commit(addition(id, 2, leaves(bob, 4, "a")));
    await store.leave(id, ann);
    expect(await store.items(ann, collection)).toEqual([...itemsOf(2, "a"), ...itemsOf(1, "b")]);
    expect(await store.items(bob, collection)).toEqual(itemsOf(4, "a"));
    for (const other of COLLECTIONS.filter((each) => each !== collection))
      expect(await store.items(ann, other)).toEqual([]);
  });

  it("adds those whose keys are free, up to a limit, counts them, and overwrites none", async () => {
    const { store, ann, bob } = await open();
    expect(await store.addItems(ann, collection, itemsOf(1, "a", "b"))).toBe(2);
    expect(await store.addItems(ann, collection, itemsOf(2, "b", "c", "c"))).toBe(1);
    expect(await store.addItems(bob, collection, itemsOf(3, "a"), 1)).toBe(1);
    expect(await store.addItems(ann, collection, itemsOf(4, "d"), 3)).toBe(0);
    expect(await store.addItems(ann, collection, itemsOf(5, "a", "d", "e"), 4)).toBe(1);
    expect(await store.items(ann, collection)).toEqual([
      ...itemsOf(1, "a", "b"),
      ...itemsOf(2, "c"),
      ...itemsOf(5, "d"),
    ]);
  });

  it("gives the one under a key, or the last few", async () => {
    const { store, ann } = await open();
    await store.addItems(ann, collection, itemsOf(1, "été", "a", "z"));
    expect(await store.items(ann, collection, { key: "été" })).toEqual(itemsOf(1, "été"));
    expect(await store.items(ann, collection, { key: "ete" })).toEqual([]);
    expect(await store.items(ann, collection, { last: 2 })).toEqual(itemsOf(1, "z", "été"));
  });

  it("deletes one of a player's, or all of them", async () => {
    const { store, ann, bob } = await open();
    for (const player of [ann, bob]) await store.addItems(player, collection, itemsOf(1, "a", "b", "c"));
    expect([
      await store.deleteItems(ann, collection, "a"),
      await store.deleteItems(ann, collection, "a"),
    ]).toEqual([true, false]);
    expect(await store.items(ann, collection)).toEqual(itemsOf(1, "b", "c"));
    await store.deleteItems(ann, collection);
    expect([await store.items(ann, collection), await store.items(bob, collection)]).toEqual([
      [],
      itemsOf(1, "a", "b", "c"),
    ]);
  });
}

/** What every {@link Store} must do. `open` is called for each test; the store need not be empty. */
export function describeStore(name: string, open: () => Store | Promise<Store>): void {
  const opening: Opening = async () => ({ store: await open(), ann: newSecret(), bob: newSecret() });
  describe(`${name} as a store`, TIME_LIMIT, () => {
    commits(opening);
    seats(opening);
    describe.each(COLLECTIONS)("its %s", (collection) => items(opening, collection));
  });
}
