import pg from "pg";
import type { Database } from "../database.ts";
import { checkSchema } from "../migrations.ts";
import { commitInBatches } from "./commits.ts";
import { Notifications } from "./notifications.ts";
import { ignoreError, statementsOf, withClient } from "./statements.ts";

/** The database ends a slow statement itself. The client's limit is later, and is for a network that has gone silent. */
const CLIENT_TIMEOUT_FACTOR = 1.25;

/** These are sent as statements, since PgBouncer refuses them as parameters of a connection. */
function sessionSettings(timeoutMs: number): string {
  return [
    `statement_timeout = ${timeoutMs}`,
    // A server that stalls in a transaction must not keep its games locked against the others.
    `idle_in_transaction_session_timeout = ${2 * timeoutMs}`,
    // Under a stricter default, a conflict between two servers would be an error instead of an answer.
    "default_transaction_isolation = 'read committed'",
    // A statement is planned once, perhaps while the tables are tiny, and its plan must stay good as they grow.
    "plan_cache_mode = force_generic_plan",
    ...["enable_seqscan", "enable_hashjoin", "enable_mergejoin", "jit"].map((name) => `${name} = off`),
  ]
    .map((setting) => `set ${setting};`)
    .join(" ");
}

/** Connects to a PostgreSQL database that any number of servers share. */
export async function postgresDatabase(config: pg.ClientConfig, timeoutMs: number): Promise<Database> {
  const withTimeout = { ...config, query_timeout: CLIENT_TIMEOUT_FACTOR * timeoutMs };
  const pool = new pg.Pool({
    ...withTimeout,
    onConnect: (client) => client.on("error", ignoreError).query(sessionSettings(timeoutMs)),
  }).on("error", ignoreError);
  const reader = statementsOf(pool);
  const notifications = new Notifications(withTimeout, timeoutMs, reader);
  await notifications.listen();
  return {
    isOverNetwork: true,
    all: reader.all,
    commit: commitInBatches(pool, notifications.payloadPrefix),
    write: (work) =>
      withClient(pool, async (client) => {
        const statements = statementsOf(client);
        await client.query("begin");
        await checkSchema(statements);
        const result = await work({
          ...statements,
          lock: (name) => statements.run("select pg_advisory_xact_lock(hashtext(?))", name),
          announce: (ids) => notifications.announce(statements, ids),
        });
        await client.query("commit");
        return result;
      }),
    watch: (listener) => notifications.watch(listener),
    async close() {
      notifications.stop();
      await pool.end();
    },
  };
}
