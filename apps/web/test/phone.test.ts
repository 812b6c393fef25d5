import { expect, it } from "vitest";
import { PHONE, type Player } from "./player.ts";
import { openServer } from "./server.ts";
import { describePage, LAST_SQUARES } from "./suite.ts";

const SIZES = [
  { width: 360, height: 640 },
  { width: 390, height: 664 },
  { width: 740, height: 360 },
];
/** A folder in which to keep a picture of each screen, at each size and in both themes. */
const { SCREENSHOTS } = process.env;
const SMALL_PHONE = { ...PHONE, viewport: SIZES[0], ...(SCREENSHOTS && { deviceScaleFactor: 1 }) };

const BOARD = ".main-board gp-grid";
const REVIEW = [".review gp-grid", ".stepper", ".step [role=status]", ".facts"];
const RESULT = [BOARD, "#result", ".result .button"];
const WORD_GAME = [BOARD, ".status", ".player", ".letters button", ".verdict p", ".verdict button"];
const COMMAND_BOX = [BOARD, "gp-command form", "gp-command output"];

/** Runs in the page. What is wrong with the screen, for someone who needs all that these selectors match. */
function faultsOf(needed: string[]): string[] {
  const faults: string[] = [];
  const { clientWidth, clientHeight } = document.documentElement;
  for (const selector of needed) {
    const elements = document.querySelectorAll(selector);
    if (elements.length === 0) faults.push(`${selector} is missing`);
    for (const element of elements) {
      const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
      const beyond = Math.round(Math.max(-left, -top, right - clientWidth, bottom - clientHeight));
      const isOnTop = [top + 6, bottom - 6].every((y) =>
        element.contains(document.elementFromPoint(left + width / 2, y)),
      );
      if (beyond > 0) faults.push(`${selector} is ${beyond} pixels off the screen`);
      else if (height === 0 || !isOnTop) faults.push(`${selector} is hidden`);
    }
  }
  for (const box of document.querySelectorAll("html, .dialog-body"))
    if (box.scrollWidth > box.clientWidth) faults.push(`${box.tagName} scrolls sideways`);

  const targets = "a, button, input, select, textarea, summary, [aria-readonly=false] .cell";
  for (const target of document.querySelectorAll(targets)) {
    if (!target.checkVisibility()) continue;
    // Ten cells, or nine letters, have to share the narrow side of the screen.
    const least = target.matches(".cell") ? 32 : target.matches(".alphabet *") ? 38 : 40;
    const { width, height } = (target.closest(".checkbox") ?? target).getBoundingClientRect();
    const side = Math.round(Math.min(width, height));
    const name = target.matches(".cell") ? "a cell" : target.ariaLabel || target.textContent?.trim();
    if (side < least) faults.push(`${name || target.outerHTML} is only ${side} pixels across`);
  }
  return [...new Set(faults)];
}

/** Checks the present screen at each size, scrolled to its top or to its end. */
async function expectInView({ page }: Player, screen: string, needed: string[], scroll = 0): Promise<void> {
  for (const size of SIZES) {
    const title = `${screen} at ${size.width}x${size.height}`;
    await page.setViewportSize(size);
    await page.evaluate((share) => scrollTo(0, share * document.body.scrollHeight), scroll);
    expect.soft(await page.evaluate(faultsOf, needed), title).toEqual([]);
    for (const colorScheme of SCREENSHOTS ? (["dark", "light"] as const) : []) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({ path: `${SCREENSHOTS}/${title} ${colorScheme}.png` });
    }
  }
}

async function typeLine(player: Player, line: string): Promise<void> {
  await player.press(player.page.getByLabel("Command"));
  await player.page.keyboard.type(line);
  await player.press("Run");
}

describePage("On a phone, what the next act needs is in view", ({ visit }) => {
  it("from placing ships to the review of the battle", async () => {
    const player = await visit(SMALL_PHONE);
    await player.start("Battleship", ["Normal"], { Seed: "7" });
    const dock = [BOARD, ".status", ".dock-ships button", ".dock .button"];
    await expectInView(player, "an empty map", dock);
    await player.press("Shuffle");
    await player.press(player.cell("Your fleet", /carrier/).first());
    await expectInView(player, "a chosen ship", [...dock, ".dock input"]);

    await player.press("Start the battle");
    await player.sweep(6);
    const battle = [BOARD, ".status", ".own gp-grid", ".fleet"];
    await expectInView(player, "a battle", battle);
    await expectInView(player, "a battle's log", [BOARD, ".log li:last-child"], 1);
    await player.askForHint();
    await expectInView(player, "a battle with a hint", battle);
    await typeLine(player, "shoot k1");
    await expectInView(player, "a refused shot", COMMAND_BOX);
    await expectInView(player, "a refused shot, scrolled", COMMAND_BOX, 1);

    await typeLine(player, "resign");
    await player.press(player.page.locator("#result"));
    await expectInView(player, "a lost battle", RESULT);
    await player.press("Review");
    await player.sees("Skill and luck");
    await expectInView(player, "the review of a battle", REVIEW);
    await expectInView(player, "the end of that review", [".review gp-grid"], 1);
  });

  it("in practice", async () => {
    const player = await visit(SMALL_PHONE);
    await player.press("Practice");
    await player.press(player.cell("Enemy waters", "C3"));
    await expectInView(player, "practice", [BOARD, ".status", ".fleet"]);
  });

  it("in a word game with the whole alphabet, up to its review", async () => {
    const player = await visit(SMALL_PHONE);
    await player.start("MyScrabble", ["Hotseat", "Any letter"], { position: LAST_SQUARES, Seed: "7" });
    await player.press(player.cell("Board", "41"));
    await player.press(player.button(/^B, /));
    await player.sees("Place for 6");
    await expectInView(player, "a letter on trial", WORD_GAME);
    await player.press(player.button(/^Place/));
    await player.askForHint();
    await expectInView(player, "a word game with a hint", WORD_GAME);
    await expectInView(player, "the moves of a word game", [BOARD, "gp-command form"], 1);
    await typeLine(player, "b 99");
    await expectInView(player, "a refused letter", COMMAND_BOX);

    await player.keys("Escape");
    await typeLine(player, "quit");
    await player.press(player.page.locator("#result"));
    await expectInView(player, "the end of a word game", [...RESULT, ".player"]);
    await player.press("Review");
    await player.sees("Skill and luck");
    await expectInView(player, "the review of a word game", REVIEW);
  });

  it("in a word game with racks", async () => {
    const player = await visit(SMALL_PHONE);
    await player.start("MyScrabble", ["Normal", "Racks of seven"], { Seed: "7" });
    for (let move = 0; move < 4; move++) await player.placeAnywhere();
    await player.askForHint();
    await expectInView(player, "a word game with racks", [...WORD_GAME, ".rack"]);
  });

  it("under meanings that nobody asked for, which cover one row of the board at most", async () => {
    const player = await visit(SMALL_PHONE);
    await player.start("MyScrabble", ["Hotseat", "Any letter"], { position: LAST_SQUARES });
    await player.command("b 41", "s 18");
    const heightOf = async (selector) => (await player.page.locator(selector).first().boundingBox()).height;
    await player.page.locator(".bubble .meaning").nth(1).waitFor();
    expect(await heightOf(".bubble")).toBeLessThan(await heightOf(".cell"));
  });

  it("on the first screen, and on both sides of an invitation", async () => {
    const { loopback: url } = await openServer();
    const host = await visit(SMALL_PHONE, url);
    await host.sees("Play a friend");
    await expectInView(host, "the first screen", [".intro .primary", ".game-card .segments", ".today"]);
    await host.press(host.button("Play a friend").first());
    await host.sees("Invite a friend");
    await expectInView(host, "the options", [".dialog-head", "dialog .primary"]);
    await host.press(host.page.getByLabel("Your name"));
    await host.page.keyboard.type("Ann");
    expect(await host.page.getByLabel("Your name").inputValue()).toBe("Ann");
    await host.press("Invite a friend");
    const link = await host.page.getByLabel("Invitation link").inputValue();
    await expectInView(host, "an invitation", [".qr", ".link input", ".link button"]);

    const guest = await visit(SMALL_PHONE, link);
    await guest.sees("Join the game");
    await expectInView(guest, "joining", [".message input", ".message .button"]);
  });
});
