import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { describePage } from "./suite.ts";

const guide = readFileSync(new URL("../../../docs/battleship.md", import.meta.url), "utf8");
const QUICK_START = /```text\n(init.*?)\n```/s.exec(guide)[1].split(/\r?\n/);

describePage("The command box", ({ atDesk }) => {
  /** After this one click, the tests only press keys. */
  async function inTheBox() {
    const player = await atDesk();
    await player.press("Play Battleship");
    await player.press(player.page.getByLabel("Command"));
    return player;
  }

  async function paste(player, lines) {
    await player.page.context().grantPermissions(["clipboard-write"]);
    await player.page.evaluate((text) => navigator.clipboard.writeText(text), lines.join("\r\n"));
    await player.keys("ControlOrMeta+v");
  }

  it("takes the guide's quick start typed ahead, and keeps the keys through a pop-up, the end and a rematch", async () => {
    const player = await inTheBox();
    await player.type(QUICK_START.join("\n"));
    expect(await player.text(".log")).toContain("You fire at a1");
    await player.type("stats");
    await player.keys("Escape");
    await player.type("resign");
    const downloading = player.page.waitForEvent("download");
    await player.type("export my game.json");
    expect((await downloading).suggestedFilename()).toBe("my game.json");
    await player.type("rematch", "quickStart", "b2");
    expect((await player.text(".log")).match(/You fire at \w+/g)).toEqual(["You fire at b2"]);
    await player.page.goBack();
    await player.sees("Your games");
  });

  it.each(["Battleship", "MyScrabble"])(
    "keeps itself and its answer in view in a low window: %s",
    async (game) => {
      const height = 600;
      const player = await atDesk();
      await player.page.setViewportSize({ width: 1280, height });
      await player.press(`Play ${game}`);
      expect(await player.command("wibble")).toContain("wibble");
      const box = await player.page.locator("gp-command").boundingBox();
      expect(box.y).toBeGreaterThan(0);
      expect(Math.floor(box.y + box.height)).toBeLessThanOrEqual(height);
    },
  );

  it("runs pasted lines once Enter confirms them, and stops at a refusal", async () => {
    const player = await inTheBox();
    await paste(player, ["init 7", "resign"]);
    await player.sees("Enter runs these 2 lines");
    await player.keys("Escape", "Enter");
    await player.sees("standard 10x10");
    await paste(player, [...QUICK_START, "shot a2", "resign"]);
    await player.keys("Enter");
    expect(await player.text("output")).toMatch(/Did you mean shoot\?.*\nStopped at line 7 of 8: shot a2$/);
    expect([await player.text(".log"), await player.isOver()]).toEqual([
      expect.stringContaining("at a1"),
      false,
    ]);
  });

  it("has history and completion, and lets Tab go on when there is nothing to complete", async () => {
    const player = await inTheBox();
    const box = player.page.getByLabel("Command");
    await player.type("quickStart");
    expect(await player.type("shot a2")).toContain("Did you mean shoot?");
    await player.keys("h", "i", "n", "ArrowUp", "ArrowUp");
    expect(await box.inputValue()).toBe("quickStart");
    await player.keys("ArrowDown", "ArrowDown", "Tab");
    expect(await box.inputValue()).toBe("hint ");
    await player.keys("Enter");
    const best = await player.cell("Enemy waters", /best shot/).getAttribute("aria-label");
    const [, cell, chance] = /^(\w+), hidden, (\d+%) chance/.exec(best);
    expect(await player.text(".status")).toMatch(new RegExp(`best shot is ${cell}\\b.* ${chance}`));
    await player.type(cell);
    expect(await player.text(".log")).toContain(`You fire at ${cell}`);
    await player.keys("Tab");
    expect(await box.evaluate((input) => input === document.activeElement)).toBe(false);
  });
});
