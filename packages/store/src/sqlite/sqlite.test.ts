import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { LocalHost } from "@gridplay/host";
import {
  addition,
  BOAT,
  created,
  creation,
  describeSharedStore,
  describeStore,
  entriesAt,
  LAYOUT,
  refused,
  testReferee,
  WORD_GAME,
} from "@gridplay/host/testing";
import { DatabaseSync } from "@photostructure/sqlite";
import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { StoreError } from "../database.ts";
import { openSqliteStore } from "../index.ts";
import { SELECT_VERSION } from "../migrations.ts";
import { SqlStore } from "../sql-store.ts";
import { describeClocks } from "../testing/clock-suite.ts";
import { closeAfterTest, scratchPath } from "../testing/files.ts";
import { describeMigratedStore } from "../testing/newer-suite.ts";
import { describeServerStore } from "../testing/server-suite.ts";
import { Connection } from "./connection.ts";
import { SqliteDatabase } from "./database.ts";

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
describeServerStore("SQLite", open);
describeClocks("SQLite", () => open(join(folder, "shared.db")));
describeMigratedStore("SQLite", async () => {
  const path = scratchPath();
  return { store: await open(path), execute: (sql) => runOutsideStore(path, sql) };
});
describeSharedStore("SQLite", async () => [shared, await open(join(folder, "shared.db"))]);

it("runs on a SQLite that cannot lose a commit to another process's checkpoint, 3.51.3 or later", async () => {
  const connection = await Connection.open(scratchPath());
  onTestFinished(() => connection.close());
  const [{ version }] = connection.all("select sqlite_version() as version");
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
    const spy = vi.spyOn(Connection.prototype, "run").mockImplementation(function (...query) {
      reads.push(store.read(commits[0].id, 1));
      return run.call(this, ...query);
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
    await expect(store.commit(large)).rejects.toHaveProperty("cause.message", "database or disk is full");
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
    const query = "select count(*) as count from notes";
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
});

it("has an index for every statement, so that none slows down as games pile up", async () => {
  const path = scratchPath();
  const [store, connection] = [await open(path), await Connection.open(path)];
  const spies = ["all", "run"].map((method) => vi.spyOn(Connection.prototype, method));
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
    connection.close();
  });
  const id = await created(store, "ann");
  await created(store, "ann", { entries: entriesAt(1) });
  await store.commit(addition(id, 1, { ended: true }));
  await store.offerSeat(id, "ann", "hash");
  await store.takeSeat(id, "bob", "hash", [{ id, version: 2, seating: ["ann", null] }]);
  const tournament = { version: 2, isRunning: true, document: {}, charge: { player: "ann" } };
  await Promise.all([
    store.read(id, 1),
    ...[true, false].map((unfinished) => store.gameIds("ann", { limit: 1, unfinished })),
    ...["patterns", "highScores", "lessons", "results"].flatMap((collection) => [
      ...[{}, { key: "a" }, { last: 1 }].map((query) => store.items("ann", collection, query)),
      ...[undefined, "a"].map((key) => store.deleteItems("ann", collection, key)),
      store.addItems("ann", collection, [], 1),
    ]),
    store.usage("ann"),
    store.findPlayer("hash"),
    store.dropUnplayed(2),
    store.leave(id, "bob"),
    store.clocks.nextDeadline(),
    store.clocks.dueGames(1),
    store.tournaments.save("code", tournament, () => {}),
    store.tournaments.read("code"),
    store.tournaments.drop("code", 1),
    store.tournaments.expired(1),
    store.tournaments.running(),
  ]);
  const steps = spies
    .flatMap((spy) => spy.mock.calls)
    .filter(([sql]) => sql !== SELECT_VERSION)
    .flatMap(([sql, ...values]) => connection.all(`explain query plan ${sql}`, ...values))
    .map(({ detail }) => detail);
  expect(steps.filter((step) => /SCAN|TEMP B-TREE/.test(step))).toEqual([]);
  expect(steps).toContainEqual(expect.stringContaining("unfinished_seats_of_players"));
});
