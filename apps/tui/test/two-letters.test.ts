import { LocalHost, MemoryStore } from "@gridplay/host";
import { testReferee } from "@gridplay/host/testing";
import { describe, expect, it } from "vitest";
import { Places } from "../src/index.ts";
import { KEYS, NO_SERVERS, VirtualTerminal } from "../src/testing.ts";
import { cellAt, hesitate, openLines, openScreen, placesOf, STANDSTILL } from "./set-up.ts";

const { enter, tab, up, left, right, escape: esc, f3, f4 } = KEYS;
const GAME = {
  game: "myscrabble",
  rules: "double",
  rack: false,
  board: ["TA......", ...Array(7).fill("........")],
};
const AGAINST_COMPUTER = { ...GAME, opponent: "normal", seed: 1 };
const LAID = "1 │*T*│*A*│<O>│<B>│";
const PLAYED = "1 │*T*│*A*│[O]│[B]│";

/** The screen after the first turn, which has one letter. */
async function secondTurn(request = GAME, options = {}) {
  const opened = await openScreen(request, options);
  opened.terminal.enter("z 88");
  await opened.terminal.see("two letters.");
  return opened;
}

describe("two letters", () => {
  it("are shown while they are typed on one line, and played by its Enter", async () => {
    const { terminal } = await secondTurn();
    terminal.press(..."b 41");
    await terminal.see("1 │ T │ A │   │<B>│");
    terminal.press(..." o 31");
    await terminal.see(LAID);
    await terminal.see(/O on 31[^$]*B on 41:[^$]*BOAT[^$]*6 points/);
    terminal.press(enter);
    await terminal.see(PLAYED);
    await terminal.see("Player 2 plays O and B: BOAT for 6!");
    expect(terminal.text).not.toContain("plays O on 31.");
  });

  it("are laid with the keys in either order, and wait for one Enter", async () => {
    const { terminal, now } = await secondTurn();
    terminal.press(tab, "x", up, up, up, "b", enter, left, "o", enter);
    await terminal.see("Enter play");
    await terminal.see(LAID);
    expect((await now()).view.moves).toHaveLength(1);
    await hesitate(1000);
    terminal.press(enter);
    await terminal.see(PLAYED);
  });

  it("are laid, moved and played with the mouse alone", async () => {
    const { terminal } = await secondTurn();
    terminal.click(await terminal.see("B  C  D"));
    terminal.click(cellAt(terminal, 0, 2, 2));
    await terminal.see("Second letter");
    terminal.click(await terminal.see("O  P  Q"));
    terminal.click(cellAt(terminal, 0, 0, 2));
    await terminal.see("[Play]");
    terminal.click(cellAt(terminal, 0, 2, 2));
    terminal.click(cellAt(terminal, 0, 0, 3));
    await terminal.see(LAID);
    terminal.click(await terminal.see("[Play]"));
    await terminal.see(PLAYED);
  });

  it.each([
    ["F4", [f4], "1 │ T │ A │<O>│   │"],
    ["Esc", [esc], "1 │ T │ A │   │   │"],
    ["Del on the board", [tab, up, up, up, left, KEYS.delete], "1 │ T │ A │   │<B>│"],
  ])("are picked up by %s, at no cost", async (_, keys, row) => {
    const { terminal, now } = await secondTurn();
    terminal.enter("o 31", "b 41");
    await terminal.see(LAID);
    terminal.press(...keys);
    await terminal.see(row);
    expect((await now()).view).toMatchObject({ undone: false, moves: [{ letter: "Z" }] });
  });

  it("are shown as played together, before the pause", async () => {
    const { terminal, now } = await openScreen(
      { ...AGAINST_COMPUTER, board: ["........", ...Array(7).fill("QQQQQQQQ")] },
      { pace: STANDSTILL },
    );
    terminal.enter("z 81");
    await terminal.see("Space skip");
    terminal.press(" ");
    await terminal.see("two letters.");
    const [first, second] = [...(await now()).view.board[0].matchAll(/\./g)].map(({ index }) => index + 1);
    terminal.enter(`j ${first}1 k ${second}1`);
    await terminal.see(/\[J\].*\[K\]/);
  });

  it("are both asked for", async () => {
    const { terminal } = await secondTurn();
    terminal.enter("o 31");
    await terminal.see("Second letter");
    await hesitate(1000);
    terminal.press(enter);
    await terminal.see("This turn has two letters.");
  });

  it("leave their outline on the rack", async () => {
    const { terminal, now } = await openScreen({ ...GAME, rack: true, seed: 1 });
    terminal.enter(`${(await now()).view.racks[0][0]} 88`);
    await terminal.see("two letters.");
    const [letter] = (await now()).view.racks[1];
    terminal.enter(`${letter} 55`);
    await terminal.see(new RegExp(`> Player 2 .*\\n.*<${letter}>[ A-Z]*\\n`));
  });

  it("are kept when they are typed while the computer answers", async () => {
    const { terminal } = await openScreen(AGAINST_COMPUTER, { pace: STANDSTILL });
    terminal.enter("z 88");
    await terminal.see("Space skip");
    terminal.press(tab, right, "q", enter, right, "x");
    await terminal.see("4 │   │   │   │   │<Q>│<X>│");
  });
});

describe("a hint", () => {
  it("marks where to look, also without colour, and then lays the move for Enter", async () => {
    const terminal = new VirtualTerminal(80, 24, { LANG: "C.UTF-8", NO_COLOR: "1" });
    const { now } = await secondTurn(GAME, { terminal });
    terminal.press(f3);
    await terminal.see("1 │(T)│(A)│( )│( )│( )│( )│( )│( )│");
    await terminal.see("F3 show the move");
    await hesitate(1000);
    terminal.press(f3);
    await terminal.see(/1 │\*T\*│\*A\*│<O>│<[BCM]>│/);
    terminal.press(enter);
    await terminal.see("Player 1's turn");
    expect((await now()).view.scores).toEqual([0, 6]);
  });

  it("and undo say on their keys that they unrank, until the game is unranked", async () => {
    const { terminal, now } = await openScreen({ game: "myscrabble", opponent: "easy", rack: false });
    const { board } = (await now()).view;
    const row = board.findIndex((text) => text.includes("."));
    terminal.enter(`z ${board[row].indexOf(".") + 1}${row + 1}`);
    await terminal.see("F3 hint (unranks)  F4 undo (unranks)  Esc menu");
    terminal.press(f4);
    await terminal.see("F3 hint  Esc menu");
  });
});

describe("the coach", () => {
  const request = { game: "myscrabble", opponent: "easy", rack: false, seed: 1 };
  const game = { ...request, board: ["TAO.....", ...Array(7).fill("........")] };

  it("counts the words, names a missed one, and stays off once it is turned off", async () => {
    const { terminal, places } = await openScreen(game);
    await terminal.see("Coach: I see 4 words within reach.");
    terminal.enter("z 41");
    await terminal.see(/Coach: You missed [BCM]OAT for 6/);
    terminal.enter("coach off");
    await terminal.seeNo("Coach:");
    const lines = openLines(places, await places.create(game));
    lines.type("coach on");
    await lines.sees(/The coach is on\.\nCoach: I see 4 words/);
    expect(lines.text.match(/Coach:/g)).toHaveLength(1);
  });

  it("is in view at 80 by 24 with both turns, however long their meanings are", async () => {
    const meanings = async () => ({ partOfSpeech: "noun", meaning: "a long story ".repeat(12) });
    const host = new LocalHost(testReferee(new MemoryStore(), { meanings }));
    const place = { host, places: new Places({ local: host, servers: NO_SERVERS }) };
    const board = ["TAO.....", "........", "TA......", ...Array(5).fill("........")];
    const { terminal } = await openScreen({ ...AGAINST_COMPUTER, board }, { place });
    terminal.enter("g 41");
    await terminal.see(
      /You play G[^$]*GOAT \(noun\)[^$]*Computer plays[^$]*OAT \(noun\)[^$]*Coach: \w+ would have scored/,
    );
  });
});

describe("in line mode", () => {
  async function linesOf(options) {
    const { places, host } = placesOf();
    const open = await places.create(GAME);
    const lines = openLines(places, open, options);
    for (const line of ["z 88", "b 41", "o 31"]) lines.type(line);
    return { lines, moves: async () => (await host.open(open.game.id)).view.moves };
  }

  it("a person is told what the letters would score, and confirms them", async () => {
    const { lines, moves } = await linesOf({ isAttended: true });
    await lines.sees(
      "You have laid O on 31 and B on 41: BOAT (left) for 6 points.\nEnter to play, or undo> ",
    );
    expect(await moves()).toHaveLength(1);
    lines.type("");
    await lines.sees("BOAT (left) for 6 points!");
  });

  it("a person's hint takes the place of the laid letters", async () => {
    const { lines, moves } = await linesOf({ isAttended: true });
    for (const line of ["x 77", "hint", ""]) lines.type(line);
    await lines.finish();
    expect((await moves()).map(({ score }) => score)).toEqual([0, 0, 6]);
  });

  it("a pipe confirms nothing", async () => {
    const { lines, moves } = await linesOf();
    await lines.finish();
    expect(await moves()).toHaveLength(3);
  });
});
