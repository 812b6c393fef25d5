import { expect, it, onTestFinished, vi } from "vitest";
import { onNewDay } from "./new-day.ts";

it("tells of midnight once, and leaves no timer behind, even if it was stopped before it began", () => {
  vi.useFakeTimers({ now: new Date("2026-01-15T23:59") });
  onTestFinished(() => void vi.useRealTimers());
  const [listener, stopping] = [vi.fn(), new AbortController()];
  onNewDay(listener, stopping.signal);
  vi.advanceTimersByTime(120_000);
  stopping.abort();
  onNewDay(listener, stopping.signal);
  expect([listener.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
});
