import { PRACTICE } from "@gridplay/core";
import { LocalHost, MemoryStore } from "@gridplay/host";
import { fightOut, TARGETS, testReferee, WORD_GAME } from "@gridplay/host/testing";
import { formatRecord, HostError, parseRecord } from "@gridplay/protocol";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { guideOf, runCommand } from "../index.ts";
import { newHost } from "../testing.ts";
import { COMMANDS, commandsOf, wordsOf } from "./table.ts";

const SET_UP = { game: "battleship", size: 8, opponent: "easy", seed: 1 };
const BATTLE = { game: "battleship", opponent: "none", seed: 1 };

async function sit(request, ...lines) {
  const host = newHost();
  const seat = {
    host,
    game: await host.create(request),
    async run(line) {
      const reply = await runCommand({ host, game: seat.game }, line);
      seat.game = reply.game;
      return reply;
    },
    say: async (line) => (await seat.run(line)).text,
    async refusal(line) {
      const error = await seat.run(line).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(HostError);
      expect((await host.open(seat.game.id)).version).toBe(seat.game.version);
      return error.message;
    },
  };
  for (const line of lines) await seat.run(line);
  return seat;
}

describe("shooting", () => {
  it.each(["B7", "b7", " b 7 ", "7b", "shoot b7", "SHOOT B 7", "attack b7", "fire 7B", "hit b7"])(
    "%j is a shot at b7",
    async (line) => {
      const { events } = await (await sit(BATTLE)).run(line);
      expect(events).toMatchObject([{ type: "shot", at: "b7" }]);
    },
  );

  it.each([
    "shoot a",
    "shoot k1",
    "shoot a11",
    "k1",
    "shoot",
    "",
    "   ",
    "Dear all, here is a paragraph.",
    "x".repeat(501),
  ])("%j is told what a cell looks like, and costs nothing", async (line) => {
    expect(await (await sit(BATTLE)).refusal(line)).toContain(
      "a letter from a to j and a number from 1 to 10",
    );
  });

  it("names the limit of a line", async () => {
    expect(await (await sit(BATTLE)).refusal(`list ${"t/a ".repeat(200)}`)).toContain(
      "at most 500 characters",
    );
  });

  it("gives the result and each of the enemy's shots", async () => {
    const seat = await sit({ ...SET_UP, rules: "classic" }, "quickStart");
    expect(await seat.say("a1")).toMatch(
      /^You fire at a1: (miss\.|hit!)\nThe enemy fires at [a-h]\d: (miss\.|hit!)$/,
    );
  });

  it("spells cells as practice labels them", async () => {
    expect(await (await sit({ game: "battleship", ...PRACTICE, seed: 1 })).say("g10")).toBe(
      "You fire at G10: miss.",
    );
  });
});

describe("mistakes", () => {
  it.each([
    [BATTLE, "shot a1", "Did you mean shoot?"],
    [SET_UP, "quickstrat", "Did you mean quickStart?"],
    [SET_UP, "put n/destoyer c/a1 r/h", "Did you mean destroyer?"],
    [SET_UP, "put n/destroyer c/a1 r/vertcal", "Did you mean vertical?"],
    [SET_UP, "put n/destroyer c/a1 c/b1 r/h", "only one c/"],
    [SET_UP, "put n/destroyer c/a1", "needs an orientation"],
    [SET_UP, "put n/destroyer c/ r/h", "Something must follow c/"],
    [SET_UP, "put destroyer a1 h", "Type: put n/NAME c/CELL r/ORIENTATION"],
    [SET_UP, "put n/destroyer c/a1 r/h x/1", 'has no "x/"'],
    [SET_UP, "put n/destroyer c/a1 r/h constructor/1", 'has no "constructor/"'],
    [SET_UP, "put n/destroyer c/a1 r/h t/no-dash", "cannot be a tag"],
    [SET_UP, "begin", "1 aircraft carrier, 2 destroyers and 3 cruisers"],
    [SET_UP, "a1", "The battle has not begun, so shoot does not work. Now you can type put, remove"],
    [BATTLE, "put", "The game is under way, so put does not work. Now you can type shoot"],
    [SET_UP, "init", "needs the map's size"],
    [SET_UP, "init 8 opponent/friend", "needs a server"],
    [SET_UP, "init 11", "6, 7, 8, 9 or 10"],
    [SET_UP, "init 8 rules/clasic", "Did you mean classic?"],
    [SET_UP, "help shot", "Did you mean shoot?"],
    [SET_UP, "stats best", "stats highscore"],
    [SET_UP, "quit", "quit is a MyScrabble command"],
    [SET_UP, "pattern i/load p/none", "no pattern named"],
    [SET_UP, "pattern i/save", "Place at least one first"],
    [WORD_GAME, "b", "such as B 47"],
    [WORD_GAME, "b 11", "already holds T"],
    [WORD_GAME, "hlep", "Did you mean help?"],
    [WORD_GAME, "resign", "Now you can type a letter, undo, quit"],
  ])("%#: %j, %j", async (request, line, advice) => {
    expect(await (await sit(request)).refusal(line)).toContain(advice);
  });
});

describe("ships and tags", () => {
  const FLEET = [
    "put n/Destroyer c/g5 r/h t/redFleet t/blue",
    "PUT R/V T/BLUE C/a 1 N/cruiser",
    "put c/a3 n/destroyer r/vertical t/蓝",
  ];

  it("takes parameters in any order and letter case, and says which ships are left", async () => {
    const seat = await sit(SET_UP);
    expect(await seat.say("put r/H c/A1 n/Aircraft  Carrier")).toBe(
      "Your aircraft carrier lies at a1, horizontal.\nStill to place: 2 destroyers and 3 cruisers.",
    );
  });

  it("lists ships in the order placed", async () => {
    expect((await (await sit(SET_UP, ...FLEET)).say("list")).split("\n")).toEqual([
      "destroyer (3/3) at g5 horizontal [redFleet][blue]",
      "cruiser (2/2) at a1 vertical [BLUE]",
      "destroyer (3/3) at a3 vertical [蓝]",
    ]);
  });

  it.each([
    ["list n/destroyer t/blue", ["g5"]],
    ["list t/Blue", ["g5", "a1"]],
    ["list t/blue t/redfleet", ["g5"]],
    ["list n/cruiser n/destroyer", ["g5", "a1", "a3"]],
  ])("%s lists the ships at %j", async (line, heads) => {
    expect((await (await sit(SET_UP, ...FLEET)).say(line)).match(/(?<=at )\w+/g)).toEqual(heads);
  });

  it("tells no ships from no match", async () => {
    expect(await (await sit(SET_UP)).say("list")).toBe("You have no ships on the map.");
    expect(await (await sit(SET_UP, ...FLEET)).say("list t/green")).toContain("None of your ships matches");
  });

  it("lists each tag once", async () => {
    expect(await (await sit(SET_UP, ...FLEET)).say("listtags")).toBe("[redFleet][blue][蓝]");
  });

  it("saves a pattern under a name of its own choice, and loads it with its tags", async () => {
    const seat = await sit(SET_UP, ...FLEET);
    const listed = await seat.say("list");
    expect(await seat.say("pattern i/save")).toContain("p/pattern1");
    expect(await seat.refusal("pattern i/save p/Pattern1")).toContain("already have");
    await seat.run("shuffle");
    await seat.run("pattern p/PATTERN1 i/LOAD");
    expect(await seat.say("list")).toBe(listed);
    await seat.run("init 6");
    expect(await seat.refusal("pattern i/load p/pattern1")).toContain("does not fit");
    expect(await seat.say("pattern i/list")).toBe("pattern1: standard 8x8, 2 destroyers and 1 cruiser");
    await seat.run("pattern i/delete p/pattern1");
    expect(await seat.say("pattern i/list")).toContain("no patterns");
  });
});

describe("new games", () => {
  it("keeps what init leaves out, wherever the size stands", async () => {
    const seat = await sit(SET_UP, "init rules/classic 7 map/random", "init 9");
    expect(seat.game.view.settings).toMatchObject({
      size: 9,
      rules: "classic",
      map: "random",
      opponent: "easy",
    });
  });

  it("goes back to the defaults after practice", async () => {
    const seat = await sit({ game: "battleship", ...PRACTICE }, "init 6");
    expect(seat.game.view.settings).toMatchObject({
      rules: "standard",
      opponent: "normal",
      letters: "rows",
      open: false,
    });
  });

  it("answers a rematch with the new game, and again if it has begun already", async () => {
    const seat = await sit(TARGETS, "resign");
    const ended = seat.game;
    const { game } = await seat.run("rematch");
    expect(game.view.phase).toBe("playing");
    expect((await runCommand({ host: seat.host, game: ended }, "rematch")).game.id).toBe(game.id);
    await seat.host.remove(game.id);
    await expect(runCommand({ host: seat.host, game: ended }, "rematch")).rejects.toThrow("Start a new game");
  });
});

describe("figures", () => {
  it("rounds accuracy only for display, and says why a game is unranked", async () => {
    const seat = await sit({ ...TARGETS, seed: 1 });
    const [carrier] = seat.game.view.enemy.ships;
    const water = ["a1", "f6", "a6", "f1"].find(
      (cell) => !seat.game.view.enemy.ships.some(({ cells }) => cells.includes(cell)),
    );
    for (const cell of [carrier.cells[0], carrier.cells[1], water]) await seat.run(cell);
    const { text, show } = await seat.run("stats");
    expect(show.stats.sides[0].accuracy).toBe(2 / 3);
    expect(text).toMatch(/Accuracy +#{11}\.{5} 67%/);
    expect(text).toContain("unranked: it had no opponent, a seed and open ships");
  });

  it("shows no record before a game is won, and the present game's table first", async () => {
    const seat = await sit({ game: "battleship", size: 6, opponent: "easy" }, "quickStart");
    expect(await seat.say("stats highscore")).toContain("no record");
    await fightOut(seat.host, seat.game);
    await seat.run("init 7");
    expect(await seat.say("stats t/ACCURACY highscore")).toMatch(
      /7x7.*\n +no record\n\nstandard 6x6.*\n.*accuracy.*\n1\. .*%/,
    );
  });
});

describe("MyScrabble", () => {
  it.each(["b 41", "B41", " b 4 1 ", "b,4,1"])("%j scores BOAT", async (line) => {
    expect(await (await sit(WORD_GAME)).say(line)).toBe("Player 1 plays B on 41: BOAT (left) for 6 points!");
  });

  it("ends with both scores, the words and the winner", async () => {
    expect((await (await sit(WORD_GAME, "b 41")).say("quit")).split("\n")).toEqual([
      "Player 2 quits.",
      "Player 1 wins, 6 to 0!",
      "Player 1: 6 points. BOAT 6.",
      "Player 2: 0 points. No words.",
    ]);
  });

  it.each(["b 41", "b", "41 b"])("answers %j after the end by saying that the game is over", async (line) => {
    expect(await (await sit(WORD_GAME, "quit")).refusal(line)).toContain("The game is over");
  });

  it("calls equal scores a draw", async () => {
    expect(await (await sit(WORD_GAME)).say("quit")).toContain("A draw, 0 to 0.");
  });
});

describe("the help", () => {
  it("has a set-up that works line for line", async () => {
    const lines = guideOf("battleship").flatMap(({ sample = [] }) => sample);
    expect(lines).toHaveLength(6);
    const { view } = (await sit(BATTLE, "init 8 opponent/normal", ...lines)).game;
    expect(view.enemy.shots[0].at).toBe("a1");
  });

  it.each(COMMANDS.filter(({ example }) => example))(
    "has an example of $name that works",
    async ({ example, phases, game }) => {
      const start = phases?.includes("playing") ? ["quickStart"] : ["put n/carrier c/a1 r/h t/red"];
      const seat = await (game === "myscrabble" ? sit(WORD_GAME) : sit(SET_UP, ...start));
      expect(await seat.say(example)).not.toBe("");
    },
  );

  it("lists every command of the game", async () => {
    const text = await (await sit(SET_UP)).say("help");
    for (const { usage } of commandsOf("battleship")) expect(text).toContain(usage);
    expect(await (await sit(SET_UP)).say("help FIRE")).toContain("shoot CELL");
  });
});

describe("any line at all", () => {
  const word = fc.oneof(
    fc.constantFrom(...wordsOf(COMMANDS).filter((name) => name !== "hint")),
    fc.constantFrom(
      "n/cruiser",
      "n/",
      "c/a1",
      "c/z9",
      "r/h",
      "t/x",
      "i/save",
      "i/load",
      "p/..",
      "6",
      "a1",
      "b 47",
      "/",
      "__proto__",
    ),
    fc.string({ unit: "binary", maxLength: 6 }),
  );
  const line = fc.array(word, { maxLength: 4 }).map((words) => words.join(" "));

  it.each([SET_UP, BATTLE, WORD_GAME])(
    "is answered or refused in $game, and a refusal changes nothing",
    async (request) => {
      const property = fc.asyncProperty(fc.array(line, { minLength: 12, maxLength: 12 }), async (lines) => {
        const seat = await sit(request);
        for (const typed of lines) {
          const outcome = await seat.run(typed).catch((error) => error);
          if (!(outcome instanceof Error)) continue;
          expect(outcome).toBeInstanceOf(HostError);
          expect(outcome.message).not.toMatch(/\p{Cc}/u);
          expect((await seat.host.open(seat.game.id)).version).toBe(seat.game.version);
        }
      });
      await fc.assert(property, { seed: 7, numRuns: 80 });
    },
    30_000,
  );
});

it.each(["b3 b4", "shoot b3 b4", "b3,b4", "B3B4"])("%j is told to give one cell at a time", async (line) => {
  expect(await (await sit(BATTLE)).refusal(line)).toContain("one cell at a time");
});

it("in practice, has no column for the target, and says that advice ignores the ships in view", async () => {
  const seat = await sit({ game: "battleship", ...PRACTICE, size: 6, seed: 1 }, "a1");
  expect(await seat.say("stats")).not.toContain("Target");
  expect(await seat.say("hint")).toContain("ignores the ships in view");
  await seat.run("resign");
  expect((await seat.host.review(seat.game.id)).summary.join(" ")).toContain(
    "ignore the ships that were in view",
  );
});

it("does not call a pattern saved where nothing can be", async () => {
  const host = new LocalHost(testReferee(new MemoryStore("the disk is full")));
  const { game } = await runCommand({ host, game: await host.create(SET_UP) }, "shuffle");
  expect((await runCommand({ host, game }, "pattern i/save")).text).toContain("kept only until you leave");
});

it.each(["shoot a1 b2 c3 d4 e5", "A1, B2, C3, D4, E5"])(
  "%j is a salvo, which a save replays",
  async (line) => {
    const seat = await sit({ ...BATTLE, rules: "salvo" });
    expect((await seat.run(line)).events.map(({ at }) => at)).toEqual(["a1", "b2", "c3", "d4", "e5"]);
    expect(await seat.refusal("f6")).toContain("This turn has 5 shots, not 1");
    await seat.run("resign");
    const record = await seat.host.record(seat.game.id);
    expect(parseRecord(formatRecord(record), "game.json")).toEqual(record);
  },
);

describe("other keyboards", () => {
  it.each([
    [BATTLE, "ｂ４", { at: "b4" }],
    [BATTLE, "ＳＨＯＯＴ　Ｂ　４", { at: "b4" }],
    [{ ...BATTLE, rules: "salvo" }, "ａ１，ａ２　ａ３ａ４ ａ５", { at: "a1" }],
    [
      SET_UP,
      "ｐｕｔ ｎ／ｃａｒｒｉｅｒ ｃ／ｂ ２ ｒ／ｖ ｔ／ｒｅｄ",
      { at: "b2", orientation: "vertical", tags: ["ｒｅｄ"] },
    ],
    [WORD_GAME, "ｂ　４１", { letter: "B", x: 4, y: 1 }],
    [WORD_GAME, "４，１ｂ", { letter: "B", x: 4, y: 1 }],
  ])("full-width characters are read, line %#", async (request, line, event) => {
    expect((await (await sit(request)).run(line)).events[0]).toMatchObject(event);
  });

  it("leaves the names of patterns and files as typed", async () => {
    const seat = await sit(
      SET_UP,
      "ｉｎｉｔ ６ ｏｐｐｏｎｅｎｔ／ｈａｒｄ",
      "shuffle",
      "pattern ｉ／ｓａｖｅ ｐ／角１",
    );
    expect(await seat.say("pattern i/list")).toMatch(/^角１: standard 6x6/);
    await seat.run("resign");
    expect((await seat.run("export 局１.json")).show.file).toBe("局１.json");
  });

  it.each([
    [BATTLE, "а1"],
    [BATTLE, "shoot а1"],
    [BATTLE, "рудз"],
    [SET_UP, "put n/cruiser c/а1 r/h"],
    [SET_UP, "put n/cruiser с/a1 r/h"],
    [WORD_GAME, "а 41"],
  ])("Cyrillic gets a word about the layout, line %#", async (request, line) => {
    expect(await (await sit(request)).refusal(line)).toContain("keyboard's layout");
  });
});

it("keeps patterns out of a hotseat game, for both players", async () => {
  const seat = await sit(SET_UP, "put n/carrier c/a1 r/h t/flagship", "pattern i/save p/mine");
  await seat.run("init 8 opponent/hotseat");
  for (const _ of ["first", "second"]) {
    await seat.run("shuffle");
    for (const action of ["list", "save", "load p/mine", "load p/min", "delete p/mine"])
      expect(await seat.refusal(`pattern i/${action}`)).toMatch(/^A hotseat game has no patterns/);
    await seat.run("begin");
  }
  expect(await seat.host.patterns()).toMatchObject([{ name: "mine" }]);
});
