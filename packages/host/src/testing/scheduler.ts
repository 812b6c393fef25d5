import type { Random } from "@gridplay/core";
import type { Store } from "../storage/store.ts";

/** Holds back the calls that referees make to their stores, and lets them through in a seeded order. */
export class Scheduler {
  readonly #random: Random;
  readonly #held: (() => Promise<unknown>)[] = [];
  #isHolding = false;

  constructor(random: Random) {
    this.#random = random;
  }

  /** The same store, with its calls under this scheduler's control during `run`. */
  control(store: Store): Store {
    return new Proxy(store, {
      get: (target, name: keyof Store) => {
        const member = target[name];
        if (typeof member !== "function") return member;
        return (...args: unknown[]) => {
          const call = (): Promise<unknown> => Reflect.apply(member, target, args);
          if (!this.#isHolding || name === "watch") return call();
          return new Promise((resolve, reject) => this.#held.push(() => call().then(resolve, reject)));
        };
      },
    });
  }

  /** Runs the tasks together. A step lets one call through, or two at once to race inside the database. */
  async run(tasks: readonly (() => Promise<unknown>)[], afterStep: () => Promise<void>): Promise<void> {
    this.#isHolding = true;
    let unfinished = tasks.length;
    const running = Promise.allSettled(tasks.map((task) => task().finally(() => unfinished--)));
    while (unfinished > 0) {
      await new Promise((resolve) => setTimeout(resolve));
      const count = Math.min(this.#held.length, this.#random.pick([1, 1, 2]));
      const calls = Array.from({ length: count }, () =>
        this.#held.splice(this.#random.below(this.#held.length), 1),
      );
      await Promise.all(calls.flat().map((call) => call()));
      await afterStep();
    }
    this.#isHolding = false;
    for (const outcome of await running) if (outcome.status === "rejected") throw outcome.reason;
  }
}
