import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LocalHost, readBackup } from "@gridplay/host";
import { beginBattle, progressOf, testReferee } from "@gridplay/host/testing";
import { formatBackup, GAME_FORMAT, parseRecord } from "@gridplay/protocol";
import { DatabaseSync } from "@photostructure/sqlite";
import { describe, expect, it } from "vitest";
import { openSqliteStore } from "./index.ts";
import { SCHEMA_VERSION } from "./migrations.ts";
import { closeAfterTest, scratchPath } from "./testing/files.ts";
import { describeKilledMigrations, HALFWAY, oldSqlite } from "./testing/migration-suite.ts";

const FIXTURES = join(import.meta.dirname, "..", "fixtures");
const versions = readdirSync(FIXTURES).filter((name) => name.startsWith("schema-"));

it("has fixtures of the present formats (npm run make-fixtures writes them)", () => {
  expect(versions).toContain(`schema-${SCHEMA_VERSION}-format-${GAME_FORMAT}`);
});

describe.each(versions)("the files of %s", (version) => {
  const {
    games,
    patterns,
    highScores,
    gamesLearned = 0,
    progress,
  } = JSON.parse(readFileSync(join(FIXTURES, version, "contents.json"), "utf8"));

  async function openCopy() {
    const path = scratchPath();
    copyFileSync(join(FIXTURES, version, "gridplay.db"), path);
    const store = await closeAfterTest(openSqliteStore(path));
    return { store, host: new LocalHost(testReferee(store)) };
  }

  it("open with all their games, patterns, high scores and players", async () => {
    const { store, host } = await openCopy();
    expect(await host.list()).toMatchObject({ games, unreadable: [] });
    expect(new Set(games.map(({ view }) => `${view.game} ${view.phase}`)).size).toBe(5);
    expect([await host.patterns(), await host.highScores("accuracy")]).toMatchObject([patterns, highScores]);
    expect([patterns.length, highScores.length]).toEqual([1, 1]);
    expect(await store.findPlayer("the hash of a token")).toMatchObject({ id: "friend" });
  });

  it("keep their word games' rules and vocabulary", async () => {
    const { host } = await openCopy();
    for (const { id, view } of games.filter(({ view }) => view.game === "myscrabble")) {
      const { vocabulary = "full", rules = "original" } = view.settings;
      expect((await host.open(id)).view.settings).toMatchObject({ vocabulary, rules });
    }
  });

  it("keep what nemesis has learned, and let it learn more", async () => {
    const { host } = await openCopy();
    await host.move((await beginBattle(host)).id, { type: "resign" });
    expect((await host.learned()).games).toBe(gamesLearned + 1);
  });

  it("have their games in the player's progress", async () => {
    const { host } = await openCopy();
    const ended = games.filter(({ view }) => view.phase === "ended").length;
    expect(await progressOf(host, progress?.today)).toMatchObject({
      ...progress,
      bestWords: expect.anything(),
      games: ended,
    });
  });

  it("make a backup that passes every check", async () => {
    const backup = await (await openCopy()).host.backup();
    expect([backup.leftOut, backup.highScores.length > 0]).toEqual([0, true]);
    expect(await readBackup(Buffer.from(formatBackup(backup)), version)).toEqual(backup);
  });

  for (const { id, view } of games.filter(({ view }) => view.wordList?.language === "de"))
    it("keep the copy of a game's word list", async () => {
      const { host } = await openCopy();
      expect((await host.open(id)).notices).toBeUndefined();
      expect((await host.word("schön", view.wordList.id)).definition).toEqual({ meaning: "beautiful" });
    });

  if (progress !== undefined)
    it("have a backup that restores all of it", async () => {
      const host = new LocalHost(testReferee(await closeAfterTest(openSqliteStore(scratchPath()))));
      const restored = await host.restore(
        await readBackup(readFileSync(join(FIXTURES, version, "backup.json")), version),
      );
      expect(restored).toMatchObject({
        games: games.length,
        patterns: 1,
        highScores: 1,
        lessons: gamesLearned,
      });
      expect((await progressOf(host, progress.today)).trends).toEqual(progress.trends);
    });

  it("let every unfinished game go on", async () => {
    const { host } = await openCopy();
    const unfinished = (await host.list({ unfinished: true })).games;
    expect(unfinished.length).toBeGreaterThanOrEqual(3);
    for (const { id, version, view } of unfinished) {
      const move = view.phase === "setup" ? { type: "begin" } : (await host.hint(id)).move;
      expect((await host.move(id, move, version)).version).toBeGreaterThan(version);
    }
  });

  it.each(["battleship", "myscrabble"])(
    "have an exported game of %s that reads as it was played",
    async (game) => {
      const name = `${game}.gridplay.json`;
      const record = parseRecord(readFileSync(join(FIXTURES, version, name)), name);
      expect(record).toEqual(await (await openCopy()).host.record(record.id));
    },
  );
});

describeKilledMigrations("SQLite", oldSqlite, [HALFWAY]);

it("restores a backup whose word game and high score have no rules yet", async () => {
  const name = "backup-1-word-high-score.json";
  const host = new LocalHost(testReferee(await closeAfterTest(openSqliteStore(scratchPath()))));
  const restored = await host.restore(await readBackup(readFileSync(join(FIXTURES, name)), name));
  expect(restored).toMatchObject({ games: 1, highScores: 1 });
  expect(await host.highScores("score")).toMatchObject([
    { settings: { rules: "original", vocabulary: "full" } },
  ]);
});

it("puts the tournaments of schema 3 on their players' lists, and has a server take each up once", async () => {
  const path = scratchPath();
  copyFileSync(join(FIXTURES, "schema-3-format-2", "gridplay.db"), path);
  const entrants = [{ name: '"player":"nobody"', player: "ann" }, { player: null }];
  const document = JSON.stringify({ documentFormat: 1, organiser: "host", entrants });
  const database = new DatabaseSync(path);
  const insert = database.prepare(
    "insert into tournaments (code, version, running, document) values (?, 1, 0, ?)",
  );
  insert.run("whole", document);
  insert.run("damaged", "{");
  database.close();
  const { tournaments } = await closeAfterTest(openSqliteStore(path));
  const lists = await Promise.all(["host", "ann", "nobody"].map((player) => tournaments.ofMember(player, 5)));
  expect(lists.map((list) => list.map(({ code }) => code))).toEqual([["whole"], ["whole"], []]);
  expect(await tournaments.running()).toEqual(["whole"]);
});
