import { HostError } from "@gridplay/protocol";
import { expect, it, onTestFinished, vi } from "vitest";
import { OverviewSession } from "./overview.ts";

const ROUND = { code: "club", round: 1, rounds: 3 };
const game = (id, wants, more = {}) => ({ id, version: 1, opponent: id, wants, deadline: null, ...more });
const paired = (id, more = {}) => game(id, "fleet", { tournament: ROUND, ...more });
const club = (status, more = {}) => ({
  ...ROUND,
  name: "Club",
  phase: "playing",
  standing: { name: "Ann", rank: 2, status },
  ...more,
});
const inSeconds = (seconds) => ({ deadline: new Date(Date.now() + seconds * 1000).toISOString() });

/** A session on a server that answers as the test says, with all that the session tells. */
function follow() {
  vi.useFakeTimers();
  const screen = { id: undefined };
  const session = new OverviewSession(() => screen.id);
  onTestFinished(() => {
    session.close();
    vi.useRealTimers();
  });
  const [rung, led] = [[], []];
  session.subscribe({
    onReminder: ({ text }) => rung.push(text),
    onTournamentGame({ id }) {
      screen.id = id;
      led.push(id);
    },
  });
  let [version, waiting] = [1, undefined];
  const overview = ({ wait }) => new Promise((resolve, reject) => (waiting = { resolve, reject, wait }));
  void session.add({ server: "http://a", host: { overview, unsent: { ids: [] } } });
  const answer = (games, tournaments = []) => {
    waiting.resolve({ version: ++version, serverTime: new Date().toISOString(), games, tournaments });
    return vi.advanceTimersByTimeAsync(0);
  };
  const fail = () => {
    waiting.reject(new HostError("unavailable", "No answer."));
    return vi.advanceTimersByTimeAsync(250);
  };
  return { session, screen, rung, led, answer, fail, wait: () => waiting.wait };
}

it("puts the clock that runs out first at the head, and leaves what is in view out of the quiet line", async () => {
  const { session, screen, led, answer } = follow();
  await answer([
    game("Bo", "rematch"),
    game("Cy", "move", inSeconds(60)),
    game("Di", null, inSeconds(5)),
    game("Ed", "fleet", inSeconds(30)),
  ]);
  expect(session.reminders.map((each) => [each.text, each.timeLeft()])).toEqual([
    ["Place your fleet against Ed", 30_000],
    ["Your turn against Cy", 60_000],
    ["Bo asks for a rematch", null],
  ]);
  screen.id = "Ed";
  expect([session.reminder.text, led]).toEqual(["Your turn against Cy (+1 more)", []]);
});

it("rings once for each thing that is wanted, also when a quick answer has hidden the other's turn", async () => {
  const { rung, answer } = follow();
  const counts = [];
  for (const [wants, version] of [
    ["fleet", 1],
    ["fleet", 2],
    ["move", 3],
    ["move", 3],
    ["move", 5],
    [null, 6],
  ]) {
    await answer([game("Bo", wants, { version })]);
    counts.push(rung.length);
  }
  expect(counts).toEqual([1, 1, 2, 2, 3, 3]);
});

it.each([
  ["a game with a clock", [game("Bo", null, inSeconds(60))], [], ["game"]],
  ["a round to come", [], [club("in")], ["tournament"]],
  ["neither", [game("Bo", null)], [club("in", { round: 3 })], []],
])("warns of a lost connection, until it is back, a player with %s", async (_, games, tournaments, kinds) => {
  const { session, rung, answer, fail } = follow();
  await answer(games, tournaments);
  await fail();
  expect([session.reminders.map(({ kind }) => kind), rung.length]).toEqual([kinds, kinds.length]);
  await answer(games, tournaments);
  expect(session.reminders).toEqual([]);
});

it("lists tournaments, and offers to take off those that are over", async () => {
  const { session, answer } = follow();
  await answer(
    [],
    [club("away"), club("in", { phase: "ended" }), club("in", { paused: true, standing: undefined })],
  );
  expect(session.tournaments.map(({ status, removal }) => [status, removal?.label])).toEqual([
    ["round 1 of 3, you are away", undefined],
    ["over, you came 2nd", "Take Club off this list"],
    ["paused, you organise it", undefined],
  ]);
});

it("leads to a tournament's game once, and never out of another", async () => {
  const { screen, led, answer } = follow();
  await answer([paired("one")]);
  await answer([paired("one"), paired("two")]);
  expect(led).toEqual(["one"]);
  screen.id = undefined;
  await answer([paired("one")]);
  expect(led).toEqual(["one"]);
});

it.each([
  [null, 4000],
  [5, 1000],
])("keeps the end of a game in view before a next one with %j seconds, for %i ms", async (seconds, delay) => {
  const { led, answer } = follow();
  await answer([paired("one")]);
  await answer([]);
  await answer([paired("two", seconds && inSeconds(seconds))]);
  await vi.advanceTimersByTimeAsync(delay - 1);
  expect(led).toEqual(["one"]);
  await vi.advanceTimersByTimeAsync(1);
  expect(led).toEqual(["one", "two"]);
});

it.each([
  ["no clock", [game("Bo", null)], [], 25],
  ["a clock of three days", [game("Bo", null, { ...inSeconds(99), clock: 259_200 })], [], 25],
  ["a clock of 30 seconds", [game("Bo", null, { ...inSeconds(30), clock: 30 })], [], 4],
  ["a round to come with 15", [], [club("in", { clock: 15 })], 2],
])("finds a silent connection in time with %s", async (_, games, tournaments, seconds) => {
  const { answer, wait } = follow();
  await answer(games, tournaments);
  expect(wait()).toBe(seconds);
});

it("tells of a game whose time has run out elsewhere, until the player has looked", async () => {
  const { session, screen, answer } = follow();
  await answer([game("Bo", "move", inSeconds(5)), game("Cy", "move", inSeconds(60))]);
  await vi.advanceTimersByTimeAsync(5000);
  await answer([]);
  expect(session.reminder.text).toBe("Your game against Bo has ended");
  screen.id = "Bo";
  expect(session.reminders).toEqual([]);
});
