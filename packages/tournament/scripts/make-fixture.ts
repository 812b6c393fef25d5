// Writes a paused tournament in its second round, with its games, in today's format. It never overwrites one.
// An argument is added to the file's name, for a further fixture of one format.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createComputer } from "@gridplay/ai/computer";
import { timeOut } from "@gridplay/core";
import { LocalHost, Referee } from "@gridplay/host";
import { readCode } from "@gridplay/protocol";
import { openSqliteStore } from "@gridplay/store";
import { TOURNAMENT_FORMAT } from "../src/service/state.ts";
import { Tournaments } from "../src/service/tournaments.ts";

const folder = mkdtempSync(join(tmpdir(), "gridplay-fixture-"));
const store = await openSqliteStore(join(folder, "gridplay.db"));
const noWords = () => Promise.reject(new Error("Battleship needs no words."));
const referee = new Referee({ store, computer: createComputer(noWords), dictionary: noWords });
const tournaments = new Tournaments(referee, store.tournaments, console.error);
await tournaments.runner.stop();

const settings = { game: "battleship", size: 6, clock: 86_400 } as const;
const { code } = await tournaments.create("organiser", {
  name: "Club",
  format: "swiss",
  rounds: 3,
  settings,
});
for (const name of ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Troll"])
  await tournaments.join(code, name, name);
await tournaments.removePlayer(code, "organiser", "Troll");
await tournaments.addComputer(code, "organiser", "easy");
const { games: first } = await tournaments.start(code, "organiser");

// On one board a player does not turn up. The organiser decides the others, and corrects one of them.
const missed = first.find(({ names }) => !names.some((name) => ["Ann", "Computer (easy)"].includes(name)));
const [present = "", absent = ""] = missed?.names ?? [];
const missedId = (await tournaments.read(code, present)).game ?? "";
await new LocalHost(referee, { id: present }).move(missedId, { type: "quickStart" });
await referee.change(missedId, ({ state }) => ({ events: timeOut(state) }));
const decided = first.filter((game) => game !== missed);
for (const { board } of decided) await tournaments.decide(code, "organiser", { round: 1, board, winner: 0 });
await tournaments.decide(code, "organiser", { round: 1, board: decided[0]?.board ?? 0, winner: null });

const [leaver = "", removed = ""] = ["Bo", "Cy", "Di", "Ed"].filter(
  (name) => name !== present && name !== absent,
);
await tournaments.leave(code, leaver);
await tournaments.removePlayer(code, "organiser", removed);
await tournaments.changePlayer(code, "organiser", "Ann", { name: "Anna" });
await tournaments.setPaused(code, "organiser", true);
const { game } = await tournaments.read(code, "Ann");
if (game) await new LocalHost(referee, { id: "Ann" }).move(game, { type: "quickStart" });
const handover = await tournaments.handover(code, "organiser");

const view = await tournaments.read(code, undefined);
const ids = view.games.flatMap(({ watch }) => readCode(watch, "watch")?.id ?? []);
const games = await Promise.all(ids.map(async (id) => ({ id, ...(await store.read(id, 0)) })));
const { document } = (await store.tournaments.read(code)) ?? {};
const name = ["format", TOURNAMENT_FORMAT, ...process.argv.slice(2)].join("-");
const file = new URL(`../fixtures/${name}.json`, import.meta.url);
writeFileSync(file, `${JSON.stringify({ document, games, handover, view })}\n`, { flag: "wx" });
await store.close();
rmSync(folder, { recursive: true });
