import { expect, it } from "vitest";
import { describePage, HOSTILE_NAME, LAST_SQUARES } from "./suite.ts";

const litLetters = async (player) =>
  (await player.page.locator("gp-grid .tile.lit").allTextContents()).map((text) => text[0]).join("");

describePage("MyScrabble on the page", ({ atDesk, onPhone }) => {
  it("plays a whole game of two letters a turn against the computer, to a high score", async () => {
    const player = await atDesk();
    await player.press("Play MyScrabble");
    await player.sees("O prepares it, and B starts");
    await player.placeAnywhere();
    await player.press(player.page.getByLabel("Command"));
    while (!(await player.isOver())) {
      const rack = await player.page.locator(".letters .tile").allTextContents();
      const squares = (await player.labels("Board")).filter((label) => label.includes("empty")).slice(0, 2);
      await player.type(squares.map((label, at) => rack[at][0] + label.slice(0, 2)).join(" "));
    }
    expect(await player.page.locator(".move").count()).toBe(28);
    expect(await player.text("#result")).toMatch(/\d+ to \d+/);
    const [points] = /\d+/.exec(await player.text(".score"));
    await player.choose("High scores");
    await player.page.getByRole("cell", { name: points }).first().waitFor();
  });

  it("says what an undo costs, and takes back a turn with its reply by a button or a key", async () => {
    const player = await atDesk();
    await player.press("Play MyScrabble");
    const start = await player.labels("Board");
    expect([await player.text(".player .name"), await player.button("Undo").count()]).toEqual(["You", 0]);
    await player.placeAnywhere();
    await player.placeAnywhere();
    await player.press("Undo");
    await player.sees("The game is then unranked");
    await player.confirm("Play on");
    expect(await player.page.locator(".move").count()).toBe(4);
    await player.takeHelp("Undo");
    expect(await player.page.locator(".move").count()).toBe(2);
    await player.keys("ControlOrMeta+z");
    await player.sees(/Taken back: . on \d\d, . on \d\d and . on \d\d/);
    expect([await player.labels("Board"), await player.button("Undo").count()]).toEqual([start, 0]);
  });

  it("shows the words and points before a letter is placed, and lights them again from the list", async () => {
    const player = await onPhone();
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
  });

  it("plays to the end with the keyboard, and asks again after a bad move", async () => {
    const player = await atDesk();
    await player.start("MyScrabble", ["Hotseat"], { position: LAST_SQUARES });
    await player.page.locator('[role="gridcell"]:focus').waitFor();
    await player.keys("b");
    await player.sees("Square 11 already holds T.");
    await player.keys("ArrowRight", "ArrowRight", "ArrowRight", "4");
    await player.sees('"4" is not a letter.');
    await player.keys("b", "Enter");
    // A screen reader hears all of it from one place, and so in order.
    await expect
      .poll(() => player.text("#announcer"))
      .toMatch(/B on 41\. BOAT.*Player 1 plays B on 41: BOAT \(left\) for 6 points!.*Player 2's turn/s);
    await expect.poll(() => player.text("#announcer")).toContain("BOAT noun a small vessel");
    await player.keys("PageDown", "Home", "x", "Enter");
    await player.keys("ArrowUp", "End", "x", "Enter");
    await player.keys("ArrowLeft", "x", "Enter");
    await player.sees("Player 1 wins, 6 to 0!");
  });

  it("goes on with the keys after a click on a letter or on Hint, and has one Tab stop for all moves", async () => {
    const player = await atDesk();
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
    await player.keys("ArrowDown");
    expect(await player.focused()).toContain("on 77");
    await player.keys("ArrowUp", "Shift+Tab");
    expect(await player.focused()).toBe("Undo");
  });

  it("asks for the square after a typed letter, and shows names as text, within the width of a phone", async () => {
    const player = await onPhone();
    await player.start("MyScrabble", ["Hotseat"], { "First player": HOSTILE_NAME, position: LAST_SQUARES });
    const harm = () =>
      player.page.evaluate(() => [
        document.querySelector('img[src="x"]'),
        document.documentElement.scrollWidth,
      ]);
    expect(await player.command("b")).toBe("Square for B, as xy:");
    expect(await player.type("09")).toMatch(/"09" is not a square.*\nSquare for B/);
    await player.type("41", "quit");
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
