import {
  BoardsSession,
  GameSession,
  OverviewSession,
  RemoteSpectator,
  TournamentSession,
  WatchSession,
} from "@gridplay/client";
import { nextTarget } from "@gridplay/host/testing";
import { expect, it } from "vitest";
import { testServer } from "../testing/server.ts";
import { CLUB, closing, deviceOn, joined } from "../testing/tournament.ts";

it("lets a class of 30 behind one address play within the default limits, however fast they tap", async () => {
  const server = await testServer({ limits: { requestsPerMinute: 1200 } });
  const organiser = deviceOn(server).client;
  const { code } = await organiser.create({ ...CLUB, format: "swiss", rounds: 1 });
  const projector = closing(new TournamentSession(organiser, await organiser.read(code)));
  const boards = closing(new BoardsSession(organiser, code));

  /** Plays as the page does for 15 shots, and then watches the first board. */
  async function play(host, id) {
    const game = closing(new GameSession(host, await host.events(id, { after: 0 })));
    await game.move({ type: "quickStart" });
    while (game.view.phase !== "ended") {
      if (game.view.turn !== game.view.seat || game.view.phase !== "playing")
        await new Promise((onChange) => game.subscribe({ onChange }));
      else if (game.view.enemy.shots.length >= 15) await game.giveUp();
      else await game.move({ type: "shoot", at: nextTarget(game.game) });
    }
    const [spectator, { watch }] = [
      new RemoteSpectator({ server: server.url }),
      projector.tournament.games[0],
    ];
    closing(new WatchSession(spectator, watch, await spectator.events(watch, { after: 0 })));
  }
  const pupils = await Promise.all(Array.from({ length: 30 }, (_, n) => joined(server, code, `Pupil ${n}`)));
  const firstGames = pupils.map(({ host, client }) => {
    const overview = closing(new OverviewSession(() => undefined));
    void overview.add({ server: server.url, host, tournaments: client });
    return new Promise((resolve) => overview.subscribe({ onTournamentGame: ({ id }) => resolve(id) }));
  });
  await projector.request((client) => client.start(code));
  expect((await server.ask("GET /words/boat")).headers.get("ratelimit")).toContain("limit=36000");
  await Promise.all(pupils.map(async ({ host }, n) => play(host, await firstGames[n])));

  await expect.poll(() => boards.boards.filter(({ view }) => view.phase === "ended")).toHaveLength(15);
  await expect.poll(() => projector.tournament.phase).toBe("ended");
  const statuses = server.logged.map((line) => JSON.parse(line).status);
  expect([statuses.length > 1200, statuses.filter((status) => status >= 400)]).toEqual([true, []]);
  expect((await server.ask("GET /games")).headers.get("ratelimit")).toMatch(/limit=1200, remaining=\d{3,}/);
});
