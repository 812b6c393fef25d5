import { describeEnd, describeGame, describeWatched } from "@gridplay/commands";
import { timeOut } from "@gridplay/core";
import {
  LocalHost,
  LocalSpectator,
  MemoryStore,
  ruleOnGame,
  startPairedGame,
  updatePairedGame,
} from "@gridplay/host";
import { refused, testReferee } from "@gridplay/host/testing";
import { newGameId, newWatchCode } from "@gridplay/protocol";
import { expect, it, onTestFinished, vi } from "vitest";
import { gameActions } from "../game-actions.ts";
import { GameList } from "../game-list.ts";
import { GameSession } from "../game-session.ts";
import { WatchSession } from "../watch-session.ts";

/** Ann's game against Bo in a tournament, opened by its id alone, and a spectator's view of it. */
async function pairedGame() {
  const referee = testReferee(new MemoryStore());
  const id = newGameId(Date.now());
  const paired = {
    id,
    watch: newWatchCode(id),
    pairing: { code: "club", round: 2, rounds: 4 },
    names: ["Ann", "Bo"],
  };
  const settings = { game: "battleship", size: 6, clock: 60 };
  await startPairedGame(referee, { ...paired, settings, players: ["ann", "bo"] });
  const [host, spectator] = [new LocalHost(referee, { id: "ann" }), new LocalSpectator(referee)];
  const session = new GameSession(host, await host.events(id, { after: 0 }), { server: "http://a" });
  const watching = new WatchSession(
    spectator,
    paired.watch,
    await spectator.events(paired.watch, { after: 0 }),
  );
  onTestFinished(() => [session, watching].forEach((each) => void each.close()));
  return { referee, id, paired, host, session, watching };
}

const ruled =
  (winner, ruling) =>
  ({ referee, id }) =>
    ruleOnGame(referee, id, winner, ruling);
const bothLate = ({ referee, id }) => referee.change(id, ({ state }) => ({ events: timeOut(state) }));

it.each(
  [
    [
      "giving up in the set-up",
      ({ session }) => session.giveUp(),
      "lost",
      "You lose. You have resigned.",
      "You get no point",
      "Bo wins: Ann gave up.",
    ],
    [
      "a decided win",
      ruled(0, "decided"),
      "won",
      "You win! The organiser has decided the game.",
      "You get 1 point",
      "Ann wins by the organiser's decision.",
    ],
    [
      "a decided draw",
      ruled(null, "decided"),
      "draw",
      "A draw, by the organiser's decision.",
      "You each get half a point",
    ],
    [
      "leaving",
      ruled(0, "left"),
      "won",
      "You win! Bo left the tournament.",
      "You get 1 point",
      "Ann wins: Bo left the tournament.",
    ],
    [
      "a removal",
      ruled(1, "removed"),
      "lost",
      "You lose. You were removed from the tournament.",
      "You get no point",
      "Bo wins: Ann was removed from the tournament.",
    ],
    [
      "the tournament's end",
      ruled(null, "stopped"),
      "no result",
      "The organiser has ended the tournament, so nobody wins.",
      "Nobody gets a point",
    ],
    [
      "both clocks",
      bothLate,
      "both out of time",
      "Time is up for both, so nobody wins.",
      "Nobody gets a point",
    ],
  ].map(([cause, end, status, headline, worth, watched = headline]) => ({
    cause,
    end,
    status,
    headline,
    worth,
    watched,
  })),
)(
  "says what has happened after $cause, and what it is worth",
  async ({ end, status, headline, worth, watched }) => {
    const game = await pairedGame();
    const { session, watching } = game;
    await end(game);
    await vi.waitFor(() => expect([session.view.phase, watching.view.phase]).toEqual(["ended", "ended"]), {
      interval: 1,
    });
    const [said, listed] = [describeEnd(session.view), describeGame(session.view)];
    expect([said.headline, said.details.at(-1)]).toEqual([headline, `${worth} in the tournament.`]);
    expect([listed.title, listed.status.split(",")[0]]).toEqual([
      expect.stringMatching(/^Round 2 of 4, against Bo/),
      status,
    ]);
    expect(describeWatched(watching.view).status).toBe(watched);
  },
);

it("leads back to its tournament, warns of the loss, and has no rematch or handover", async () => {
  const { id, host, session } = await pairedGame();
  const list = new GameList();
  onTestFinished(() => list.close());
  await list.load({ host }, "running");
  expect(list.rows).toMatchObject([
    {
      isWanted: true,
      deletion: { confirm: { consequence: expect.stringContaining("a loss in the tournament") } },
    },
  ]);
  expect(gameActions(session).giveUp.confirm.consequence).toMatch(/loss|lose/);
  await session.giveUp();
  expect(gameActions(session)).toMatchObject({ tournament: "club", rematch: undefined, handover: undefined });
  await refused(host.move(id, { type: "rematch" }), "wrong-phase");
});

it("takes a replaced name out of the logs that are open", async () => {
  const { referee, paired, session, watching } = await pairedGame();
  const logs = () => [session, watching].map(({ log }) => log.map(({ text }) => text).join());
  expect(logs()).toEqual([expect.stringContaining("Bo"), expect.stringContaining("Bo")]);
  await updatePairedGame(referee, { ...paired, names: ["Ann", "Cy"] }, undefined);
  await vi.waitFor(() => expect(logs().join()).not.toContain("Bo"));
});
