import type { ServerStore } from "@gridplay/host";
import { messageOf } from "@gridplay/protocol";
import pg from "pg";
import { codeOf, StoreError } from "../database.ts";
import { type Dialect, migrate } from "../migrations.ts";
import { SqlStore } from "../sql-store.ts";
import { postgresDatabase } from "./database.ts";
import { ignoreError, statementsOf } from "./statements.ts";
import { connectionConfigs, nameOf } from "./url.ts";

/** How long the database may keep silent before it counts as down. */
const TIMEOUT_MS = 4000;
const POSTGRES: Dialect = { keyType: 'text collate "C"', tableOptions: "" };

/** `SQL_ASCII` converts nothing, so it keeps UTF-8 whole too. */
const WHOLE_ENCODINGS = ["UTF8", "SQL_ASCII"];

function reasonOf(error: unknown): string {
  return messageOf(error) || codeOf(error);
}

/** The first way of connecting that works. All later connections are made the same way. */
async function connect(url: string, timeoutMs: number): Promise<[pg.Client, pg.ClientConfig]> {
  const reasons = new Set<string>();
  for (const way of connectionConfigs(url)) {
    const config = { ...way, fallback_application_name: "gridplay", connectionTimeoutMillis: timeoutMs };
    const client = new pg.Client(config).on("error", ignoreError);
    try {
      await client.connect();
      return [client, config];
    } catch (error) {
      client.connection.stream.destroy();
      reasons.add(reasonOf(error));
    }
  }
  throw new Error([...reasons].reverse().join("; "));
}

async function checkEncoding(name: string, client: pg.Client): Promise<void> {
  const encoding: string = (await client.query("show server_encoding")).rows[0].server_encoding;
  if (WHOLE_ENCODINGS.includes(encoding)) return;
  throw new StoreError(
    `${name} has the encoding ${encoding}, which cannot hold every player's name. ` +
      "Make one with `createdb --encoding UTF8 --template template0`, and move any games to it with pg_dump.",
  );
}

/**
 * `pg_restore --clean` drops only the tables that are in the dump. After going back to one of version 1.0.0, the later
 * tables are still there, and tell of games that the database no longer has. The index shows that they are ours.
 */
async function dropLeftovers(client: pg.Client): Promise<void> {
  const { rows } = await client.query("select to_regclass('running_tournaments') as index");
  if (rows[0].index !== null)
    await client.query("drop table if exists lessons, uptimes, tournaments, results");
}

/** Its connection has no limit on a statement's time, since a large table is slow to migrate. */
async function migrateOnce(name: string, client: pg.Client): Promise<void> {
  await client.query("begin isolation level read committed");
  await client.query("select pg_advisory_xact_lock(hashtext('gridplay migrations'))");
  await migrate(name, POSTGRES, statementsOf(client), async (version) => {
    // Every write reads this table, so its lock waits for the writes of running servers and holds off new ones.
    await client.query("lock table gridplay_schema");
    if (version === 1) await dropLeftovers(client);
  });
  await client.query("commit");
}

/** Opens the store in a PostgreSQL database, which is migrated as needed. Every failure is a {@link StoreError}. */
export async function openPostgresStore(url: string, { timeoutMs = TIMEOUT_MS } = {}): Promise<ServerStore> {
  const name = nameOf(url);
  try {
    const [client, config] = await connect(url, timeoutMs);
    try {
      await checkEncoding(name, client);
      await migrateOnce(name, client);
    } finally {
      await client.end();
    }
    return new SqlStore(await postgresDatabase(config, timeoutMs));
  } catch (error) {
    if (error instanceof StoreError) throw error;
    // The error itself is not passed on as a cause, since it may hold the URL.
    const advice = "Check its URL, that it is running, and that the user may create tables in it.";
    throw new StoreError(`${name} cannot be opened (${reasonOf(error)}). ${advice}`);
  }
}
