import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import {
  describeHost,
  describeRaces,
  describeRestores,
  playersOf,
  testReferee,
} from "@gridplay/host/testing";
import { afterAll, expect, it } from "vitest";
import { closeAfterTest, scratchPath } from "../testing/files.ts";
import { describeKilledMigrations, EVERY_STAGE, oldSqlite } from "../testing/migration-suite.ts";
import { openSqliteStore } from "./open.ts";

const open = (path = scratchPath()) => closeAfterTest(openSqliteStore(path));

const folder = mkdtempSync(join(tmpdir(), "gridplay-"));
const shared = await openSqliteStore(join(folder, "shared.db"));
afterAll(() => shared.close().then(() => rmSync(folder, { recursive: true })));

describeRestores("SQLite", () => open());
describeRaces("SQLite", async () => [shared, await open(join(folder, "shared.db"))]);
describeKilledMigrations("SQLite", oldSqlite, EVERY_STAGE);
describeHost("LocalHost on SQLite", playersOf(testReferee(shared)));

it("keeps every acknowledged commit of two processes that start together and are killed", async () => {
  const [path, id] = [scratchPath(), "0".repeat(20)];
  const script = join(import.meta.dirname, "..", "testing", "writer.ts");
  const acknowledged = await Promise.all(
    [1, 2].map(async () => {
      const writer = spawn(process.execPath, ["--import", "tsx", script, path, id], {
        stdio: ["pipe", "pipe", 2],
      });
      const ended = once(writer, "close");
      const versions = [];
      for await (const line of createInterface(writer.stdout))
        if (versions.push(Number(line)) === 100) writer.kill("SIGKILL");
      expect(await ended).toEqual([null, "SIGKILL"]);
      return { pid: writer.pid, versions };
    }),
  );
  const { version, entries } = await (await open(path)).read(id, 0);
  expect(entries).toHaveLength(version);
  for (const { pid, versions } of acknowledged)
    expect(versions.map((at) => entries[at - 1].time)).toEqual(versions.map(() => pid));
});
