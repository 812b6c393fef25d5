import { ENGLISH_TILES } from "@gridplay/core";
import { HostError } from "@gridplay/protocol";
import { afterEach, describe, expect, it, vi } from "vitest";
import { Glossary, scoringPlayAt } from "./glossary.ts";

const GOOSE = { meaning: "a bird", partOfSpeech: "noun", base: "GOOSE" };
const GEESE = { word: "GEESE", grammar: "noun, from GOOSE", meaning: "a bird" };
const meanings = async (word) => ({ valid: true, definition: word === "GEESE" ? GOOSE : null });
const viewWith = (id) => ({ wordList: { id }, tiles: ENGLISH_TILES });
const gameWith = (word, whileOpen?) => ({ host: { word }, view: viewWith("birds"), whileOpen });

afterEach(() => vi.useRealTimers());

describe("a glossary", () => {
  it("fetches a word once however often it is drawn, and says when it has come", async () => {
    const [lookUp, onChange] = [vi.fn(meanings), vi.fn()];
    const glossary = new Glossary(gameWith(lookUp), onChange);
    expect([glossary.known(["GEESE"]), glossary.known(["GEESE"])]).toEqual([[], []]);
    await vi.waitFor(() => expect(onChange).toHaveBeenCalledOnce());
    expect(glossary.known(["GEESE"])).toEqual([GEESE]);
    expect(lookUp).toHaveBeenCalledOnce();
  });

  it("leaves out a word without a meaning", async () => {
    expect(await new Glossary(gameWith(meanings)).within(10_000, ["EUOI", "GEESE"])).toEqual([GEESE]);
  });

  it("gives a word of the next game the meaning that its own list has", async () => {
    const game = gameWith(async (_, list) => ({ valid: true, definition: { meaning: list } }));
    const glossary = new Glossary(game);
    expect(await glossary.within(10_000, ["GIFT"])).toMatchObject([{ meaning: "birds" }]);
    game.view = viewWith("poisons");
    expect(await glossary.within(10_000, ["GIFT"])).toMatchObject([{ meaning: "poisons" }]);
  });

  it("does not wait for ever for a meaning", async () => {
    const glossary = new Glossary(
      gameWith((word) => (word === "GEESE" ? meanings(word) : new Promise(() => {}))),
    );
    expect(await glossary.within(1, ["BOAT", "GEESE"])).toEqual([GEESE]);
  });

  it("leaves out a word that could not be looked up, and tries again when it is next wanted", async () => {
    const glossary = new Glossary(gameWith(vi.fn(meanings).mockRejectedValueOnce(new Error("offline"))));
    expect(await glossary.within(10_000, ["GEESE"])).toEqual([]);
    expect(await glossary.within(10_000, ["GEESE"])).toEqual([GEESE]);
  });

  it("asks a host that is away again by itself, until it is told to stop", async () => {
    vi.useFakeTimers();
    const lookUp = vi.fn(meanings).mockRejectedValueOnce(new HostError("unavailable", "No answer."));
    const stop = new AbortController();
    const glossary = new Glossary(gameWith(lookUp, stop.signal));
    glossary.known(["GEESE"]);
    await vi.advanceTimersByTimeAsync(1000);
    lookUp.mockRejectedValue(new HostError("unavailable", "No answer."));
    expect(glossary.known(["GEESE", "BOAT"])).toEqual([GEESE]);
    await vi.advanceTimersByTimeAsync(1000);
    stop.abort();
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe("pointing at a square", () => {
  const boat = { x: 4, y: 1, words: [{ word: "BOAT", direction: "left" }] };
  const blank = { x: 5, y: 1, words: [] };
  const stab = { x: 4, y: 4, words: [{ word: "STAB", direction: "up" }] };
  const raft = { x: 1, y: 4, words: [{ word: "RAFT", direction: "up" }] };
  it.each([
    ["the word that was scored there, though a later one crosses it", 4, 1, boat],
    ["the word that crosses it", 2, 1, boat],
    ["the later of two that cross it", 1, 1, raft],
    ["nothing where a letter scored nothing", 5, 1, undefined],
  ])("finds %s", (_, x, y, play) => {
    expect(scoringPlayAt([boat, blank, stab, raft], { x, y })).toBe(play);
  });
});
