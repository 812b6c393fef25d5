import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LocalHost, type ServerStore } from "@gridplay/host";
import { beginBattle, progressOf, testReferee } from "@gridplay/host/testing";
import { DatabaseSync } from "@photostructure/sqlite";
import { describe, expect, it } from "vitest";
import { openSqliteStore } from "../index.ts";
import { closeAfterTest, scratchPath } from "./files.ts";

const PACKAGE = join(import.meta.dirname, "..", "..");
/** The schemas that users' databases have, with their fixtures. */
const RELEASED = [
  [1, "schema-1-format-1"],
  [2, "schema-2-format-2"],
  [3, "schema-3-format-2"],
] as const;

/** By then a migration has changed tables, added some and filled one, and has more to do. */
export const HALFWAY = "update tournaments set running";
/** From the first change that all the released schemas lack to the commit. */
export const EVERY_STAGE = [
  "update tournaments set expires",
  HALFWAY,
  "insert into gridplay_schema",
  "commit",
];

/** A copy of a fixture's database. */
interface OldDatabase {
  /** Its path or its URL. */
  readonly address: string;
  /** Runs SQL from outside the store, and gives the rows. */
  execute(sql: string): Promise<unknown[]>;
  open(): Promise<ServerStore>;
}

/** A copy of the SQLite file in a folder of fixtures. */
export async function oldSqlite(folder: string): Promise<OldDatabase> {
  const path = scratchPath();
  copyFileSync(join(folder, "gridplay.db"), path);
  const execute = async (sql: string): Promise<unknown[]> => {
    const database = new DatabaseSync(path);
    const rows = database.prepare(sql).all();
    database.close();
    return rows;
  };
  return { address: path, execute, open: () => closeAfterTest(openSqliteStore(path)) };
}

function readJson(...path: string[]) {
  return JSON.parse(readFileSync(join(...path), "utf8"));
}

/** Kills a process at each of these statements of its migration, one after another, and then opens the database. */
export function describeKilledMigrations(
  name: string,
  copyOf: (folder: string) => Promise<OldDatabase>,
  statements: readonly string[],
): void {
  describe(`${name}, after a process was killed while it migrated`, () => {
    it.each(RELEASED)("schema %i, has all that it had", async (version, fixture) => {
      const folder = join(PACKAGE, "fixtures", fixture);
      const { address, execute, open } = await copyOf(folder);
      const { document } = readJson(PACKAGE, "..", "tournament", "fixtures", "format-1.json");
      const hasTournaments = version === 3;
      if (hasTournaments)
        await execute(`insert into tournaments values ('club', 7, 1, '${JSON.stringify(document)}')`);

      for (const statement of statements) {
        const script = join(import.meta.dirname, "killed-migration.ts");
        const migrator = spawn(process.execPath, ["--import", "tsx", script, address, statement], {
          stdio: "inherit",
        });
        expect(await once(migrator, "close")).toEqual([null, "SIGKILL"]);
      }
      expect(await execute("select version from gridplay_schema")).toEqual([{ version }]);

      const store = await open();
      const host = new LocalHost(testReferee(store));
      const { games, patterns, highScores, gamesLearned = 0, progress } = readJson(folder, "contents.json");
      const ended = games.filter(({ view }: { view: { phase: string } }) => view.phase === "ended");
      expect(await host.list()).toMatchObject({ games, unreadable: [] });
      expect([await host.patterns(), await host.highScores("accuracy")]).toMatchObject([
        patterns,
        highScores,
      ]);
      const figures = { ...progress, bestWords: expect.anything(), games: ended.length };
      expect(await progressOf(host, progress?.today)).toMatchObject(figures);
      expect(await store.findPlayer("the hash of a token")).toMatchObject({ id: "friend" });
      if (hasTournaments) {
        expect(await store.tournaments.read("club")).toEqual({ version: 7, document });
        expect(await store.tournaments.ofMember("Ann", 5)).toEqual([{ code: "club", version: 7 }]);
      }
      await host.move((await beginBattle(host)).id, { type: "resign" });
      expect((await host.learned()).games).toBe(gamesLearned + 1);
    });
  });
}
