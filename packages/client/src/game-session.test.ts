import { describe, expect, it, onTestFinished, vi } from "vitest";
import { gameActions } from "./game-actions.ts";
import { startSession } from "./testing.ts";

const BATTLE = { game: "battleship", rules: "classic", size: 6, opponent: "easy", seed: 1 };
const WORDS = { game: "myscrabble", opponent: "friend", board: ["TAO.....", ...Array(7).fill("........")] };
const place = (letter, x, y) => ({ type: "place", letter, x, y });
const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 5 });

it("shows one's own shot, pauses, and shows the reply when told to skip", async () => {
  const { session, heard } = await startSession(BATTLE, { pace: () => 3_600_000 });
  await session.move({ type: "quickStart" });
  const shot = session.move({ type: "shoot", at: "a1" });
  await until(() => expect(session.isPacing).toBe(true));
  expect([session.view.enemy.shots.length, session.view.own.shots.length]).toEqual([1, 0]);
  expect([session.view.turn, session.isBusy]).toEqual([1, true]);
  session.skip();
  await shot;
  await until(() => expect(session.isBusy).toBe(false));
  expect([session.view.own.shots.length, session.view.turn]).toEqual([1, 0]);
  expect(heard.filter((type) => type === "shot")).toHaveLength(2);
  expect(session.log.at(-2).text).toContain("You fire at a1");
});

it("lets a move that is made ahead skip the pauses before it, but not its own", async () => {
  const { session } = await startSession(BATTLE, { pace: () => 3_600_000 });
  await session.move({ type: "quickStart" });
  const first = session.move({ type: "shoot", at: "a1" });
  void session.move({ type: "shoot", at: "a2" });
  await first;
  await until(() => expect(session.isPacing).toBe(true));
  expect([session.view.enemy.shots.length, session.view.own.shots.length]).toEqual([2, 1]);
});

it("shows a hint until the next play", async () => {
  const { session } = await startSession(BATTLE);
  await session.move({ type: "quickStart" });
  expect((await session.showHint()).note).toContain("The best shot is");
  expect([session.view.hinted, session.hint.game]).toEqual([true, "battleship"]);
  await session.move(session.hint.move);
  expect(session.hint).toBeUndefined();
});

it("goes on to the game that a restart begins, and does not miss the one that it drops", async () => {
  const { session, id, own, errors } = await startSession(BATTLE);
  await session.request(async () => ({ game: await own.restart(id, { size: 7 }), events: [], text: "" }));
  await session.move({ type: "quickStart" });
  expect([session.view.settings.size, session.view.phase, errors]).toEqual([7, "playing", []]);
});

it("says when its game has been deleted", async () => {
  const { session, id, own } = await startSession(BATTLE);
  await own.remove(id);
  await until(() => expect(session.lost?.code).toBe("no-such-game"));
});

describe("against a friend", () => {
  it("shows the friend's move as it comes", async () => {
    const { session, id, friend, heard } = await startSession(WORDS);
    await session.move(place("B", 4, 1));
    await friend.move(id, place("E", 8, 8));
    await until(() => expect(session.view.turn).toBe(session.view.seat));
    expect(heard).toEqual(["placed", "placed"]);
    expect(session.log.at(-1).text).toBe("Bo plays E on 88: no word.");
  });

  it("shows an event that crosses one's own move", async () => {
    const deaf = (line) => Object.assign(line, { isDeaf: true });
    const { session, id, friend, heard } = await startSession(
      { game: "battleship", opponent: "friend" },
      {},
      deaf,
    );
    await friend.move(id, { type: "quickStart" });
    await session.move({ type: "shuffle" });
    expect(heard).toEqual(["preparing", "ready", "arranged"]);
  });

  it("catches up, and says so, when a move comes too late", async () => {
    const { session, id, own } = await startSession(WORDS, {}, (line) =>
      Object.assign(line, { isDeaf: true }),
    );
    await own.move(id, place("B", 4, 1));
    await expect(session.move(place("C", 8, 8))).rejects.toThrow("moved on in the meantime");
    expect(session.view.scores).toEqual([6, 0]);
  });

  it("follows into the rematch that the friend agrees to", async () => {
    const { session, id, friend } = await startSession(WORDS);
    await session.giveUp();
    await session.move({ type: "rematch" });
    await friend.move(id, { type: "rematch" });
    await until(() => expect(session.game.id).not.toBe(id));
    await session.move(place("B", 4, 1));
    expect((await friend.open(session.game.id)).view.scores).toEqual([6, 0]);
  });

  it.each([
    ["never arrived", (line) => line.cut()],
    ["arrived, with only its answer lost", (line) => Object.assign(line, { losesAnswers: true })],
  ])("makes a move that %s exactly once when the connection is back", async (_, spoil) => {
    const { session, line, heard, errors } = await startSession(WORDS);
    spoil(line);
    await new Promise((resolve) => setTimeout(resolve));
    expect((await session.move(place("B", 4, 1))).note).toContain("will be sent");
    await expect(session.move(place("C", 8, 8))).rejects.toThrow("still waiting");
    line.mend();
    await until(() => expect(session.view.scores).toEqual([6, 0]));
    await until(() => expect(session.isBusy).toBe(false));
    expect([heard, errors, session.hasUnsentMove, session.trouble]).toEqual([
      ["placed"],
      [],
      false,
      undefined,
    ]);
  });
});

it("does not charge the player for the time in which the computer's shots are shown", async () => {
  vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const { session, own, id } = await startSession(BATTLE, { pace: () => 700 });
  await session.move({ type: "quickStart" });
  for (const at of ["a1", "a2", "a3"]) {
    await vi.advanceTimersByTimeAsync(1000);
    void session.move({ type: "shoot", at });
    while (session.isBusy) await vi.advanceTimersByTimeAsync(session.isPacing ? 20 : 0);
  }
  await session.giveUp();
  expect((await own.stats(id)).sides[0].time).toBe(3000);
});

it("says that a game has moved once its seat is taken over", async () => {
  const { session, friend } = await startSession(BATTLE, { server: "http://a" });
  await friend.join((await gameActions(session).handover.run()).link.split("#")[1]);
  await until(() => expect(session.lost?.message).toBe("This game has moved to your other device."));
});

it("sends a waiting move before the next one, when the connection is back but not yet known to be", async () => {
  const { session, line } = await startSession({ ...WORDS, opponent: "hotseat" }, { server: "http://a" });
  line.cut();
  await until(() => expect(session.trouble).toBeDefined());
  await session.move(place("B", 4, 1));
  line.mend();
  await session.move(place("C", 8, 8));
  expect(session.view.moves.map(({ letter }) => letter)).toEqual(["B", "C"]);
});

it("gives up once the connection is back, though the friend has moved meanwhile", async () => {
  const { session, id, friend, line } = await startSession(WORDS);
  await session.move(place("B", 4, 1));
  line.cut();
  await until(() => expect(session.trouble).toBeDefined());
  await session.giveUp();
  await friend.move(id, place("E", 8, 8));
  line.mend();
  await until(() => expect(session.view.resignedBy).toBe(0));
});

it("covers the game between two people's turns, and keeps each one's ships out of the log", async () => {
  const { session } = await startSession({ ...BATTLE, opponent: "hotseat", names: ["Ann", "Bo"] });
  await session.move({ type: "put", ship: "cruiser", at: "a1", orientation: "horizontal" });
  expect([session.isCovered, session.log.at(-1).text]).toEqual([
    false,
    "Your cruiser lies at a1, horizontal.",
  ]);
  await session.move({ type: "quickStart" });
  expect([session.isCovered, session.log.map(({ text }) => text)]).toEqual([
    true,
    ["Ann is ready for battle."],
  ]);
  await expect(session.move({ type: "quickStart" })).rejects.toThrow("Pass the device to Bo");
  session.uncover();
  await session.move({ type: "quickStart" });
  session.uncover();
  await session.move({ type: "shoot", at: "a1" });
  expect([session.isCovered, session.view.seat]).toEqual([true, 1]);
  expect(session.log.at(-1).text).toMatch(/^Ann fires at a1/);
});
