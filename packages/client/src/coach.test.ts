import { describeCoaching } from "@gridplay/commands";
import { emptySquares } from "@gridplay/core";
import { expect, it, vi } from "vitest";
import { Coach } from "./coach.ts";
import { CommandLine } from "./command-line.ts";
import { startSession } from "./testing.ts";

const board = [".OAT....", ...Array(7).fill("........")];
const AGAINST_EASY = { game: "myscrabble", opponent: "easy", rack: false, board };

function coachOf(session, preference = { isCoachOn: true }) {
  const coach = new Coach(session, preference);
  coach.refresh();
  return coach;
}

it("tells what is within reach, and after a turn what was missed, and leaves the game ranked", async () => {
  const { session, own, id } = await startSession({
    ...AGAINST_EASY,
    board: null,
    rules: "double",
    rack: true,
  });
  const coach = coachOf(session);
  expect((await coach.whenReady()).wordsWithinReach).toBeGreaterThan(0);
  expect((await own.stats(id)).unranked).toEqual([]);

  const missing = await startSession(AGAINST_EASY);
  const watching = coachOf(missing.session);
  const told = async () => describeCoaching(await watching.whenReady(), missing.session.view);
  expect(await told()).toBe("I see 4 words within reach.");
  await missing.session.move({ type: "place", letter: "Z", x: 8, y: 8 });
  expect(await told()).toMatch(/^You missed [BCM]OAT for 6, with [BCM] on 11\. /);
  await missing.session.move({ type: "undo" });
  expect(await told()).toBe("I see 4 words within reach.");
});

it("praises the best word", async () => {
  const { session } = await startSession(AGAINST_EASY);
  await session.move({ type: "place", letter: "B", x: 1, y: 1 });
  expect((await new CommandLine(session).submit("coach")).text).toMatch(
    /^I saw no better turn than your last/,
  );
});

it("speaks of the last whole turn while half of the next is played", async () => {
  const { session } = await startSession({ ...AGAINST_EASY, rules: "double", seed: 1 });
  await session.move({ type: "place", letter: "B", x: 1, y: 1 });
  await session.move({ type: "place", letter: "Q", ...emptySquares(session.view.board).at(-1) });
  expect(session.view).toMatchObject({ turn: 0, lettersLeft: 1 });
  expect((await new CommandLine(session).submit("coach")).text).toMatch(
    /^I saw no better turn than your last/,
  );
});

it("drops an answer that comes after it has been turned off", async () => {
  const coach = coachOf((await startSession(AGAINST_EASY)).session);
  const answered = coach.whenReady();
  coach.turn(false);
  expect(await answered).toBeUndefined();
});

it("says nothing while it is off, or between people", async () => {
  const preference = { isCoachOn: false };
  const coach = coachOf((await startSession(AGAINST_EASY)).session, preference);
  expect(await coach.whenReady()).toBeUndefined();
  coach.turn(true);
  expect(preference.isCoachOn).toBe(true);
  expect(await coach.whenReady()).toMatchObject({ wordsWithinReach: 4 });
  const { session } = await startSession({ game: "myscrabble", board });
  expect(await coachOf(session).whenReady()).toBeUndefined();
});

it("gives a hint in two steps on a screen, and at once when it is typed", async () => {
  const { session } = await startSession({ ...AGAINST_EASY, opponent: "hotseat" });
  expect((await session.showHint()).note).toBe("Look along row 1 for a word of 4 letters.");
  expect([session.clue.squares.length, session.hint, session.view.hinted]).toEqual([8, undefined, true]);
  expect((await session.showHint()).note).toMatch(
    /^The best move is [BCM] on 11: [BCM]OAT \(right\) for 6 points\./,
  );
  expect([session.clue, session.hint.score]).toEqual([undefined, 6]);

  await session.move(session.hint.move);
  await session.showHint();
  expect([session.clue, session.hint]).toEqual([expect.anything(), undefined]);
  await new CommandLine(session).submit("hint");
  expect([session.clue, session.hint]).toEqual([undefined, expect.anything()]);
});

it("shows no hint for a position that another tab has played on from", async () => {
  const { session, own, id } = await startSession(AGAINST_EASY);
  const giveHint = own.hint.bind(own);
  vi.spyOn(own, "hint").mockImplementation(async () => {
    const hint = await giveHint(id);
    await own.move(id, hint.move);
    return hint;
  });
  await new CommandLine(session).submit("hint");
  expect([session.view.moves.length, session.hint, session.laid]).toEqual([2, undefined, []]);
});

it("does not correct a turn that was a hint's", async () => {
  const { session } = await startSession({
    ...AGAINST_EASY,
    board: null,
    rules: "double",
    rack: true,
    seed: 1,
  });
  const coach = coachOf(session);
  const box = new CommandLine(session);
  await box.submit("hint");
  await session.move(session.hint.move);
  expect(describeCoaching(await coach.whenReady(), session.view)).toMatch(/^I see \w+ words? within reach/);
});
