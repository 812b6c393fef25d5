import { allCells, createRandom, viewOf } from "@gridplay/core";
import { describe, expect, it } from "vitest";
import { cellsMarked, evidenceFrom, evidenceOf } from "../evidence.ts";
import { allLayouts, answerOf, chancesIn, gameAt, shuffled, viewsOfGame, widestGap } from "../testing.ts";
import { chancesOf } from "./chances.ts";
import { countLayouts } from "./counting.ts";
import { createSampler } from "./sampling.ts";

const CLASSIC = [5, 4, 3, 3, 2];

/** Random shots at a random layout. After each, the evidence, and the odds in the layouts that answer alike. */
function* positions(size, lengths, everyLayout, showsSunk, touch, random) {
  const truth = random.pick(everyLayout);
  const [shots, reports] = [[], []];
  let layouts = everyLayout;
  // Ships' cells come up twice, so that wounds and wrecks pile up before the map is used up.
  for (const cell of new Set(shuffled([...allCells(size), ...truth.flatMap(({ cells }) => cells)], random))) {
    shots.push(cell);
    const seen = answerOf(truth, shots, showsSunk);
    reports.push(seen);
    layouts = layouts.filter((layout) => {
      const { isHit, ship, position } = answerOf(layout, shots, showsSunk);
      return isHit === seen.isHit && ship === seen.ship && position === seen.position;
    });
    const covering = new Float64Array(size * size);
    for (const layout of layouts) for (const { cells } of layout) for (const part of cells) covering[part]++;
    const truly = chancesIn({ layouts: layouts.length, covering }, shots);
    yield { evidence: evidenceFrom(size, lengths, reports, touch), shots, truly };
  }
}

describe("counting", () => {
  it("finds 53,624 layouts of ships 4, 3 and 2 long on 6 by 6", () => {
    expect(countLayouts(evidenceFrom(6, [4, 3, 2], []), Infinity).layouts).toBe(53_624);
  });

  it("gives up when its steps are used up", () => {
    expect(countLayouts(evidenceFrom(10, CLASSIC, []), 100)).toBeUndefined();
  });
});

describe.each([
  [5, [4, 3, 2], true],
  [4, [3, 3, 2, 2], true],
  [4, [4, 2, 2, 2], true],
  [6, [4, 3, 2], false],
  [5, [3, 3, 2, 2], false],
  [5, [3, 2, 1, 1], false],
  [4, [2, 1, 1, 1], false],
])("on a map of size %i with ships %j (touching: %s)", (size, lengths, touch) => {
  const everyLayout = allLayouts(size, lengths, touch);

  it.each([
    ["shown", true],
    ["only named", false],
  ])("counts and samples what brute force finds, with sunk ships %s", (name, showsSunk) => {
    const random = createRandom("brute force", name);
    let doubtfulWrecks = 0;
    for (let game = 0; game < 10; game++) {
      for (const { evidence, shots, truly } of positions(
        size,
        lengths,
        everyLayout,
        showsSunk,
        touch,
        random,
      )) {
        doubtfulWrecks += evidence.wrecks.length;
        expect(widestGap(chancesIn(countLayouts(evidence, Infinity), shots), truly)).toBeLessThan(1e-12);
        if (game >= 3 || shots.length % 3 !== 0) continue;
        const sample = createSampler(evidence, random)(10_000, Infinity);
        expect(widestGap(chancesIn(sample, shots), truly)).toBeLessThan(0.02);
      }
    }
    expect(doubtfulWrecks > 0).toBe(touch && !showsSunk);
  });
});

describe("chancesOf", () => {
  it("reads the order of hits and sinkings under classic rules", () => {
    const ships = "destroyer a1 h, cruiser a3 v, carrier f1 h, battleship e1 h, submarine b6 v";
    const woundsAfter = (shots) =>
      cellsMarked(evidenceOf(viewOf(gameAt({ rules: "classic", size: 6 }, ships, shots), 0)), "wound");
    // The destroyer sinks at a2 both times. Only if a3 was hit before that may it have lain on a2 and a3.
    expect(woundsAfter("a1 a2 a3")).toEqual([2]);
    expect(woundsAfter("a1 a3 a2")).toEqual([0, 1, 2]);
  });

  it.each(["classic", "standard"])("is exact late in a %s game, whatever the random source", (rules) => {
    const evidence = evidenceOf(viewsOfGame({ rules }, "hard", "late").at(-5));
    const chances = chancesOf(evidence, createRandom("one"));
    expect(chances.method).toBe("exact");
    expect(chancesOf(evidence, createRandom("another"))).toEqual(chances);
  });
});
