import { describe, expect, it, vi } from "vitest";
import { keptSettings } from "./battleship/settings.ts";
import { allowHint, markRestored } from "./common/moves.ts";
import { addDays, checkDay, daysUnderWay, localDay, parseDay } from "./daily.ts";
import { seenBy, spectatorViewOf, statsOf, unrankedReasons } from "./game.ts";
import { GAMES, rulesOf } from "./games.ts";
import { resultOf } from "./progress.ts";
import { battle, boardOf, myScrabble, refusal, TestGame } from "./testing.ts";
import { verifyEvent } from "./verify.ts";

it("counts days across the ends of months and years", () => {
  expect([addDays("2026-12-31", 1), addDays("2028-03-01", -1)]).toEqual(["2027-01-01", "2028-02-29"]);
});

it.each([
  "2026-02-30",
  "2026-13-01",
  "2026-1-1",
  "25/12/2026",
  "today",
  "",
  "1999-12-31",
  "2026-12-25T00:00",
  "2026-12-25\n",
])("refuses %j as a day", (text) => {
  expect(parseDay(text)).toEqual(refusal("bad-settings", "such as 2026-12-25"));
});

it.each([
  ["2026-12-25T09:59Z", "2026-12-24", "2026-12-25"],
  ["2026-12-25T10:00Z", "2026-12-24", "2026-12-26"],
  ["2026-12-25T12:00Z", "2026-12-25", "2026-12-26"],
])("at %s it is from %s to %s somewhere", (moment, first, last) => {
  const now = Date.parse(moment);
  expect(daysUnderWay(now)).toEqual({ first, last });
  expect(checkDay(last, now)).toEqual({ ok: true, value: last });
  expect(checkDay(addDays(last, 1), now)).toEqual(refusal("bad-settings", "has not begun"));
});

it.each([
  [-13 * 60, "2026-12-26"],
  [0, "2026-12-25"],
  [12 * 60, "2026-12-24"],
])("takes the day from the device's zone, %i minutes behind Greenwich", (minutes, day) => {
  const zone = vi.spyOn(Date.prototype, "getTimezoneOffset").mockReturnValue(minutes);
  expect(localDay(Date.parse("2026-12-25T11:30Z"))).toBe(day);
  zone.mockRestore();
});

const DAY = "2026-12-25";
const STAMP = { gameId: "id", date: "2026-12-25T12:00:00.000Z" };
const PUZZLES = {
  battleship: {
    game: "battleship",
    par: 44,
    ships: ["aircraft carrier", "battleship", "cruiser", "submarine", "destroyer"].map((ship, row) => ({
      ship,
      at: `${"abcde"[row]}1`,
      orientation: "horizontal",
      tags: [],
    })),
  },
  myscrabble: {
    game: "myscrabble",
    par: 6,
    board: boardOf(".OAT"),
    rack: "BCDEFGH",
    line: [
      { seat: 0, letter: "B", x: 1, y: 1, score: 6, words: [{ word: "BOAT", direction: "right", score: 6 }] },
    ],
  },
};
const FLEET = "a1 a2 a3 a4 a5 b1 b2 b3 b4 c1 c2 c3 d1 d2 d3 e1 e2";

function opening(game, options = {}, origin = {}) {
  const attempt = { puzzle: PUZZLES[game], firstTry: true };
  const words = { id: "id", name: "built-in" };
  return rulesOf(game).create(
    { daily: DAY, ...options },
    { seed: "s", seeded: false, attempt, ...origin },
    words,
  );
}

const puzzle = (game, options) => new TestGame(opening(game, options));

/** Plays letters down the first column. */
function place(game, letters) {
  for (const letter of letters) game.play(0, { type: "place", letter, x: 1, y: game.state.moves.length + 1 });
}

function solved(name) {
  const game = puzzle(name);
  if (name === "battleship") game.shoot(0, `j10 ${FLEET}`);
  else place(game, "BCDEFGH");
  return game;
}

describe.each(GAMES)("a puzzle of %s", (name) => {
  it("begins at once, with its par in view", () => {
    expect(puzzle(name).view()).toMatchObject({
      phase: "playing",
      turn: 0,
      settings: { daily: DAY, opponent: "none" },
      puzzle: { par: PUZZLES[name].par, firstTry: true },
    });
  });

  it("refuses a seed, a bad day, and a host without the puzzle", () => {
    expect(opening(name, {}, { seeded: true })).toEqual(refusal("bad-settings", "leave seed out"));
    expect(opening(name, { daily: "2026-02-30" })).toEqual(refusal("bad-settings", "is not a day"));
    expect(opening(name, {}, { attempt: undefined })).toEqual(
      refusal("bad-settings", "no daily puzzles here"),
    );
  });

  it("has no rematch and sets no high score", () => {
    const game = solved(name);
    const rules = rulesOf(name);
    expect(game.view()).toMatchObject({ phase: "ended", ending: "finished", winner: 0 });
    expect(game.ask(0, { type: "rematch" })).toEqual(refusal("wrong-phase", "no rematch"));
    expect(game.ask(0, rules.giveUp)).toEqual(refusal("wrong-phase", "The puzzle is over."));
    expect(
      rules.highScores.entry(
        game.state,
        statsOf(
          game.events.map((event) => ({ time: 0, event })),
          0,
        ),
        STAMP,
      ),
    ).toBeUndefined();
  });

  it("leaves a result from its start, which owns up to any help", () => {
    const game = puzzle(name);
    expect(resultOf(game.state, 0, STAMP)).toMatchObject({
      outcome: "unfinished",
      puzzle: { day: DAY, marks: [] },
    });
    game.add(allowHint(game.state, 0));
    game.add({ ok: true, value: markRestored(game.state) });
    game.play(0, rulesOf(name).giveUp);
    const result = resultOf(game.state, 0, STAMP);
    expect(result).toMatchObject({
      outcome: "lost",
      ending: "resigned",
      puzzle: { marks: ["hint", "restored"] },
    });
    expect(result.figure).toBeUndefined();
  });

  it("is damaged if it has lost its par or its day", () => {
    const [created] = puzzle(name).events;
    expect(verifyEvent(undefined, [], created)).toEqual([]);
    expect(() => verifyEvent(undefined, [], { ...created, puzzle: undefined })).toThrow();
    for (const daily of [null, "2026-12-45"])
      expect(() =>
        verifyEvent(undefined, [], { ...created, settings: { ...created.settings, daily } }),
      ).toThrow();
  });
});

it.each([
  ["battleship", { rules: "salvo" }],
  ["battleship", { size: 8 }],
  ["battleship", { opponent: "friend" }],
  ["battleship", { open: true }],
  ["battleship", { touch: false }],
  ["myscrabble", { opponent: "easy" }],
  ["myscrabble", { rack: false }],
  ["myscrabble", { board: boardOf() }],
  ["myscrabble", { clock: 60 }],
])("a puzzle of %s refuses %j", (name, options) => {
  expect(opening(name, options)).toEqual(refusal("bad-settings", `leave ${Object.keys(options)} out`));
});

describe("a Battleship puzzle", () => {
  it("has the same fleet however its cells are named", () => {
    const gridOf = (letters) => {
      const game = puzzle("battleship", { letters, rules: "classic" });
      game.play(0, { type: "resign" });
      return game.view().enemy.grid;
    };
    expect(gridOf("columns")).toEqual(gridOf("rows"));
  });

  it("is followed by an ordinary game after init", () => {
    expect(keptSettings(puzzle("battleship").state.settings)).toEqual({ letters: "rows" });
  });
});

describe("a MyScrabble puzzle", () => {
  it("keeps the turn, draws no tiles, and takes letters back one by one", () => {
    const game = puzzle("myscrabble");
    place(game, "BC");
    expect(game.view()).toMatchObject({ turn: 0, racks: ["DEFGH", ""], scores: [6, 0] });
    game.play(0, { type: "undo" });
    expect(game.view()).toMatchObject({ turn: 0, racks: ["CDEFGH", ""], scores: [6, 0] });
    expect(resultOf(game.state, 0, STAMP).puzzle.marks).toEqual(["undo"]);
  });

  it("shows par's line to nobody until the end", () => {
    const game = puzzle("myscrabble");
    const known = [game.view(), spectatorViewOf(game.state), game.events.map((event) => seenBy(0, event))];
    expect(JSON.stringify(known)).not.toContain("BOAT");
    expect(solved("myscrabble").view().puzzle.line).toEqual(PUZZLES.myscrabble.line);
  });

  it("is the only word game without an opponent", () => {
    expect(opening("myscrabble", { daily: null, opponent: "none" })).toEqual(
      refusal("bad-settings", "Only a puzzle"),
    );
  });
});

describe("a result", () => {
  it("has a battle's shots and accuracy, or a word game's points and words", () => {
    expect(resultOf(solved("battleship").state, 0, STAMP)).toMatchObject({ score: 18, figure: 17 / 18 });
    expect(resultOf(solved("myscrabble").state, 0, STAMP)).toEqual({
      ...STAMP,
      game: "myscrabble",
      opponent: "none",
      outcome: "won",
      ending: "finished",
      score: 6,
      figure: 6,
      words: [{ word: "BOAT", score: 6 }],
      puzzle: { day: DAY, par: 6, firstTry: true, marks: [] },
    });
  });

  it("is each seat's own, and comes only with the end", () => {
    const game = battle({ opponent: "friend" });
    expect(resultOf(game.state, 0, STAMP)).toBeUndefined();
    game.play(1, { type: "resign" });
    expect([0, 1].map((seat) => resultOf(game.state, seat, STAMP).outcome)).toEqual(["won", "lost"]);
  });

  it.each(["hotseat", "friend"])(
    "is not left by a game against %s that nobody here can have won",
    (opponent) => {
      const game = myScrabble({ opponent });
      game.play(0, { type: "quit" });
      expect(resultOf(game.state, 0, STAMP)).toBeUndefined();
    },
  );
});

it("a game that is restored in mid-play is unranked, and is marked only once", () => {
  for (const game of [battle(), myScrabble({ opponent: "easy" })]) {
    const [event] = markRestored(game.state);
    expect(verifyEvent(game.state, [], event)).toEqual([]);
    game.add({ ok: true, value: [event] });
    expect(unrankedReasons(game.state)).toEqual(["a return to an earlier save"]);
    expect(markRestored(game.state)).toEqual([]);
  }
});
