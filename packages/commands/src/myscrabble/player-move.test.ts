import { createMyScrabble, replay, unwrap, viewOf } from "@gridplay/core";
import { dictionaryOf, WORD_GAME } from "@gridplay/host/testing";
import { describe, expect, it } from "vitest";
import { getPlayerMove } from "./player-move.ts";

async function answer(lines, options = {}) {
  const events = createMyScrabble(
    { ...WORD_GAME, ...options },
    { seed: "1", seeded: true },
    dictionaryOf("test words", "boat"),
  );
  const view = viewOf(replay(unwrap(events)), 0);
  const questions = [];
  const move = await getPlayerMove(view, async (question) => lines[questions.push(question) - 1]);
  return { view, move, questions };
}

describe("getPlayerMove", () => {
  it("asks for the letter, and then for the square", async () => {
    const { move, questions } = await answer(["b", "47"]);
    expect(move).toEqual({ type: "place", letter: "B", x: 4, y: 7 });
    expect(questions.map(({ prompt }) => prompt)).toEqual(["Letter, or quit", "Square for B, as xy"]);
  });

  it.each([
    [["b 47"], { type: "place", letter: "B", x: 4, y: 7 }],
    [["47 b"], { type: "place", letter: "B", x: 4, y: 7 }],
    [["c", "47 b"], { type: "place", letter: "B", x: 4, y: 7 }],
    [["q", "88"], { type: "place", letter: "Q", x: 8, y: 8 }],
    [["b", "c", "47"], { type: "place", letter: "C", x: 4, y: 7 }],
    [["b 11", "47"], { type: "place", letter: "B", x: 4, y: 7 }],
    [[" QUIT "], { type: "quit" }],
    [["b", "quit"], { type: "quit" }],
    [["b", "help quit"], { type: "command", line: "help quit" }],
    [["b"], undefined],
  ])("makes of %j the move %j", async (lines, expected) => {
    expect((await answer(lines)).move).toEqual(expected);
  });

  it.each(["ж", "ab", "4", "47", "", "😀"])("asks for the letter again after %j", async (line) => {
    const { questions } = await answer([line]);
    expect(questions[1]).toMatchObject({
      prompt: "Letter, or quit",
      refusal: expect.stringContaining("one letter, A to Z"),
    });
  });

  it.each([
    ["11", "already holds T"],
    ["09", "is not a square"],
    ["4", "is not a square"],
    ["ab", "is not a square"],
    ["", "Which square?"],
  ])("asks for the square again after %j", async (line, refusal) => {
    const { questions } = await answer(["b", line]);
    expect(questions[2]).toMatchObject({ letter: "B", refusal: expect.stringContaining(refusal) });
  });

  it("refuses a letter that is not on the rack before it asks for a square", async () => {
    const { view, questions } = await answer(["z"], { rack: true });
    expect(questions[1].refusal).toBe(
      `Z is not on your rack. Choose one of ${[...view.racks[0]].join(" ")}.`,
    );
  });
});
