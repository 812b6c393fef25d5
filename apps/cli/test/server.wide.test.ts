import { RemoteHost } from "@gridplay/client";
import { nextTarget, SMALL_BATTLE } from "@gridplay/host/testing";
import { hasCode } from "@gridplay/protocol";
import { describe, expect, it } from "vitest";
import { newHome, playerOn } from "./server-set-up.ts";

describe("stopping a server", () => {
  it("with kill -9 under load, time after time, loses no move that it has acknowledged", async () => {
    const home = newHome();
    let server = await home.serve();
    const players = await Promise.all(
      Array.from({ length: 12 }, async () => ({ token: (await playerOn(server)).token, told: new Map() })),
    );
    const hostOf = ({ token }) => new RemoteHost({ server: server.url, token });

    for (const fatalAnswer of [61, 150]) {
      let answers = 0;
      const playUntilKilled = async (player) => {
        const host = hostOf(player);
        let [game] = (await host.list({ unfinished: true })).games;
        for (;;) {
          if (game === undefined || game.view.phase === "ended") game = await host.create(SMALL_BATTLE);
          else if (game.view.phase === "setup") game = await host.move(game.id, { type: "quickStart" });
          else game = await host.move(game.id, { type: "shoot", at: nextTarget(game) });
          player.told.set(game.id, [...(player.told.get(game.id) ?? []), game]);
          if (++answers === fatalAnswer) void server.stop("SIGKILL");
        }
      };
      const errors = await Promise.all(
        players.map((player) => playUntilKilled(player).catch((error) => error)),
      );
      expect(errors.filter((error) => !hasCode(error, "unavailable"))).toEqual([]);
      expect(answers).toBeGreaterThanOrEqual(fatalAnswer);
      expect(await server.stop("SIGKILL")).toBeNull();
      server = await home.serve();
    }

    for (const player of players) {
      const host = hostOf(player);
      for (const [id, answers] of player.told) {
        const saved = await host.events(id, { after: 0 });
        for (const { version, events = [] } of answers) {
          expect(saved.version).toBeGreaterThanOrEqual(version);
          expect(saved.events.slice(version - events.length, version)).toEqual(events);
        }
      }
      // These include any game whose answer was lost with the server.
      const { games, unreadable } = await host.list({ limit: 100 });
      expect(unreadable).toEqual([]);
      for (const game of games.filter(({ view }) => view.phase === "playing"))
        await host.move(game.id, { type: "shoot", at: nextTarget(game) }, game.version);
    }
  });
});
