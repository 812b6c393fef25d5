import { describe, expect, it } from "vitest";
import { reviewOfLetters } from "./review.ts";
import { boardOf, viewAt } from "./testing.ts";

const START = viewAt(boardOf(), ["AAAAAAA", "EEEEEEE"]);

function ending(changes = {}, opponent = "hard") {
  const settings = { ...START.settings, opponent };
  return {
    ...START,
    settings,
    names: ["Ann", "Bo"],
    scores: [20, 31],
    winner: 1,
    ending: "finished",
    ...changes,
  };
}

/** Steps from each move's cost and luck. The first player makes the odd moves. */
function stepsOf(...moves) {
  return moves.map(([cost, luck = 0], index) => ({
    number: index + 1,
    play: { seat: index % 2, letter: "E", x: index + 1, y: 1 },
    best: { letter: "B", x: 4, y: 7, words: [] },
    cost,
    luck,
  }));
}

describe("a review", () => {
  const steps = stepsOf([4, 5], [20], [9], [0], [3], [1], [6.2], [0, -1]);

  it("separates skill from luck, and names the player's three costliest moves", () => {
    const review = reviewOfLetters(ending({ scores: [31, 20], winner: 0 }), steps);
    expect(review.costliest).toEqual([3, 7, 1]);
    expect(review.summary).toEqual([
      "Ann won, 31 to 20.",
      "Ann made 4 mistakes in 4 moves, which cost about 22 points.",
      "Bo made 1 mistake in 4 moves, which cost about 20 points.",
      "The tiles favoured Ann by about 6 points.",
      "Luck did more to decide it than skill.",
      "Move 3 cost Ann about 9 points: B at 47 was better than E at 31.",
      "Move 7 cost Ann about 6 points: B at 47 was better than E at 71.",
      "Move 1 cost Ann about 4 points: B at 47 was better than E at 11.",
    ]);
  });

  it("names both players' mistakes when they share a screen", () => {
    expect(reviewOfLetters(ending({}, "hotseat"), steps).costliest).toEqual([2, 3, 7]);
  });

  it("credits skill when the winner had the worse tiles", () => {
    expect(reviewOfLetters(ending(), stepsOf([12, 4], [0])).summary).toContain(
      "Skill did more to decide it than luck.",
    );
  });

  it("calls no near thing a mistake, and blames no tiles in a game without racks", () => {
    const review = reviewOfLetters(
      ending({ racks: undefined, scores: [0, 0], winner: null }),
      stepsOf([2.9], [0]),
    );
    expect(review.costliest).toEqual([]);
    expect(review.summary).toEqual([
      "A draw, 0 to 0.",
      "Ann made no mistake in 1 move.",
      "Bo made no mistake in 1 move.",
      "Without racks, there was no luck of the draw.",
    ]);
  });

  it("says when a game was given up early", () => {
    const early = ending({ ending: "resigned" });
    expect(reviewOfLetters(early, steps).summary[0]).toBe("Bo won, 31 to 20, with the board not yet full.");
    expect(reviewOfLetters(early, []).summary).toEqual(["The game ended before a letter was played."]);
  });
});
