import { PRACTICE } from "@gridplay/core";
import { MemoryStore } from "@gridplay/host";
import { BOAT, TARGETS, WORD_GAME } from "@gridplay/host/testing";
import { formatLink, HostError, readLink } from "@gridplay/protocol";
import { describe, expect, it, vi } from "vitest";
import { KEYS, VirtualTerminal } from "../src/testing.ts";
import { hesitate, openScreen, placesOf, SERVER } from "./set-up.ts";

const { enter, tab, escape: esc, up, down, left, right, backspace } = KEYS;

describe("the menu", () => {
  it("sets up a game in a form, and continues it later", async () => {
    const { terminal, host } = await openScreen();
    terminal.press(enter, right, down, right, down, left, left, enter);
    await terminal.see("Still to place");
    expect((await host.list()).games[0].view.settings).toMatchObject({
      opponent: "hard",
      rules: "classic",
      size: 8,
    });
    terminal.press(esc);
    await terminal.see(/> Battleship: classic 8x8, hard +placing ships/);
    terminal.press(enter);
    await terminal.see("Still to place");
  });

  it.each([
    ["battleship", ["Opponent", "Rules", "Size", "More..."]],
    ["myscrabble", ["Opponent", "Rules", "Your name", "More..."]],
    ["tournament", ["Name", "Game", "Format", "Clock", "Server", "More..."]],
  ])("asks a new player of %s only for %j", async (word, labels) => {
    const { terminal } = await openScreen();
    terminal.enter(word);
    const { x, y } = await terminal.see("More");
    const starts = terminal.rows
      .slice(0, y + 1)
      .filter((row) => row.includes("│"))
      .map((row) => row.slice(x, x + 13).trim());
    expect(starts.filter((start) => /^\w/.test(start))).toEqual(labels);
  });

  it("unfolds the other settings from More, and keeps in view those that it remembers as changed", async () => {
    const { terminal, host } = await openScreen();
    terminal.enter("battleship");
    terminal.press(up, enter, right);
    await terminal.see(/> Map +square +\[random\][^$]*Seed[^$]*Server/);
    terminal.press(up, up, up, up, up, "7", enter);
    await terminal.see("Still to place");
    expect((await host.list()).games[0].view.settings).toMatchObject({ map: "random", seeded: true });
    terminal.press(esc);
    terminal.enter("battleship");
    await terminal.see(/Map +square +\[random\][^$]*More\.+ +letters, ships, enemy ships, seed, server/);
  });

  it("scrolls a form to its chosen row in the smallest window", async () => {
    const { terminal } = await openScreen(undefined, { terminal: new VirtualTerminal(56, 16) });
    terminal.enter("battleship");
    terminal.press(up, enter, up, up, up, up);
    await terminal.see(/> Server[^$]*\[ Start \]/);
  });

  it("keeps a form open with the reason why it was refused", async () => {
    const { terminal } = await openScreen();
    terminal.click(await terminal.see("MyScrabble"));
    terminal.click(await terminal.see("friend"));
    terminal.press(enter);
    await terminal.see("Fill in the server.");
  });

  it("deletes a game only after asking", async () => {
    const place = placesOf();
    await place.host.create(WORD_GAME);
    const { terminal } = await openScreen(undefined, { place });
    terminal.press(KEYS.delete, right, enter);
    terminal.press(KEYS.delete);
    await terminal.see("Delete this game?");
    expect((await place.host.list()).games).toHaveLength(1);
    terminal.press(enter);
    await terminal.seeNo("Continue");
    expect((await place.host.list()).games).toEqual([]);
  });

  it("says why a damaged game does not open, and opens the others", async () => {
    const store = new MemoryStore();
    const place = placesOf(store);
    await place.host.create(WORD_GAME);
    const seated = [{ seat: 0, player: "local" }];
    await store.commit({
      id: "0".repeat(20),
      format: 1,
      version: 0,
      entries: ["junk"],
      seated,
      ended: false,
    });
    const { terminal } = await openScreen(undefined, { place });
    terminal.press(down, enter);
    await terminal.see("is damaged");
    terminal.press(esc, up, enter);
    await terminal.see("Player 1's turn.");
  });

  it("starts a form from what it was last sent with", async () => {
    const { terminal } = await openScreen();
    terminal.enter("battle");
    terminal.press(right, enter);
    await terminal.see("Still to place");
    terminal.press(esc);
    terminal.enter("battle");
    await terminal.see("[hard]");
  });

  it("starts MyScrabble against the computer, and shares the player's name between the forms", async () => {
    const { terminal, places } = await openScreen();
    terminal.enter("myscrabble");
    await terminal.see(/\[normal\][^$]*\[double\][^$]*Your name +You/);
    terminal.press(left, left, left);
    await terminal.see(/\[hotseat\][^$]*\[original\]/);
    terminal.press(left, down, down, ..."Ann", enter);
    await terminal.see("against expert, double");
    expect(places.preferences.answersTo("myscrabble")).toEqual({ opponent: "expert", name: "Ann" });
    expect(places.preferences.answersTo("battleship")).toEqual({ name: "Ann" });
  });

  it("offers the last server for a friend, and starts no other game there", async () => {
    const { terminal, host } = await openScreen();
    terminal.enter("myscrabble");
    terminal.press(left, left, up, up, ...SERVER, enter);
    await terminal.see("#join");
    terminal.press(esc);
    await terminal.seeNo("#join");
    await hesitate(1000);
    terminal.press(esc);
    await terminal.see("Continue");
    terminal.enter("myscrabble");
    await terminal.see(new RegExp(`\\[friend\\][^$]*Server +${SERVER}`));
    terminal.press(right, enter);
    await terminal.see("against easy");
    expect((await host.list()).games).toHaveLength(1);
  });

  it("scrolls a long list of games, the last played first", async () => {
    // Games of the same millisecond are listed by their age, so the clock moves at every reading.
    let time = Date.now();
    const place = placesOf(undefined, { local: { now: () => ++time } });
    const games = [];
    for (let number = 1; number <= 30; number++)
      games.push(await place.host.create({ ...WORD_GAME, names: [`P${number}`, "Q"] }));
    await place.host.move(games[4].id, BOAT);
    const { terminal } = await openScreen(undefined, { place });
    terminal.enter("your");
    await terminal.see(/In play.*\n *> MyScrabble: P5 and Q/);
    terminal.press(up);
    await terminal.seeNo("P5 and");
    const { x, y } = await terminal.see("> MyScrabble");
    const [name] = /P\d+/.exec(terminal.rows[y - 2]);
    terminal.click({ x, y: y - 2 });
    await terminal.see(`${name}'s turn.`);
  });

  it("continues a game with its moves in the log, and no advice for a first one", async () => {
    const place = placesOf();
    const { id } = await place.host.create({ ...WORD_GAME, names: ["Ann", "Bo"] });
    await place.host.move(id, BOAT);
    await place.host.move(id, { type: "place", letter: "Q", x: 8, y: 8 });
    const { terminal } = await openScreen(undefined, { place });
    terminal.press(enter);
    await terminal.see(/Ann plays B on 41[^$]*Bo plays Q on 88/);
    expect(terminal.text).not.toContain("A letter scores");
  });

  it("continues a hotseat battle under a cover that tells the last turn, and keeps the other's ships secret", async () => {
    const place = placesOf();
    const request = { game: "battleship", rules: "classic", opponent: "hotseat", names: ["Ann", "Bo"] };
    const { id } = await place.host.create(request);
    const put = { type: "put", ship: "destroyer", at: "j9", orientation: "horizontal", tags: [] };
    for (const move of [put, { type: "quickStart" }, { type: "quickStart" }, { type: "shoot", at: "a1" }])
      await place.host.move(id, move);
    const { terminal } = await openScreen(undefined, { place });
    terminal.press(enter);
    await terminal.see(/Ann fires at a1[^$]*Pass the device to Bo/);
    await hesitate(1000);
    terminal.press(enter);
    await terminal.see("Bo's turn");
    terminal.press(KEYS.pageUp, KEYS.pageUp);
    await terminal.see("Ann is ready");
    expect(terminal.written).not.toContain("j9");
  });

  it("offers no key to open a game while there is none", async () => {
    const { terminal } = await openScreen();
    terminal.enter("your");
    await terminal.see("In play");
    expect(terminal.rows.at(-1).trim()).toBe("Esc back");
  });

  it("says that a server is away, and lists its games when it is back", async () => {
    const place = placesOf();
    const { host } = await place.places.create(WORD_GAME, { server: SERVER });
    const list = vi.spyOn(host, "list").mockRejectedValue(new HostError("unavailable", "No answer."));
    const { terminal } = await openScreen(undefined, { place });
    await terminal.see("cannot be reached");
    list.mockRestore();
    await terminal.see("Continue");
    expect(terminal.text).not.toContain("cannot be reached");
  });

  it("shows a long wait for a game, and Esc leaves it", async () => {
    const { terminal, host } = await openScreen();
    const game = await host.create(WORD_GAME);
    let arrive = () => {};
    vi.spyOn(host, "create").mockReturnValue(new Promise((resolve) => (arrive = resolve)));
    terminal.enter("practice");
    await terminal.see("Waiting for an answer");
    terminal.press(esc);
    await terminal.seeNo("Waiting for an answer");
    arrive(game);
    terminal.enter("help");
    await terminal.see("Which game's guide?");
    expect(host.create).toHaveBeenCalledOnce();
  });

  it("opens the high scores at the game that was played", async () => {
    const { terminal } = await openScreen({ game: "myscrabble" });
    terminal.press(esc);
    terminal.click(await terminal.see("High scores"));
    await terminal.see("High scores by best game");
  });

  it("shows high scores and help by their typed names", async () => {
    const { terminal } = await openScreen();
    terminal.enter("high");
    await terminal.see("There is no record yet.");
    terminal.press(esc);
    await terminal.seeNo("There is no record yet.");
    terminal.enter("stats highscore");
    await terminal.see("There is no record yet.");
    terminal.enter("help");
    terminal.press(right, enter);
    await terminal.see("Help: MyScrabble");
  });
});

describe("the command box", () => {
  it("edits a line, completes it, and recalls it", async () => {
    const { terminal } = await openScreen({ game: "battleship" });
    terminal.press("pu", tab, "n/d", tab, "c/x1 r/h", left, left, left, left, left, backspace, "b");
    await terminal.see("> put n/destroyer c/b1 r/h");
    terminal.press(enter, "li", tab);
    await terminal.see(/list +listTags/);
    terminal.press(up);
    await terminal.see("> put n/destroyer c/b1 r/h");
    terminal.press("\x17\x17\x01", "x");
    await terminal.see(/> xput n\/destroyer *\n/);
    terminal.press(down);
    await terminal.see(/> list *\n/);
  });

  it("shows that a move is on its way", async () => {
    const { terminal, host } = await openScreen(TARGETS);
    let refuse = () => {};
    vi.spyOn(host, "move").mockReturnValue(new Promise((_, reject) => (refuse = reject)));
    terminal.enter("a1");
    await terminal.see("Waiting for an answer");
    refuse(new Error("no"));
    await terminal.seeNo("Waiting for an answer");
  });

  it("scrolls the log back, and forward again when something new comes", async () => {
    const { terminal } = await openScreen({ game: "battleship" });
    terminal.enter(...["one", "two", "three", "four", "five", "six"].map((word) => `${word}zz`));
    await terminal.see('"sixzz"');
    terminal.press(KEYS.pageUp, KEYS.pageUp, KEYS.pageUp, KEYS.pageUp);
    await terminal.see("Place your ships");
    terminal.enter("sevenzz");
    await terminal.see('"sevenzz"');
  });

  it("refuses a pasted book by the limit, at once", async () => {
    const { terminal } = await openScreen(TARGETS);
    terminal.enter("word ".repeat(20_000));
    await terminal.see("at most 500");
  });
});

describe("the terminal", () => {
  it.each([
    ["Ctrl-C in the box", (terminal) => terminal.press("half a li", KEYS.ctrlC)],
    ["exit", (terminal) => terminal.enter("exit")],
    ["SIGTERM", () => process.listeners("SIGTERM").at(-1)("SIGTERM")],
  ])("is left as it was found after %s", async (_, leave) => {
    const { terminal, finished } = await openScreen(TARGETS);
    await expect.poll(() => terminal.emulator.modes.mouseTrackingMode).toBe("any");
    leave(terminal);
    await finished;
    await terminal.seeNo("Enemy fleet");
    expect(terminal.emulator.modes).toMatchObject({
      mouseTrackingMode: "none",
      bracketedPasteMode: false,
      sendFocusMode: false,
      applicationKeypadMode: false,
      applicationCursorKeysMode: false,
    });
    expect(terminal.emulator.buffer.active.type).toBe("normal");
    expect(terminal.isRaw).toBe(false);
  });

  it("gets no colour under NO_COLOR, and only ASCII without UTF-8", async () => {
    const terminal = new VirtualTerminal(80, 24, { NO_COLOR: "1", LANG: "C" });
    await openScreen({ game: "battleship", ...PRACTICE, seed: 1, names: ["Zoë"] }, { terminal });
    terminal.enter("a1", "g1");
    await terminal.see("1 | X | ~ | ~ | ~ | ~ | S |[X]|");
    terminal.enter("stats");
    await terminal.see("Zo?");
    expect(terminal.written).toMatch(/^\p{ASCII}*$/u);
    expect(terminal.written).not.toMatch(/[34]8;5/);
  });

  it("shows the same after a run of changes as when it is drawn afresh, with wide characters too", async () => {
    const names = ["Ann", "张三李四王五赵六".repeat(3)];
    const { terminal } = await openScreen({ ...WORD_GAME, names });
    for (const [line, reply] of [
      ["b 41", "BOAT"],
      ["hint", "The best move"],
      ["quit", "The game is over"],
      ["rematch", "A new game."],
    ]) {
      terminal.enter(line);
      await terminal.see(reply);
      const before = terminal.rows.map((row) => row.trimEnd());
      terminal.press("\x0c");
      await terminal.see(reply);
      expect(terminal.rows.map((row) => row.trimEnd())).toEqual(before);
    }
  });

  it("shows a hit in red", async () => {
    const { terminal } = await openScreen({ game: "battleship", ...PRACTICE, seed: 1 });
    terminal.enter("g1");
    const { x, y } = await terminal.see("│[X]│");
    expect(
      terminal.emulator.buffer.active
        .getLine(y)
        .getCell(x + 2)
        .getBgColor(),
    ).toBe(160);
  });
});

describe("a game that others touch", () => {
  it("shows a move that another terminal has made", async () => {
    const { terminal, host, game } = await openScreen(WORD_GAME);
    terminal.enter("c");
    await terminal.see("Square for C");
    await host.move(game.id, BOAT);
    await terminal.see("Player 2's turn.");
    await terminal.see("Letter, or quit>");
  });

  it("goes back to the menu when the game is deleted elsewhere", async () => {
    const { terminal, host, game } = await openScreen(WORD_GAME);
    await host.remove(game.id);
    await terminal.see("no longer here");
  });

  it("plays on with a notice when saving fails", async () => {
    const store = new MemoryStore();
    const { terminal } = await openScreen(WORD_GAME, { place: placesOf(store) });
    vi.spyOn(store, "commit").mockRejectedValue(new Error("disk full"));
    terminal.enter("b 41");
    await terminal.see("Not saved! Player 2's turn.");
    expect(terminal.text).toMatch(/cannot be saved[\s\S]*disk\s/);
  });

  it("says what a pasted invitation is to and who sent it, or why it is dead", async () => {
    const { terminal, friend } = await openScreen();
    const game = await friend.create({ game: "battleship", size: 6, opponent: "friend", names: ["Bo"] });
    terminal.enter("join");
    terminal.paste(formatLink("http://192.0.2.1:4747", game.invite));
    await terminal.see(/Bo invites you to a game\. Battleship.*6x6/);
    await friend.remove(game.id);
    terminal.press("\x15");
    await terminal.see("paste it here");
    terminal.paste(formatLink("http://192.0.2.1:4747", game.invite));
    await terminal.seeNo("Your name");
  });

  it("offers no rematch once the friend has left", async () => {
    const { terminal, friend, game } = await openScreen({ ...WORD_GAME, opponent: "friend" });
    await friend.join(game.invite, "Bo");
    await terminal.see("Bo has joined the game.");
    terminal.enter("b 41", "quit");
    await terminal.see("[ Rematch ]");
    await friend.remove(game.id);
    await terminal.see("Bo has left");
    terminal.press(esc);
    await terminal.see("F4 review");
    expect(terminal.text).not.toContain("F3 rematch");
  });

  it("shows the invitation until a friend joins, and follows a rematch that both ask for", async () => {
    const { terminal, friend } = await openScreen({ ...WORD_GAME, opponent: "friend" });
    const { y } = await terminal.see("http://192.0.2.1:4747/#join-");
    expect(terminal.emulator.modes.mouseTrackingMode).toBe("none");
    const { id } = await friend.join(readLink(terminal.rows.slice(y, y + 2).join("")).code, "Bo");
    await terminal.see("Bo has joined the game.");
    terminal.enter("quit");
    await terminal.see("The game is over");
    await friend.move(id, { type: "rematch" });
    await terminal.see(/│ +Bo asks for a rematch\. +│/);
    terminal.click(await terminal.see("[ Rematch ]"));
    await terminal.see("A new game.");
    terminal.enter("handover");
    await terminal.see("This is no invitation");
    expect(terminal.text.match(/#handover/g)).toHaveLength(1);
    terminal.press(esc);
    await terminal.seeNo("This is no invitation");
    expect(terminal.text).not.toContain("http");
  });
});
