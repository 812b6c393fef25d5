import { allCells, cellNamed, claimedCells, createRandom, viewOf } from "@gridplay/core";
import { describe, expect, it } from "vitest";
import { hintShot } from "../coach.ts";
import { cellsMarked, evidenceFrom, evidenceOf } from "../evidence.ts";
import { positionsOf } from "../positions.ts";
import { allLayouts, answerOf, chancesIn, gameAt, shuffled, viewsOfGame } from "../testing.ts";
import { chancesOf } from "./chances.ts";
import { countLayouts } from "./counting.ts";
import { Sampler, sampleLayouts } from "./sampling.ts";

const CLASSIC = [5, 4, 3, 3, 2];

const widestGap = (first, second) =>
  Math.max(...first.map((chance, cell) => Math.abs(chance - second[cell])));

/** Random shots at a random layout. After each, the evidence, and the odds in the layouts that answer alike. */
function* positions(size, lengths, everyLayout, showsSunk, touch, random) {
  const truth = random.pick(everyLayout);
  const [shots, reports] = [[], []];
  let layouts = everyLayout;
  // Ships' cells come up twice, so that wounds and wrecks pile up before the map is used up.
  for (const cell of new Set(shuffled([...allCells(size), ...truth.flat()], random))) {
    shots.push(cell);
    const seen = answerOf(truth, shots, showsSunk);
    reports.push(seen);
    layouts = layouts.filter((layout) => {
      const { isHit, ship, position } = answerOf(layout, shots, showsSunk);
      return isHit === seen.isHit && ship === seen.ship && position === seen.position;
    });
    const covering = new Float64Array(size * size);
    for (const layout of layouts)
      for (const position of layout) for (const part of position) covering[part]++;
    const truly = chancesIn({ layouts: layouts.length, covering }, shots);
    yield { evidence: evidenceFrom(size, lengths, reports, touch), shots, truly };
  }
}

/** Tries every place for each ship that would have answered the shots as they were answered. */
function oddsByBruteForce({ settings, fleet, enemy }) {
  const shots = enemy.shots.map((shot) => ({ ...shot, cell: cellNamed(shot.at, settings) }));
  const places = fleet.map(({ ship, length }) =>
    positionsOf(length, settings.size).filter((cells) =>
      shots
        .filter(({ cell }) => cells.includes(cell))
        .every((shot, hits) => (hits + 1 < length ? shot.result === "hit" : shot.ship === ship)),
    ),
  );
  const hits = shots.filter(({ result }) => result !== "miss").map(({ cell }) => cell);
  const tally = { layouts: 0, covering: new Float64Array(settings.size ** 2) };
  const place = (ship, from, covered, claimed) => {
    const room = fleet.slice(ship).reduce((sum, { length }) => sum + length, 0);
    const bare = hits.filter((cell) => !covered.includes(cell));
    if (bare.length > room || bare.some((cell) => claimed.includes(cell))) return;
    if (ship === fleet.length) {
      tally.layouts++;
      for (const cell of covered) tally.covering[cell]++;
      return;
    }
    places[ship].forEach((cells, index) => {
      if (index < from || cells.some((cell) => claimed.includes(cell))) return;
      const next = fleet[ship + 1]?.ship === fleet[ship].ship ? index + 1 : 0;
      place(ship + 1, next, [...covered, ...cells], [...claimed, ...claimedCells({ cells }, settings)]);
    });
  };
  place(0, 0, [], []);
  return chancesIn(
    tally,
    shots.map(({ cell }) => cell),
  );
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
        const sample =
          game === 0
            ? sampleLayouts(evidence, 10_000, Infinity, random)
            : new Sampler(evidence, random).grow(10_000, Infinity);
        expect(widestGap(chancesIn(sample, shots), truly)).toBeLessThan(0.02);
      }
    }
    expect(doubtfulWrecks > 0).toBe(touch && !showsSunk);
  });
});

describe.each([
  { rules: "standard", size: 6 },
  { rules: "standard", size: 7, touch: false },
  { rules: "classic", size: 7, touch: false },
  { rules: "salvo", size: 6 },
  { rules: "salvo", size: 7, touch: false },
  { rules: "paper" },
])("in a game of %j", (settings) => {
  it("a hint has the odds that brute force finds from the shots alone", () => {
    const views = viewsOfGame(settings, "normal", "whole game").slice(0, -1);
    const late = views.filter(
      ({ fleet, enemy }) => enemy.shots.length >= 3 * fleet.length + (fleet.length > 5 ? 20 : 0),
    );
    expect(late.length).toBeGreaterThan(1);
    for (const view of late) {
      const { odds, method } = hintShot(view, createRandom("hint"));
      expect(widestGap(odds.flat(), oddsByBruteForce(view))).toBeLessThan(method === "exact" ? 1e-4 : 0.02);
    }
  }, 60_000);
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

  it.each([
    ["classic", 8, 2],
    ["standard", 8, 9],
  ])(
    "samples to within a point of the exact odds: %s, size %i, %i shots",
    (rules, size, shots) => {
      const evidence = evidenceOf(viewsOfGame({ rules, size }, "easy", "sampling")[shots]);
      const { byCell, method } = chancesOf(evidence, createRandom("sample"));
      const struck = allCells(size).filter((cell) => evidence.marks[cell] !== "unshot");
      expect(method).toBe("sampled");
      expect(widestGap(byCell, chancesIn(countLayouts(evidence, Infinity), struck))).toBeLessThan(0.01);
    },
    60_000,
  );

  it.each(["classic", "standard"])("is exact late in a %s game, whatever the random source", (rules) => {
    const evidence = evidenceOf(viewsOfGame({ rules }, "hard", "late").at(-5));
    const chances = chancesOf(evidence, createRandom("one"));
    expect(chances.method).toBe("exact");
    expect(chancesOf(evidence, createRandom("another"))).toEqual(chances);
  });
});
