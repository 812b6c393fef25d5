import { createRandom, drawFleet, formatCell, MEMORY_LENGTH, viewOf } from "@gridplay/core";
import { describe, expect, it } from "vitest";
import { chooseBattleshipMove } from "../moves.ts";
import { CONTACTS, positionAt, sumByCell } from "../positions.ts";
import { answerOf, gameAt, shotsInContest } from "../testing.ts";
import { beliefOf } from "./belief.ts";
import { learnedFrom } from "./learned.ts";
import { fleetAndSearchOf } from "./memory.ts";
import { hideFrom, imageOf, SYMMETRIES } from "./own-habits.ts";
import { drawHabitFleet, isOnRim, peoplesShare } from "./people.ts";
import { nemesisShots, positionChances } from "./shots.ts";

const CLASSIC = { rules: "classic", size: 10, letters: "rows" };
const MAP = { settings: CLASSIC, land: [], ships: [] };
const SETUP = { size: 10, lengths: [5, 4, 3, 3, 2], mayTouch: true };

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function fleetsOf(habit, count, seed = "fleets") {
  const random = createRandom(seed, habit);
  const draw = () => (habit === "even" ? drawFleet(MAP, random) : drawHabitFleet(habit, MAP, random));
  return Array.from({ length: count }, () => draw().map(({ cells }) => cells));
}

const memoryOf = (fleets, search = []) =>
  fleets.map((ships) => ({ size: 10, mayTouch: true, ships, search }));
const reportsOn = (fleet, shots) => {
  const layout = fleet.map((cells) => positionAt(cells, 10));
  return shots.map((_, shot) => answerOf(layout, shots.slice(0, shot + 1), false));
};
const heatOf = (memory, reports = []) =>
  sumByCell(positionChances(SETUP, beliefOf(memory, SETUP), reports), 10);
const rimShareOf = (heat) =>
  heat.filter((_, cell) => isOnRim(cell, 10)).reduce((sum, chance) => sum + chance) / 17;

function hasContact(fleet, contact) {
  const ships = fleet.map((cells) => positionAt(cells, 10));
  return ships.some(({ contacts }) => ships.some(({ id }) => contacts[id] === contact));
}

describe("the arena's fleets", () => {
  it("like people's match the survey, and about half have two ships side by side", () => {
    const fleets = fleetsOf("people", 600);
    const cells = fleets.flat(2);
    for (const cell of [0, 2, 11, 14, 33, 44]) {
      const images = new Set(SYMMETRIES.map((symmetry) => imageOf(cell, symmetry, 10)));
      const share = cells.filter((each) => images.has(each)).length / images.size / fleets.length;
      expect(Math.abs(share - peoplesShare(cell))).toBeLessThan(0.025);
    }
    expect(mean(fleets.map((fleet) => Number(hasContact(fleet, CONTACTS.side))))).toBeCloseTo(0.47, 1);
  });

  it("keep to their habits", () => {
    expect(
      fleetsOf("rim", 20)
        .flat(2)
        .filter((cell) => !isOnRim(cell, 10)),
    ).toEqual([]);
    expect(
      fleetsOf("apart", 20).filter(
        (fleet) => hasContact(fleet, CONTACTS.side) || hasContact(fleet, CONTACTS.corner),
      ),
    ).toEqual([]);
  });
});

describe("nemesis", () => {
  it("expects at a first meeting what people do, and not an even draw's 29% on the rim", () => {
    expect(rimShareOf(heatOf([]))).toBeCloseTo(0.38, 1);
  });

  it("turns to the rim within a game, once it has sunk three ships there", () => {
    const fleet = [
      [1, 2, 3, 4, 5],
      [20, 30, 40, 50],
      [93, 94, 95],
      [39, 49, 59],
      [97, 98],
    ];
    const shots = [44, 55, 33, 66, 36, 63, 27, 72, ...fleet.slice(0, 3).flat()];
    const reports = reportsOn(fleet, shots);
    const [all, missesOnly] = [reports, reports.slice(0, 8)].map((seen) => heatOf([], seen));
    expect(all[49] / all[47]).toBeGreaterThan((1.5 * missesOnly[49]) / missesOnly[47]);
  });

  it("learns one fleet that comes again and again", async () => {
    const contest = { settings: CLASSIC, player: "nemesis", habit: "same", seed: "run", runLength: 5 };
    expect((await shotsInContest(contest, 5)).slice(3)).toEqual([17, 17]);
  });

  it("knows a fleet again when it is turned or mirrored", () => {
    const [fleet] = fleetsOf("people", 1);
    const image = (symmetry) => fleet.map((cells) => cells.map((cell) => imageOf(cell, symmetry, 10)));
    const [carrier, ...others] = image(6);
    const reports = reportsOn(image(6), carrier);
    const heat = heatOf(memoryOf([0, 1, 5].map(image)), reports);
    expect(Math.min(...others.flat().map((cell) => heat[cell]))).toBeGreaterThan(0.9);
  });

  it("learns that a player's ships never touch", () => {
    const sunk = reportsOn([[44, 45]], [44, 45]);
    const [stranger, known] = [[], memoryOf(fleetsOf("apart", 10))].map((memory) => heatOf(memory, sunk)[34]);
    expect(known).toBeLessThan(stranger / 5);
  });

  it("learns a part of the map that no common habit has", () => {
    const left = fleetsOf("even", 300).filter((fleet) => fleet.flat().every((cell) => cell % 10 < 7));
    const heat = heatOf(memoryOf(left));
    expect(heat[41]).toBeGreaterThan(3 * heat[48]);
  });

  it.each([
    ["the rim", fleetsOf("rim", 20)],
    ["one fleet", Array(20).fill(fleetsOf("people", 1, "one")[0])],
  ])("is not misled five games after a player has given up %s", (_, before) => {
    const [first, now] = [[], memoryOf([...before, ...fleetsOf("people", 5)])].map((memory) =>
      heatOf(memory),
    );
    expect(mean([...now].map((chance, cell) => Math.abs(chance - first[cell])))).toBeLessThan(0.025);
  });

  it("looks no further back than its memory is long", () => {
    const recent = memoryOf(fleetsOf("people", MEMORY_LENGTH));
    expect(heatOf([...memoryOf(fleetsOf("rim", 5)), ...recent])).toEqual(heatOf(recent));
  });

  it("hides away from a player's first shots, in a different fleet each time", () => {
    const opening = [0, 11, 22, 33, 44, 55, 66, 77, 88, 99];
    const random = createRandom("hiding");
    const [stranger, known] = [[], memoryOf(fleetsOf("people", 4), opening)].map((memory) =>
      Array.from({ length: 30 }, () => hideFrom(memory, MAP, random).flatMap(({ cells }) => cells)),
    );
    const found = (fleets) => fleets.flat().filter((cell) => opening.includes(cell)).length;
    expect(found(known)).toBeLessThan(found(stranger) / 10);
    expect(new Set(known.map(String)).size).toBe(30);
  });

  it("takes a shot beside a hit for a chase, and not for part of a search", () => {
    const game = gameAt({ size: 6 }, "carrier f1 h, cruiser c3 h, destroyer b3 h", "a1 c3 d3 c4 e6");
    expect(fleetAndSearchOf(viewOf(game, 0)).search).toEqual([0, 14, 29]);
  });

  it.each([false, true])(
    "moves alike, with a memory, in games that differ only in secrets (open: %s)",
    (open) => {
      const [one, other] = [
        "carrier f1 h, cruiser c3 h, destroyer b3 h",
        "carrier a1 v, cruiser c3 v, destroyer a6 v",
      ].map((ships) => gameAt({ size: 6, open }, ships, "a2 e5 c3"));
      const memory = Array(3).fill(fleetAndSearchOf(viewOf(one, 1)));
      const movesIn = (state) =>
        [1, 2, 3].map((seed) =>
          chooseBattleshipMove(viewOf(state, 0), "nemesis", createRandom("same", seed), memory),
        );
      expect(movesIn({ ...other, seed: "another secret" })).toEqual(movesIn(one));
    },
  );

  it("spreads a salvo, so that no two shots look for the same small ship", () => {
    const view = viewOf(gameAt({ size: 6 }, "carrier f1 h, cruiser c3 h, destroyer b3 h"), 0);
    const salvo = nemesisShots(view, 4, createRandom("salvo"), []);
    expect(salvo).toHaveLength(4);
    expect(salvo.filter((cell) => positionAt([cell, cell + 1], 6) && salvo.includes(cell + 1))).toEqual([]);
    expect(salvo.filter((cell) => salvo.includes(cell + 6))).toEqual([]);
  });
});

describe("what nemesis says that it has learned", () => {
  it("has the chances that it plays by, and the share of them on the rim", () => {
    const memory = memoryOf(fleetsOf("rim", 6));
    const { games, heat, sentences } = learnedFrom(memory, "rows");
    expect(games).toBe(6);
    expect(heat.flat()).toEqual([...heatOf(memory)].map((chance) => expect.closeTo(chance, 2)));
    const share = Math.round(100 * rimShareOf(heatOf(memory)));
    expect(sentences).toEqual([expect.stringContaining(`${share}% of your next fleet on the rim`)]);
  });

  it.each([
    ["apart", /side by side in \d% /],
    ["even", /side by side in [678]\d% /],
  ])("tells how often the ships of %s fleets touch", (habit, expected) => {
    expect(learnedFrom(memoryOf(fleetsOf(habit, 20)), "rows").sentences[0]).toMatch(expected);
  });

  it.each(["rows", "columns"])("names the first shots as a player with letters on %s does", (letters) => {
    const [a, b, c] = [12, 47, 80].map((cell) => formatCell(cell, { size: 10, letters }));
    const { sentences } = learnedFrom(memoryOf(fleetsOf("people", 2), [12, 47, 80, 5]), letters);
    expect(sentences[1]).toContain(`${a}, ${b} and ${c}`);
  });
});
