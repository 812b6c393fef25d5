import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";

const PATIENCE_MS = 60_000;
/** For a press in a long run of them: Playwright does not wait for the target to stand still. */
const AT_ONCE = { force: true };
/** Two taps that are closer than this can be a double tap, which the page takes as one. */
const DOUBLE_TAP = { ms: 500, pixels: 22 };
/** How far beside the middle of its target a tap lands. */
const OFF_CENTRE = 12;

export const DESK: BrowserContextOptions = { viewport: { width: 1280, height: 800 } };
export const PHONE: BrowserContextOptions = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
};

/** Someone at the page, who finds things by their labels, as a screen reader would. */
export class Player {
  readonly page: Page;
  readonly #isTouching: boolean;
  #lastTap = { x: 0, y: 0, time: 0 };

  constructor(page: Page, isTouching = false) {
    this.page = page;
    this.#isTouching = isTouching;
  }

  /** Someone with a browser profile of their own, in which the computer is set to answer fast. */
  static async arrive(browser: Browser, options: BrowserContextOptions = DESK): Promise<Player> {
    const context = await browser.newContext({ serviceWorkers: "block", ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    await context.addInitScript(() => {
      if (location.protocol === "http:") localStorage.setItem("gridplay:pace", "fast");
    });
    return new Player(await context.newPage(), options.hasTouch);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** A cell by its name, or any cell whose label fits a pattern. */
  cell(board: string, name: string | RegExp): Locator {
    const label = typeof name === "string" ? new RegExp(`^${name},`) : name;
    const cells = this.page.locator(`[role="grid"][aria-label="${board}"] [role="gridcell"]`);
    return cells.and(this.page.getByLabel(label));
  }

  /** What a screen reader hears of each cell of a board. */
  async labels(board: string): Promise<(string | null)[]> {
    await this.cell(board, /./).first().waitFor();
    return this.cell(board, /./).evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  }

  text(selector: string): Promise<string> {
    return this.page.locator(selector).first().innerText();
  }

  /** Waits until this text is on the screen. */
  sees(text: string | RegExp): Promise<void> {
    return this.page.locator("gp-app, gp-reminder, dialog, #toast").getByText(text).first().waitFor();
  }

  /** Waits until the page has shown all that the last action led to. */
  async settled(): Promise<void> {
    await this.page.waitForFunction(() => document.querySelector('[aria-busy="true"]') === null);
  }

  /** A tap or a click. A text stands for the button of that name. */
  async press(target: Locator | string, how: { force?: boolean } = {}): Promise<void> {
    const locator = typeof target === "string" ? this.button(target) : target;
    await (this.#isTouching ? this.#tap(locator, how) : locator.click(how));
    await this.settled();
  }

  /** A test is quicker than a person. So a tap lands on the side away from the last one, or else waits for a moment. */
  async #tap(target: Locator, how: { force?: boolean }): Promise<void> {
    const { left, top, width, height } = await target.evaluate((element) => {
      element.scrollIntoView({ block: "nearest" });
      return element.getBoundingClientRect().toJSON();
    });
    const last = this.#lastTap;
    const aside = Math.min(OFF_CENTRE, width * 0.4) * (last.x < left + width / 2 ? 1 : -1);
    const position = { x: width / 2 + aside, y: height / 2 };
    const [x, y] = [left + position.x, top + position.y];
    if (Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.pixels)
      await sleep(Math.max(last.time + DOUBLE_TAP.ms - Date.now(), 0));
    await target.tap({ ...how, position });
    this.#lastTap = { x, y, time: Date.now() };
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settled();
  }

  /** Types lines wherever the focus is, and gives the command box's last answer. */
  async type(...lines: string[]): Promise<string> {
    for (const line of lines) {
      await this.page.keyboard.type(line);
      await this.keys("Enter");
    }
    return this.text("output");
  }

  /** Clicks once into the command box, and enters each line at a stroke, as a phone's keyboard does a word. */
  async command(...lines: string[]): Promise<string> {
    await this.press(this.page.getByLabel("Command"));
    for (const line of lines) {
      await this.page.keyboard.insertText(line);
      await this.keys("Enter");
    }
    return this.text("output");
  }

  /** What a screen reader calls the element that has the focus. */
  focused(): Promise<string | undefined> {
    return this.page.evaluate(
      () => document.activeElement?.ariaLabel ?? document.activeElement?.textContent?.trim(),
    );
  }

  /** The same person in another tab. */
  async openTab(url = this.page.url()): Promise<Player> {
    const page = await this.page.context().newPage();
    await page.goto(url);
    return new Player(page, this.#isTouching);
  }

  /** Says yes to a pop-up's question, with the button of this name. */
  async confirm(name: string): Promise<void> {
    await this.press(this.page.getByRole("dialog").getByRole("button", { name, exact: true }));
  }

  async choose(item: string): Promise<void> {
    await this.press("Menu");
    await this.press(this.page.getByRole("dialog", { name: "Menu" }).getByRole("button", { name: item }));
  }

  /** Starts a game from its options on the first screen: radio buttons to choose, and fields to fill. */
  async start(game: string, choices: readonly string[], fields: Record<string, string> = {}): Promise<void> {
    await this.press(this.page.getByRole("region", { name: game }).getByRole("button", { name: "Options" }));
    const dialog = this.page.getByRole("dialog");
    for (const choice of choices) await this.press(dialog.getByLabel(choice, { exact: true }));
    if (Object.keys(fields).length > 0) await this.press(dialog.locator("summary"));
    for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label).fill(value);
    await this.press(this.button(/^(Start|Invite a friend)$/));
    await this.button("Menu").waitFor();
  }

  async goHome(): Promise<void> {
    await this.press(this.page.getByRole("link", { name: "Gridplay: all games" }));
  }

  async isOver(): Promise<boolean> {
    return (await this.page.locator("#result").count()) > 0;
  }

  /** Fires at the first cell that is still hidden, until the end or for so many shots. */
  async sweep(shots = Number.POSITIVE_INFINITY): Promise<void> {
    for (let fired = 0; fired < shots && !(await this.isOver()); fired++)
      await this.press(this.cell("Enemy waters", /hidden/).first(), AT_ONCE);
  }

  /** Goes through the steps of a hint, as far as the move. */
  async askForHint(): Promise<void> {
    await this.takeHelp("Hint");
    if (await this.button("Answer").isVisible()) await this.press("Answer");
    await this.page.locator(".status.hinted").waitFor();
  }

  /** Presses Hint or Undo, and accepts what it costs if the page asks. */
  async takeHelp(name: "Hint" | "Undo"): Promise<void> {
    await this.press(name);
    const agree = this.page.locator("dialog .primary");
    if (await agree.isVisible()) await this.press(agree);
  }

  /** Lays a letter on a MyScrabble square, such as `47`. */
  async lay(letter: string, square: string): Promise<void> {
    await this.press(this.cell("Board", square));
    await this.press(this.button(new RegExp(`^${letter}, \\d+ points?$`)).first());
  }

  /** Lays the last letter of a turn, and confirms. */
  async place(letter: string, square: string): Promise<void> {
    await this.lay(letter, square);
    await this.press(this.button(/^Place/));
  }

  /** Plays a turn: the first letters on offer, on the first empty squares. */
  async placeAnywhere(): Promise<void> {
    const place = this.page.locator(".verdict .primary");
    do {
      await this.press(this.page.locator(".letters [aria-pressed=false]").first(), AT_ONCE);
      await this.press(this.cell("Board", /empty/).first(), AT_ONCE);
    } while (await place.isDisabled());
    await this.press(place, AT_ONCE);
  }

  /** Presses a button that asks for a file, and gives it this one. */
  async upload(button: string, name: string, content: string | Buffer): Promise<void> {
    const choosing = this.page.waitForEvent("filechooser");
    await this.press(button);
    await (await choosing).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  /** Chooses a word list in the settings that are open, and waits until it has been read. */
  async loadWords(name: string, words: string): Promise<void> {
    await this.upload("Use my own list", name, words);
    await this.sees(`from "${name}"`);
  }
}
