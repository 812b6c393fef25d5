import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createLog, startServer } from "@gridplay/api";
import { RemoteHost, RemoteTournaments } from "@gridplay/client";
import { mapCells, mustAct } from "@gridplay/core";
import { testReferee } from "@gridplay/host/testing";
import { openSqliteStore } from "@gridplay/store";
import { PAGE_FOLDER, type Site } from "../test/browser.ts";

const TEAMS = [
  "Albatross",
  "Barnacle",
  "Cormorant",
  "Dolphin",
  "Eider",
  "Fulmar",
  "Gannet",
  "Herring",
  "Kraken",
  "Limpet",
];
const TURNS = 48;

/** Places the fleet, or fires: beside a hit if it can, and else scattered over the map. */
async function act(host: RemoteHost, id: string): Promise<void> {
  const { view } = await host.open(id);
  if (view.game !== "battleship" || !mustAct(view)) return;
  if (view.phase === "setup") return void (await host.move(id, { type: "quickStart" }));
  const cells = mapCells(view, "enemy");
  const hidden = cells.filter(({ status }) => status === "hidden");
  const besideHit = hidden.find(({ cell }) =>
    [1, -1, 10, -10].some((step) => cells[cell + step]?.status === "shipHit"),
  );
  const target = besideHit ?? hidden[Math.floor(Math.random() * hidden.length)];
  if (target) await host.move(id, { type: "shoot", at: target.name });
}

/** A server with a tournament of scripts in the middle of its third round. `url` is the tournament's link. */
export async function openPlayedTournament(): Promise<Site> {
  const folder = await mkdtemp(join(tmpdir(), "gridplay-pictures-"));
  const store = await openSqliteStore(join(folder, "gridplay.db"));
  const running = await startServer({
    store,
    referee: testReferee(store),
    pageFolder: PAGE_FOLDER,
    host: "127.0.0.1",
    port: 0,
    log: createLog("silent"),
  });
  const server = `http://127.0.0.1:${running.address.port}/`;
  const organiser = new RemoteTournaments({ server });
  const settings = { game: "battleship", clock: 60 } as const;
  const { code } = await organiser.create({ name: "Games evening", format: "swiss", settings });
  const enter = async (name: string) => {
    let token: string | undefined;
    const options = { server, token: () => token, onToken: (fresh: string) => (token = fresh) };
    const tournaments = new RemoteTournaments(options);
    await tournaments.join(code, name);
    return { tournaments, host: new RemoteHost(options) };
  };
  const players = await Promise.all(TEAMS.map(enter));

  await organiser.start(code);
  for (const round of [1, 2])
    for (let board = 1; board <= TEAMS.length / 2; board++)
      await organiser.decide(code, { round, board, winner: board === 3 ? null : 0 });
  for (let turn = 0; turn < TURNS; turn++)
    for (const { tournaments, host } of players) {
      const { game } = await tournaments.read(code);
      if (game) await act(host, game);
    }
  const close = async (): Promise<void> => {
    await running.close();
    await store.close();
    await rm(folder, { recursive: true });
  };
  return { url: `${server}#${code}`, close };
}
