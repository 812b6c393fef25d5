import { describe, expect, it } from "vitest";
import { salvoMarks, toggleMark } from "./salvo-marks.ts";
import { startSession } from "./testing.ts";

async function salvoGame(opponent = "none") {
  const { session } = await startSession({ game: "battleship", rules: "salvo", opponent, seed: 1 });
  return session;
}

const ROW = ["a1", "a2", "a3", "a4", "a5"];

describe("the marks of a salvo", () => {
  it("become a move once every shot has one", async () => {
    const { view } = await salvoGame();
    const { cells } = toggleMark(view, ROW.slice(0, 4), 4);
    expect(salvoMarks(view, ROW.slice(0, 4))).toMatchObject({ shots: 5, move: undefined });
    expect(salvoMarks(view, cells).move).toEqual({ type: "salvo", at: ROW });
  });

  it("can be taken off, and stay when one too many is refused", async () => {
    const { view } = await salvoGame();
    expect(toggleMark(view, ROW, 1)).toEqual({ cells: ["a1", "a3", "a4", "a5"] });
    expect(toggleMark(view, ROW, 50)).toEqual({ cells: ROW, refusal: expect.stringContaining("All 5") });
  });

  it("move, if there is only one", async () => {
    const { view } = await salvoGame();
    expect(toggleMark({ ...view, salvo: 1 }, ["a1"], 1)).toEqual({ cells: ["a2"] });
  });

  it("go one by one as their shots land, and cannot be put there again", async () => {
    const session = await salvoGame();
    const left = [];
    session.subscribe({ onEvent: () => left.push(salvoMarks(session.view, ROW).cells.length) });
    await session.move({ type: "salvo", at: ROW });
    expect(left).toEqual([4, 3, 2, 1, 0]);
    expect(toggleMark(session.view, ROW, 0)).toEqual({
      cells: [],
      refusal: expect.stringContaining("already"),
    });
  });

  it("wait for the player's turn", async () => {
    const view = { ...(await salvoGame()).view, turn: 1 };
    expect(salvoMarks(view, ROW)).toEqual({ cells: [], shots: 0, move: undefined });
    expect(toggleMark(view, [], 0)).toEqual({ cells: [] });
  });
});
