import { expect, it } from "vitest";
import { COMPUTER_SCRIPT } from "./first-game.ts";
import { DESK } from "./player.ts";
import { describePage } from "./suite.ts";

/** O on 21 and B on 11 read BOAT to the right. */
const POSITION = ["..AT....", ...Array(7).fill("........")].join("\n");

const laidOn = async (player) =>
  (await player.labels("Board")).flatMap((label) =>
    label.includes(", laid") ? label[4] + label.slice(0, 2) : [],
  );

/** Comes to the first turn that has two letters. */
async function begin(player, opponent = "Hotseat", seed = "7") {
  await player.start("MyScrabble", [opponent, "Double", "Any letter"], { position: POSITION, Seed: seed });
  await player.place("Q", "88");
  return player;
}

describePage("Two letters a turn on the page", ({ visit, atDesk, onPhone }) => {
  it("lays both in the worse order, and plays them in the better one as one turn", async () => {
    const player = await begin(await onPhone());
    await player.lay("B", "11");
    await player.sees("Lay one more letter.");
    expect(await player.button("Place").isDisabled()).toBe(true);
    await player.lay("X", "21");
    await player.sees("Neither letter starts a word.");
    await player.press("O, 1 point");
    await player.press("Place for 6");
    expect(await player.text(".status")).toContain("Player 2 plays O and B: BOAT for 6!");
    expect(await player.text(".move")).toMatch(/Player 2\s+O on 21 and B on 11\s+BOAT/);
    expect(await player.cell("Board", /latest move/).count()).toBe(2);
  });

  it("shows on the rack which tiles are laid, and takes them back from there", async () => {
    const player = await onPhone();
    await player.start("MyScrabble", ["Hotseat", "Double"], { position: POSITION, Seed: "7" });
    await player.placeAnywhere();
    const [first, second] = (await player.page.locator(".letters .tile").allTextContents()).map(
      ([letter]) => letter,
    );
    await player.lay(first, "55");
    await player.lay(second, "65");
    await player.press(player.button(/, on 55$/));
    expect(await laidOn(player)).toEqual([`${second}65`]);
    await player.press("Clear");
    expect([await laidOn(player), await player.button(/, on \d\d$/).count()]).toEqual([[], 0]);
  });

  it("has the same letters on the board and in the command box", async () => {
    const player = await begin(await atDesk());
    expect(await player.command("b 11")).toBe("Second letter, or undo:");
    await player.press(player.cell("Board", "21"));
    await player.keys("o");
    expect([await laidOn(player), await player.text("output")]).toEqual([["B11", "O21"], ""]);
    await player.command("undo");
    expect(await laidOn(player)).toEqual(["B11"]);
    await player.type("o 21", "");
    await player.sees("BOAT for 6!");
  });

  it("keeps a letter that is typed while the computer answers, but no Enter", async () => {
    const player = await visit(DESK);
    // The computer cannot answer until its script has come.
    let answer: () => void;
    const typed = new Promise<void>((resolve) => (answer = resolve));
    await player.page.context().route(COMPUTER_SCRIPT, (route) => typed.then(() => route.continue()));
    await player.start("MyScrabble", ["Easy", "Any letter"], { position: POSITION, Seed: "7" });
    await player.press(player.cell("Board", "88"));
    for (const key of ["q", "Enter", "ArrowLeft", "z", "ArrowLeft", "x", "Enter"])
      await player.page.keyboard.press(key);
    answer();
    await player.sees("Computer plays");
    await player.settled();
    expect(await laidOn(player)).toEqual(["X68", "Z78"]);
    await player.keys("Backspace");
    expect(await laidOn(player)).toEqual(["Z78"]);
  });

  it("gives a hint in steps, the last of which lays the move", async () => {
    const player = await begin(await onPhone());
    await player.press("Hint");
    await player.sees(/Look along .* for a word of \d letters/);
    expect(await player.cell("Board", /hinted/).count()).toBeGreaterThan(3);
    expect(await laidOn(player)).toEqual([]);
    await player.press("Answer");
    const [, points] = /for (\d+) points/.exec(await player.text(".status"));
    expect(await player.cell("Board", /hinted/).count()).toBe(0);
    await player.press(`Place for ${points}`);
    await player.command("hint");
    expect(await laidOn(player)).toHaveLength(2);
  });

  it("has a coach that shows a missed word, moves nothing, and stays off once it is turned off", async () => {
    const player = await onPhone();
    const position = POSITION.replace("..AT", ".OAT");
    await player.start("MyScrabble", ["Easy", "Original", "Any letter"], { position, Seed: "7" });
    const places = () =>
      Promise.all(["gp-grid", ".tray"].map((part) => player.page.locator(part).boundingBox()));
    await player.sees(/\d+ everyday words are within reach/);
    const before = await places();
    await player.place("Q", "88");
    await player.sees(/You missed \w+ for \d+, with \w on \d\d/);
    expect(await places()).toEqual(before);
    const now = await player.labels("Board");
    await player.press("Show");
    expect(await laidOn(player)).toHaveLength(1);
    await player.cell("Board", /^88, empty/).waitFor();
    await player.press("Back");
    expect(await player.labels("Board")).toEqual(now);

    await player.press("Show");
    await player.choose("Turn the coach off");
    await player.sees("Choose a square, then a letter.");
    await player.page.reload();
    await player.button("Undo").waitFor();
    expect(await player.page.locator(".coach").count()).toBe(0);
    expect(await player.command("coach on")).toBe("The coach is on.");
    await player.sees("within reach");
  });
});
