import { setTimeout as sleep } from "node:timers/promises";
import { SQUARES } from "@gridplay/core";
import { WORD_GAME } from "@gridplay/host/testing";
import { describe, expect, it, vi } from "vitest";
import { KEYS } from "../src/testing.ts";
import { cellAt, openScreen, placesOf, SERVER } from "./set-up.ts";

const { enter, tab, up } = KEYS;
const BOAT = "1 │*T*│*A*│*O*│[B]│";

describe("a turn", () => {
  it("asks for the letter and then the square, again after a bad one, and lights up the word", async () => {
    const { terminal } = await openScreen(WORD_GAME);
    terminal.enter("b");
    await terminal.see("Square for B, as xy>");
    terminal.enter("11");
    await terminal.see("Square 11 already holds T.");
    terminal.enter("41");
    await terminal.see(BOAT);
    await terminal.see("Player 2's turn.");
  });

  it("is played with the cursor keys", async () => {
    const { terminal } = await openScreen(WORD_GAME);
    terminal.press(tab, up, up, up, "b");
    await terminal.see("1 │*T*│*A*│*O*│<B>│");
    terminal.press(enter);
    await terminal.see(BOAT);
  });

  it("is played with the mouse alone", async () => {
    const { terminal } = await openScreen(WORD_GAME);
    terminal.click(await terminal.see("B  C  D"));
    terminal.click(cellAt(terminal, 0, 0, 3));
    await terminal.see(BOAT);
  });

  it("takes a word typed on the board as a command, not as its last letter", async () => {
    const { terminal, now } = await openScreen(WORD_GAME);
    terminal.press(tab, ..."stats", enter);
    await terminal.see("Best word");
    expect((await now()).view.moves).toEqual([]);
  });
});

describe("before Enter", () => {
  it.each([
    ["a move in the box", [..."b 41"]],
    ["a square at its prompt", ["b", enter, ..."41"]],
    ["a letter under the cursor", [tab, up, up, up, "b"]],
  ])("%s shows its square, words and points", async (_, keys) => {
    const { terminal, now } = await openScreen(WORD_GAME);
    terminal.press(...keys);
    await terminal.see("1 │*T*│*A*│*O*│<B>│");
    await terminal.see(/B on 41: BOAT \(left\) for[^$]*6 points/);
    expect((await now()).view.moves).toEqual([]);
  });

  it("a move says that it scores nothing, or why it would be refused", async () => {
    const { terminal } = await openScreen(WORD_GAME);
    terminal.press(..."x 41");
    await terminal.see("X on 41: no word.");
    terminal.press(KEYS.backspace, KEYS.backspace, ..."11");
    await terminal.see("Square 11 already holds");
  });

  it("a server is asked once for its list, and never for a word", async () => {
    const place = placesOf();
    const { host } = await place.places.create(WORD_GAME, { server: SERVER });
    host.lexicon = vi.fn(async () => new Set(["GOAT", "MOAT"]));
    vi.spyOn(host, "word");
    const { terminal, friend, game } = await openScreen({ ...WORD_GAME, opponent: "friend" }, { place });
    await friend.join(game.invite, "Bo");
    await terminal.see("Your turn.");
    expect(host.lexicon).not.toHaveBeenCalled();
    terminal.press(..."b 41");
    await terminal.see("B on 41: no word.");
    terminal.press("\x15", ..."g 41");
    await terminal.see("G on 41: GOAT");
    expect(host.lexicon).toHaveBeenCalledOnce();
    expect(host.word).not.toHaveBeenCalled();
  });
});

it("lays a typed hint's letter at once, with the cursor on its square for another", async () => {
  const { terminal } = await openScreen(WORD_GAME);
  terminal.enter("hint");
  await terminal.see(/1 │\*T\*│\*A\*│\*O\*│<[A-Z]>│/);
  terminal.press(tab, "b", enter);
  await terminal.see(BOAT);
});

it("takes a letter back for each press of F4, and one for the key held down", async () => {
  const { terminal, now } = await openScreen(WORD_GAME);
  expect(terminal.text).not.toContain("undo");
  terminal.enter("b 41", "c 88", "d 77", "e 66");
  await terminal.see("plays E on 66");
  await terminal.see("F4 undo");
  terminal.press(KEYS.f4);
  await sleep(250);
  terminal.press(KEYS.f4, "x", ...Array(9).fill(KEYS.f4), KEYS.escape, KEYS.f2);
  await terminal.see("Best word");
  expect((await now()).view.moves).toHaveLength(1);
});

it("ends at once when the board is full", async () => {
  const { terminal } = await openScreen(WORD_GAME);
  terminal.enter("b 41", ...SQUARES.slice(4).map(({ x, y }) => `z ${x}${y}`));
  await terminal.see("Player 1: 6 points. BOAT 6.");
  expect(terminal.text).toContain("Player 1 wins, 6 to 0!");
});

it("keeps rows aligned when a pop-up covers half of a wide character, and restores it", async () => {
  const names = ["李明😀".repeat(3), `a${"李明😀".repeat(3)}`];
  const { terminal } = await openScreen({ ...WORD_GAME, names });
  terminal.enter("b 41", "c 88", "d 77", "e 66", "quit");
  const { y } = await terminal.see("The game is over");
  const cells = (row) =>
    Array.from({ length: 80 }, (_, x) => terminal.emulator.buffer.active.getLine(row).getCell(x).getChars());
  const corner = cells(y).lastIndexOf("┐");
  for (let row = y + 1; row < y + 10; row++) expect(cells(row)[corner]).toBe("│");
  terminal.press(KEYS.escape);
  await terminal.seeNo("The game is over");
  await terminal.see(`${names[1]} plays C`);
});

it("shows people's names as text, with the boxes still aligned", async () => {
  const { terminal } = await openScreen({ ...WORD_GAME, names: ["{red-fg}<b>\x1b[2J{|}", "李明😀"] });
  terminal.enter("quit");
  const { y } = await terminal.see("李明😀: 0 points.");
  expect(terminal.text).toContain("{red-fg}<b>[2J{|}: 0 points.");
  const wallsOf = (row) => {
    const line = terminal.emulator.buffer.active.getLine(row);
    return Array.from({ length: 80 }, (_, x) => x).findLast((x) => line.getCell(x).getChars() === "│");
  };
  expect(wallsOf(y)).toBe(wallsOf(y - 1));
});
