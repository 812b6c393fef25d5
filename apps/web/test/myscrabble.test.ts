import { expect, it } from "vitest";
import { PHONE } from "./player.ts";
import { describePage, HOSTILE_NAME, LAST_SQUARES } from "./suite.ts";

const litLetters = async (player) =>
  (await player.page.locator("gp-grid .tile.lit").allTextContents()).map((text) => text[0]).join("");

describePage("MyScrabble on the page", ({ visit }) => {
  it("plays a whole game against the computer with the mouse", async () => {
    const player = await visit();
    await player.press("Play MyScrabble");
    await player.sees("Your new letter must start the word.");
    while (!(await player.isOver())) await player.placeAnywhere();
    expect(await player.page.locator(".move").count()).toBe(54);
    expect(await player.text("#result")).toMatch(/\d+ to \d+/);
    const [points] = /\d+/.exec(await player.text(".score"));
    await player.choose("High scores");
    await player.page.getByRole("cell", { name: points }).first().waitFor();
  });

  it("starts Play with everyday words, and takes back a letter with its reply, again and again", async () => {
    const player = await visit();
    await player.press("Play MyScrabble");
    const start = await player.labels("Board");
    expect(await player.button("Undo").count()).toBe(0);
    await player.placeAnywhere();
    await player.placeAnywhere();
    await player.press("Undo");
    expect(await player.page.locator(".move").count()).toBe(2);
    await player.press("Undo");
    expect(await player.text(".status")).toMatch(/Taken back: . on \d\d and . on \d\d/);
    expect([await player.labels("Board"), await player.button("Undo").count()]).toEqual([start, 0]);
    await player.choose("New game");
    expect(await player.page.getByRole("radio", { name: /everyday/i }).isChecked()).toBe(true);
  });

  it("shows the words and points before a letter is placed, and lights them again from the list", async () => {
    const player = await visit(PHONE);
    await player.start("MyScrabble", ["Hotseat"], { position: LAST_SQUARES });
    await player.press(player.cell("Board", "41"));
    await player.press("Z, 10 points");
    await player.sees("Z starts no word here.");
    await player.press("B, 3 points");
    await player.button("Place for 6").waitFor();
    expect([await litLetters(player), await player.text(".score")]).toEqual([
      "TAOB",
      expect.stringMatching(/^0\s/),
    ]);
    await player.press("Place for 6");
    await player.place("S", "18");
    expect(await litLetters(player)).toBe("SHIP");
    await player.press(player.button(/B on 41/));
    expect(await litLetters(player)).toBe("TAOB");
    await player.place("A", "77");
    await player.place("A", "87");
    await player.sees("Player 2 wins, 9 to 6!");
  });

  it("plays to the end with the keyboard, and asks again after a bad move", async () => {
    const player = await visit();
    await player.start("MyScrabble", ["Hotseat"], { position: LAST_SQUARES });
    await player.page.locator('[role="gridcell"]:focus').waitFor();
    await player.keys("b");
    await player.sees("Square 11 already holds T.");
    await player.keys("ArrowRight", "ArrowRight", "ArrowRight", "4");
    await player.sees('"4" is not a letter.');
    await player.keys("b", "Enter");
    expect(await player.text("#announcer")).toContain("Player 1 plays B on 41: BOAT (left) for 6 points!");
    await player.keys("PageDown", "Home", "x", "Enter");
    await player.keys("ArrowUp", "End", "x", "Enter");
    await player.keys("ArrowLeft", "x", "Enter");
    await player.sees("Player 1 wins, 6 to 0!");
  });

  it("asks for the letter and then the square in the command box", async () => {
    const player = await visit();
    await player.start("MyScrabble", ["Hotseat"], { position: LAST_SQUARES });
    expect(await player.command("b")).toBe("Square for B, as xy:");
    expect(await player.type("09")).toMatch(/"09" is not a square.*\nSquare for B/);
    await player.type("41", "s 18", "quit");
    await player.sees("Player 2 wins, 9 to 6!");
  });

  it("plays with one's own word list, keeps it across a reload, and refuses one that is no text", async () => {
    const player = await visit();
    await player.start("MyScrabble", ["Hotseat"], { position: LAST_SQUARES });
    await player.press(player.cell("Board", "41"));
    await player.keys("z");
    await player.sees("Z starts no word here.");
    await player.choose("Settings");
    await player.upload("Use my own list", "mine.txt", "zoat\r\nship\r\nBoston\r\nboat's\r\n");
    await player.sees('Took 2 words from "mine.txt" and skipped 2');
    await player.upload("Use my own list", "photo.png", Buffer.from([0x89, 0x50, 0, 1, 2, 3]));
    await player.sees('The word list "photo.png" is not text.');
    await player.press("Close");
    await player.button("Place for 13").waitFor();
    await player.page.reload();
    await player.sees("begun with another word list (built-in) than the one in use (mine.txt)");
    await player.place("Z", "41");
    await player.sees("ZOAT (left) for 13 points");
  });

  it("changes the words and the theme in every tab, and leaves no preview stale", async () => {
    const first = await visit();
    await first.start("MyScrabble", ["Hotseat"], { position: LAST_SQUARES });
    await first.press(first.cell("Board", "41"));
    await first.keys("b");
    await first.button("Place for 6").waitFor();
    const second = await first.openTab();
    await second.choose("Settings");
    await second.page.getByLabel("Dark").check();
    await second.upload("Use my own list", "nouns.txt", "Boat\nship\nsail\nmast\n");
    await first.sees("B starts no word here.");
    await first.sees("than the one in use (nouns.txt)");
    await first.sees("BOAT is not in this word list");
    expect(await first.page.locator("html").getAttribute("data-theme")).toBe("dark");
    await second.page.getByLabel("Keep capitalised words").check();
    await first.press("Place for 6");
    await first.sees("BOAT (left) for 6 points");
  });

  it("goes on with the keys after a click on a letter or on Hint, and has one Tab stop for all moves", async () => {
    const player = await visit();
    await player.start("MyScrabble", ["Hotseat"], { position: LAST_SQUARES });
    await player.press(player.cell("Board", "77"));
    await player.press("Z, 10 points");
    await player.keys("x", "Enter");
    await player.sees("plays X on 77");
    await player.askForHint();
    const [, letter, square] = /best move is (\w) on (\d\d)/.exec(await player.text(".status"));
    await player.keys("Enter");
    await player.sees(`plays ${letter} on ${square}`);
    await player.press(player.page.getByLabel("Command"));
    await player.keys("Shift+Tab");
    expect(await player.focused()).toContain(`on ${square}`);
    await player.keys("ArrowUp");
    expect(await player.focused()).toContain("on 77");
    await player.keys("ArrowDown", "Shift+Tab");
    expect(await player.focused()).toBe("Undo");
  });

  it("shows names as text, within the width of a phone", async () => {
    const player = await visit(PHONE);
    await player.start("MyScrabble", ["Hotseat"], { "First player": HOSTILE_NAME, position: LAST_SQUARES });
    const harm = () =>
      player.page.evaluate(() => [
        document.querySelector('img[src="x"]'),
        document.documentElement.scrollWidth,
      ]);
    await player.place("B", "41");
    await player.command("quit");
    await player.sees(`${HOSTILE_NAME} wins, 6 to 0!`);
    await player.press("Stats");
    await player.page.getByRole("columnheader", { name: HOSTILE_NAME }).waitFor();
    expect(await harm()).toEqual([null, 360]);
    await player.press("Close");
    await player.goHome();
    await player.sees(`MyScrabble: ${HOSTILE_NAME} and Player 2`);
    expect(await harm()).toEqual([null, 360]);
  });
});
