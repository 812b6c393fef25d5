import { execSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { inspect } from "node:util";
import { newSecret } from "@gridplay/core";
import { LocalHost, type ServerStore } from "@gridplay/host";
import {
  addition,
  beginBattle,
  beginWithUsualFleet,
  created,
  creation,
  describeHost,
  describeRaces,
  describeRestores,
  describeSharedStore,
  describeStore,
  type NewPlayer,
  playersOf,
  progressOf,
  reportOf,
  teach,
  testReferee,
} from "@gridplay/host/testing";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { available } from "../../../../scripts/available.ts";
import { StoreError } from "../database.ts";
import { describeClocks } from "../testing/clock-suite.ts";
import { closeAfterTest, scratchPath } from "../testing/files.ts";
import { describeKilledMigrations, EVERY_STAGE } from "../testing/migration-suite.ts";
import { describeMigratedStore } from "../testing/newer-suite.ts";
import { findPostgres, startPostgres, type TestPostgres } from "../testing/postgres.ts";
import { relayTo } from "../testing/relay.ts";
import { describeServerStore } from "../testing/server-suite.ts";
import { openPostgresStore } from "./open.ts";

const LONG_TIMEOUT = { timeout: 40_000 };

async function execute(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

/** Runs statements in a transaction that stays open, with its locks, until the returned function commits it. */
async function hold(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query(`begin; ${sql}`);
  return () => client.query("commit");
}

async function countWaiting(url) {
  return (await execute(url, "select from pg_stat_activity where wait_event_type = 'Lock'")).length;
}

async function openRelay(url) {
  const relay = await relayTo(url);
  onTestFinished(() => relay.close());
  return relay;
}

/** All that a log would show of the error. */
async function failureToOpen(url) {
  const error = await openPostgresStore(url).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(StoreError);
  return inspect(error, { depth: null });
}

describe.runIf(available("PostgreSQL", findPostgres() !== undefined))("PostgreSQL", () => {
  let postgres: TestPostgres;
  let shared: ServerStore;
  let newPlayer: NewPlayer;
  const open = (url = postgres.url, options = {}) => closeAfterTest(openPostgresStore(url, options));

  beforeAll(async () => {
    postgres = await startPostgres();
    shared = await openPostgresStore(postgres.url);
    newPlayer = playersOf(testReferee(shared));
  });
  afterAll(async () => {
    await shared?.close();
    await postgres?.remove();
  });

  describeStore("PostgreSQL", () => shared);
  describeRestores("PostgreSQL", async () => shared);
  describeServerStore("PostgreSQL", open);
  describeClocks("PostgreSQL", open);
  describeSharedStore("PostgreSQL", async () => [shared, await open()]);
  describeRaces("PostgreSQL", async () => [shared, await open()]);
  describeHost("LocalHost on PostgreSQL", (name) => newPlayer(name));

  it("migrates once for servers that start together, and refuses a newer schema", async () => {
    const url = await postgres.createDatabase();
    const stores = await Promise.all([open(url), open(url), open(url)]);
    expect(await stores[2].read(await created(stores[0], "ann"), 1)).toMatchObject({ version: 1 });
    expect(await execute(url, "update gridplay_schema set version = 99 returning 1")).toHaveLength(1);
    expect(await failureToOpen(url)).toMatch(/127\.0\.0\.1:\d+\/test1 was written by a newer Gridplay/);
    expect(await execute(url, "select version from gridplay_schema")).toEqual([{ version: 99 }]);
  });

  it("opens all that version 1.0.0 stored, also after a migration that was cut off at its last table", async () => {
    const fixture = (name) =>
      readFileSync(new URL(`../../fixtures/schema-1-format-1/${name}`, import.meta.url), "utf8");
    const url = await postgres.createDatabase();
    await execute(url, fixture("postgres.sql"));
    const release = await hold(url, "create table results ()");
    const cutOff = failureToOpen(url);
    await expect.poll(() => countWaiting(url), LONG_TIMEOUT).toBe(1);
    await execute(
      url,
      "select pg_terminate_backend(pid) from pg_stat_activity where wait_event_type = 'Lock'",
    );
    await cutOff;
    await release();
    await execute(url, "drop table results");
    expect(
      await execute(url, "select version, to_regclass('lessons') as added from gridplay_schema"),
    ).toEqual([{ version: 1, added: null }]);

    const { games, patterns, highScores } = JSON.parse(fixture("contents.json"));
    const host = new LocalHost(testReferee(await open(url)));
    expect(await host.list()).toMatchObject({ games, unreadable: [] });
    expect([await host.patterns(), await host.highScores("accuracy")]).toMatchObject([patterns, highScores]);
    expect((await progressOf(host)).games).toBe(games.filter(({ view }) => view.phase === "ended").length);
  });

  describeKilledMigrations(
    "PostgreSQL",
    async (folder) => {
      const url = await postgres.createDatabase();
      await execute(url, readFileSync(join(folder, "postgres.sql"), "utf8"));
      return { address: url, execute: (sql) => execute(url, sql), open: () => open(url) };
    },
    EVERY_STAGE,
  );

  it("upgrades again after the manual's way back to version 1.0.0, and keeps nothing from in between", async () => {
    const url = await postgres.createDatabase();
    await execute(
      url,
      readFileSync(new URL("../../fixtures/schema-1-format-1/postgres.sql", import.meta.url), "utf8"),
    );
    const manual = readFileSync(new URL("../../../../docs/server.md", import.meta.url), "utf8");
    const [, backUp, goBack] = /^\| PostgreSQL \| `(.*)` \| `(.*)` \|$/m.exec(manual);
    const cwd = dirname(scratchPath());
    const env = { PATH: `${findPostgres()}:${process.env.PATH}`, GRIDPLAY_DATABASE_URL: url };
    execSync(backUp, { cwd, env });
    expect(statSync(join(cwd, "backup.dump")).mode & 0o777).toBe(0o600);

    const store = await open(url);
    const host = new LocalHost(testReferee(store));
    const { games } = await progressOf(host);
    await host.move((await beginBattle(host)).id, { type: "resign" });
    await store.close();
    execSync(goBack, { cwd, env });
    expect((await progressOf(new LocalHost(testReferee(await open(url))))).games).toBe(games);
  });

  it("has nemesis forget a player on every server, also in a game that is under way", async () => {
    const player = { id: newSecret() };
    const [here, there] = [testReferee(shared), testReferee(await open())];
    const [playing, asking] = [here, there].map((referee) => new LocalHost(referee, player));
    await teach(playing, 2);
    const { id } = await beginWithUsualFleet(playing);
    expect(await here.lessons.readFor(player.id, id)).toHaveLength(2);
    await asking.forget();
    await expect.poll(() => here.lessons.readFor(player.id, id), LONG_TIMEOUT).toEqual([]);
  });

  describeMigratedStore("PostgreSQL", async () => {
    const url = await postgres.createDatabase();
    return { store: await open(url), execute: (sql) => execute(url, sql) };
  });

  it("refuses a database that cannot hold every name, and makes no table in it", async () => {
    const url = await postgres.createDatabase("LATIN1");
    expect(await failureToOpen(url)).toMatch(/has the encoding LATIN1.*--encoding UTF8/);
    expect(await execute(url, "select from pg_tables where schemaname = 'public'")).toEqual([]);
  });

  it("keeps any name in a database that converts nothing", async () => {
    const store = await open(await postgres.createDatabase("SQL_ASCII"));
    const { id } = await new LocalHost(testReferee(store)).create({
      game: "battleship",
      names: ["Łucja 🚢"],
    });
    expect((await new LocalHost(testReferee(store)).open(id)).view.names[0]).toBe("Łucja 🚢");
  });

  it("takes one round trip for a move with its reply, for a rematch, and for twenty commits together", async () => {
    const relay = await openRelay(postgres.url);
    // No heartbeat is due while it counts.
    const store = await open(relay.url, { timeoutMs: 600_000 });
    const host = new LocalHost(testReferee(store));
    const { id } = await beginBattle(host);
    for (const call of [
      () => host.move(id, { type: "shoot", at: "a1" }),
      () => host.move(id, { type: "resign" }),
      () => host.move(id, { type: "rematch" }),
      () => Promise.all(Array.from({ length: 20 }, () => created(store, "ann"))),
    ]) {
      const before = relay.roundTrips();
      await call();
      expect(relay.roundTrips() - before).toBe(1);
    }
  });

  it("commits to other games while one is locked, and then sees the handover that locked it", async () => {
    const [locked, free] = [await created(shared, "ann"), await created(shared, "ann")];
    const release = await hold(
      postgres.url,
      `update games set version = version where id = '${locked}';
       update seats set player = 'bob' where game_id = '${locked}'`,
    );
    const [waiting, beside] = [locked, free].map((id) =>
      shared.commit(addition(id, 1, { seating: ["ann", null] })),
    );
    expect(await beside).toBe(true);
    await expect.poll(() => countWaiting(postgres.url), LONG_TIMEOUT).toBe(1);
    expect(await shared.commit(addition(free, 2))).toBe(true);
    await release();
    expect(await waiting).toBe(false);
  });

  it("has the database end the statements that time out", async () => {
    const url = await postgres.createDatabase();
    const store = await vi.waitFor(() => open(url, { timeoutMs: 1000 }), LONG_TIMEOUT);
    const id = await created(store, "ann");
    const release = await hold(url, "lock table games");
    const calls = await Promise.allSettled([
      store.read(id, 0),
      store.commit(addition(id, 1)),
      store.leave(id, "ann"),
    ]);
    expect(calls).toMatchObject(Array(3).fill({ status: "rejected" }));
    await expect.poll(() => countWaiting(url), LONG_TIMEOUT).toBe(0);
    await release();
    expect(await store.read(id, 1)).toMatchObject({ version: 1, seating: ["ann", null] });
  });

  it("names the database and the cause, but never the password, when it cannot be opened", async () => {
    const { host, password } = new URL(postgres.url);
    for (const [url, cause] of [
      [postgres.url.replace(password, "hunter2"), "password authentication failed"],
      [`postgres://${host}/postgres?user=gridplay&password=hunter2`, "password authentication failed"],
      [`${postgres.url}_missing`, "does not exist"],
    ]) {
      const failure = await failureToOpen(url);
      expect(failure).toMatch(new RegExp(`postgres://${host}/postgres.*${cause}`));
      expect(failure).not.toMatch(new RegExp(`hunter2|${password}`));
    }
  });

  it("names the game that another server changed, and is silent about its own changes", async () => {
    const store = await open();
    const heard = [];
    store.watch((id) => heard.push(id));
    await created(store, "ann");
    const id = await created(shared, "ann");
    await vi.waitFor(() => expect(heard).toEqual([id]), LONG_TIMEOUT);
  });

  it("rejects calls while the network is silent, and makes up for the notification that it lost", async () => {
    const relay = await openRelay(postgres.url);
    const store = await vi.waitFor(() => open(relay.url, { timeoutMs: 1000 }), LONG_TIMEOUT);
    const id = await created(shared, "ann");
    relay.silence();
    const report = reportOf(store, id);
    await shared.commit(addition(id, 1));
    const calls = await Promise.allSettled([store.ping(), store.read(id, 0), store.commit(creation("ann"))]);
    expect(calls).toMatchObject(Array(3).fill({ status: "rejected" }));
    relay.restore();
    await report;
    expect(await vi.waitFor(() => store.read(id, 0), LONG_TIMEOUT)).toMatchObject({ version: 2 });
  });

  it("rejects calls while the database is down, and has lost nothing when it is back", async () => {
    const store = await open();
    const id = await created(store, "ann");
    await postgres.stop();
    const calls = await Promise.allSettled([store.ping(), store.read(id, 0), store.commit(addition(id, 1))]);
    expect(calls).toMatchObject(Array(3).fill({ status: "rejected" }));
    expect(inspect(calls, { depth: null })).not.toContain(new URL(postgres.url).password);
    expect(await failureToOpen(postgres.url)).toContain("ECONNREFUSED");

    await Promise.all([reportOf(store, id), postgres.start()]);
    expect(await Promise.all([reportOf(store, id), shared.commit(addition(id, 1))])).toContain(true);
    expect(await store.read(id, 0)).toMatchObject({ version: 2, entries: { length: 2 } });
  });
});
