import { readFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { describePage, LAST_SQUARES } from "./suite.ts";

async function exported(player) {
  const downloading = player.page.waitForEvent("download");
  await player.press("Export");
  return readFile(await (await downloading).path(), "utf8");
}

describePage("A review on the page", ({ atDesk, onPhone }) => {
  it("steps through a battle, with the odds as they were before each shot", async () => {
    const player = await atDesk();
    await player.start("Battleship", ["None", "6"], { Seed: "review" });
    await player.command("a1", "f6", "c3", "resign");
    await player.press("Review");
    const odds = "The odds before this shot";
    await player.sees("Skill and luck");
    await player.sees("Move 1 of 3");
    await player.sees("standard 6x6, no opponent");
    expect(await player.cell(odds, /chance/).count()).toBe(36);
    await player.press("Next move");
    expect(await player.cell(odds, /chance/).count()).toBe(35);
    expect(await player.cell(odds, /latest shot/).getAttribute("aria-label")).toMatch(/^f6,/);
    await player.page.getByRole("slider").press("End");
    await player.sees("Move 3 of 3");
    expect(await player.text(".facts")).toMatch(/c3 [\d.]+%/);
  });

  it("shows a turn of two letters whole, and brings a costly move's comment into view on a phone", async () => {
    const player = await onPhone();
    const position = ["..AT....", ...Array(7).fill("........")].join("\n");
    await player.start("MyScrabble", ["Hotseat", "Double", "Any letter"], { position });
    await player.command("q 88", "o 21 b 11", "q 18 q 28", "quit");
    await player.press("Review");
    await player.sees("Skill and luck");
    await player.press("Next move");
    expect(await player.cell("Board", /, laid/).count()).toBe(2);
    await player.page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await player.press(player.button(/^Move \d/).first());
    const [board, comment] = await Promise.all(
      ["gp-grid", ".step [role=status]"].map((part) => player.page.locator(part).boundingBox()),
    );
    expect(comment.y).toBeGreaterThan(board.y + board.height);
    expect(comment.y + comment.height).toBeLessThan(player.page.viewportSize().height);
  });

  it("opens an exported game in another browser, and refuses a damaged one", async () => {
    const author = await onPhone();
    await author.start("MyScrabble", ["Hotseat"], { position: LAST_SQUARES });
    await author.command("z 77", "b 41", "quit");
    const file = await exported(author);

    const reader = await atDesk();
    await reader.upload("Review a file", "cut.json", file.slice(0, -40));
    await reader.sees(/"cut.json" is damaged/);
    await reader.upload("Review a file", "notes.txt", "Buy milk");
    await reader.sees('"notes.txt" is not an exported Gridplay game.');
    await reader.upload("Review a file", "game.json", file);
    await reader.sees("Move 1 of 2");
    await reader.page.reload();
    await reader.sees("Skill and luck");
    await reader.press("Next move");
    expect(await reader.text(".facts")).toContain("B 41, BOAT 6");
  });
});
