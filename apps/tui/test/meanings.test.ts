import { PassThrough, Readable } from "node:stream";
import { LocalHost, MemoryStore } from "@gridplay/host";
import { dictionaryOf, testReferee, WORD_GAME } from "@gridplay/host/testing";
import { describe, expect, it } from "vitest";
import { Places, playLines } from "../src/index.ts";
import { KEYS, NO_SERVERS } from "../src/testing.ts";
import { cellAt, openScreen, placesOf } from "./set-up.ts";

const MEANING = "BOAT (noun): a small vessel.";
/** A hint is one of three words that score alike. */
const HINT_MEANING = /BOAT \(noun\): a small vessel|[CM]OAT: a rare word/;
/** Only the built-in list has rare words. */
const BUILT_IN = { ...dictionaryOf("built-in", "boat", "coat", "goat", "moat"), id: "built-in" };
const builtIn = () => placesOf(undefined, { local: { dictionary: async () => BUILT_IN } });
/** Enough moves to push an earlier one out of the log. */
const FILLERS = [18, 28, 38, 48, 58, 68, 78, 88, 17, 27, 37, 47, 57, 67, 77, 87].map(
  (square) => `z ${square}`,
);
const NO_ANSWER = [
  ["fail", () => Promise.reject(new Error("EIO"))],
  ["never come", () => new Promise(() => {})],
];

function placeWith(meanings) {
  const host = new LocalHost(testReferee(new MemoryStore(), { meanings }));
  return { host, places: new Places({ local: host, servers: NO_SERVERS }) };
}

async function transcript(typed, { places } = builtIn()) {
  const output = new PassThrough({ encoding: "utf8", highWaterMark: 1e6 });
  const open = await places.create(WORD_GAME);
  await playLines({ input: Readable.from([typed]), output, env: {} }, places, open);
  return output.read();
}

describe("the screen", () => {
  it("explains a word when it is played, and again under the mouse or the cursor", async () => {
    const { terminal } = await openScreen(WORD_GAME);
    terminal.enter("b 41");
    await terminal.see(MEANING);
    terminal.enter(...FILLERS);
    await terminal.see("plays Z on 87");
    await terminal.seeNo(MEANING);
    terminal.hover(cellAt(terminal, 0, 0, 1));
    await terminal.see(MEANING);
    await terminal.see("*T*│*A*│*O*│[B]");
    terminal.hover(cellAt(terminal, 0, 1, 1));
    await terminal.seeNo(MEANING);
    terminal.press(KEYS.tab, KEYS.up);
    await terminal.see(MEANING);
  });

  it("explains a hint", async () => {
    const { terminal } = await openScreen(WORD_GAME, { place: builtIn() });
    terminal.enter("hint");
    await terminal.see(HINT_MEANING);
  });

  it("lists the words at the end, and explains them in the review", async () => {
    const { terminal } = await openScreen(WORD_GAME, { place: builtIn() });
    terminal.enter("m 41", ...FILLERS, "quit");
    terminal.click(await terminal.see("[ Words ]"));
    await terminal.see("MOAT: a rare word from the list.");
    terminal.press(KEYS.escape);
    await terminal.seeNo("The words of this game");
    terminal.click(await terminal.see("[ Review ]"));
    terminal.click(await terminal.see("Step through the game"));
    await terminal.see("Move 1 of 17");
    await terminal.see("MOAT: a rare word from the list.");
  });

  it.each(NO_ANSWER)("plays on when meanings %s", async (_, meanings) => {
    const { terminal } = await openScreen(WORD_GAME, { place: placeWith(meanings) });
    terminal.enter("b 41", "z 88");
    await terminal.see("Player 2 plays Z on 88");
    expect(terminal.text).not.toMatch(/rare|could not/);
  });
});

describe("line mode", () => {
  it("explains a hint, a move, the end and the review", async () => {
    const [hint, ...replies] = (await transcript("hint\nb 41\nz 88\nquit\nreview\n"))
      .split(/^.*> $/m)
      .slice(1, 6);
    expect(hint).toMatch(HINT_MEANING);
    expect(replies.map((reply) => reply.includes(MEANING))).toEqual([true, false, true, true]);
    expect(replies[0]).toContain(`6 points!\n${MEANING}\n`);
  });

  it.each(NO_ANSWER)("plays on when meanings %s", async (_, meanings) => {
    const text = await transcript("b 41\nz 88\n", placeWith(meanings));
    expect(text).toContain("Player 2 plays Z on 88");
    expect(text).not.toMatch(/rare|could not/);
  });
});
