import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import * as ai from "../../cli/dist/library/ai.js";
import * as core from "../../cli/dist/library/core.js";
import * as inNode from "../../cli/dist/library/dictionary.js";
import * as inBrowser from "../../cli/dist/library/dictionary-browser.js";

const { startGame } = core;
const { computerMove, shipOdds } = ai;
const { loadDictionary } = inNode;
const SPANISH = "años\nniño\nniña\nseña\ncaña\ndaño\nbaño\npaño\ncasa\ncosa\nmesa\nsopa\nropa\nrosa\nsaco\n";

async function playOut(game, options = {}) {
  while (game.turn !== null) game.move(game.turn, await computerMove(game.view(game.turn), options));
  return game.view(0);
}

function battle() {
  const game = startGame({ game: "battleship", size: 6, seed: 1 });
  for (const seat of [0, 1]) game.move(seat, { type: "quickStart" });
  return game;
}

it("exports the names in the manual and no other, since each is a promise", () => {
  expect([core, inNode, inBrowser, ai].map((face) => Object.keys(face).sort())).toEqual([
    ["calculateScore", "isOnBoard", "startBoard", "startGame"],
    ["loadDictionary"],
    ["loadDictionary"],
    ["computerMove", "shipOdds"],
  ]);
});

describe("a game", () => {
  it.each([
    { game: "battleship", rules: "standard", size: 6, map: "random", opponent: "nemesis" },
    { game: "battleship", rules: "classic", size: 7, opponent: "none" },
    { game: "battleship", rules: "salvo", size: 7, opponent: "hotseat" },
    { game: "battleship", rules: "paper", opponent: "hard" },
    { game: "myscrabble", rules: "double", opponent: "normal" },
    { game: "myscrabble", rules: "original", opponent: "hard" },
  ])("is played to its end, and repeats with a seed: $game $rules", async (settings) => {
    const dictionary = await loadDictionary();
    const play = () => playOut(startGame({ ...settings, seed: 7 }, dictionary), { seed: 7 });
    const end = await play();
    expect(end.ending).toBe("finished");
    expect(await play()).toEqual(end);
  });

  it("is new each time without a seed, and so is the computer's fleet", async () => {
    const { view } = startGame({ game: "battleship", opponent: "expert" });
    expect(await computerMove(view(0))).not.toEqual(await computerMove(view(0)));
    expect(core.startBoard()).not.toEqual(core.startBoard());
    expect(core.startBoard(3)).toEqual(core.startBoard("3"));
    expect(core.startBoard().join("").replaceAll(".", "")).toMatch(/^[A-Z]{10}$/);
  });

  it("shows a seat neither the other fleet nor the seed, and cannot be changed through a view", () => {
    const game = battle();
    expect(game.view(0).enemy).toMatchObject({ grid: Array(6).fill("??????"), ships: [] });
    expect(JSON.stringify([game, game.view(0)])).not.toContain('"seed"');
    expect(() => game.view(0).fleet.reverse()).toThrow(TypeError);
  });

  it.each([
    [0, { type: "shoot", at: "z9" }, "bad-cell"],
    [1, { type: "shoot", at: "a1" }, "not-your-turn"],
    [0, { type: "shot", at: "a1" }, "malformed"],
    [2, { type: "resign" }, "malformed"],
    [0, undefined, "malformed"],
    [0, { type: "place", letter: "A", x: 1, y: 1 }, "wrong-game"],
    [0, { type: "rematch" }, "wrong-phase"],
  ])("refuses seat %s's %j as %s, and stays as it was", (seat, move, code) => {
    const game = battle();
    const before = game.view(0);
    expect(() => game.move(seat, move)).toThrow(expect.objectContaining({ code }));
    expect(game.view(0)).toEqual(before);
  });

  it.each([
    [{ game: "battleship", sise: 6 }, /Did you mean "?size/],
    [{ game: "battleship", opponent: "friend" }, /use the API/],
    [{ game: "battleship", daily: "2026-12-25" }, /use the API/],
    [{ game: "myscrabble" }, /await loadDictionary\(\)/],
  ])("does not start from %j", (settings, message) => {
    expect(() => startGame(settings)).toThrow(message);
  });
});

describe("a dictionary", () => {
  it("has the built-in words if none are given", async () => {
    const words = await inBrowser.loadDictionary();
    expect([words.has("boat"), words.has("boaq"), words.hasPrefix("boa"), words.hasPrefix("b?a")]).toEqual([
      true,
      false,
      true,
      false,
    ]);
    expect([...words.words()]).toHaveLength(words.size);
  });

  it("is the same from a path and from a file, in its own alphabet", async () => {
    const path = join(mkdtempSync(join(tmpdir(), "gridplay-")), "spanish.txt");
    writeFileSync(path, SPANISH);
    const words = await loadDictionary(path, { language: "es" });
    expect([words.has("AÑOS"), words.has("anos"), words.hasPrefix("niñ"), words.size]).toEqual([
      true,
      false,
      true,
      15,
    ]);
    expect((await loadDictionary(new File([SPANISH], "spanish.txt"), { language: "es" })).id).toBe(words.id);
    await expect(loadDictionary(`${path}.gone`)).rejects.toThrow(/spanish.txt.gone/);
    await expect(inBrowser.loadDictionary(path)).rejects.toThrow(/a File or a Blob/);
  });
});

describe("the computer", () => {
  it("plays with a game's own words, and never with the built-in ones in their place", async () => {
    const dictionary = await loadDictionary(new Blob([SPANISH]), { language: "es" });
    const game = startGame({ game: "myscrabble", rules: "double", seed: 1 }, dictionary);
    await expect(computerMove(game.view(0))).rejects.toMatchObject({ code: "missing-word-list" });
    const scored = (await playOut(game, { dictionary, seed: 1 })).moves.flatMap(({ words }) => words);
    expect(scored.length).toBeGreaterThan(0);
    for (const { word } of scored) expect(SPANISH.toUpperCase()).toContain(word);
  });

  it("refuses a level that the game lacks, and a seat that is not on turn", async () => {
    const game = startGame({ game: "myscrabble" }, await loadDictionary());
    await expect(computerMove(game.view(0), { level: "nemesis" })).rejects.toThrow(
      /easy, normal, hard or expert/,
    );
    await expect(computerMove(game.view(1))).rejects.toMatchObject({ code: "not-your-turn" });
  });

  it("does not play at another level when it is called in the wrong way", async () => {
    const game = battle();
    for (const call of [[game.view(0), "easy"], [game.view(0), { opponent: "easy" }], [game], []])
      await expect(computerMove(...call)).rejects.toThrow(/Call it as computerMove/);
  });

  it("gives odds that add up to the cells of the fleet, to either seat, but not in the set-up", async () => {
    for (const seat of [0, 1]) {
      const { odds } = await shipOdds(battle().view(seat));
      expect(odds.flat().reduce((sum, chance) => sum + chance)).toBeCloseTo(10, 1);
    }
    await expect(shipOdds(startGame({ game: "battleship" }).view(0))).rejects.toMatchObject({
      code: "wrong-phase",
    });
  });
});
