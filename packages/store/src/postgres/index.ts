import { messageOf, type ServerStore } from "@gridplay/host";
import pg from "pg";
import { codeOf, StoreError } from "../errors.ts";
import { migrate } from "../migrations.ts";
import { SqlStore } from "../sql-store.ts";
import { ignoreError, POSTGRES, PostgresDatabase, statementsOf } from "./database.ts";

const TIMEOUT_MS = 4000;

/** Strict, because a password with a bare `/`, `?` or `#` in it would pass for a host or a path, and be shown. */
const ADDRESS =
  /^postgres(?:ql)?:\/\/(?:[^/?#]*@)?((?:\[[^\]@]*\]|[^:@/?#]*)(?::\d+)?(?:\/[^@?#]*)?)(?:\?[^@#]*)?$/;

/** What can be set beside the URL. */
export interface PostgresOptions {
  /** How long the database may keep silent before it counts as down. */
  readonly timeoutMs?: number;
}

/** The database as errors name it: without the user, the password or the parameters. */
function nameOf(url: string): string {
  const place = ADDRESS.exec(url)?.[1];
  if (place !== undefined) return `The database postgres://${place}`;
  throw new StoreError(
    "The database's URL must look like postgres://user:password@host:5432/name. " +
      "In a user or a password, write / as %2F, ? as %3F, # as %23 and @ as %40.",
  );
}

/** On a connection of its own, without the limit on a statement's time: a large table is slow to migrate. */
async function migrateOnce(name: string, config: pg.ClientConfig): Promise<void> {
  const client = new pg.Client(config).on("error", ignoreError);
  try {
    await client.connect();
    await client.query("begin isolation level read committed");
    await client.query("select pg_advisory_xact_lock(hashtext('gridplay migrations'))");
    await migrate(name, POSTGRES, statementsOf(client));
    await client.query("commit");
  } finally {
    await client.end();
  }
}

/** Opens the store in a PostgreSQL database, which is migrated as needed. Every failure is a {@link StoreError}. */
export async function openPostgresStore(
  url: string,
  { timeoutMs = TIMEOUT_MS }: PostgresOptions = {},
): Promise<ServerStore> {
  const name = nameOf(url);
  const config = {
    connectionString: url,
    fallback_application_name: "gridplay",
    connectionTimeoutMillis: timeoutMs,
  };
  try {
    await migrateOnce(name, config);
  } catch (error) {
    if (error instanceof StoreError) throw error;
    // The error itself is not passed on as a cause, since it may hold the URL.
    const reason = messageOf(error) || codeOf(error);
    const advice = "Check its URL, that it is running, and that the user may create tables in it.";
    throw new StoreError(`${name} cannot be opened (${reason}). ${advice}`);
  }
  return new SqlStore(await PostgresDatabase.connect(config, timeoutMs));
}
