import { BOAT, refused, WORD_GAME } from "@gridplay/host/testing";
import { expect, it, vi } from "vitest";
import { CommandLine } from "./command-line.ts";
import { gameActions, present } from "./game-actions.ts";
import { startSession } from "./testing.ts";

const FRIENDS = { ...WORD_GAME, opponent: "friend" };
const offered = (...args) => Object.entries(gameActions(...args)).flatMap(([name, is]) => (is ? [name] : []));

it("offers hints during a game, and a review only of one in which something was played", async () => {
  const { session } = await startSession(WORD_GAME);
  expect(offered(session)).toEqual(["hasHints", "giveUp"]);
  await gameActions(session).giveUp.run();
  expect(offered(session)).toEqual(["rematch"]);
  await gameActions(session).rematch.run();
  await session.move(BOAT);
  await session.giveUp();
  expect(offered(session)).toEqual(["rematch", "hasReview"]);
});

it("offers links on a server, and a rematch that either friend can say no to", async () => {
  const { session, friend, id } = await startSession(FRIENDS, { server: "http://a" });
  expect(offered(session)).toEqual(["giveUp", "watch", "handover"]);
  await session.giveUp();
  await gameActions(session).rematch.run();
  expect(gameActions(session)).toMatchObject({
    rematch: { label: "Rematch offered", refusal: expect.any(String) },
    decline: { label: "Take it back" },
  });
  await friend.move(id, { type: "decline" });
  await vi.waitFor(() => expect(offered(session)).toEqual(["watch", "handover"]));
  expect(session.log.at(-1).text).toBe("Bo has said no to a rematch.");
  for (const type of ["rematch", "decline"]) await refused(friend.move(id, { type }), "wrong-phase");
});

it("shows a reply's code as a link, and leaves to its text a reply that the front end has no way for", async () => {
  const { session } = await startSession(FRIENDS, { server: "http://localhost:4747" });
  const [commandLine, link] = [new CommandLine(session), vi.fn()];
  expect(await present(await commandLine.submit("stats"), session, { link })).toBe(false);
  expect(await present(await commandLine.submit("watch"), session, { link })).toBe(true);
  expect(link.mock.calls[0][0].link).toMatchObject({
    link: expect.stringMatching(/^http:\/\/localhost:4747\/#watch-/),
    warning: expect.stringContaining("Only this machine"),
  });
});
