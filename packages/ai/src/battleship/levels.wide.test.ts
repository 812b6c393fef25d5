import { ALL_LEVELS, BATTLESHIP_SETTINGS, createBattleship } from "@gridplay/core";
import { expect, it } from "vitest";
import { playBattleshipGame } from "../arena.ts";
import { shotsInContest } from "./testing.ts";

const CLASSIC = { rules: "classic", size: 10 };

const [rules, size, map] = ["rules", "size", "map"].map((key) => BATTLESHIP_SETTINGS[key].values);
const everySetting = rules
  .flatMap((rules) => [true, false].map((touch) => ({ rules, touch })))
  .flatMap((way) =>
    size.flatMap((size) => map.map((map) => ({ ...way, size, map, letters: size % 2 ? "rows" : "columns" }))),
  )
  .filter((settings) => createBattleship(settings, { seed: "any", seeded: true }).ok);

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const meanShots = async (contest, games) => mean(await shotsInContest({ ...contest, seed: "ladder" }, games));

it.each(ALL_LEVELS)(
  "%s lays out a fleet and plays to the end on every size, rule set and map",
  async (level) => {
    const winners = new Set();
    for (const [index, settings] of everySetting.entries()) {
      const { end } = await playBattleshipGame({ settings, player: level, vs: level, seed: "legal" }, index);
      expect(end.ending).toBe("finished");
      winners.add(end.winner);
    }
    expect(winners).toEqual(new Set([0, 1]));
  },
);

it.each([{ rules: "classic" }, { rules: "classic", touch: false }, { rules: "salvo" }, { rules: "paper" }])(
  "hard needs fewer shots than normal, and normal fewer than easy, under %j",
  async (settings) => {
    const [easy, normal, hard] = await Promise.all(
      ["easy", "normal", "hard"].map((player) => meanShots({ settings, player }, 60)),
    );
    expect(hard).toBeLessThan(normal);
    expect(normal).toBeLessThan(easy);
  },
);

it("nemesis sinks fleets like people's sooner than normal does", async () => {
  const [nemesis, normal] = await Promise.all(
    ["nemesis", "normal"].map((player) => meanShots({ settings: CLASSIC, player, habit: "people" }, 14)),
  );
  expect(nemesis).toBeLessThan(normal - 3);
});

it("nemesis learns a player who keeps to the rim", async () => {
  const contest = { settings: CLASSIC, player: "nemesis", habit: "rim", seed: "run", runLength: 10 };
  expect(mean((await shotsInContest(contest, 10)).slice(3))).toBeLessThan(30);
});

it.each([{ rules: "salvo" }, { rules: "paper" }, { rules: "classic", touch: false }])(
  "nemesis learns a fleet that comes back under %o",
  async (settings) => {
    const contest = { settings, player: "nemesis", habit: "same", seed: "rules", runLength: 4 };
    const [first, , , last] = await shotsInContest(contest, 4);
    expect(first).toBeGreaterThan(25);
    expect(last).toBeLessThanOrEqual(20);
  },
);
