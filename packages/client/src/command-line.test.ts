import { expect, it, onTestFinished } from "vitest";
import { CommandLine } from "./command-line.ts";
import { GameSession } from "./game-session.ts";
import { startSession } from "./testing.ts";

const WORDS = { game: "myscrabble", board: ["TAO.....", ...Array(7).fill("........")] };

async function start(request) {
  const { session } = await startSession(request);
  return { session, box: new CommandLine(session) };
}

it("runs lines that are typed ahead in order, also into the game that init begins", async () => {
  const { session, box } = await start({ game: "battleship", seed: 1 });
  const lines = [
    "init 6",
    "put n/aircraft carrier c/a1 r/h",
    "put n/cruiser c/c1 r/h",
    "put n/destroyer c/e1 r/h",
    "start game",
    "shoot a1",
  ];
  await Promise.all(lines.map((line) => box.submit(line)));
  expect([session.view.settings.size, session.view.enemy.shots[0].at]).toEqual([6, "a1"]);
});

it("asks for the square after a letter, and keeps the letter through a command and a slip", async () => {
  const { session, box } = await start(WORDS);
  await box.submit("b");
  expect((await box.submit("stats")).show.kind).toBe("stats");
  await box.submit("hint");
  await expect(box.submit("11")).rejects.toThrow("already holds T");
  expect([box.prompt, box.letter]).toEqual(["Square for B, as xy", "B"]);
  await box.submit("41");
  expect([session.view.scores, box.prompt]).toEqual([[6, 0], "Letter, or quit"]);
});

it("recalls earlier lines, each once, and comes back to the draft", async () => {
  const { box } = await start(WORDS);
  for (const line of ["help", "stats", "stats"]) await box.submit(line);
  const steps = [1, 1, 1, -1, -1].map((step, index) => box.recall(step, index === 0 ? "b 4" : ""));
  expect(steps).toEqual(["stats", "help", "help", "stats", "b 4"]);
});

it("completes the name of a pattern", async () => {
  const { box } = await start({ game: "battleship" });
  await box.submit("shuffle");
  await box.submit("pattern i/save p/corner");
  await box.prepareCompletion();
  expect(box.complete("pattern i/load p/c").line).toBe("pattern i/load p/corner ");
});

it("runs nothing that was typed behind exit", async () => {
  const { session, box } = await start(WORDS);
  await Promise.all([box.submit("exit"), box.submit("quit")]);
  expect(session.view.phase).toBe("playing");
});

const PUT = "put n/carrier c/a1 r/h";
const historyOf = (box) => [...new Set([1, 1, 1, 1].map((step) => box.recall(step, "")))];

it("keeps a hotseat game's lines from every other game, also those that were typed ahead", async () => {
  const { session } = await startSession({ game: "battleship" });
  const shared = [];
  const box = new CommandLine(session, shared);
  await Promise.all(["init 6 opponent/hotseat", PUT].map((line) => box.submit(line)));
  expect(historyOf(box)).toEqual([PUT]);
  await box.submit("init 6 opponent/easy");
  expect([historyOf(box), shared]).toEqual(Array(2).fill(["init 6 opponent/hotseat"]));
});

it("gives the second player no line of the first, and no pattern's name", async () => {
  const { session, box } = await start({ game: "battleship" });
  for (const line of [PUT, "pattern i/save p/corner", "init 6 opponent/hotseat"]) await box.submit(line);
  await Promise.allSettled(["quickStart", PUT].map((line) => box.submit(line)));
  session.uncover();
  await box.prepareCompletion();
  expect([historyOf(box), box.complete("pattern p/c").line]).toEqual([[""], "pattern p/c"]);
});

it("covers a hotseat rematch that is under way when it is gone to", async () => {
  const { session, own, id } = await startSession({ game: "battleship", opponent: "hotseat" });
  await own.move(id, { type: "resign" });
  const { view } = await own.move(id, { type: "rematch" });
  await own.move(view.rematch.id, { type: "shuffle" });
  session.close();
  const later = new GameSession(own, await own.open(id));
  onTestFinished(() => later.close());
  await new CommandLine(later).submit("rematch");
  expect([later.game.id, later.isCovered]).toEqual([view.rematch.id, true]);
});

it("asks for the player's own number of shots while salvos land", async () => {
  const { session, box } = await start({ game: "battleship", rules: "salvo", opponent: "easy", seed: 1 });
  await box.submit("quickStart");
  const prompts = [];
  session.subscribe({ onEvent: () => prompts.push(box.prompt) });
  await box.submit("a1 b2 c3 d4 e5");
  expect(prompts).toEqual(Array(10).fill("5 cells or command"));
});

it("takes a letter, a change of mind and a square in full-width characters", async () => {
  const { session, box } = await start(WORDS);
  for (const line of ["ｃ", "ｂ", "４１"]) await box.submit(line);
  expect(session.view.scores).toEqual([6, 0]);
});

/** Two people with free letters and AT in the top row, after the first turn's one letter. */
async function startDouble(options) {
  const board = ["..AT....", ...Array(7).fill("........")];
  const { session } = await startSession(
    { game: "myscrabble", rules: "double", rack: false, board },
    options,
  );
  const box = new CommandLine(session);
  await box.submit("z 88");
  return { session, box };
}

const laidOf = ({ laid }) => laid.map(({ letter, x, y }) => `${letter}${x}${y}`).join(" ");

it("lays two letters in either order, and plays them only when they are confirmed", async () => {
  const { session, box } = await startDouble();
  await box.submit("b 11");
  await expect(box.submit("")).rejects.toThrow("Lay one more");
  expect([laidOf(session), box.prompt]).toEqual(["B11", "Second letter, or undo"]);
  for (const line of ["o", "21"]) await box.submit(line);
  expect([laidOf(session), box.prompt, session.view.moves.length]).toEqual([
    "B11 O21",
    "Enter to play, or undo",
    1,
  ]);
  const { text } = await box.submit("");
  expect(text).toBe("Player 2 plays O on 21.\nPlayer 2 plays B on 11: BOAT (right) for 6 points!");
  expect([laidOf(session), box.prompt]).toEqual(["", "Letter, or quit"]);
});

it("lets a person change their mind about laid letters, at no cost", async () => {
  const { session, box } = await startDouble();
  const seen = [];
  for (const line of ["b 11", "x 55", "e 21", "c 11", "stats", "undo", "undo"]) {
    await box.submit(line);
    seen.push(laidOf(session));
  }
  expect(seen).toEqual(["B11", "B11 X55", "B11 E21", "E21 C11", "E21 C11", "E21", ""]);
  expect(session.view).toMatchObject({ undone: false, lettersLeft: 2 });
});

it.each([
  [["b 11 o 21"], undefined],
  [["11b, 21o"], undefined],
  [["x 55", "B11O21"], undefined],
  [["b 11", "o 21"], { isAttended: false }],
])("plays %j at once, with %j", async (lines, options) => {
  const { session, box } = await startDouble(options);
  for (const line of lines) await box.submit(line);
  expect([session.view.scores, session.laid]).toEqual([[0, 6], []]);
});

it("keeps the laid letters when a line is refused", async () => {
  const { session, box } = await startDouble();
  await box.submit("b 11");
  for (const line of ["o 31", "o 21 b 21", "o 21 b", "1"]) await expect(box.submit(line)).rejects.toThrow();
  expect([laidOf(session), session.view.moves.length]).toEqual(["B11", 1]);
});

it.each([
  [true, 2],
  [false, 0],
])("lays a hint's letters for a person, and none for a script (%j)", async (isAttended, count) => {
  const { session, box } = await startDouble({ isAttended });
  await box.submit("hint");
  expect([session.hint.second.score, session.laid.length]).toEqual([6, count]);
});
