import { describe, expect, it } from "vitest";
import { addDays } from "./daily.ts";
import { summariseProgress, TREND_LENGTH } from "./progress.ts";

const TODAY = "2026-12-25";

let made = 0;

function game(changes = {}) {
  const date = new Date(Date.UTC(2026, 0, 1, 0, ++made)).toISOString();
  const usual = { game: "battleship", opponent: "normal", outcome: "won", ending: "finished", score: 50 };
  return { gameId: `game ${made}`, date, ...usual, ...changes };
}

function puzzle(daysAgo, changes = {}, firstTry = true) {
  const tried = { day: addDays(TODAY, -daysAgo), par: 44, firstTry, marks: [] };
  return game({ opponent: "none", puzzle: tried, ...changes });
}

const progressOf = (...results) => summariseProgress(results.toReversed(), TODAY, Date.parse(TODAY));

it("has nothing to tell before the first game", () => {
  expect(progressOf()).toEqual({
    today: TODAY,
    games: 0,
    streak: { days: 0, longest: 0 },
    puzzles: [
      { game: "battleship", result: null, kept: null },
      { game: "myscrabble", result: null, kept: null },
    ],
    records: [],
    trends: [],
    bestWords: [],
  });
});

describe("the streak", () => {
  it.each([
    [[2, 1, 0], 3, 3],
    [[2, 1], 2, 2],
    [[3, 2], 0, 2],
    [[6, 5, 4, 0], 1, 3],
  ])("with puzzles %j days ago is %i, and at best was %i", (daysAgo, days, longest) => {
    expect(progressOf(...daysAgo.map((ago) => puzzle(ago))).streak).toEqual({ days, longest });
  });

  it("goes on with either game, once a day", () => {
    const words = { game: "myscrabble" };
    expect(progressOf(puzzle(1), puzzle(0), puzzle(0, words), puzzle(2, words)).streak.days).toBe(3);
  });

  it("counts only a first try that was played out", () => {
    const givenUp = puzzle(1, { outcome: "lost", ending: "resigned" });
    const begun = puzzle(0, { outcome: "unfinished", ending: null });
    const progress = progressOf(givenUp, puzzle(1, {}, false), begun);
    expect(progress).toMatchObject({
      games: 2,
      streak: { days: 0 },
      puzzles: [{ result: begun }, { result: null }],
    });
  });
});

describe("a traveller's streak", () => {
  const on = (day, date) =>
    game({ date, puzzle: { day: `2027-01-${day}`, par: 44, firstTry: true, marks: [] } });
  const inLosAngeles = [on("09", "2027-01-10T05:00:00.000Z"), on("10", "2027-01-11T05:00:00.000Z")];
  const inSydney = on("12", "2027-01-11T21:00:00.000Z");
  const streakOn = (day, now, ...results) =>
    summariseProgress(results, `2027-01-${day}`, Date.parse(now)).streak.days;

  it("goes on where the calendar skips a day, or goes back one, in less than 24 hours", () => {
    expect(streakOn("12", "2027-01-11T20:00Z", ...inLosAngeles)).toBe(2);
    expect(streakOn("12", "2027-01-11T22:00Z", ...inLosAngeles, inSydney)).toBe(3);
    expect(streakOn("11", "2027-01-12T07:00Z", ...inLosAngeles, inSydney)).toBe(3);
  });

  it("ends when a whole day has passed, even if the last try is finished late", () => {
    expect(streakOn("12", "2027-01-12T08:00Z", ...inLosAngeles)).toBe(0);
    const late = [on("10", "2027-01-12T09:00:00.000Z"), on("12", "2027-01-12T09:10:00.000Z")];
    expect(streakOn("12", "2027-01-12T10:00Z", ...late)).toBe(1);
  });
});

it("lets no other device's first try push out one that was played further", () => {
  const [begun, givenUp] = [
    { outcome: "unfinished", ending: null },
    { outcome: "lost", ending: "resigned" },
  ];
  const tries = [puzzle(0, begun), puzzle(0, givenUp), puzzle(0)];
  expect(progressOf(...tries)).toMatchObject({ streak: { days: 1 }, puzzles: [{ result: tries[2] }, {}] });
  expect(progressOf(tries[0], tries[1]).puzzles[0].result).toBe(tries[1]);
});

it("counts no win and no draw for quitting, also in results that do not say who quit", () => {
  const quit = { game: "myscrabble", ending: "resigned" };
  const { records } = progressOf(
    ...["won", "draw", "lost"].map((outcome) => game({ ...quit, opponent: "expert", outcome })),
    game({ ...quit, opponent: "friend", cutShort: true }),
    game({ ...quit, opponent: "friend" }),
  );
  expect(records.map((record) => Object.values(record).join(" "))).toEqual([
    "myscrabble expert 0 1 0",
    "myscrabble friend 1 0 0",
  ]);
});

it("takes the earlier of two devices' first tries", () => {
  expect(progressOf(puzzle(0, { score: 55 }), puzzle(0, { score: 17 })).puzzles[0].result.score).toBe(55);
});

it("counts the games against each level, weakest first, and then against friends", () => {
  const { records } = progressOf(
    game({ opponent: "friend" }),
    game({ opponent: "expert", outcome: "lost" }),
    game({ game: "myscrabble", opponent: "easy", outcome: "draw" }),
    game({ opponent: "easy" }),
    game({ opponent: "expert" }),
    game({ opponent: "none" }),
  );
  expect(records.map((record) => Object.values(record).join(" "))).toEqual([
    "battleship easy 1 0 0",
    "battleship expert 1 1 0",
    "battleship friend 1 0 0",
    "myscrabble easy 0 0 1",
  ]);
});

it("charts games and puzzles apart, oldest first", () => {
  const { trends } = progressOf(
    game({ figure: 0.2 }),
    game(),
    puzzle(0, { figure: 0.5 }),
    game({ figure: 0.3 }),
  );
  expect(trends.map(({ puzzles, points }) => [puzzles, points.map(({ value }) => value)])).toEqual([
    [false, [0.2, 0.3]],
    [true, [0.5]],
  ]);
});

it("charts every one of 10,000 games in a few points", () => {
  const results = Array.from({ length: 10_000 }, (_, index) => game({ figure: index }));
  const [{ points }] = summariseProgress(results, TODAY, 0).trends;
  expect(points).toHaveLength(TREND_LENGTH);
  expect(points.reduce((sum, { games }) => sum + games, 0)).toBe(10_000);
  expect(points.at(-1)).toEqual({ date: results.at(-1).date, games: 334, value: 9832.5 });
});

it("lists each best word once, but none from a puzzle that was tried again", () => {
  const scoring = (...words) => ({
    game: "myscrabble",
    words: words.map((word) => ({ word, score: word.length })),
  });
  const first = game(scoring("BOAT", "BOATS"));
  const { bestWords } = progressOf(
    first,
    puzzle(0, scoring("BOATS", "FLOATS")),
    puzzle(0, scoring("JAZZIEST"), false),
  );
  expect(bestWords.map(({ word }) => word)).toEqual(["FLOATS", "BOATS", "BOAT"]);
  expect(bestWords[1].date).toBe(first.date);
});
