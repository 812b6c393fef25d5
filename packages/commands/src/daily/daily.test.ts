import { addDays } from "@gridplay/core";
import { dictionaryOf } from "@gridplay/host/testing";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import {
  describeEnd,
  describeGame,
  describePuzzles,
  describeTurn,
  drawGame,
  drawProgress,
  loadProgress,
  openPuzzle,
  parSteps,
  plainText,
  readDay,
  runCommand,
  shareLines,
  summarisePuzzles,
  UNICODE,
  widthOf,
} from "../index.ts";
import { newHost } from "../testing.ts";

const DAY = "2026-12-25";
const FLEET = "a1 a2 a3 a4 a5 b1 b2 b3 b4 c1 c2 c3 d1 d2 d3 e1 e2".split(" ");
const IDLE = ["d 18", "f 28", "h 38", "j 48", "k 58"];

const setDay = (day) => vi.setSystemTime(new Date(`${day}T12:00`));

beforeEach(() => setDay(DAY));
afterEach(() => vi.useRealTimers());

/** Opens today's puzzle, types some lines, and gives the last reply. */
async function play(host, name, ...lines) {
  let reply = { game: await openPuzzle(host, name) };
  for (const typed of lines) reply = await runCommand({ host, game: reply.game }, typed);
  return reply;
}

describe("a puzzle", () => {
  it("says what it asks, and then how it stands", async () => {
    const host = newHost();
    const { view } = (await play(host, "battleship")).game;
    expect(describeGame(view)).toMatchObject({
      title: "Battleship puzzle: 25 December 2026",
      status: "0 shots, par 18",
    });
    expect(describeTurn(view)).toBe("Sink the fleet in as few shots as you can. Par is 18.");
    expect(describeTurn((await play(host, "battleship", "j1")).game.view)).toBe("1 shot so far. Par is 18.");
  });

  it.each([
    ["battleship", FLEET, "won", "Sunk in 17 shots, 1 under par!"],
    ["battleship", ["j1", ...FLEET], "won", "Sunk in 18 shots, level with par!"],
    ["battleship", ["j1", "j2", ...FLEET], "draw", "Sunk in 19 shots, 1 over par."],
    ["battleship", ["j1", "resign"], "lost", "You gave up, at 1 shot."],
    ["myscrabble", ["a 88", "b 11", ...IDLE], "draw", "You scored 0 points, 6 short of par."],
  ])("of %s can end as %#", async (name, lines, outcome, headline) => {
    const { game, text } = await play(newHost(), name, ...lines);
    expect(describeEnd(game.view)).toMatchObject({ outcome, headline });
    expect(text).not.toContain("unranked");
  });

  it("has par on its scoreboard in place of an opponent", async () => {
    const text = plainText(drawGame((await play(newHost(), "myscrabble")).game.view));
    expect(text).toMatch(/Par +6$/);
  });

  it("is opened again where it was left, also after its end", async () => {
    const host = newHost();
    const { id } = (await play(host, "battleship", "resign")).game;
    expect((await openPuzzle(host, "battleship")).id).toBe(id);
  });

  it("is for fun once its first try has been deleted", async () => {
    const host = newHost();
    await host.remove((await openPuzzle(host, "battleship")).id);
    expect(describeTurn((await openPuzzle(host, "battleship")).view)).toContain("Just for fun.");
  });
});

describe("a day's entry", () => {
  /** Battleship's. */
  async function entry(host, day = DAY) {
    const [{ status, action }] = describePuzzles(await host.progress(day)).puzzles;
    return `${status} [${action}]`;
  }

  it.each([
    [["j1"], "Your first try is gone."],
    [FLEET, "17 shots, 1 under par."],
  ])("follows one try for fun after the first is deleted (%#)", async (lines, first) => {
    const host = newHost();
    await host.remove((await play(host, "battleship", ...lines)).game.id);
    expect(await entry(host)).toBe(`${first} Another try is just for fun. [Play for fun]`);
    await play(host, "battleship", "j2");
    expect(await entry(host)).toBe(`${first} For fun: under way. [Continue]`);
    const { game } = await play(host, "battleship", ...FLEET);
    expect(await entry(host)).toBe(`${first} For fun: 18 shots, level with par. [Look back]`);
    expect((await openPuzzle(host, "battleship")).id).toBe(game.id);
    expect(summarisePuzzles(await loadProgress(host))).toBe("1 to go");
  });

  it("does not promise a streak that deleted tries have lost", async () => {
    const host = newHost();
    await play(host, "battleship", ...FLEET);
    setDay(addDays(DAY, 1));
    for (const name of ["battleship", "myscrabble"]) await host.remove((await openPuzzle(host, name)).id);
    expect(describePuzzles(await loadProgress(host)).remark).toBe("Your streak is 1 day.");
  });

  it("keeps an earlier day's game", async () => {
    const [host, day] = [newHost(), addDays(DAY, -1)];
    expect(await entry(host, day)).toBe("Sink the fleet in as few shots as you can. [Play for fun]");
    const { id } = await openPuzzle(host, "battleship", day);
    expect(await entry(host, day)).toBe("For fun: under way. [Continue]");
    expect((await openPuzzle(host, "battleship", day)).id).toBe(id);
    expect(await entry(host)).toContain("[Play]");
  });

  it("stays with the first try when there are others", async () => {
    const host = newHost();
    const { id } = (await play(host, "battleship", ...FLEET)).game;
    await host.create({ game: "battleship", daily: DAY });
    expect(await entry(host)).toBe("17 shots, 1 under par. [Look back]");
    expect((await openPuzzle(host, "battleship")).id).toBe(id);
  });

  it.each(["nothing", "a deleted try"])("goes on with a restored try, where there was %s", async (before) => {
    const [there, here] = [newHost(), newHost()];
    if (before !== "nothing") await here.remove((await openPuzzle(here, "battleship")).id);
    vi.setSystemTime(Date.now() + 1000);
    await play(there, "battleship", "j1");
    await here.restore(await there.backup());
    expect(await entry(here)).toBe("Under way. Par is 18. [Continue]");
    await play(here, "battleship", ...FLEET);
    expect(await entry(here)).toMatch(/^18 shots, level with par, with a return.*Look back/);
  });
});

describe("daily", () => {
  it("goes from an ordinary game to the puzzle, and stays there", async () => {
    const host = newHost();
    const first = await runCommand({ host, game: await host.create({ game: "myscrabble" }) }, "daily");
    expect(first.game.view.puzzle).toEqual({ par: 6, firstTry: true });
    expect((await runCommand({ host, game: first.game }, "daily today")).game.id).toBe(first.game.id);
  });

  it.each([
    [["daily yesterday"], "2026-12-24"],
    [["resign", "daily"], DAY],
  ])("after %j is for fun", async (lines, day) => {
    const { view } = (await play(newHost(), "battleship", ...lines)).game;
    expect(view).toMatchObject({ phase: "playing", settings: { daily: day }, puzzle: { firstTry: false } });
  });

  it.each([
    ["2026-12-26", "26 December 2026 has not begun yet."],
    ["soon", "such as 2026-12-25"],
  ])("refuses %j", (text, message) => {
    expect(() => readDay(text)).toThrow(message);
  });
});

describe("share", () => {
  it("tells how each play went, and owns up to help", async () => {
    const { text } = await play(
      newHost(),
      "myscrabble",
      "k 88",
      "undo",
      "hint",
      "a 31",
      "b 11",
      ...IDLE,
      "share",
    );
    expect(text.split("\n")).toEqual([
      "Gridplay MyScrabble puzzle: 25 December 2026",
      "6 points, level with par, with a hint and an undo",
      "+......",
    ]);
  });

  it("has emoji in short rows, and no cell", async () => {
    const { game } = await play(newHost(), "battleship", "daily yesterday", "j1", ...FLEET);
    expect(shareLines(game.view, "emoji")).toEqual([
      "Gridplay Battleship puzzle: 24 December 2026",
      "18 shots, level with par, for fun",
      "🟦🟦🟦🟦🟦🟦🟦🟦🟦💥",
    ]);
  });

  const water = (count) =>
    Array.from({ length: count }, (_, index) => `${"fghij"[index % 5]}${1 + Math.floor(index / 5)}`);

  it.each([
    ["under par", FLEET, "........#*"],
    ["just over par", [...water(2), ...FLEET], "..........#"],
    ["twice par", [...water(19), ...FLEET], "..........xxxxxxxxx#"],
    ["given up", [...water(9), "resign"], "....!"],
    ["given up at once", ["resign"], "!"],
  ])("draws a hunt against par: %s", async (_, lines, track) => {
    expect(shareLines((await play(newHost(), "battleship", ...lines)).game.view).at(-1)).toBe(track);
  });

  it.each([
    ["battleship", [...water(9), ...FLEET], [...FLEET.slice(1), ...water(9), "a1"]],
    ["battleship", [...water(5), "resign"], [...FLEET.slice(0, 5), "resign"]],
    ["myscrabble", ["a 31", "b 11", ...IDLE], [...IDLE, "a 31", "b 11"]],
  ])("of %s does not tell which plays found something (%#)", async (name, ...tries) => {
    const [one, other] = await Promise.all(tries.map((lines) => play(newHost(), name, ...lines, "share")));
    expect(one.text).toMatch(/^Gridplay/);
    expect(one.text).toBe(other.text);
  });
});

describe("par", () => {
  it("keeps its line until the end", async () => {
    expect((await play(newHost(), "myscrabble", "par")).text).toBe(
      "Par is 6. Its line is shown once the puzzle has ended.",
    );
  });

  it("then has each step on the puzzle's own board, whatever was played", async () => {
    const steps = parSteps((await play(newHost(), "myscrabble", "k 11", "quit")).game.view);
    expect(steps.slice(0, 3).map(({ board, rack, total, text }) => [board[0], rack, total, text])).toEqual([
      [".O.T....", "ABDFHJK", 0, "A on 31: no word yet."],
      [".OAT....", "BDFHJK", 6, "B on 11: BOAT (right) for 6 points."],
      ["BOAT....", "DFHJK", 6, "D on 18: no word."],
    ]);
  });

  it("and define have the built-in words' meanings, whatever list is loaded", async () => {
    const [own, builtIn] = [
      dictionaryOf("own", "boot"),
      { ...dictionaryOf("built-in", "boat"), id: "built-in" },
    ];
    const host = newHost({ dictionary: async () => own, builtIn: async () => builtIn });
    expect((await play(host, "myscrabble", "define boat")).text).toContain("a small vessel");
    expect((await play(host, "myscrabble", "quit", "par")).text).toContain("BOAT (noun): a small vessel.");
  });
});

describe("progress", () => {
  it("says how to begin", async () => {
    const host = newHost();
    const { text } = await runCommand({ host, game: await host.create({ game: "battleship" }) }, "progress");
    expect(text).toMatch(/^You have not finished a game yet\. Play one of today's puzzles/);
    expect(summarisePuzzles(await loadProgress(host))).toBe("2 to play");
  });

  it("follows the streak from day to day", async () => {
    const host = newHost();
    const now = async () => describePuzzles(await loadProgress(host));
    for (const days of [0, 1]) {
      setDay(addDays(DAY, days));
      await play(host, "battleship", ...FLEET);
    }
    expect(summarisePuzzles(await loadProgress(host))).toBe("1 to go, 2 days in a row");
    expect((await now()).remark).toBe("Your streak is 2 days.");
    setDay(addDays(DAY, 2));
    expect((await now()).remark).toBe("Your streak is 2 days. Finish a puzzle today to keep it.");
    setDay(addDays(DAY, 3));
    expect((await now()).remark).toBe(
      "Finish a puzzle on its day to start a streak. Your longest was 2 days.",
    );
  });

  it("has the puzzles, the wins, the charts and the best words, at any width", async () => {
    const host = newHost();
    await play(host, "myscrabble", "a 31", "b 11", ...IDLE);
    await play(host, "battleship", "j1");
    const quitAgainst = async (request) => runCommand({ host, game: await host.create(request) }, "quit");
    expect((await quitAgainst({ game: "myscrabble", opponent: "easy" })).text).toContain(
      "counts no win or draw",
    );
    const { id } = await host.create({
      game: "myscrabble",
      opponent: "easy",
      board: ["Z.ZZZZZZ", ...Array(7).fill("ZZZZZZZZ")],
      rack: false,
    });
    await host.move(id, { type: "place", letter: "Z", x: 2, y: 1 });
    const progress = await loadProgress(host);
    expect(plainText(drawProgress(progress))).toMatchInlineSnapshot(`
      "Today's puzzles
      Battleship  Under way. Par is 18.
      MyScrabble  6 points, level with par.
      Your streak is 1 day.

      MyScrabble: wins
      easy  ················  0 won, 0 lost, 1 drawn

      MyScrabble: points
      So far 0. 1 game, 25 December 2026.

      MyScrabble puzzles: points
      So far 6. 1 puzzle, 25 December 2026.

      Best words
       6  BOAT (noun): a small vessel."
    `);
    expect(Math.max(...drawProgress(progress, UNICODE, 50).map(widthOf))).toBeLessThanOrEqual(50);
  });

  it("draws a chart once there are two figures", async () => {
    const host = newHost();
    for (const days of [0, 1]) {
      setDay(addDays(DAY, days));
      await play(host, "myscrabble", "a 31", "b 11", ...IDLE);
    }
    expect(plainText(drawProgress(await loadProgress(host)))).toMatch(/ 10\n +▃ ▃\n +█ █\n +0 █ █\nLately 6/);
  });
});
