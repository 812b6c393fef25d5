import { PassThrough, Readable } from "node:stream";
import { COVER_GUARD_MS } from "@gridplay/client";
import { describe, expect, it } from "vitest";
import { playLines } from "../src/index.ts";
import { KEYS, VirtualTerminal } from "../src/testing.ts";
import { cellAt, hesitate, openScreen, placesOf } from "./set-up.ts";

const { enter, tab, up, right } = KEYS;
const SALVO = { game: "battleship", rules: "salvo", opponent: "none", seed: 1 };
const HOTSEAT = { game: "battleship", rules: "classic", opponent: "hotseat", names: ["Ann", "Bo"], seed: 1 };
const SECRET_PUT = "put n/carrier c/j3 r/h t/flagship";

const marksOn = ({ text }) => text.split(">+<").length - 1;

async function liftCover(terminal, name) {
  await terminal.see(`[ I am ${name} ]`);
  await hesitate(COVER_GUARD_MS + 150);
  terminal.press(enter);
  await terminal.see(`${name}'s fleet`);
}

describe("a salvo", () => {
  it("is marked and fired with the keys", async () => {
    const { terminal, now } = await openScreen(SALVO);
    terminal.press(tab, enter, right, enter, right, " ", KEYS.delete);
    await terminal.see("2 of 5 marked.");
    terminal.press(right, enter, right, enter, right, enter);
    await terminal.see("5 of 5 marked.");
    expect([marksOn(terminal), (await now()).view.enemy.shots]).toEqual([5, []]);
    terminal.press(right, enter);
    await terminal.see("You fire at a6");
    expect((await now()).view.enemy.shots.map(({ at }) => at)).toEqual(["a1", "a2", "a4", "a5", "a6"]);
    expect(marksOn(terminal)).toBe(0);
  });

  it("is marked and fired with the mouse, and keeps its marks past a refusal", async () => {
    const { terminal, now } = await openScreen(SALVO);
    for (const column of [0, 1, 2, 3, 4, 5]) terminal.click(cellAt(terminal, 0, 2, column));
    await terminal.see("All 5 shots are marked.");
    terminal.enter("shoot j1 j2");
    await terminal.see("This turn has 5 shots");
    expect(marksOn(terminal)).toBe(5);
    terminal.click(cellAt(terminal, 0, 2, 0));
    terminal.click(cellAt(terminal, 0, 9, 9));
    terminal.click(await terminal.see("Enter fire "));
    await terminal.see("You fire at j10");
    expect((await now()).view.enemy.shots.map(({ at }) => at)).toEqual(["c2", "c3", "c4", "c5", "j10"]);
  });
});

it("takes up a hint's salvo, and sums up what both sides hit", async () => {
  const { terminal, now } = await openScreen({ ...SALVO, opponent: "easy" });
  terminal.enter("quickStart", "hint");
  await terminal.see("the best shot");
  expect(terminal.text.match(/\d\*/g)).toHaveLength(5 + 1);
  terminal.press(tab, KEYS.f5);
  await terminal.see("5 of 5 marked.");
  terminal.press(enter);
  await terminal.see(/You: (no|\d) hit.* The enemy: (no|\d) hit/);
  expect((await now()).view.own.shots).toHaveLength(5);
});

describe("paper rules", () => {
  it("show that a ship would touch another, and all ten ships at 80 by 24", async () => {
    const { terminal } = await openScreen({ ...HOTSEAT, rules: "paper" });
    terminal.press(tab, enter);
    await terminal.see("Your battleship lies at a1");
    terminal.hover(cellAt(terminal, 0, 1, 4));
    await terminal.see("b5, horizontal. Ships may not touch.");
    await terminal.see("!C!!C!!C!");
    terminal.enter("shuffle");
    await terminal.see("BBBB CCC CCC DD DD DD S S S S");
    expect(terminal.text.split("(S)")).toHaveLength(5);
  });
});

describe("two people at one screen", () => {
  it("see nothing of each other's ships: not on a map, in the log or in the history", async () => {
    const { terminal } = await openScreen(HOTSEAT);
    terminal.enter(SECRET_PUT, "list", "quickStart", "list");
    await terminal.see("Pass the device to Bo");
    expect(terminal.text).not.toMatch(/fleet|carrier|j3|~/);
    await liftCover(terminal, "Bo");
    terminal.press(up, up, up, up, "?");
    await terminal.see("> ?");
    expect(terminal.text).not.toMatch(/j3|flagship|A {2}A|quickStart\n/);
  });

  it("are told the last shot, and do not lift the cover by pressing on", async () => {
    const { terminal, now } = await openScreen(HOTSEAT);
    terminal.enter("quickStart");
    await liftCover(terminal, "Bo");
    terminal.enter("quickStart");
    await liftCover(terminal, "Ann");
    terminal.press(tab, enter);
    await terminal.see(/Ann fires at a1: \w+[\s\S]*Pass the device to Bo/);
    terminal.press(enter, enter, " ", enter, "b2");
    await hesitate(COVER_GUARD_MS + 150);
    terminal.press(enter);
    await terminal.see(/\S/);
    expect(terminal.text).toContain("Pass the device to Bo");
    await liftCover(terminal, "Bo");
    expect((await now()).view.enemy.shots).toEqual([]);
  });
});

describe("two people in line mode", () => {
  async function play(console) {
    const { places } = placesOf();
    return playLines(console, places, await places.create(HOTSEAT));
  }

  it("have the screen and its scrollback erased, until the next one says go", async () => {
    const terminal = new VirtualTerminal(100, 40);
    terminal.emulator.options.convertEol = true;
    const finished = play(terminal.console);
    terminal.press(`${SECRET_PUT}\n`, "quickStart\n", "\n", "list\n");
    await terminal.see(/(Bo, type go.*){3}/s);
    expect(terminal.emulator.buffer.active.length).toBe(40);
    expect(terminal.text).not.toMatch(/j3|~/);
    terminal.press("go\n");
    await terminal.see("Bo has still to place");
    terminal.press("exit\n");
    await finished;
  });

  it("leave no ships on the screen with exit", async () => {
    const terminal = new VirtualTerminal(100, 40);
    const finished = play(terminal.console);
    terminal.press(`${SECRET_PUT}\n`, "exit\n");
    await finished;
    await terminal.see("Goodbye");
    expect(terminal.text.trim()).toBe("Goodbye. The game is kept.");
  });

  it("need no cover in a pipe", async () => {
    const output = new PassThrough({ encoding: "utf8", highWaterMark: 1e6 });
    await play({ input: Readable.from(["quickStart\nquickStart\na1\nb2\n"]), output, env: {} });
    const text = output.read();
    expect(text).toMatch(/Ann fires at a1[\s\S]*Bo fires at b2/);
    expect(text).not.toContain("Pass the device");
  });
});
