import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { repeat } from "./scheduling.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it("goes on after failures, and reports the first of each run of them", async () => {
  const outcomes = ["first", "second", undefined, "third"];
  const [stopping, heard] = [new AbortController(), []];
  const work = () => (outcomes[0] ? Promise.reject(outcomes.shift()) : Promise.resolve(outcomes.shift()));
  const repeating = repeat(work, 100, stopping.signal, (error) => heard.push(error));
  await vi.advanceTimersByTimeAsync(300);
  stopping.abort();
  await repeating;
  expect(heard).toEqual(["first", "third"]);
});

it("never overlaps its work, and waits for it when it is stopped", async () => {
  const [stopping, ended] = [new AbortController(), vi.fn()];
  const work = vi.fn(() => new Promise((resolve) => setTimeout(resolve, 1000)));
  void repeat(work, 100, stopping.signal, () => {}).then(ended);
  await vi.advanceTimersByTimeAsync(500);
  stopping.abort();
  await vi.advanceTimersByTimeAsync(499);
  expect(ended).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1000);
  expect([work.mock.calls.length, ended.mock.calls.length]).toEqual([1, 1]);
});
