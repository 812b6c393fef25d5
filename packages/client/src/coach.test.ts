import { describeCoaching } from "@gridplay/commands";
import { expect, it } from "vitest";
import { Coach } from "./coach.ts";
import { CommandLine } from "./command-line.ts";
import { startSession } from "./testing.ts";

const board = [".OAT....", ...Array(7).fill("........")];
const AGAINST_EASY = { game: "myscrabble", opponent: "easy", rack: false, board };

it("tells what is within reach, and after a turn what was missed, and leaves the game ranked", async () => {
  const { session, own, id } = await startSession({
    ...AGAINST_EASY,
    board: null,
    rules: "double",
    rack: true,
  });
  const coach = new Coach(session, () => true);
  expect((await coach.whenReady()).wordsWithinReach).toBeGreaterThan(0);
  expect((await own.stats(id)).unranked).toEqual([]);

  const missing = await startSession(AGAINST_EASY);
  const watching = new Coach(missing.session, () => true);
  const told = async () => describeCoaching(await watching.whenReady(), missing.session.view);
  expect(await told()).toBe("4 everyday words are within reach.");
  await missing.session.move({ type: "place", letter: "Z", x: 8, y: 8 });
  expect(await told()).toMatch(/^You missed [BCM]OAT for 6, with [BCM] on 11\. /);
  await missing.session.move({ type: "undo" });
  expect(await told()).toBe("4 everyday words are within reach.");
});

it("praises the best word", async () => {
  const { session } = await startSession(AGAINST_EASY);
  await session.move({ type: "place", letter: "B", x: 1, y: 1 });
  expect((await new CommandLine(session).submit("coach")).text).toMatch(
    /^No everyday word beat your last turn/,
  );
});

it("says nothing while it is off, or between people", async () => {
  let isOn = false;
  const coach = new Coach((await startSession(AGAINST_EASY)).session, () => isOn);
  expect(await coach.whenReady()).toBeUndefined();
  isOn = true;
  coach.refresh();
  expect(await coach.whenReady()).toMatchObject({ wordsWithinReach: 4 });
  const { session } = await startSession({ game: "myscrabble", board });
  expect(await new Coach(session, () => true).whenReady()).toBeUndefined();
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
