import { createRandom, rankedTables, rulesOf } from "@gridplay/core";
import { LocalHost, MemoryStore } from "@gridplay/host";
import { beginBattle, fightOut, seedSecrets, testReferee } from "@gridplay/host/testing";
import { expect, it, onTestFinished } from "vitest";
import { rankingsToShow, runCommand, scoreSheet } from "../index.ts";

const settings = {
  opponent: "hard",
  rules: "double",
  rack: true,
  vocabulary: "everyday",
  wordList: "built-in",
};
const game = (score, against, best, word) => ({
  settings,
  score,
  against,
  bestMove: { score: best, words: word ? [{ word }] : [] },
  date: "2026-03-09T12:00:00",
});
const GAMES = [game(30, 5, 8, "TONE"), game(50, 60, 22, "QUIZ"), game(40, 20, 12, "BOAT"), game(0, 9, 0)];

it.each([
  ["score", ["50 -10 22 QUIZ", "40 +20 12 BOAT", "30 +25 8 TONE", "0 -9 none"]],
  ["margin", ["30 +25 8 TONE", "40 +20 12 BOAT"]],
  ["move", ["50 -10 22 QUIZ", "40 +20 12 BOAT", "30 +25 8 TONE"]],
])("ranks word games by %s", (by, rows) => {
  const [table] = scoreSheet(rankedTables(GAMES, rulesOf("myscrabble").highScores.rankings[by]), by).tables;
  expect(table.title).toBe("hard, double rules, racks, everyday vocabulary");
  expect(table.rows.map((row) => row.join(" "))).toEqual(rows.map((row) => `${row} 2026-03-09`));
});

it("shows the table of the game that one is in", async () => {
  const host = new LocalHost(testReferee(new MemoryStore()));
  const { text } = await runCommand(
    { host, game: await host.create({ game: "myscrabble", opponent: "hard" }) },
    "stats highscore",
  );
  expect(text).toMatch(
    /by best game\s+hard, original rules, racks, everyday vocabulary, test words\s+no record/,
  );
});

it("shows, outside a game, the games that have a record, or else the newest", async () => {
  onTestFinished(seedSecrets(createRandom("a lost battle")));
  let time = Date.now();
  const host = new LocalHost(testReferee(new MemoryStore(), { now: () => (time += 1000) }));
  expect(await rankingsToShow(host)).toEqual(["time", "score"]);
  await host.create({ game: "myscrabble" });
  expect(await rankingsToShow(host)).toEqual(["score"]);
  await fightOut(host, await beginBattle(host));
  await host.create({ game: "myscrabble" });
  // That battle was lost, so it has no time.
  expect(await rankingsToShow(host)).toEqual(["accuracy"]);
});
