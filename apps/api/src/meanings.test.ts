import { WORD_GAME } from "@gridplay/host/testing";
import { expect, it } from "vitest";
import { testServer } from "./testing/server.ts";

const MEANING = "BOAT (noun): a small vessel.";
/** A hint is one of three words that score alike. */
const HINT_MEANING = /BOAT \(noun\): a small vessel|[CM]OAT: a rare word/;

async function typist(options) {
  const { start, ask } = await testServer(options);
  const { id, token } = await start(WORD_GAME);
  return async (line) => (await ask(`POST /games/${id}/commands`, { token, body: { line } })).json.text;
}

it.each([
  ["boat", true, { meaning: "a small vessel", partOfSpeech: "noun" }],
  ["moat", true, null],
  ["boot", false, null],
])("gives the definition of %s", async (word, valid, definition) => {
  const { json } = await (await testServer()).ask(`GET /words/${word}`);
  expect([json.valid, json.definition]).toEqual([valid, definition]);
});

it("explains the words of a hint, a move, the end and the review", async () => {
  const type = await typist();
  expect(await type("hint")).toMatch(HINT_MEANING);
  expect(await type("b 41")).toBe(`Player 1 plays B on 41: BOAT (left) for 6 points!\n${MEANING}`);
  expect(await type("z 88")).not.toContain("BOAT");
  expect(await type("quit")).toContain(MEANING);
  expect(await type("review")).toContain(MEANING);
});

it("makes a move although its meaning cannot be read", async () => {
  const type = await typist({ referee: { meanings: () => Promise.reject(new Error("EIO")) } });
  expect(await type("b 41")).toBe("Player 1 plays B on 41: BOAT (left) for 6 points!");
});
