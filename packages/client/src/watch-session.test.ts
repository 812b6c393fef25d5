import { describeWatched } from "@gridplay/commands";
import { LocalSpectator, MemoryStore } from "@gridplay/host";
import { BOAT, playersOf, SMALL_BATTLE, seatFriends, testReferee, WORD_GAME } from "@gridplay/host/testing";
import { expect, it, onTestFinished, vi } from "vitest";
import { GameSession } from "./game-session.ts";
import { WatchSession } from "./watch-session.ts";

async function watchFriends(request, options) {
  const referee = testReferee(new MemoryStore(), options);
  const friends = await seatFriends(playersOf(referee), request);
  const [spectator, code] = [new LocalSpectator(referee), await friends.ann.watchCode(friends.id)];
  const session = new WatchSession(spectator, code, await spectator.events(code, { after: 0 }));
  onTestFinished(() => session.close());
  return { ...friends, session, spectator };
}

it("tells a battle by the players' names, to its end, and says when the game is gone", async () => {
  const { ann, bob, id, session } = await watchFriends(SMALL_BATTLE);
  expect(describeWatched(session.view).status).toBe("The fleets are being placed.");
  for (const player of [ann, bob]) await player.move(id, { type: "quickStart" });
  await ann.move(id, { type: "shoot", at: "a1" });
  await bob.move(id, { type: "resign" });
  await vi.waitFor(() => expect(session.view.phase).toBe("ended"));
  expect(session.log.map(({ text }) => text)).toEqual([
    "Bob has joined the game.",
    "Ann is ready for battle.",
    "Bob is ready for battle.",
    expect.stringMatching(/^Ann fires at a1: /),
    "Ann wins: Bob gave up.",
  ]);
  await Promise.all([ann.remove(id), bob.remove(id)]);
  await vi.waitFor(() => expect(session.lost?.message).toContain("deleted"));
});

it("counts down by the server's time, for players and spectators, on a device that is an hour slow", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const { ann, id, session } = await watchFriends(
    { ...WORD_GAME, clock: 60 },
    { now: () => Date.now() + 3_600_000 },
  );
  const playing = new GameSession(ann, await ann.open(id));
  onTestFinished(() => playing.close());
  vi.setSystemTime(Date.now() + 45_000);
  expect([playing.timeLeft(), session.timeLeft()]).toEqual([15_000, 15_000]);
  await playing.move(BOAT);
  expect(playing.timeLeft()).toBe(60_000);
  vi.setSystemTime(Date.now() + 61_000);
  expect([playing.timeLeft(), session.timeLeft()]).toEqual([0, 0]);
});

it("has the code of the rematch, once the players have begun one", async () => {
  const { ann, bob, id, session, spectator } = await watchFriends(WORD_GAME);
  await ann.move(id, { type: "quit" });
  for (const player of [ann, bob]) await player.move(id, { type: "rematch" });
  await vi.waitFor(() => expect(session.log.at(-1).text).toBe("The players have begun a rematch."));
  expect((await spectator.watch(session.rematch)).view).toMatchObject({ phase: "playing", watched: true });
});
