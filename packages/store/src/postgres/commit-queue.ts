import { setImmediate as nextTurn } from "node:timers/promises";
import type pg from "pg";
import { codeOf } from "../errors.ts";
import { checkSchema, refuseMigrated } from "../migrations.ts";
import { commitStatement, type GameCommit } from "./commit-statement.ts";
import { statementsOf, withClient } from "./statements.ts";

/** PostgreSQL's classes of error for a bad value and a broken constraint. The statement has changed nothing. */
const FAULT_OF_ONE_COMMIT = /^2[23]/;
/** Its class for a statement that does not fit the tables. */
const UNEXPECTED_TABLES = /^42/;

/** Whether each commit was made. Those that are left out must be sent again, alone. */
type Answers = ReadonlyMap<GameCommit, boolean>;

/**
 * Sends the commits of one turn of the event loop as one statement, so that they share one round trip and one wait
 * for the disk. A batch does not wait for those before it: each takes its own connection from the pool.
 */
export class CommitQueue {
  readonly #pool: pg.Pool;
  readonly #payloadPrefix: string;
  /** The batch that still takes commits, by game. */
  #open: { readonly commits: Map<string, GameCommit>; readonly answers: Promise<Answers> } | undefined;

  constructor(pool: pg.Pool, payloadPrefix: string) {
    this.#pool = pool;
    this.#payloadPrefix = payloadPrefix;
  }

  async commit(wanted: GameCommit): Promise<boolean> {
    if (this.#open === undefined) {
      const commits = new Map<string, GameCommit>();
      this.#open = { commits, answers: this.#sendBatch(commits) };
    }
    const { commits, answers } = this.#open;
    if (!commits.has(wanted.commit.id)) commits.set(wanted.commit.id, wanted);
    return (await answers).get(wanted) ?? this.#sendAlone(wanted);
  }

  /** The batch goes on filling while it waits for a connection. */
  async #sendBatch(commits: ReadonlyMap<string, GameCommit>): Promise<Answers> {
    const close = (): GameCommit[] => {
      if (this.#open?.commits === commits) this.#open = undefined;
      return [...commits.values()];
    };
    await nextTurn();
    try {
      return await this.#send(close);
    } catch (error) {
      // After any other failure the statement may have been applied, so it is never sent again.
      if (close().length > 1 && FAULT_OF_ONE_COMMIT.test(codeOf(error))) return new Map();
      throw error;
    }
  }

  async #sendAlone(wanted: GameCommit): Promise<boolean> {
    return (await this.#send(() => [wanted])).get(wanted) ?? false;
  }

  async #send(take: () => GameCommit[]): Promise<Answers> {
    let commits: GameCommit[] = [];
    const [outcome] = await withClient(this.#pool, (client) => {
      commits = take();
      return statementsOf(client).all(commitStatement(commits, this.#payloadPrefix));
    }).catch(async (error: unknown) => {
      if (UNEXPECTED_TABLES.test(codeOf(error))) await checkSchema(statementsOf(this.#pool));
      throw error;
    });
    refuseMigrated(outcome?.schemaVersion);
    const [changed, checked] = [new Set(outcome?.changed), new Set(outcome?.checked)];
    const answered = commits.filter(({ commit: { id } }) => changed.has(id) || checked.has(id));
    return new Map(answered.map((wanted) => [wanted, changed.has(wanted.commit.id)]));
  }
}
