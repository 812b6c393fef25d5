import { describe, expect, it } from "vitest";
import { allowHint } from "../common/moves.ts";
import { rankedTables, withTableFirst } from "../common/reports.ts";
import { statsOf } from "../game.ts";
import { battle, TestGame } from "../testing.ts";
import { createBattleship } from "./state.ts";
import { BATTLESHIP_SCORING } from "./stats.ts";

const { rankings, entry } = BATTLESHIP_SCORING.highScores;
const FLEET = "a1 a2 a3 a4 a5 c1 c2 e1 e2 e3";
const LEAGUE = { rules: "standard", size: 6, map: "square", opponent: "normal", touch: true };

describe("a high score", () => {
  const stamp = { gameId: "id", date: "2026-01-01" };
  const statsFor = ({ events }) =>
    statsOf(
      events.map((event, index) => ({ time: index * 1000, event })),
      0,
    );
  const scoreOf = (game) => entry(game.state, statsFor(game), stamp);

  it("gives a won game its figures and settings", () => {
    const game = battle();
    game.shoot(0, "f6");
    game.shoot(1, "f6");
    game.shoot(0, FLEET);
    const figures = { won: true, shots: 11, hits: 10, accuracy: 10 / 11, time: 13_000 };
    expect(scoreOf(game)).toEqual({ ...stamp, settings: LEAGUE, ...figures });
  });

  it("counts a game that was lost to the last ship, but not one that was given up", () => {
    const [lost, resigned] = [battle(), battle()];
    lost.shoot(0, "a1 f6");
    lost.shoot(1, FLEET);
    resigned.play(0, { type: "resign" });
    expect([scoreOf(lost), scoreOf(resigned)]).toMatchObject([{ won: false, accuracy: 0.5 }, undefined]);
  });

  it.each([
    ["open ships", { open: true }],
    ["a friend as the opponent", { opponent: "friend" }],
    ["a hint", {}],
  ])("does not rank a game that had %s, and says so", (reason, options) => {
    const game = battle(options);
    if (reason === "a hint") game.add(allowHint(game.state, 0));
    game.shoot(0, FLEET);
    expect([scoreOf(game), statsFor(game).unranked]).toEqual([undefined, [reason]]);
  });

  it("gives every reason why a game is unranked", () => {
    const game = new TestGame(createBattleship({ opponent: "none" }, { seed: "7", seeded: true }));
    expect(statsFor(game).unranked).toEqual(["no opponent", "a seed"]);
  });
});

describe("the tables of high scores", () => {
  const rankScores = (scores, by) => rankedTables(scores, rankings[by]);
  const score = (gameId, day, figures = {}) => ({
    gameId,
    settings: LEAGUE,
    date: new Date(Date.UTC(2026, 0, day)).toISOString(),
    ...{ won: true, shots: 20, accuracy: 0.5, time: 60_000, ...figures },
  });
  const idsBy = (scores, by) =>
    rankScores(scores, by).map((table) => table.scores.map(({ gameId }) => gameId));

  it.each([
    ["time", ["quick", "plain", "thrifty"]],
    ["shots", ["thrifty", "plain", "quick"]],
    ["accuracy", ["lost", "thrifty", "plain", "quick"]],
  ])("ranks by %s, the best first", (by, ids) => {
    const scores = [
      score("plain", 1),
      score("quick", 2, { time: 9000, shots: 30, accuracy: 1 / 3 }),
      score("thrifty", 3, { time: 100_000, shots: 15, accuracy: 2 / 3 }),
      score("lost", 4, { won: false, time: 1, shots: 3, accuracy: 0.667 }),
    ];
    expect(idsBy(scores, by)).toEqual([ids]);
  });

  it("keeps the ten best, and of equal games the earlier first", () => {
    const scores = Array.from({ length: 12 }, (_, day) => score(day, day + 1));
    expect(idsBy(scores.toReversed(), "time")).toEqual([[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]]);
  });

  it.each([{ rules: "classic" }, { size: 7 }, { map: "random" }, { opponent: "hard" }])(
    "keeps a table of its own for %j, and can put either first",
    (change) => {
      const scores = [score("old", 1), score("new", 2, { settings: { ...LEAGUE, ...change } })];
      expect(idsBy(scores, "shots")).toEqual([["new"], ["old"]]);
      const tables = rankScores(scores, "shots");
      expect(withTableFirst(tables, LEAGUE)).toEqual(tables.toReversed());
    },
  );

  it("has no record, rather than a record of 0, before a game is won", () => {
    const tables = rankScores([score("lost", 1, { won: false })], "time");
    expect(withTableFirst(tables, LEAGUE)).toEqual([{ settings: LEAGUE, scores: [] }]);
  });
});
