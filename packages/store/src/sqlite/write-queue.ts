import { setImmediate as nextTurn } from "node:timers/promises";
import type { Transaction } from "../database.ts";

type RunTransaction = (work: (transaction: Transaction) => Promise<void>) => Promise<void>;

interface Write {
  /** Does the work, and gives the function that tells the caller of it. */
  readonly perform: (transaction: Transaction) => Promise<() => void>;
  readonly reject: (error: unknown) => void;
}

/** Groups the writes of one turn of the event loop into one transaction, so that they share one wait for the disk. */
export class WriteQueue {
  readonly #transaction: RunTransaction;
  #waiting: Write[] = [];
  #draining: Promise<void> | undefined;

  constructor(transaction: RunTransaction) {
    this.#transaction = transaction;
  }

  /** Resolves once the work is durable. The work may be run more than once. */
  write<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const perform: Write["perform"] = (transaction) =>
        work(transaction).then((value) => () => resolve(value));
      this.#waiting.push({ perform, reject });
      this.#draining ??= this.#drain();
    });
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      await nextTurn();
      let group = this.#waiting;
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
      await this.#transaction(async (transaction) => {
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
