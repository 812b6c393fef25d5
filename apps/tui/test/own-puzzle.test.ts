import { makeOwnPuzzle } from "@gridplay/host/own-puzzle";
import { dictionaryOf } from "@gridplay/host/testing";
import { formatLink, readPuzzleCode } from "@gridplay/protocol";
import { describe, expect, it, vi } from "vitest";
import { KEYS } from "../src/testing.ts";
import { computer } from "./puzzles.ts";
import { hesitate, openLines, openScreen, placesOf } from "./set-up.ts";

const WORDS = "cloud storm thunder drizzle frost breeze hail sleet rainbow mist".split(" ");
const list = dictionaryOf(
  "Weather",
  ...WORDS.map((word) => `${word} - a kind of weather that is called ${word}`),
);
const code = await makeOwnPuzzle(list, computer, "seed");
const LINK = formatLink("https://school.example/games", code);
const { line, par } = readPuzzleCode(code);
const MOVES = line.map(({ letter, x, y }) => `${letter} ${x}${y}`);
const [first, last] = [line[0], line.at(-1)].map(({ words }) => words[0].word);

describe("a puzzle's link", () => {
  it("is told of and opened by Join without a call to its address, and ends with the words and their meanings", async () => {
    const place = placesOf();
    const calls = ["find", "connect", "spectate"].map((name) => vi.spyOn(place.places.servers, name));
    const { terminal } = await openScreen(undefined, { place });
    terminal.enter("join");
    await terminal.see("paste it here");
    terminal.press(LINK);
    await terminal.see(`A puzzle from the list "Weather". Par is ${par}.`);
    terminal.press(KEYS.enter);
    await terminal.see(/Find \d hidden words/);
    terminal.enter("link");
    await terminal.see("https://school.example/games/#puzzle-");
    terminal.press(KEYS.escape);
    await terminal.see(/Find \d hidden words/);
    terminal.enter(MOVES[0]);
    terminal.enter("quit");
    await terminal.see(new RegExp(`Found[^$]*${first} +a kind of weather[^$]*Missed[^$]*${last} +a kind of`));
    terminal.click(await terminal.see("[ Try again ]"));
    await terminal.see(/Find \d hidden words/);
    expect(LINK.length).toBeGreaterThan(600);
    for (const call of calls) expect(call).not.toHaveBeenCalled();
  });

  it("is copied whole where the window has no room to show it", async () => {
    const wordy = dictionaryOf("Weather", ...WORDS.map((word) => `${word} - ${"погода ".repeat(20)}`));
    const link = formatLink("https://school.example", await makeOwnPuzzle(wordy, computer, "seed"));
    const { terminal } = await openScreen();
    terminal.enter(link);
    await terminal.see(/Find \d hidden words/);
    terminal.enter("link");
    await terminal.see("too long for this window");
    await hesitate(1000);
    terminal.press(KEYS.enter);
    await terminal.see("Sent to your terminal's clipboard");
    expect(terminal.written).toContain(btoa(link));
  });

  it("is played line by line, after one that is cut off has been refused", async () => {
    const lines = openLines(placesOf().places, { kind: "menu" });
    for (const typed of [`join ${LINK.slice(0, -30)}`, LINK, ...MOVES]) lines.type(typed);
    await lines.sees("Type again for another try");
    expect(lines.text).toContain("That puzzle's link is cut off or has been changed.");
    expect(lines.text).toMatch(/You found (\d) of \1 words: \d+ points, level with par!/);
    expect(lines.text.split("Found:")[1].split(`${last}: a kind of weather`)).toHaveLength(2);
  });
});
