import { MemoryStore } from "@gridplay/host";
import { BOAT, dictionaryOf, playersOf, SMALL_BATTLE, testReferee, WORD_GAME } from "@gridplay/host/testing";
import { expect, it } from "vitest";
import {
  completeLine,
  describeEnd,
  describeGame,
  describeInvitation,
  describeTurn,
  describeUpdate,
  drawReview,
  plainText,
} from "../index.ts";

async function friends(request = WORD_GAME) {
  const newPlayer = playersOf(testReferee(new MemoryStore()));
  const [ann, bo] = [newPlayer("Ann"), newPlayer("Bo")];
  const { id, invite } = await ann.create({ ...request, opponent: "friend" });
  await bo.join(invite);
  return { ann, bo, id, viewOf: async (host) => (await host.open(id)).view };
}

it("names the friend in a game's title, and the winner at one screen", async () => {
  const { ann, bo, viewOf } = await friends({ game: "battleship" });
  expect(describeGame(await viewOf(bo)).title).toBe("Battleship: against Ann, standard 10x10");
  const { id } = await ann.create({ ...WORD_GAME, names: ["Ann", "Cy"] });
  await ann.move(id, BOAT);
  expect(describeGame((await ann.move(id, { type: "quit" })).view).status).toBe("Ann won, 6 to 0");
});

it("names in an invitation a word list that is not the built-in one", async () => {
  const spanish = dictionaryOf("spanish.txt", "años", "caña");
  const ann = playersOf(testReferee(new MemoryStore(), { dictionary: async () => spanish }))("Ann");
  const invited = async (game) =>
    describeInvitation(await ann.invitation((await ann.create({ game, opponent: "friend" })).invite));
  expect(await invited("myscrabble")).toBe("MyScrabble: against Ann, the words of spanish.txt");
  expect(await invited("battleship")).toBe("Battleship: against Ann, standard 10x10");
});

it("says who quit, and that a win from behind is by forfeit", async () => {
  const { ann, bo, id, viewOf } = await friends();
  await ann.move(id, BOAT);
  await ann.move(id, { type: "quit" });
  expect(describeEnd(await viewOf(bo)).headline).toBe("Ann quit. You win by forfeit!");
  expect(describeEnd(await viewOf(ann)).headline).toBe("You quit. Bo wins by forfeit.");
});

it("shows an offer of a rematch in the list, and stops waiting when the friend leaves", async () => {
  const { ann, bo, id, viewOf } = await friends();
  await ann.move(id, { type: "quit" });
  await ann.move(id, { type: "rematch" });
  expect(describeGame(await viewOf(bo)).status).toBe("rematch offered, draw");
  expect(describeTurn(await viewOf(ann))).toBe("Waiting for Bo to agree to a rematch.");
  await bo.remove(id);
  expect(describeTurn(await viewOf(ann))).toBe("Bo has left, so there is no rematch.");
});

it("offers no rematch of a game that a friend has called off", async () => {
  const { ann, bo, id, viewOf } = await friends({ game: "battleship" });
  await bo.move(id, { type: "resign" });
  expect(describeEnd(await viewOf(ann)).headline).toBe("Bo has called the game off.");
  expect(completeLine("re", await viewOf(ann))).toEqual({ line: "re", candidates: [] });
});

it("says nothing of high scores at the end of a battle between friends", async () => {
  const { ann, bo, id, viewOf } = await friends({ game: "battleship" });
  for (const host of [ann, bo]) await host.move(id, { type: "quickStart" });
  await bo.move(id, { type: "resign" });
  expect(describeEnd(await viewOf(ann)).details).toEqual(["You fired 0 shots, with 0 hits."]);
});

it("names a review's game and shows each rack", async () => {
  const host = playersOf(testReferee(new MemoryStore()))();
  const { id, view } = await host.create({ game: "myscrabble", opponent: "easy", seed: 1 });
  await host.move(id, (await host.hint(id)).move);
  await host.move(id, { type: "quit" });
  const text = plainText(drawReview(await host.review(id)));
  expect(text).toContain("MyScrabble: against easy");
  expect(text).toContain(view.racks[0]);
});

it("names the friend of a game that was called off, and calls it lost if it was a tournament's", async () => {
  const { ann, id, viewOf } = await friends({ game: "battleship" });
  await ann.move(id, { type: "resign" });
  const view = await viewOf(ann);
  expect(describeGame(view)).toMatchObject({
    detail: expect.stringContaining("against Bo"),
    status: "called off",
  });
  expect(describeEnd({ ...view, inTournament: true }).outcome).toBe("lost");
});

it.each([
  [SMALL_BATTLE, [{ type: "quickStart" }], '"You" is ready for battle.'],
  [WORD_GAME, [BOAT, { type: "quit" }], '"You" plays B'],
])("does not let a friend who is called You pass for the player, game %#", async (request, moves, text) => {
  const newPlayer = playersOf(testReferee(new MemoryStore()));
  const [friend, player] = [newPlayer("Bo"), newPlayer("Ann")];
  const { id, invite } = await friend.create({ ...request, opponent: "friend", names: ["You"] });
  await player.join(invite);
  for (const move of moves) await friend.move(id, move);
  expect(describeUpdate(await player.events(id, { after: 0 }))).toContain(text);
});
