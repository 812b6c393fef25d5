// Writes a tournament in the middle of its second round, with its games, in today's format. It never overwrites one.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createComputer } from "@gridplay/ai/computer";
import { LocalHost, Referee } from "@gridplay/host";
import { readCode } from "@gridplay/protocol";
import { openSqliteStore } from "@gridplay/store";
import { TOURNAMENT_FORMAT } from "../src/service/state.ts";
import { Tournaments } from "../src/service/tournaments.ts";

const folder = mkdtempSync(join(tmpdir(), "gridplay-fixture-"));
const store = await openSqliteStore(join(folder, "gridplay.db"));
if (store.tournaments === undefined) throw new Error("The store keeps no tournaments.");
const noWords = () => Promise.reject(new Error("Battleship needs no words."));
const referee = new Referee({ store, computer: createComputer(noWords), dictionary: noWords });
const tournaments = new Tournaments(referee, store.tournaments, console.error);
await tournaments.runner.stop();

const settings = { game: "battleship", size: 6 } as const;
const { code } = await tournaments.create("organiser", {
  name: "Club",
  format: "swiss",
  rounds: 3,
  settings,
});
for (const name of ["Ann", "Bo", "Cy", "Di", "Ed"]) await tournaments.join(code, name, name);
await tournaments.addComputer(code, "organiser", "easy");
await tournaments.start(code, "organiser");
await tournaments.decide(code, "organiser", { round: 1, board: 1, winner: null });
await tournaments.decide(code, "organiser", { round: 1, board: 2, winner: 0 });
await tournaments.decide(code, "organiser", { round: 1, board: 3, winner: 1 });
await tournaments.leave(code, "Ed");
const { game } = await tournaments.read(code, "Ann");
if (game) await new LocalHost(referee, { id: "Ann" }).move(game, { type: "quickStart" });
const handover = await tournaments.handover(code, "organiser");

const view = await tournaments.read(code, undefined);
const ids = view.games.flatMap(({ watch }) => readCode(watch, "watch")?.id ?? []);
const games = await Promise.all(ids.map(async (id) => ({ id, ...(await store.read(id, 0)) })));
const { document } = (await store.tournaments.read(code)) ?? {};
const file = new URL(`../fixtures/format-${TOURNAMENT_FORMAT}.json`, import.meta.url);
writeFileSync(file, `${JSON.stringify({ document, games, handover, view })}\n`, { flag: "wx" });
await store.close();
rmSync(folder, { recursive: true });
