import type { ChangeListener, Commit } from "@gridplay/host";
import pg from "pg";
import type { Database, Transaction } from "../database.ts";
import { checkSchema } from "../migrations.ts";
import { CommitQueue } from "./commits.ts";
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

/** A PostgreSQL database that any number of servers share. */
export class PostgresDatabase implements Database {
  readonly isOverNetwork = true;
  readonly #pool: pg.Pool;
  readonly #notifications: Notifications;
  readonly #commits: CommitQueue;

  private constructor(config: pg.ClientConfig, timeoutMs: number) {
    const withTimeout = { ...config, query_timeout: CLIENT_TIMEOUT_FACTOR * timeoutMs };
    this.#pool = new pg.Pool({
      ...withTimeout,
      onConnect: (client) => client.on("error", ignoreError).query(sessionSettings(timeoutMs)),
    }).on("error", ignoreError);
    this.#notifications = new Notifications(withTimeout, timeoutMs, this);
    this.#commits = new CommitQueue(this.#pool, this.#notifications.payloadPrefix);
  }

  static async connect(config: pg.ClientConfig, timeoutMs: number): Promise<PostgresDatabase> {
    const database = new PostgresDatabase(config, timeoutMs);
    await database.#notifications.listen();
    return database;
  }

  all<Row>(sql: string, ...values: unknown[]): Promise<Row[]> {
    return statementsOf(this.#pool).all(sql, ...values);
  }

  commit(commit: Commit, rematch?: Commit): Promise<boolean> {
    return this.#commits.commit({ commit, rematch });
  }

  write<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    return withClient(this.#pool, async (client) => {
      const statements = statementsOf(client);
      const changed: string[] = [];
      await client.query("begin");
      await checkSchema(statements);
      const result = await work({
        ...statements,
        lock: async (name) => {
          await statements.run("select pg_advisory_xact_lock(hashtext(?))", name);
        },
        announce: (id) => changed.push(id),
      });
      if (changed.length > 0) await this.#notifications.announce(statements, changed);
      await client.query("commit");
      return result;
    });
  }

  watch(listener: ChangeListener): () => void {
    return this.#notifications.watch(listener);
  }

  async close(): Promise<void> {
    this.#notifications.stop();
    await this.#pool.end();
  }
}
