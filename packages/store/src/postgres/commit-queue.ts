import type pg from "pg";
import { codeOf } from "../errors.ts";
import { checkSchema, refuseMigrated } from "../migrations.ts";
import { commitStatement, type GameCommit } from "./commit-statement.ts";
import { statementsOf, withClient } from "./statements.ts";

/** PostgreSQL's classes of error for a bad value and a broken constraint. The statement has changed nothing. */
const FAULT_OF_ONE_COMMIT = /^2[23]/;
/** Its class for a statement that does not fit the tables. */
const UNEXPECTED_TABLES = /^42/;

/**
 * A batch of this size leaves before the turn's end, and travels while the server works on other requests.
 * If all left together, all would come back together, and the server would idle for every round trip.
 */
const LEAVES_EARLY_AT = 5;

/** Whether each commit was made. Those that are left out must be sent again, alone. */
type Answers = ReadonlyMap<GameCommit, boolean>;

interface Batch {
  /** By game. */
  readonly commits: Map<string, GameCommit>;
  readonly answers: Promise<Answers>;
  leave(): void;
}

/**
 * Sends the commits of one turn of the event loop as one statement, so that they share one round trip and one wait
 * for the disk. A batch does not wait for those before it: each takes its own connection from the pool.
 */
export class CommitQueue {
  readonly #pool: pg.Pool;
  readonly #payloadPrefix: string;
  /** The batch that still takes commits. */
  #open: Batch | undefined;

  constructor(pool: pg.Pool, payloadPrefix: string) {
    this.#pool = pool;
    this.#payloadPrefix = payloadPrefix;
  }

  async commit(wanted: GameCommit): Promise<boolean> {
    this.#open ??= this.#newBatch();
    const { commits, answers, leave } = this.#open;
    if (!commits.has(wanted.commit.id)) commits.set(wanted.commit.id, wanted);
    if (commits.size === LEAVES_EARLY_AT) leave();
    return (await answers).get(wanted) ?? this.#sendAlone(wanted);
  }

  #newBatch(): Batch {
    const commits = new Map<string, GameCommit>();
    let leave = (): void => {};
    const leaving = new Promise<void>((resolve) => {
      leave = resolve;
    });
    setImmediate(leave);
    return { commits, leave, answers: leaving.then(() => this.#sendBatch(commits)) };
  }

  /** The batch goes on filling while it waits for a connection. */
  async #sendBatch(commits: ReadonlyMap<string, GameCommit>): Promise<Answers> {
    const close = (): GameCommit[] => {
      if (this.#open?.commits === commits) this.#open = undefined;
      return [...commits.values()];
    };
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
