import { setImmediate as nextTurn } from "node:timers/promises";
import type { Database, Transaction } from "./database.ts";

interface Write {
  readonly key: string;
  /** Does the work, and gives the function that tells the caller of it. */
  readonly perform: (transaction: Transaction) => Promise<() => void>;
  readonly reject: (error: unknown) => void;
}

/** Groups the writes of one turn of the event loop into one transaction, so that they share one wait for the disk. */
export class WriteQueue {
  readonly #database: Database;
  #waiting: Write[] = [];
  #draining: Promise<void> | undefined;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Resolves once the work is durable. `key` names the rows that it locks. The work may be run more than once. */
  write<T>(key: string, work: (transaction: Transaction) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const perform: Write["perform"] = (transaction) =>
        work(transaction).then((value) => () => resolve(value));
      this.#waiting.push({ key, perform, reject });
      this.#draining ??= this.#drain();
    });
  }

  /** Resolves when no write is left. */
  async settled(): Promise<void> {
    await this.#draining;
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      await nextTurn();
      // Servers that all take their locks in the same order cannot deadlock.
      let group = this.#waiting.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
      this.#waiting = [];
      while (group.length > 0) group = await this.#commit(group);
    }
    this.#draining = undefined;
  }

  /** Gives the writes that must be tried again, because they were undone with one that failed. */
  async #commit(group: readonly Write[]): Promise<Write[]> {
    let running: Write | undefined;
    const answers: (() => void)[] = [];
    try {
      await this.#database.transaction(async (transaction) => {
        for (running of group) answers.push(await running.perform(transaction));
        running = undefined;
      });
    } catch (error) {
      // A failed BEGIN or COMMIT fails the whole group. A failed COMMIT may have been applied, so it is never retried.
      const failed = running === undefined ? group : [running];
      for (const { reject } of failed) reject(error);
      return group.filter((write) => !failed.includes(write));
    }
    for (const answer of answers) answer();
    return [];
  }
}
