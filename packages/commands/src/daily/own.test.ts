import { ENGLISH_TILES } from "@gridplay/core";
import { formatPuzzleCode } from "@gridplay/protocol";
import { describe, expect, it } from "vitest";
import {
  describeEnd,
  describeGame,
  describeOwnTask,
  describeTurn,
  openOwnPuzzle,
  runCommand,
  shareLines,
  wordingOf,
} from "../index.ts";
import { newHost } from "../testing.ts";

const PAR = ["h 11", "r 23", "p 13", "q 18", "q 28", "q 38", "q 48"];
const SPARE = PAR.slice(3);
const CONTENTS = {
  name: "Week 12",
  language: "en",
  tiles: ENGLISH_TILES,
  board: [".ERD....", "........", "..EY....", ...Array(5).fill("........")],
  rack: "HPQQQQR",
  line: PAR.map(([letter, , x, y]) => ({ letter: letter.toUpperCase(), x: Number(x), y: Number(y) })),
  words: [
    { word: "HERD", meaning: "a group of animals" },
    { word: "PREY", meaning: "what is hunted" },
  ],
};
const CODE = formatPuzzleCode(CONTENTS);

/** Opens a puzzle, types some lines, and gives the last reply. */
async function play(lines, host = newHost(), code = CODE) {
  let reply = { game: await openOwnPuzzle(host, code) };
  for (const typed of lines) reply = await runCommand({ host, game: reply.game }, typed);
  return reply;
}

describe("a puzzle from one's own words", () => {
  it("has its list's name, and says what to do and how it stands", async () => {
    const { view } = (await play([])).game;
    expect(describeGame(view)).toMatchObject({ title: "MyScrabble puzzle: Week 12", status: "0 of 2 words" });
    expect(describeOwnTask(view)).toContain(`2 words of the list "Week 12", and only they score`);
    expect(describeTurn(view)).toBe("Find 2 hidden words. Par is 17.");
    expect(describeTurn((await play(["h 11"])).game.view)).toBe("1 of 2 words, 8 points. Par is 17.");
  });

  it("ends with the words that were found and missed, and shares none of them", async () => {
    const { game, text } = await play(["h 11", "p 13", "r 23", ...SPARE]);
    expect(text.split("\n").slice(1)).toEqual([
      "You found 1 of 2 words: 8 points, 9 short of par.",
      "Par is 17.",
      "Found: HERD.",
      "Missed: PREY.",
    ]);
    expect(shareLines(game.view)).toEqual([
      "Gridplay MyScrabble puzzle: Week 12",
      "1 of 2 words, 8 points, 9 short of par",
      "+......",
    ]);
  });

  it("says when a word was completed in the wrong order, and which words it lacks", async () => {
    expect((await play(["p 13", "r 23"])).text).toContain("PREY scores only if its first letter comes last");
    expect((await play(["define boat"])).text).toBe(`"BOAT" is not one of this puzzle's words.`);
  });

  it("counts a word that par does without among those that there were to find", async () => {
    const code = formatPuzzleCode({ ...CONTENTS, words: [...CONTENTS.words, { word: "PERD" }] });
    const { game } = await play(["p 11", "quit"], newHost(), code);
    expect(describeEnd(game.view)).toMatchObject({
      headline: "You gave up, at 1 of 3 words.",
      words: [{ words: ["PERD"] }, { words: ["HERD", "PREY"] }],
    });
  });

  it.each([
    [PAR, "won", "You found 2 of 2 words: 17 points, level with par!", "Found"],
    [["quit"], "lost", "You gave up, at 0 of 2 words.", "Missed"],
  ])("after %j is %s", async (lines, outcome, headline, title) => {
    expect(describeEnd((await play(lines)).game.view)).toMatchObject({
      outcome,
      headline,
      words: [{ title, words: ["HERD", "PREY"] }],
    });
  });

  it("gives the teacher's meaning as a clue, and with par's line", async () => {
    const host = newHost();
    const { game } = await play([], host);
    expect(wordingOf("myscrabble").clue(await host.hint(game.id), game.view).text).toBe(
      'Look along row 1 for a word of 4 letters that means "a group of animals".',
    );
    expect((await play(["quit", "par"])).text).toContain("PREY: what is hunted.");
  });

  it("never speaks of a day, a streak, a first try or everyday words", async () => {
    const host = newHost();
    let { game } = await play([], host);
    for (const typed of [
      "hint",
      "h 11",
      "hint",
      "undo",
      "par",
      "define prey",
      "stats",
      "quit",
      "par",
      "share",
      "again",
    ]) {
      const reply = await runCommand({ host, game }, typed);
      expect(`${reply.text} ${describeTurn(reply.game.view)}`, typed).not.toMatch(
        /da(y|ily)|streak|first try|for fun|rare/i,
      );
      game = reply.game;
    }
  });

  it("goes on where it was left when its link is opened again, and starts anew with again", async () => {
    const host = newHost();
    const begun = await play(["h 11"], host);
    const ended = await play(["quit"], host);
    const next = await runCommand({ host, game: ended.game }, "again");
    expect(ended.game.id).toBe(begun.game.id);
    expect(next.game.view).toMatchObject({ phase: "playing", moves: [], puzzle: { code: CODE } });
    expect((await runCommand({ host, game: next.game }, "link")).show).toEqual({
      kind: "puzzle",
      code: CODE,
    });
  });

  it("keeps a link's name and meanings as plain text on one line", async () => {
    const odd = "\x1b[2Ja `b`\n<i>";
    const code = formatPuzzleCode({ ...CONTENTS, name: odd, words: [{ word: "HERD", meaning: odd }] });
    const { game, text } = await play(["define herd"], newHost(), code);
    expect(text).toContain("HERD: [2Ja `b` <i>.");
    expect(describeGame(game.view).detail).toBe("[2Ja `b` <i>");
  });
});

it.each([
  [["link"], "Only a puzzle from your own words has a link"],
  [["quit", "again"], "Only a puzzle can be tried again"],
])("refuses %j in another game", async (lines, refusal) => {
  const host = newHost();
  let game = await host.create({ game: "myscrabble" });
  for (const typed of lines.slice(0, -1)) ({ game } = await runCommand({ host, game }, typed));
  await expect(runCommand({ host, game }, lines.at(-1))).rejects.toThrow(refusal);
});
