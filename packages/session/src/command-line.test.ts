import { expect, it } from "vitest";
import { CommandLine } from "./command-line.ts";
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
