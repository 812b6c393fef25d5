import { MemoryStore } from "@gridplay/host";
import { BOAT, playersOf, seatFriends, testReferee, WORD_GAME } from "@gridplay/host/testing";
import { expect, it, onTestFinished, vi } from "vitest";
import { GameSession } from "../game-session.ts";
import { Line } from "../testing.ts";

/** A move that Ann has made without a connection in a session that is closed, and a way to come back to the game. */
async function afterOutage() {
  const { ann, bob, id } = await seatFriends(playersOf(testReferee(new MemoryStore())), WORD_GAME);
  let text: string | undefined;
  const kept = { read: () => text, write: (written) => (text = written) };
  const errors: string[] = [];
  const open = async (line = new Line(ann, kept)) => {
    const session = new GameSession(line.host, await ann.events(id, { after: 0 }), { server: "http://a" });
    onTestFinished(() => session.close());
    session.subscribe({ onError: ({ message }) => errors.push(message) });
    return session;
  };
  const line = new Line(ann, kept);
  const first = await open(line);
  line.cut();
  await vi.waitFor(() => expect(first.trouble).toBeDefined());
  await first.move(BOAT);
  first.close();
  return { bob, id, open, errors, line, kept };
}

it("is sent once after a reload, also by two tabs", async () => {
  const { bob, id, open, errors } = await afterOutage();
  const tabs = await Promise.all([open(), open()]);
  await vi.waitFor(() =>
    expect(tabs.map(({ view, isBusy }) => [view.scores[0], isBusy])).toEqual([
      [6, false],
      [6, false],
    ]),
  );
  expect([(await bob.open(id)).view.moves.length, tabs[0].hasUnsentMove, errors]).toEqual([1, false, []]);
});

it("is said to be lost if the game has ended meanwhile", async () => {
  const { bob, id, open, errors } = await afterOutage();
  await bob.move(id, { type: "quit" });
  const session = await open();
  await vi.waitFor(() =>
    expect(errors).toEqual([expect.stringMatching(/was not played. That game had moved on/)]),
  );
  expect(session.hasUnsentMove).toBe(false);
});

it("is kept while the server is away, and a damaged text holds none", async () => {
  const { id, line, kept } = await afterOutage();
  await expect(line.host.unsent.send(id)).rejects.toMatchObject({ code: "unavailable" });
  expect(line.host.unsent.ids).toEqual([id]);
  kept.write("{");
  expect(line.host.unsent.ids).toEqual([]);
});
