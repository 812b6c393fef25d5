import { today } from "@gridplay/commands";
import { addDays } from "@gridplay/core";
import { fightOut } from "@gridplay/host/testing";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { openDaily } from "../src/index.ts";
import { KEYS } from "../src/testing.ts";
import { computer, placeWithPuzzles } from "./puzzles.ts";
import { hesitate, openLines, openScreen, placesOf } from "./set-up.ts";

const { enter, left, right, escape: esc } = KEYS;
const DAY = "2026-01-15";

const { line, par } = await computer.puzzle("myscrabble", DAY);
const PAR_MOVES = line.map(({ letter, x, y }) => `${letter} ${x}${y}`);
const FIRST_WORD = line.findIndex(({ score }) => score > 0);
const { word } = line[FIRST_WORD].words[0];

describe("the daily puzzles on the screen", () => {
  it("have one entry in the menu, and a result that can be copied and shows in the progress", async () => {
    const { terminal, host } = await openScreen();
    terminal.click(await terminal.see(/Daily puzzles +2 to play/));
    terminal.click(await terminal.see("Sink the fleet"));
    await terminal.see("Enemy fleet");
    await fightOut(host, (await host.list()).games[0]);
    terminal.click(await terminal.see("[ Share ]"));
    await terminal.see(/^Gridplay Battleship puzzle.*\n\d+ shots/m);
    expect(terminal.emulator.modes.mouseTrackingMode).toBe("none");
    terminal.press(enter);
    await terminal.see("Sent to your terminal's clipboard");
    expect(Buffer.from(terminal.written.match(/\]52;c;([\w+/=]+)/)[1], "base64").toString()).toMatch(
      /^Gridplay.*\n\d+ shots.*\n\p{Emoji}/u,
    );
    terminal.press(esc);
    terminal.click(await terminal.see("[ Back ]"));
    await terminal.see(/Your streak is 1 day[^$]*Battleship +\d+ shots/);
    terminal.click(await terminal.see("Esc menu"));
    await terminal.see(/Daily puzzles +1 to go/);
    terminal.enter("progress");
    await terminal.see(/─ Progress[^$]*Your streak is 1 day/);
  });

  it("go back a day for fun, and never past today", async () => {
    const { terminal, host } = await openScreen();
    terminal.enter("daily");
    terminal.press(right, left);
    await terminal.see("just for fun");
    terminal.press(enter);
    await terminal.see("Enemy fleet");
    expect((await host.list()).games[0].view.settings.daily).toBe(addDays(today(), -1));
    terminal.press(esc);
    await terminal.see(/Battleship +For fun: under way[^$]*Enter continue/);
    terminal.press(enter);
    await terminal.see("Enemy fleet");
    expect((await host.list()).games).toHaveLength(1);
  });

  it("warn before a first try is deleted, and the menu stops counting on it", async () => {
    const place = placesOf();
    await place.host.create({ game: "battleship", daily: today() });
    const { terminal } = await openScreen(undefined, { place });
    await terminal.see("2 to play");
    terminal.press(KEYS.delete);
    await terminal.see(/try that\W+counts/);
    terminal.click(await terminal.see("[ Delete ]"));
    await terminal.see("1 to go");
    terminal.enter("daily");
    await terminal.see(/Your first try is gone[^$]*Enter play for fun/);
  });

  it("stay on their day past midnight, while the menu moves on", async () => {
    vi.useFakeTimers({ now: new Date(`${DAY}T23:59`), toFake: ["Date", "setInterval", "clearInterval"] });
    onTestFinished(() => vi.useRealTimers());
    const place = placesOf(undefined, { local: { now: () => Date.now() } });
    await fightOut(place.host, await place.host.create({ game: "battleship", daily: DAY }));
    const { terminal } = await openScreen(undefined, { place });
    await terminal.see("1 to go");
    terminal.enter("daily");
    await terminal.see(/Your streak is 1 day[^$]*Enter look back/);
    vi.advanceTimersByTime(120_000);
    await terminal.see(/15 January 2026[^$]*An earlier day[^$]*Enter look back/);
    terminal.press(right);
    await terminal.see(/16 January 2026[^$]*Finish a puzzle today[^$]*Enter play/);
    terminal.press(esc);
    await terminal.see("2 to play");
  });

  it("take a typed day and a typed game, and are left by one Esc for each screen", async () => {
    const { terminal } = await openScreen();
    terminal.enter("daily", DAY, "battleship");
    // The whole title has no room beside the map.
    await terminal.see("─ 15 January 2026 ─");
    terminal.press(esc);
    await terminal.see("The puzzles of 15 January 2026");
    await hesitate(1000);
    terminal.press(esc);
    await terminal.see("Daily puzzles");
  });

  it("preview the built-in words whatever list is in use, and step through par's line", async () => {
    const { terminal } = await openScreen({ game: "myscrabble", daily: DAY }, { place: placeWithPuzzles() });
    terminal.enter(...PAR_MOVES.slice(0, FIRST_WORD));
    terminal.press(PAR_MOVES[FIRST_WORD]);
    await terminal.see(word);
    terminal.enter("", ...PAR_MOVES.slice(FIRST_WORD + 1));
    terminal.click(await terminal.see("[ Par's line ]"));
    terminal.press(...Array(FIRST_WORD).fill(right));
    await terminal.see(new RegExp(`step ${FIRST_WORD + 1} of 7[^$]*${word} \\(noun\\): a thing`));
    terminal.press(...Array(9).fill(right));
    await terminal.see(new RegExp(`step 7 of 7[^$]*${par} of ${par} points`));
  });
});

describe("the daily puzzles line by line", () => {
  it("are chosen from a list, and end with par's line and the lines to share", async () => {
    const { places } = placeWithPuzzles();
    const lines = openLines(places, { kind: "menu" });
    for (const typed of ["progress", `daily ${DAY}`, "chess", "2", ...PAR_MOVES]) lines.type(typed);
    await lines.finish();
    expect(lines.text).toMatch(/Today's puzzles[^$]*The puzzles of 15 January 2026\n1\. +Battleship/);
    expect(lines.text).toMatch(
      new RegExp(`Par's line, for ${par} points[^$]*a thing[^$]*To share:\nGridplay MyScrabble.*\n.*for fun`),
    );
    expect(lines.text).not.toMatch(/rematch|Player 1/);
  });

  it("say what is lost with a first try that is deleted", async () => {
    const { host, places } = placesOf();
    await host.create({ game: "battleship", daily: today() });
    const lines = openLines(places, { kind: "menu" });
    for (const typed of ["delete 1", "daily"]) lines.type(typed);
    await lines.finish();
    expect(lines.text).toMatch(/It is the try that counts[^$]*Battleship +Your first try is gone/);
  });

  it.each([
    [["myscrable"], "Did you mean myscrabble?"],
    [["battleship", "myscrabble"], "Give one game"],
    [["today", "yesterday"], 'does not take "yesterday"'],
    [["2026-02-30"], "2026-02-30"],
    [["9999-01-01", "Battleship"], "has not begun"],
  ])("refuse daily %j", async (words, advice) => {
    await expect(openDaily(placesOf().places, words)).rejects.toThrow(advice);
  });
});
