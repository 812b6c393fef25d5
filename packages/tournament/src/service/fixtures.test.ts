import { readdirSync, readFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readCode } from "@gridplay/protocol";
import { openSqliteStore } from "@gridplay/store";
import { expect, it, onTestFinished } from "vitest";
import { TestServer } from "../testing/server.ts";
import { parseState, TOURNAMENT_FORMAT } from "./state.ts";

const FOLDER = new URL("../../fixtures/", import.meta.url);
const NAMES = readdirSync(FOLDER).filter((name) => name.startsWith("format-"));

const read = (name: string) => JSON.parse(readFileSync(new URL(name, FOLDER), "utf8"));

async function openStore() {
  const folder = await mkdtemp(join(tmpdir(), "gridplay-tournament-"));
  const store = await openSqliteStore(join(folder, "gridplay.db"));
  onTestFinished(() => store.close().then(() => rm(folder, { recursive: true })));
  return store;
}

it("has a fixture of today's format; `pnpm make-fixture` writes it", () => {
  expect(NAMES).toContain(`format-${TOURNAMENT_FORMAT}.json`);
});

it.each(NAMES)("opens the tournament in %s as it stood, and plays it to its end", async (name) => {
  const { document, games, handover, view } = read(name);
  const { code, key } = readCode(handover, "tournament");
  const store = await openStore();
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

// Gridplay 1.1.0 wrote these, each with byes and a player who left.
it.each(read("ended-in-format-1.json"))(
  "keeps the standings of a $view.format that ended in format 1, for good",
  async ({ document, view }) => {
    const store = await openStore();
    await store.tournaments.save(view.code, { version: 1, isRunning: false, document, expires: 0 });
    const { tournaments } = new TestServer(store);
    expect(await tournaments.read(view.code, undefined)).toEqual({ ...view, version: 1, walkovers: [] });
    await tournaments.runner.dropAbandoned();
    expect(await new TestServer(store).tournaments.read(view.code, undefined)).toEqual({
      ...view,
      version: 2,
      walkovers: [],
    });
    expect(await store.tournaments.expired(Number.MAX_SAFE_INTEGER)).toEqual([]);
  },
);

it("finds the walkovers of a round robin that was running in format 1", () => {
  const { document } = read("ended-in-format-1.json").find(({ view }) => view.format === "round-robin");
  const { rounds, entrants } = parseState({ ...document, phase: "playing" });
  const free = rounds.flatMap(({ byes }) => byes);
  expect(free.map(({ opponent }) => entrants[opponent]?.name)).toEqual(
    free.map(({ points }) => (points === 1 ? "Ann" : undefined)),
  );
});
