import { parseDictionary } from "@gridplay/dictionary";
import { formatRecord, lookUpWord, parseRecord } from "@gridplay/protocol";
import { describe, expect, it, vi } from "vitest";
import { LocalHost } from "../local-host.ts";
import { reviewRecord } from "../player/advice.ts";
import { MemoryStore } from "../storage/memory-store.ts";
import { BOAT, created, dictionaryOf, refused, testReferee, WORD_GAME } from "../testing/index.ts";

const SEA = dictionaryOf("sea.txt", "boat - it floats", "moat - a ditch");
const FRUIT = dictionaryOf("fruit.txt", "pear", "goat");
const SPANISH = dictionaryOf("spanish.txt", "años", "caña", "cana", "boat");
const NOS = { game: "myscrabble", board: [".ÑOS....", ".NOS....", ...Array(6).fill("........")] };
const place = (letter, x, y) => ({ type: "place", letter, x, y });

/** A device that has just been started with a list. */
const refereeWith = (store, list) =>
  testReferee(store, { dictionary: async () => list, playOnUnsaved: true });
const hostWith = (store, list) => new LocalHost(refereeWith(store, list));
const copiesIn = async (store) =>
  (await store.items("device", "wordLists")).map(({ value }) => value.name).sort();

/** A game that was begun with a list, on a device that has no copy of that. */
async function withoutCopy(list, request) {
  const store = new MemoryStore();
  const { id } = await hostWith(store, list).create(request);
  await store.deleteItems("device", "wordLists");
  return { store, id };
}

describe("a game's own list", () => {
  it("scores, gives meanings and serves its rematch, whichever list is loaded later", async () => {
    const store = new MemoryStore();
    const { id } = await hostWith(store, SEA).create(WORD_GAME);
    const host = hostWith(store, SPANISH);
    const { view, notices } = await host.move(id, BOAT);
    expect([view.scores, view.listChanged, notices]).toEqual([[6, 0], false, undefined]);
    expect((await lookUpWord(host, view, "boat")).definition).toEqual({ meaning: "it floats" });
    await host.move(id, { type: "quit" });
    expect((await host.review(id)).notices).toBeUndefined();
    const rematch = await host.open((await host.move(id, { type: "rematch" })).view.rematch.id);
    expect(rematch.view.wordList.name).toBe("sea.txt");
  });

  it("gives its tiles, and no English meaning unless it is English", async () => {
    const host = hostWith(new MemoryStore(), SPANISH);
    const { id } = await host.create(NOS);
    expect((await host.move(id, place("a", 1, 2))).view.scores).toEqual([0, 0]);
    expect((await host.move(id, place("a", 1, 1))).events[0].words).toMatchObject([{ word: "AÑOS" }]);
    expect(await host.word("boat")).toMatchObject({ valid: true, definition: null });
  });

  it("decides whether a best word has a meaning", async () => {
    const store = new MemoryStore();
    const host = hostWith(store, SPANISH);
    const { id } = await host.create({ ...WORD_GAME, opponent: "easy", rack: false });
    await host.move(id, BOAT);
    await host.move(id, { type: "quit" });
    const { bestWords } = await hostWith(store, FRUIT).progress("2026-01-01");
    expect(bestWords).toMatchObject([{ word: "BOAT", definition: null }]);
  });

  it("is kept with its newest definitions", async () => {
    const store = new MemoryStore();
    await hostWith(store, SEA).create(WORD_GAME);
    await hostWith(store, dictionaryOf("sea.txt", "boat - it sails", "moat - a ditch")).create(WORD_GAME);
    expect((await hostWith(store, FRUIT).word("boat", SEA.id)).definition).toEqual({ meaning: "it sails" });
  });

  it("is dropped from a device once no running or recent game has it", async () => {
    const store = new MemoryStore();
    await hostWith(store, SEA).create(WORD_GAME);
    const { id } = await hostWith(store, FRUIT).create(WORD_GAME);
    await hostWith(store, FRUIT).remove(id);
    await hostWith(store, SPANISH).create(NOS);
    expect(await copiesIn(store)).toEqual(["sea.txt", "spanish.txt"]);
  });

  it("is kept again for a new game after another terminal has dropped it", async () => {
    const store = new MemoryStore();
    const host = hostWith(store, SEA);
    await host.remove((await host.create(WORD_GAME)).id);
    await hostWith(store, FRUIT).create(WORD_GAME);
    await host.create(WORD_GAME);
    expect(await copiesIn(store)).toEqual(["fruit.txt", "sea.txt"]);
  });

  it("is kept at the next move if it could not be at first", async () => {
    const store = new MemoryStore();
    const host = hostWith(store, SEA);
    const full = vi.spyOn(store, "addItems").mockRejectedValue(new Error("the disk is full"));
    const { id } = await host.create(WORD_GAME);
    expect(await copiesIn(store)).toEqual([]);
    full.mockRestore();
    await host.move(id, BOAT);
    expect(await copiesIn(store)).toEqual(["sea.txt"]);
  });

  it("needs no copy where the built-in list has only gained words", async () => {
    const first = { ...dictionaryOf("built-in", "boat"), id: "dc283734" };
    const { store, id } = await withoutCopy(first, WORD_GAME);
    const { view, notices } = await hostWith(store, dictionaryOf("built-in", "boat", "aunty")).move(id, BOAT);
    expect([view.scores, view.listChanged, notices]).toEqual([[6, 0], false, undefined]);
  });
});

describe("a game whose list is missing", () => {
  const RANKED = { game: "myscrabble", opponent: "easy", rack: false };

  it("stays ranked if it is only looked at, and its list is then loaded", async () => {
    const { store, id } = await withoutCopy(SEA, RANKED);
    const { notices } = await hostWith(store, FRUIT).open(id);
    const message = expect.stringMatching(/"sea\.txt".*"fruit\.txt", unranked/);
    expect(notices).toEqual([{ code: "other-word-list", message }]);
    await hostWith(store, SEA).open(id);
    const host = hostWith(store, FRUIT);
    expect([(await host.open(id)).notices, (await host.stats(id)).unranked]).toEqual([undefined, []]);
  });

  it("goes on unranked with a list of the same tiles, and keeps that from then on", async () => {
    const { store, id } = await withoutCopy(SEA, { ...WORD_GAME, ...RANKED });
    const { events } = await hostWith(store, FRUIT).move(id, { ...BOAT, letter: "G" });
    expect(events.slice(0, 2)).toMatchObject([{ type: "listChanged" }, { words: [{ word: "GOAT" }] }]);
    const host = hostWith(store, SEA);
    expect(await host.open(id)).toMatchObject({ view: { wordList: { name: "fruit.txt" } } });
    expect((await host.stats(id)).unranked).toContain("a change of word list");
  });

  it("names the list to load if the tiles differ, and can still be ended and reviewed", async () => {
    const { store, id } = await withoutCopy(SPANISH, NOS);
    const host = hostWith(store, FRUIT);
    const { notices } = await host.open(id);
    expect(notices).toMatchObject([
      { code: "missing-word-list", message: expect.stringContaining("spanish.txt") },
    ]);
    for (const call of [host.move(id, place("a", 1, 1)), host.hint(id)])
      expect((await refused(call, "missing-word-list")).message).toBe(notices[0].message);
    await hostWith(store, SPANISH).move(id, place("a", 1, 1));
    await host.move(id, { type: "quit" });
    const record = parseRecord(Buffer.from(formatRecord(await host.record(id))), "The file");
    expect(await reviewRecord(record, refereeWith(new MemoryStore(), FRUIT))).toMatchObject({
      steps: [{ play: { words: [{ word: "AÑOS" }] }, cost: 0 }],
      summary: [expect.not.stringContaining("mistake")],
      notices: [{ message: expect.stringContaining("Load that list") }],
    });
  });

  describe("and was saved with folded accents", () => {
    async function oldGame(...words) {
      const folded = parseDictionary(words.join("\n"), "spanish.txt", { language: "en" });
      const begun = await withoutCopy(folded, { ...NOS, board: NOS.board.with(0, ".OAT....") });
      const [{ time, event }] = (await begun.store.read(begun.id, 0)).entries;
      const { tiles: _tiles, ...old } = { ...event, wordList: { id: folded.id, name: folded.name } };
      const store = new MemoryStore();
      return { store, id: await created(store, "local", { entries: [{ time, event: old }] }) };
    }

    it("goes on as it was with the same file, and then without it, with no English meanings", async () => {
      const { store, id } = await oldGame("años", "caña", "cana", "boat");
      await hostWith(store, SPANISH).open(id);
      const host = hostWith(store, FRUIT);
      const { view, notices } = await host.move(id, place("a", 1, 2));
      expect([view.scores, view.listChanged, notices]).toEqual([[4, 0], false, undefined]);
      expect(await lookUpWord(host, view, "boat")).toMatchObject({ valid: true, definition: null });
    });

    it("goes on unranked if that file now gives other words", async () => {
      const { store, id } = await oldGame("años", "caña");
      const host = hostWith(store, SPANISH);
      expect((await host.open(id)).notices[0].message).toContain("has other words than when");
      expect((await host.move(id, place("b", 1, 1))).view).toMatchObject({
        scores: [6, 0],
        listChanged: true,
      });
      expect((await hostWith(store, FRUIT).move(id, place("a", 1, 2))).view.scores).toEqual([6, 4]);
    });

    it("is not judged in the words of another file", async () => {
      const { store, id } = await oldGame("años", "caña");
      await refused(hostWith(store, { ...SPANISH, name: "other.txt" }).hint(id), "missing-word-list");
      await hostWith(store, FRUIT).move(id, { type: "quit" });
      expect((await hostWith(store, FRUIT).review(id)).notices[0].message).toContain("Load that list");
    });
  });

  it("finds it again after its copy was damaged", async () => {
    const { store, id } = await withoutCopy(SPANISH, NOS);
    await store.addItems("device", "wordLists", [
      { key: SPANISH.id, value: { language: "es", meanings: [] } },
    ]);
    await refused(hostWith(store, FRUIT).move(id, place("a", 1, 1)), "missing-word-list");
    await hostWith(store, SPANISH).move(id, place("a", 1, 1));
    expect((await hostWith(store, FRUIT).open(id)).notices).toBeUndefined();
  });
});
