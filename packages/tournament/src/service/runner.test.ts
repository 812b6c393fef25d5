import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openSqliteStore } from "@gridplay/store";
import { describeRunners } from "../testing/runner-suite.ts";

describeRunners("SQLite", async () => {
  const folder = await mkdtemp(join(tmpdir(), "gridplay-tournament-"));
  return {
    open: () => openSqliteStore(join(folder, "gridplay.db")),
    remove: () => rm(folder, { recursive: true }),
  };
});
