import { describe, expect, it } from "vitest";
import { allowHint } from "./common/moves.ts";
import { statsOf } from "./game.ts";
import { battle, battleship, boardOf, myScrabble } from "./testing.ts";
import { formatDuration, formatPercent } from "./text.ts";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;

/** A game's entries so far, all at time 0, and then those of each step at its time. */
function timed(game, ...steps) {
  const at = (time, events) => events.map((event) => ({ time, event }));
  return [...at(0, game.events), ...steps.flatMap(([time, step]) => at(time, step(game)))];
}
const shot = (seat, cells) => (game) => game.shoot(seat, cells);

describe("the figures of a battle", () => {
  it("count shots, hits, misses, wrecks and time for each side, and round nothing", () => {
    const entries = timed(battle(), [4 * SECOND, shot(0, "c1 c2 f6")], [5 * SECOND, shot(1, "f6")]);
    expect(statsOf(entries, 7 * SECOND)).toEqual({
      game: "battleship",
      sides: [
        { name: "Player 1", shots: 3, hits: 2, misses: 1, destroyed: 1, accuracy: 2 / 3, time: 6 * SECOND },
        { name: "Computer", shots: 1, hits: 0, misses: 1, destroyed: 0, accuracy: 0, time: SECOND },
      ],
      time: 7 * SECOND,
      unranked: [],
    });
  });

  it("have no accuracy before the first shot", () => {
    expect(statsOf(timed(battle()), 0).sides[0].accuracy).toBeNull();
  });
});

describe("time", () => {
  it("runs from the beginning of the battle to its end", () => {
    const ready = (seat) => (game) => game.play(seat, { type: "quickStart" });
    const resign = (game) => game.play(0, { type: "resign" });
    expect(statsOf(timed(battleship()), HOUR).time).toBe(0);
    const entries = timed(battleship(), [MINUTE, ready(0)], [2 * MINUTE, ready(1)], [3 * MINUTE, resign]);
    expect(statsOf(entries, HOUR).time).toBe(MINUTE);
  });

  it("counts each pause for five minutes at most, the present one too", () => {
    expect(statsOf(timed(battle(), [HOUR, shot(0, "a1")]), 9 * HOUR).time).toBe(10 * MINUTE);
  });

  it("does not let a hint cut one pause into two", () => {
    const hint = (game) => game.add(allowHint(game.state, 0));
    expect(statsOf(timed(battle(), [HOUR, hint]), 2 * HOUR).time).toBe(5 * MINUTE);
  });

  it("does not run backwards when the clock is set back", () => {
    const entries = timed(battle(), [MINUTE, shot(0, "a1")], [SECOND, shot(0, "a2")]);
    expect(statsOf(entries, SECOND).time).toBe(MINUTE);
  });
});

it("gives each word player their score, moves, words, best word and time", () => {
  const place = (seat, letter, x, y) => (game) => game.play(seat, { type: "place", letter, x, y });
  const game = myScrabble({ board: boardOf("TAO.OATS") });
  const { sides } = statsOf(
    timed(game, [SECOND, place(0, "B", 4, 1)], [3 * SECOND, place(1, "Z", 8, 8)]),
    3 * SECOND,
  );
  expect(sides).toMatchObject([
    { score: 13, moves: 1, words: 2, best: { word: "BOATS", score: 7 }, time: SECOND },
    { score: 0, moves: 1, words: 0, best: null, time: 2 * SECOND },
  ]);
});

it("rounds an accuracy only for display", () => {
  expect([formatPercent(2 / 3), formatPercent(2 / 3, 1), formatPercent(null)]).toEqual(["67%", "66.7%", "-"]);
});

it.each([
  [0, "0:00"],
  [59_600, "1:00"],
  [HOUR - SECOND, "59:59"],
  [HOUR + 5 * SECOND, "1:00:05"],
])("shows %i ms as %s", (milliseconds, text) => {
  expect(formatDuration(milliseconds)).toBe(text);
});
