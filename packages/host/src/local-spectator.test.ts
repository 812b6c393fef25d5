import { formatRecord, newGameId, newWatchCode, parseRecord } from "@gridplay/protocol";
import { expect, it } from "vitest";
import { LocalHost } from "./local-host.ts";
import { LocalSpectator } from "./local-spectator.ts";
import { ruleOnGame, startPairedGame } from "./referee/paired-games.ts";
import { MemoryStore } from "./storage/memory-store.ts";
import { BOAT, LAYOUT, refused, SMALL_BATTLE, seatFriends, WORD_GAME } from "./testing/play.ts";
import { LONG_WAIT, playersOf, testReferee } from "./testing/set-up.ts";

const referee = testReferee(new MemoryStore());
const newPlayer = playersOf(referee);
const spectator = new LocalSpectator(referee);

it("gives both players the one code, tells them of it, and spoils no move that is on its way", async () => {
  const { ann, bob, id } = await seatFriends(newPlayer, WORD_GAME);
  const { version, view } = await ann.open(id);
  const [code, again] = await Promise.all([bob.watchCode(id), ann.watchCode(id)]);
  expect([again, view.watched, (await ann.open(id)).view.watched]).toEqual([code, false, true]);
  const waiting = spectator.events(code, { after: version + 1, wait: LONG_WAIT });
  await ann.move(id, BOAT, version);
  expect(await waiting).toMatchObject({ view: { seat: null, scores: [6, 0] }, events: [{ type: "placed" }] });
});

it("gives no code to a stranger or on a player's own device, and shows nothing for a wrong one", async () => {
  const { ann, bob, id } = await seatFriends(newPlayer);
  await refused(newPlayer().watchCode(id), "no-such-game");
  await refused(spectator.watch(newWatchCode(id)), "no-such-invite");
  const code = await ann.watchCode(id);
  for (const wrong of [newWatchCode(id), "", id, `${code}0`])
    await refused(spectator.watch(wrong), "no-such-invite");
  await refused(newPlayer().join(code), "no-such-invite");
  await Promise.all([ann.remove(id), bob.remove(id)]);
  await refused(spectator.watch(code), "no-such-invite");
  const alone = new LocalHost(referee);
  await refused(alone.watchCode((await alone.create(SMALL_BATTLE)).id), "bad-command");
});

it("has a record and a review only after the end, from either side and without notes", async () => {
  const { ann, bob, id } = await seatFriends(newPlayer);
  const code = await ann.watchCode(id);
  await ann.move(id, { type: "arrange", ships: LAYOUT.ships });
  for (const player of [ann, bob]) await player.move(id, { type: "quickStart" });
  await ann.move(id, { type: "shoot", at: "f6" });
  await refused(spectator.record(code), "wrong-phase");
  await refused(spectator.review(code), "wrong-phase");
  await bob.move(id, { type: "resign" });
  const text = formatRecord(await spectator.record(code));
  expect([text.includes("Blå"), parseRecord(text, "file").id]).toEqual([false, id]);
  const reviews = [await spectator.review(code), await spectator.review(code, 1)];
  expect(reviews.map(({ steps }) => steps.length)).toEqual([1, 0]);
});

it("starts a paired game once, and keeps the first ruling on it", async () => {
  const id = newGameId(Date.now());
  const paired = {
    id,
    watch: newWatchCode(id),
    settings: WORD_GAME,
    players: ["a", "b"],
    names: ["Ann", "Bo"],
  };
  await startPairedGame(referee, paired);
  await new LocalHost(referee, { id: "a" }).move(id, BOAT);
  await startPairedGame(referee, paired);
  await ruleOnGame(referee, id, 1);
  await ruleOnGame(referee, id, 0);
  const { view } = await spectator.watch(paired.watch);
  expect(view).toMatchObject({ names: ["Ann", "Bo"], scores: [6, 0], ending: "ruling", winner: 1 });
});
