import { expect, it } from "vitest";
import { createBattleship } from "./battleship/state.ts";
import { extendClock, runningClock, timeOut, timeOwed } from "./clock.ts";
import { endByRuling } from "./common/moves.ts";
import { applyEvent } from "./game.ts";
import { battle, battleship, myScrabble, refusal } from "./testing.ts";
import { formatSeconds } from "./text.ts";
import { verifyEvent } from "./verify.ts";

const FRIENDS = { opponent: "friend", clock: 10 };

/** The seconds at which a game's clock began and ends, if its events came a second apart. */
function clockOf({ events, state }) {
  const clock = runningClock(
    events.map((event, index) => ({ time: index * 1000, event })),
    state,
  );
  return clock && [clock.since / 1000, clock.deadline / 1000];
}

function verify(events) {
  let [state, due] = [undefined, []];
  for (const event of events) [due, state] = [verifyEvent(state, due, event), applyEvent(state, event)];
  return due;
}

it.each([
  [{ opponent: "easy", clock: 60 }, "only for a game against a friend"],
  [{ opponent: "friend", clock: 4 }, "5 to 604800"],
  [{ opponent: "friend", clock: 604_801 }, "5 to 604800"],
  [{ opponent: "friend", clock: 5.5 }, "whole seconds"],
])("refuses %j", (options, words) => {
  expect(createBattleship(options, { seed: "", seeded: false })).toEqual(refusal("bad-settings", words));
  expect(() => myScrabble(options)).toThrow(words);
});

it("runs no clock without the setting, before the friend has come, or after the end", () => {
  const ended = battle(FRIENDS);
  ended.play(0, { type: "resign" });
  for (const game of [battle({ opponent: "friend" }), battleship(FRIENDS), ended])
    expect([clockOf(game), timeOut(game.state), extendClock(game.state, 1)]).toEqual([undefined, [], []]);
});

it("runs one clock for the whole set-up, and a new one for each shot", () => {
  const game = battleship(FRIENDS).joined();
  game.play(0, { type: "quickStart" });
  game.play(1, { type: "shuffle" });
  expect(clockOf(game)).toEqual([1, 51]);
  game.play(1, { type: "begin" });
  expect(clockOf(game)).toEqual([5, 15]);
  game.add({ ok: true, value: [{ type: "shared", code: "" }, ...extendClock(game.state, 7000)] });
  expect(clockOf(game)).toEqual([5, 22]);
  game.shoot(0, "a1");
  expect(clockOf(game)).toEqual([8, 18]);
});

it("makes the player on turn lose, even when ahead", () => {
  const game = myScrabble({ ...FRIENDS, board: ["TAO.....", ...Array(7).fill("........")] }).joined();
  game.play(0, { type: "place", letter: "B", x: 4, y: 1 });
  game.play(1, { type: "place", letter: "X", x: 8, y: 8 });
  game.add({ ok: true, value: timeOut(game.state) });
  expect(game.view()).toMatchObject({ scores: [6, 0], ending: "timeout", winner: 1 });
});

it("takes a saved timeout or ruling only as the rules would write it", () => {
  const { events, state } = battle(FRIENDS);
  expect(verify([...events, ...timeOut(state)])).toEqual([]);
  expect(verify([...events, ...endByRuling(state, null).value])).toEqual([]);
  expect(() => verify([...events, { type: "timedOut" }, { type: "ended", winner: 0 }])).toThrow();
  expect(() => verify([...battle({ opponent: "friend" }).events, ...timeOut(state)])).toThrow();
});

it.each([
  ["nothing while servers run", 60, 60, { downtime: 0, latest: -500 }, 0],
  ["a move's time after a restart", 60, 60, { downtime: 2, latest: 50 }, 50],
  ["it only once", 60, 110, { downtime: 2, latest: 50 }, 0],
  ["a minute at most of a long move", 3600, 3600, { downtime: 2, latest: 3590 }, 50],
  ["all of the outage", 3600, 3600, { downtime: 900, latest: 1000 }, 900],
])("owes a clock %s", (_, move, deadline, { downtime, latest }, owed) => {
  const clock = { since: 0, move: move * 1000, allowance: move * 1000, deadline: deadline * 1000 };
  expect(timeOwed(clock, { downtime: downtime * 1000, latest: latest * 1000 })).toBe(owed * 1000);
});

it.each([
  [0, "0 seconds"],
  [1, "1 second"],
  [90, "1 minute 30 seconds"],
  [3601, "1 hour"],
  [259_199, "2 days 23 hours"],
  [604_800, "7 days"],
])("words %i seconds as %s", (seconds, words) => {
  expect(formatSeconds(seconds)).toBe(words);
});
