import { setTimeout as sleep } from "node:timers/promises";
import { TARGETS, WORD_GAME } from "@gridplay/host/testing";
import { describe, expect, it } from "vitest";
import { KEYS } from "../src/testing.ts";
import { openScreen } from "./set-up.ts";

const { enter, tab, escape: esc, right } = KEYS;

it("takes the keypad's keys, and leaves the line alone at keys that mean nothing", async () => {
  const { terminal } = await openScreen(WORD_GAME);
  terminal.press("b", " ", "\x1bx", "\x1b[27;5;13~", "\x1b", "[17~", "\x1bOt", "\x1bOq", "\x1bOM");
  await terminal.see("Player 2's turn.");
  expect(terminal.text).toContain("BOAT");
});

describe("a paste", () => {
  it("of several lines runs only once Enter has confirmed it", async () => {
    const { terminal, now } = await openScreen(WORD_GAME);
    terminal.paste("b 41\nquit\nhello\n");
    await terminal.see("Run these 3 lines?");
    terminal.press(esc);
    await terminal.seeNo("Run these");
    expect((await now()).view).toMatchObject({ phase: "playing", moves: [] });
    terminal.paste("b 41\nc 88");
    terminal.press(enter);
    await terminal.see("Player 2 plays C on 88");
  });

  it("starts the guide's first game from the menu", async () => {
    const { terminal } = await openScreen();
    terminal.paste("init 6\nquickStart\nshoot a1\n");
    terminal.press(enter);
    // The log may have scrolled on, so the shot is looked for on the enemy's map.
    await terminal.see(/│ +a │( o |\[X\])│/);
  });

  it("of one line waits in the box", async () => {
    const { terminal, now } = await openScreen(WORD_GAME);
    terminal.paste("quit\n");
    await terminal.see("> quit");
    expect((await now()).view.phase).toBe("playing");
  });

  it("of a book is refused, and Ctrl-C still leaves", async () => {
    const { terminal, finished } = await openScreen(TARGETS);
    terminal.paste("a line\n".repeat(100_000));
    await terminal.see("over the limit of 200 lines");
    terminal.press(KEYS.ctrlC);
    await finished;
  });
});

describe("Enter in the menu", () => {
  it("opens only the form when it is held down", async () => {
    const { terminal, host } = await openScreen();
    terminal.press(enter);
    await sleep(250);
    terminal.press(...Array(20).fill(enter), right);
    await terminal.see("[hard]");
    expect((await host.list()).games).toEqual([]);
  });

  it("starts the game when it is pressed twice", async () => {
    const { terminal } = await openScreen();
    terminal.press(enter);
    await sleep(250);
    terminal.press(enter);
    await terminal.see("Still to place");
  });
});

describe("the end of a game", () => {
  it("stays in view of someone who types on, until a command works", async () => {
    const { terminal } = await openScreen(WORD_GAME);
    terminal.enter("quit");
    await terminal.see("The game is over");
    terminal.press(..."c 88", enter, ..."rema");
    await terminal.see("> rema");
    expect(terminal.text).toContain("[ See the board ]");
    terminal.press(..."tch", enter);
    await terminal.see("A new game.");
    expect(terminal.text).not.toContain("[ See the board ]");
  });

  it("is not answered by keys that were meant for the board", async () => {
    const { terminal, host, game } = await openScreen(TARGETS);
    terminal.press(tab);
    await terminal.see("Arrows aim");
    await host.move(game.id, { type: "resign" });
    await terminal.see("The game is over");
    terminal.press(enter, right, enter, "x");
    await terminal.see("> x");
    expect(terminal.text).toContain("[ See the board ]");
    expect((await host.list()).games).toHaveLength(1);
  });
});
