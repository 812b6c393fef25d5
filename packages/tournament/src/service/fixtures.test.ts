import { readdirSync, readFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describeEnd } from "@gridplay/commands";
import { readCode } from "@gridplay/protocol";
import { openSqliteStore } from "@gridplay/store";
import { expect, it, onTestFinished } from "vitest";
import { ORGANISER, TestServer } from "../testing/server.ts";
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

/** A store with a fixture's tournament and its games, and any change to its document. */
async function storeWith(name: string, change = {}) {
  const { document, games, handover, view } = read(name);
  const { code, key } = readCode(handover, "tournament");
  const store = await openStore();
  for (const { id, format, seating, entries } of games) {
    const seated = seating.map((player, seat) => ({ player, seat }));
    const ended = entries.at(-1).event.type === "ended";
    await store.commit({ id, format, version: 0, entries, seated, ended });
  }
  await store.tournaments.save(code, { version: 1, isRunning: true, document: { ...document, ...change } });
  return { store, code, key, view };
}

it.each(["playing", "ended"])(
  "gives the games of a tournament that is %s in format 1 their rounds, and changes nothing else",
  async (phase) => {
    const { store, code } = await storeWith("format-1.json", { phase });
    const server = new TestServer(store);
    await server.tournaments.runner.stop();
    const before = (await server.host("Bo").list()).games;
    await server.tournaments.runner.catchUp(code);
    const after = (await server.host("Bo").list()).games;
    expect(after).toEqual(
      before.map((game, index) => ({
        ...game,
        version: game.version + 1,
        view: { ...game.view, inTournament: true, tournament: { code, round: 2 - index, rounds: 3 } },
      })),
    );
    expect(describeEnd(after[1].view)).toEqual(describeEnd(before[1].view));
    expect(describeEnd(after[1].view).headline).toBe("The organiser has ended the game.");
    expect(await store.tournaments.running()).toEqual(phase === "playing" ? [code] : []);
  },
);

it.each(NAMES)("opens the tournament in %s as it stood, and plays it to its end", async (name) => {
  const { store, code, key, view } = await storeWith(name);
  const server = new TestServer(store);
  expect(await server.tournaments.read(code, undefined)).toMatchObject({ ...view, version: 1 });
  expect((await server.tournaments.takeOver(code, "phone", key)).you.organiser).toBe(true);
  await server.tournaments.setPaused(code, "phone", false);
  expect(await server.playOut(code)).toMatchObject({ round: 3, endedEarly: false });
  expect(server.errors).toEqual([]);
});

it("keeps the absence, the pause, the ban, the new name and the correction of a tournament in format 2", async () => {
  const name = "format-2-managed.json";
  const { document, games } = read(name);
  expect(parseState(document)).toEqual(document);
  expect(document).toMatchObject({ isPaused: true, edits: 2, banned: [{ player: "Troll" }] });
  expect(document.rounds[0].games).toContainEqual(expect.objectContaining({ forfeit: true }));
  expect(document.entrants).toContainEqual(expect.objectContaining({ name: "Anna", isRenamed: true }));

  const { store, code } = await storeWith(name);
  const server = new TestServer(store);
  const { tournaments } = server;
  for (const { id, version } of games)
    expect((await server.referee.games.load(id)).entries).toHaveLength(version);
  const own = (await server.host("Ann").list()).games;
  expect(own.map(({ view }) => view.names[view.seat])).toEqual(["Anna"]);
  await expect(tournaments.join(code, "Troll", "Elf")).rejects.toMatchObject({ code: "removed" });

  expect(await server.decideRound(code)).toMatchObject({ paused: true, round: 2 });
  const away = document.entrants.find(({ status }) => status === "away");
  await tournaments.join(code, away.player, undefined);
  const { games: all, byes } = await tournaments.setPaused(code, ORGANISER, false);
  const paired = [...all, ...byes]
    .filter(({ round }) => round === 3)
    .flatMap((each) => each.names ?? each.name);
  expect(paired).toContain(away.name);
});

// Gridplay 1.1.0 wrote these, each with byes and a player who left.
it.each(read("ended-in-format-1.json"))(
  "keeps the standings of a $view.format that ended in format 1, for good",
  async ({ document, view }) => {
    const store = await openStore();
    await store.tournaments.save(view.code, { version: 1, isRunning: false, document, expires: 0 });
    const { tournaments } = new TestServer(store);
    expect(await tournaments.read(view.code, undefined)).toMatchObject({
      ...view,
      version: 1,
      walkovers: [],
    });
    await tournaments.runner.dropAbandoned();
    await tournaments.runner.catchUp(view.code);
    const reopened = await new TestServer(store).tournaments.read(view.code, undefined);
    expect(reopened).toMatchObject({ ...view, version: 3, walkovers: [] });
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
