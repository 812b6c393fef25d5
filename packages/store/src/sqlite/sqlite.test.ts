import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { setImmediate as nextTurn } from "node:timers/promises";
import { LocalHost } from "@gridplay/host";
import {
  addition,
  BOAT,
  created,
  creation,
  describeHost,
  describeRestores,
  describeSharedStore,
  describeStore,
  entriesAt,
  LAYOUT,
  playersOf,
  refused,
  testReferee,
  WORD_GAME,
} from "@gridplay/host/testing";
import { DatabaseSync } from "@photostructure/sqlite";
import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { openSqliteStore, StoreError } from "../index.ts";
import { queriesFor } from "../queries.ts";
import { SqlStore } from "../sql-store.ts";
import { describeClocks } from "../testing/clock-suite.ts";
import { closeAfterTest, scratchPath } from "../testing/files.ts";
import { describeMigratedStore } from "../testing/newer-suite.ts";
import { describeServerStore } from "../testing/server-suite.ts";
import { COMMIT_QUERIES } from "./commit.ts";
import { Connection } from "./connection.ts";
import { SqliteDatabase } from "./database.ts";
import { SQLITE } from "./dialect.ts";

const open = (path = scratchPath()) => closeAfterTest(openSqliteStore(path));
const hostOn = (store, options = {}) => new LocalHost(testReferee(store, options));

/** Goes round the store, as another program would. */
function runOutsideStore(path, sql) {
  const database = new DatabaseSync(path);
  database.exec(`${sql}; pragma wal_checkpoint(truncate)`);
  database.close();
}

const folder = mkdtempSync(join(tmpdir(), "gridplay-"));
const shared = await openSqliteStore(join(folder, "shared.db"));
afterAll(() => shared.close().then(() => rmSync(folder, { recursive: true })));

describeStore("SQLite", () => shared);
describeRestores("SQLite", () => closeAfterTest(openSqliteStore(scratchPath())));
describeServerStore("SQLite", open);
describeClocks("SQLite", () => open(join(folder, "shared.db")));
describeMigratedStore("SQLite", async () => {
  const path = scratchPath();
  return { store: await open(path), execute: (sql) => runOutsideStore(path, sql) };
});
describeSharedStore("SQLite", async () => [shared, await open(join(folder, "shared.db"))]);
describeHost("LocalHost on SQLite", playersOf(testReferee(shared)));

it("runs on a SQLite that cannot lose a commit to another process's checkpoint, 3.51.3 or later", async () => {
  const connection = await Connection.open(scratchPath());
  onTestFinished(() => connection.close());
  const [{ version }] = connection.all({ sql: "select sqlite_version() as version", parameters: [] });
  expect(version.localeCompare("3.51.3", "en", { numeric: true })).toBeGreaterThanOrEqual(0);
});

describe("opening a file", () => {
  it.skipIf(process.platform === "win32")("makes its folders and files for the user alone", async () => {
    const path = join(dirname(scratchPath()), "new", "folder", "games.db");
    await open(path);
    const modes = [dirname(path), path, `${path}-wal`, `${path}-shm`].map(
      (made) => statSync(made).mode & 0o777,
    );
    expect(modes).toEqual([0o700, 0o600, 0o600, 0o600]);
  });

  it("migrates once when it is opened several times at once", async () => {
    const path = scratchPath();
    const stores = await Promise.all([open(path), open(path), open(path)]);
    expect(await stores[2].read(await created(stores[0], "ann"), 1)).toMatchObject({ version: 1 });
  });

  it("leaves all of its games in the one file when it is closed", async () => {
    const [path, copy] = [scratchPath(), scratchPath()];
    const store = await open(path);
    const id = await created(store, "ann");
    await store.close();
    copyFileSync(path, copy);
    expect(await (await open(copy)).read(id, 1)).toMatchObject({ version: 1 });
  });

  const ours = (path) => openSqliteStore(path).then((store) => store.close());
  it.each([
    ["a text", "is not a Gridplay database", (path) => writeFileSync(path, "my notes\n".repeat(100))],
    ["a single byte", "is not a Gridplay database", (path) => writeFileSync(path, "\n")],
    [
      "another program's database",
      "is not a Gridplay database",
      (path) => runOutsideStore(path, "create table games (a)"),
    ],
    [
      "a database from a newer version",
      "was written by a newer Gridplay",
      (path) => ours(path).then(() => runOutsideStore(path, "update gridplay_schema set version = 99")),
    ],
    [
      "a database that is cut short",
      "is damaged",
      async (path) => {
        const whole = scratchPath();
        await ours(whole);
        writeFileSync(path, readFileSync(whole).subarray(0, 6000));
      },
    ],
  ])("refuses %s by name, and leaves it alone", async (_, problem, make) => {
    const path = scratchPath();
    await make(path);
    const before = readFileSync(path);
    const opening = openSqliteStore(path);
    await expect(opening).rejects.toThrow(StoreError);
    await expect(opening).rejects.toThrow(`${path} ${problem}`);
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  it("says why a path cannot hold a database", async () => {
    const [file, directory] = [scratchPath(), scratchPath()];
    writeFileSync(file, "");
    mkdirSync(directory);
    await expect(openSqliteStore(join(file, "games.db"))).rejects.toThrow(
      /games\.db cannot be made: .*gridplay\.db is a file/,
    );
    await expect(openSqliteStore(directory)).rejects.toThrow("is not a Gridplay database");
  });

  it("keeps nothing of a migration that fails half way", async () => {
    const path = scratchPath();
    runOutsideStore(path, "create table gridplay_schema (version); insert into gridplay_schema values (0)");
    runOutsideStore(path, "create table patterns (in_the_way)");
    await expect(openSqliteStore(path)).rejects.toThrow("cannot be opened");
    runOutsideStore(path, "drop table patterns");
    await created(await open(path), "ann");
  });
});

describe("a damaged row", () => {
  it.each([
    ["is no JSON", "update commits set entries = '[{'"],
    ["is no UTF-8", "update commits set entries = cast(x'5bff5d' as text)"],
    ["is no list", "update commits set entries = '7'"],
    ["is lost", "delete from commits"],
  ])("that %s harms only its own game", async (_, damage) => {
    const path = scratchPath();
    const store = await open(path);
    const [whole, { id }] = [await hostOn(store).create(WORD_GAME), await hostOn(store).create(WORD_GAME)];
    await hostOn(store).move(id, BOAT);
    runOutsideStore(path, `${damage} where game_id = '${id}' and version = 2`);
    await refused(hostOn(store).open(id), "damaged-game");
    expect(await hostOn(store).list()).toMatchObject({ games: [whole], unreadable: [{ id }] });
  });

  it("on a page that the disk has lost harms only the games on that page", async () => {
    const [path, copy] = [scratchPath(), scratchPath()];
    const store = await open(path);
    const { id } = await hostOn(store).create({ ...WORD_GAME, names: ["Marked"] });
    await Promise.all(Array.from({ length: 60 }, () => hostOn(store).create(WORD_GAME)));
    await store.close();
    const bytes = readFileSync(path);
    const page = bytes.lastIndexOf("Marked") & -4096;
    writeFileSync(copy, bytes.fill(0, page, page + 4096));

    const { games, unreadable } = await hostOn(await open(copy)).list({ limit: 100 });
    expect(unreadable.at(-1)).toMatchObject({ id, problem: expect.stringContaining("is damaged") });
    expect(games.length).toBeGreaterThan(40);
  });

  it("of a pattern hides no other pattern", async () => {
    const path = scratchPath();
    const host = hostOn(await open(path));
    for (const name of ["damaged", "whole"]) await host.savePattern(name, LAYOUT);
    runOutsideStore(path, "update patterns set pattern = cast(x'ff' as text) where key = 'damaged'");
    expect(await host.patterns()).toMatchObject([{ name: "whole" }]);
  });
});

describe("writing", () => {
  it("puts the commits of one turn into one transaction", async () => {
    const transaction = vi.spyOn(SqliteDatabase.prototype, "transaction");
    onTestFinished(() => transaction.mockRestore());
    await Promise.all(Array.from({ length: 20 }, () => created(shared, "ann")));
    expect(transaction).toHaveBeenCalledOnce();
  });

  it("tells nobody of a group whose last step fails, and shows none of it meanwhile", async () => {
    const path = scratchPath();
    const store = await open(path);
    // A deferred constraint is checked by COMMIT itself.
    runOutsideStore(
      path,
      `create table trap (id references games deferrable initially deferred);
       create trigger spring after insert on seats begin insert into trap values ('none'); end`,
    );
    const commits = [creation("ann"), creation("ann")];
    const outcomes = Promise.allSettled(commits.map((commit) => store.commit(commit)));
    const run = Connection.prototype.run;
    const reads = [];
    const spy = vi.spyOn(Connection.prototype, "run").mockImplementation(function (query) {
      reads.push(store.read(commits[0].id, 1));
      return run.call(this, query);
    });
    onTestFinished(() => spy.mockRestore());
    expect(await outcomes).toMatchObject([{ status: "rejected" }, { status: "rejected" }]);
    expect(new Set(await Promise.all(reads))).toEqual(new Set([undefined]));
  });

  it("refuses a commit that the disk has no room for, and goes on when it has", async () => {
    const path = scratchPath();
    await (await open(path)).close();
    const connection = await Connection.open(path);
    const store = await closeAfterTest(Promise.resolve(new SqlStore(new SqliteDatabase(connection))));
    const id = await created(store, "ann");
    const large = addition(id, 1, { entries: entriesAt(...Array(1000).keys()) });
    connection.execute("pragma max_page_count = 1");
    await expect(store.commit(large)).rejects.toThrow("full");
    expect(await store.read(id, 0)).toMatchObject({ version: 1 });
    connection.execute("pragma max_page_count = 10000");
    expect(await store.commit(large)).toBe(true);
  });

  it("waits for another program's lock, and answers reads meanwhile", async () => {
    const path = scratchPath();
    const store = await open(path);
    const id = await created(store, "ann");
    const other = new DatabaseSync(path);
    other.exec("begin immediate");
    const committing = store.commit(addition(id, 1));
    await nextTurn();
    expect(await store.read(id, 0)).toMatchObject({ version: 1 });
    other.exec("rollback");
    other.close();
    expect(await committing).toBe(true);
  });

  it("waits with a read while another program has the whole file locked", async () => {
    const path = scratchPath();
    const connection = await Connection.open(path);
    const database = new SqliteDatabase(connection);
    onTestFinished(() => database.close());
    const query = { sql: "select count(*) as count from notes", parameters: [] };
    connection.execute("create table notes (text)");
    await database.all(query);
    const other = new DatabaseSync(path);
    other.exec("begin exclusive; insert into notes values ('one')");
    const reading = database.all(query);
    await nextTurn();
    other.exec("commit");
    other.close();
    expect(await reading).toMatchObject([{ count: 1 }]);
  });

  it("keeps every acknowledged commit of two processes that start together and are killed", async () => {
    const [path, id] = [scratchPath(), "0".repeat(20)];
    const script = join(import.meta.dirname, "..", "testing", "writer.ts");
    const acknowledged = await Promise.all(
      [1, 2].map(async () => {
        const writer = spawn(process.execPath, ["--import", "tsx", script, path, id], {
          stdio: ["pipe", "pipe", 2],
        });
        const ended = once(writer, "close");
        const versions = [];
        for await (const line of createInterface(writer.stdout))
          if (versions.push(Number(line)) === 100) writer.kill("SIGKILL");
        expect(await ended).toEqual([null, "SIGKILL"]);
        return { pid: writer.pid, versions };
      }),
    );
    const { version, entries } = await (await open(path)).read(id, 0);
    expect(entries).toHaveLength(version);
    for (const { pid, versions } of acknowledged)
      expect(versions.map((at) => entries[at - 1].time)).toEqual(versions.map(() => pid));
  });
});

it("has an index for every statement, so that none slows down as games pile up", async () => {
  const connection = await Connection.open(join(folder, "shared.db"));
  onTestFinished(() => connection.close());
  const plans = Object.entries({ ...queriesFor(SQLITE), ...COMMIT_QUERIES }).flatMap(([name, query]) => {
    const { sql, parameters } = query(1, 2, 3, 4, 5);
    return connection
      .all({ sql: `explain query plan ${sql}`, parameters })
      .map(({ detail }) => `${name}: ${detail}`);
  });
  expect(plans.filter((step) => /SCAN|TEMP B-TREE/.test(step))).toEqual([]);
  expect(plans).toContainEqual(expect.stringMatching(/^unfinishedGames: .* unfinished_seats_of_players/));
});
