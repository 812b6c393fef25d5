import { readdirSync, readFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openSqliteStore } from "@gridplay/store";
import { expect, it, onTestFinished } from "vitest";
import { readTournamentCode } from "../links.ts";
import { TOURNAMENT_FORMAT } from "./state.ts";
import { TestServer } from "./testing.ts";

const FOLDER = new URL("../../fixtures/", import.meta.url);
const NAMES = readdirSync(FOLDER);

it("has a fixture of today's format; `pnpm make-fixture` writes it", () => {
  expect(NAMES).toContain(`format-${TOURNAMENT_FORMAT}.json`);
});

it.each(NAMES)("opens the tournament in %s as it stood, and plays it to its end", async (name) => {
  const { document, games, handover, view } = JSON.parse(readFileSync(new URL(name, FOLDER), "utf8"));
  const { code, key } = readTournamentCode(handover);
  const folder = await mkdtemp(join(tmpdir(), "gridplay-tournament-"));
  const store = await openSqliteStore(join(folder, "gridplay.db"));
  onTestFinished(() => store.close().then(() => rm(folder, { recursive: true })));
  for (const { id, format, seating, entries } of games) {
    const seated = seating.map((player, seat) => ({ player, seat }));
    await store.commit({
      id,
      format,
      version: 0,
      entries,
      seated,
      ended: entries.at(-1).event.type === "ended",
    });
  }
  await store.tournaments.save(code, { version: 1, isRunning: true, document });

  const server = new TestServer(store);
  expect(await server.tournaments.read(code, undefined)).toMatchObject({ ...view, version: 1 });
  expect((await server.tournaments.takeOver(code, "phone", key)).you.organiser).toBe(true);
  expect(await server.playOut(code)).toMatchObject({ round: 3, endedEarly: false });
  expect(server.errors).toEqual([]);
});
