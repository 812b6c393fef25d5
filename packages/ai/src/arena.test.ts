import { createBattleship, replay, unwrap } from "@gridplay/core";
import { expect, it } from "vitest";
import { IllegalMove, playGame } from "./arena.ts";

const OPENING = unwrap(createBattleship({ size: 6, opponent: "easy" }, { seed: "duel", seeded: true }));

/** Fires at every cell in turn. */
function sweep({ phase, enemy }) {
  if (phase === "setup") return { type: "quickStart" };
  const cell = enemy.grid.join("").indexOf("?");
  return { type: "shoot", at: `${"abcdef"[Math.floor(cell / 6)]}${(cell % 6) + 1}` };
}

const repeat = (view) => (view.phase === "setup" ? sweep(view) : { type: "shoot", at: "a1" });

it("plays a function against a level, the same way each time, and times each shot", async () => {
  const { events, end, moveTimes } = await playGame(OPENING, [sweep, "hard"]);
  expect(end).toMatchObject({ ending: "finished", winner: 1 });
  expect(replay(events)).toEqual(end);
  expect(moveTimes.map((times) => times.length)).toEqual([1, 0].map((seat) => end.seas[seat].shots.length));
  expect((await playGame(OPENING, [async (view) => sweep(view), "hard"])).events).toEqual(events);
});

it("shows a player only the view of its own seat", async () => {
  const seats = new Set();
  await playGame(OPENING, ["easy", (view) => seats.add(view.seat) && sweep(view)]);
  expect([...seats]).toEqual([1]);
});

it("throws an illegal move", async () => {
  await expect(playGame(OPENING, [repeat, "easy"])).rejects.toThrow(IllegalMove);
});

it.each([
  [repeat, /already shot at a1/],
  [(view) => (view.phase === "setup" ? sweep(view) : Promise.reject(new Error("crashed"))), /crashed/],
])("lets a player forfeit, if someone is to be told of its fault: %#", async (player, reason) => {
  const faults = [];
  const onFault = ({ message }, { seat }) => faults.push([seat, message]);
  const { end } = await playGame(OPENING, [player, "easy"], { onFault });
  expect(faults).toEqual([[0, expect.stringMatching(reason)]]);
  expect(end).toMatchObject({ ending: "resigned", winner: 1 });
});
