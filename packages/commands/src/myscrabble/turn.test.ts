import { BOAT, WORD_GAME } from "@gridplay/host/testing";
import { describe, expect, it } from "vitest";
import { runAnswer } from "../language/run.ts";
import { newHost } from "../testing.ts";

async function answer(lines: string[], request = WORD_GAME, open = undefined) {
  const host = newHost();
  const game = await host.create(request);
  let last = open;
  for (const line of lines) last = await runAnswer({ host, game }, line, last);
  return last;
}

describe("a turn in several lines", () => {
  it("asks for the letter's square, and then plays it", async () => {
    expect(await answer(["b"])).toEqual({ prompt: "Square for B, as xy", letter: "B" });
    expect((await answer(["b", `${BOAT.x}${BOAT.y}`])).text).toContain("BOAT");
  });

  it("keeps the letter when its square is refused", async () => {
    expect(await answer(["b", "11"])).toMatchObject({
      letter: "B",
      refusal: expect.stringContaining("holds T"),
    });
  });

  it("asks for another letter when the chosen one has left the rack", async () => {
    const open = { prompt: "Square for Z, as xy", letter: "Z" };
    expect(await answer(["47"], { ...WORD_GAME, rack: true, seed: "1" }, open)).toEqual({
      prompt: "Letter, or quit",
      refusal: expect.stringContaining("Z is not on your rack"),
    });
  });

  it("runs a command at either question", async () => {
    expect((await answer(["help"])).show).toEqual({ kind: "help" });
    expect((await answer(["b", " QUIT "])).game.view.phase).toBe("ended");
  });

  it("takes a shot in one line", async () => {
    expect((await answer(["b7"], { game: "battleship", opponent: "none" })).text).toContain("You fire at b7");
  });
});
