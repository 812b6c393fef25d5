import { WORD_GAME } from "@gridplay/host/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { KEYS } from "../src/testing.ts";
import { placeWithPuzzles } from "./puzzles.ts";
import { openScreen } from "./set-up.ts";

it.each([
  undefined,
  { game: "battleship", size: 6 },
  WORD_GAME,
  { ...WORD_GAME, opponent: "easy", rules: "double", rack: false },
])("the screen outlives any keys and clicks in %j", async (request) => {
  const { terminal } = await openScreen(request, { place: placeWithPuzzles() });
  const { ctrlC: _, ...keys } = KEYS;
  const mouse = fc
    .tuple(fc.constantFrom(0, 2, 35, 64), fc.nat(90), fc.nat(18))
    .map(([button, x, y]) => `\x1b[<${button};${x};${y}M`);
  const input = fc.oneof(
    fc.constantFrom(...Object.values(keys), " ", "a", "1", "李", "\x1b[", "\x00"),
    mouse,
  );
  for (const key of fc.sample(input, { seed: 4, numRuns: 300 })) {
    terminal.press(key);
    await new Promise(setImmediate);
    expect(terminal.written).not.toContain("Something went wrong");
  }
  await terminal.see(/\S/);
});
