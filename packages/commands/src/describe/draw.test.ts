import { PRACTICE } from "@gridplay/core";
import { LocalHost, MemoryStore } from "@gridplay/host";
import { BOAT, testReferee, WORD_GAME } from "@gridplay/host/testing";
import { describe, expect, it } from "vitest";
import {
  ASCII,
  drawGame,
  drawReview,
  drawScores,
  fit,
  plainText,
  slice,
  span,
  statSheet,
  statusLegend,
  UNICODE,
  widthOf,
  wrap,
} from "../index.ts";

const host = new LocalHost(testReferee(new MemoryStore()));

it("charts no bar beside a time that is printed as 0:00", async () => {
  const stats = await host.stats((await host.create(WORD_GAME)).id);
  const sides = stats.sides.map((side, seat) => ({ ...side, time: 20 * seat }));
  expect(statSheet({ ...stats, sides, time: 20 }).rows.at(-1)).toEqual({
    label: "Time",
    texts: ["0:00", "0:00"],
    shares: [0, 0],
  });
});

describe("boards", () => {
  it("draws practice in boxes, with an X for a used cell and a red [X] for a hit", async () => {
    const { id } = await host.create({ game: "battleship", ...PRACTICE, seed: 1 });
    await host.move(id, { type: "shoot", at: "A1" });
    const lines = drawGame((await host.move(id, { type: "shoot", at: "G1" })).view, { glyphs: ASCII });
    expect(plainText(lines.slice(1, 5)).split("\n")).toEqual([
      "     A   B   C   D   E   F   G   H   I   J",
      "   +---+---+---+---+---+---+---+---+---+---+",
      " 1 | X | ~ | ~ | ~ | ~ | S |[X]| C | C | ~ |",
      "   +---+---+---+---+---+---+---+---+---+---+",
    ]);
    expect(lines[3].find(({ text }) => text === "[X]").ink).toBe("shipHit");
  });

  it.each([ASCII, UNICODE])("gives each of the seven statuses a symbol of its own", async (glyphs) => {
    const { view } = await host.create({ game: "battleship", map: "random" });
    expect(new Set(statusLegend(view, glyphs).map(([symbol]) => symbol.text)).size).toBe(7);
  });

  it("stacks two maps that do not fit side by side", async () => {
    const { view } = await host.create({ game: "battleship" });
    expect(Math.max(...drawGame(view).map(widthOf))).toBeGreaterThan(80);
    expect(Math.max(...drawGame(view, { width: 80 }).map(widthOf))).toBeLessThanOrEqual(80);
  });

  it("lights up a scored word without colour", async () => {
    const { view } = await host.move((await host.create(WORD_GAME)).id, BOAT);
    expect(plainText(drawGame(view))).toContain(" 1 │*T*│*A*│*O*│[B]│   │");
  });

  it("lines up the scores after any names", async () => {
    const { view } = await host.create({ ...WORD_GAME, names: ["李明😀", "{red-fg}<b>"] });
    const [first, second] = drawScores(view);
    expect(widthOf(first)).toBe(widthOf(second));
  });

  it("draws a review with every move, the chart and the summary", async () => {
    const { id } = await host.create(WORD_GAME);
    await host.move(id, { type: "place", letter: "Z", x: 8, y: 8 });
    await host.move(id, BOAT);
    await host.move(id, { type: "quit" });
    const review = await host.review(id);
    const text = plainText(drawReview(review));
    expect(text).toMatch(/1\. +Player 1 +Z 88 +[BCM] 41, [BCM]OAT 6 +[BCM] 41, [BCM]OAT 6 +costly/);
    expect(text).toContain("points scored");
    expect(text).toContain(review.summary[0]);
  });
});

describe("lines", () => {
  it("never cuts a wide character in half", () => {
    expect(plainText([slice([span("a李明b")], 2, 6)])).toBe(" 明b");
    expect(widthOf(fit([span("李明李")], 5))).toBe(5);
  });

  it("wraps between words, keeps their inks, and splits only a word that is too long", () => {
    const lines = wrap([span("one "), span("two", "code"), span(", three abcdefghijk")], 8);
    expect(plainText(lines).split("\n")).toEqual(["one two,", "three", "abcdefgh", "ijk"]);
    expect(lines[0].find(({ text }) => text === "two").ink).toBe("code");
  });
});
