import { expect, it } from "vitest";
import { FairQueue } from "./shared-computer.ts";

/** A queue whose jobs are named such as `a1`, for player a. Each ends when the test says so. */
function queueOf(limits = {}) {
  const queue = new FairQueue("hints", { running: 1, perPlayer: 10, total: 20, ...limits });
  const [started, endings] = [[], []];
  const add = (name, signal = undefined) => {
    const job = () =>
      new Promise((resolve, reject) => {
        started.push(name);
        endings.push((error) => (error ? reject(error) : resolve(name)));
      });
    return queue.run(name[0], job, signal);
  };
  const finishOne = async (error = undefined) => {
    endings.shift()(error);
    await new Promise(setImmediate);
  };
  const finishAll = async () => {
    while (endings.length > 0) await finishOne();
  };
  return { add, started, finishOne, finishAll };
}

it("lets players take turns, each in their own order", async () => {
  const { add, started, finishAll } = queueOf();
  const names = ["a1", "a2", "a3", "a4", "b1", "b2", "c1"];
  const results = Promise.all(names.map((name) => add(name)));
  await finishAll();
  expect(started).toEqual(["a1", "a2", "b1", "c1", "a3", "b2", "a4"]);
  expect(await results).toEqual(names);
});

it("runs as many jobs as it may, and goes on after one has failed", async () => {
  const { add, started, finishOne } = queueOf({ running: 2 });
  const failure = expect(add("a1")).rejects.toThrow("broken");
  for (const name of ["a2", "a3", "a4"]) void add(name);
  expect(started).toEqual(["a1", "a2"]);
  await finishOne(new Error("broken"));
  expect(started).toEqual(["a1", "a2", "a3"]);
  await failure;
});

it("refuses a player's job too many, and anyone's when it is full, until there is room", async () => {
  const { add, started, finishOne, finishAll } = queueOf({ perPlayer: 2, total: 3 });
  for (const name of ["a1", "a2"]) void add(name);
  await expect(add("a3")).rejects.toThrow("A player can wait for 2 hints");
  void add("b1");
  await expect(add("c1")).rejects.toThrow("The server has 3 hints to do");
  await finishOne();
  void add("a4");
  await finishAll();
  expect(started).toEqual(["a1", "a2", "b1", "a4"]);
});

it("drops a waiting job that is aborted, but keeps a running one's place until it ends", async () => {
  const { add, started, finishOne } = queueOf({ total: 3 });
  const leaving = new AbortController();
  const left = ["a1", "a2", "a3"].map((name) => add(name, leaving.signal).catch((reason) => reason));
  leaving.abort("gone");
  expect(await Promise.all(left)).toEqual(["gone", "gone", "gone"]);
  await expect(add("a4", leaving.signal)).rejects.toBe("gone");
  for (const name of ["b1", "a5"]) void add(name);
  expect(started).toEqual(["a1"]);
  await finishOne();
  await finishOne();
  expect(started).toEqual(["a1", "b1", "a5"]);
});
