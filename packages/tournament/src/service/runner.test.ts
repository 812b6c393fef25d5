import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { HostError } from "@gridplay/protocol";
import { openSqliteStore } from "@gridplay/store";
import { expect, it, onTestFinished, vi } from "vitest";
import { describeRunners } from "../testing/runner-suite.ts";
import { TestServer } from "../testing/server.ts";

describeRunners("SQLite", async () => {
  const folder = await mkdtemp(join(tmpdir(), "gridplay-tournament-"));
  return {
    open: () => openSqliteStore(join(folder, "gridplay.db")),
    remove: () => rm(folder, { recursive: true }),
  };
});

it("stops without a rest when a tournament turns out to be unreadable just then", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const read = () => Promise.reject(new HostError("damaged-game", "It is damaged."));
  const { runner } = new TestServer({ tournaments: { read }, watch: () => () => {} }).tournaments;
  runner.run("tournament-2345678923");
  await runner.stop();
  expect(runner.isBusy).toBe(false);
});
