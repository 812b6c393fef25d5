import { writeFile } from "node:fs/promises";
import UPNG from "upng-js";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { available } from "../../../scripts/available.ts";
import { type Site, servePage } from "./browser.ts";
import { ENGINES, type Engine, type Tab } from "./engines.ts";

/** A phone on its side. WebKit's window cannot be made as narrow as an upright one. */
const SIZE = { width: 740, height: 360 };
const PATIENCE = { timeout: 60_000, interval: 50 };
/** How far, in pixels, two browsers may disagree. They round and set text a little differently. */
const TOLERANCE = 4;
const ZERO = "a laid letter: .score 0";
/** A folder in which to keep a picture of each screen from each browser. */
const { SCREENSHOTS } = process.env;

/** The boxes of a game's key elements on each of its screens, as left, top, right and bottom. */
type Boxes = Record<string, number[]>;

/** Someone who plays with a mouse and a keyboard, and notes where things are. */
class Visitor {
  readonly boxes: Boxes = {};
  readonly inkHeights: Record<string, number> = {};
  readonly #tab: Tab;
  readonly #browser: string;

  constructor(tab: Tab, browser: string) {
    this.#tab = tab;
    this.#browser = browser;
  }

  /** Waits for an element with this text to stand still on a page that is not busy, and gives its middle. */
  find(selector: string, text = "", mustBeOnTop = false): Promise<{ x: number; y: number }> {
    const locate = async (wanted: { selector: string; text: string; mustBeOnTop: boolean }) => {
      await document.fonts.ready;
      const isMoving = (animation: Animation): boolean =>
        animation.playState === "running" && animation.effect?.getTiming().iterations === 1;
      for (const animation of document.getAnimations().filter(isMoving)) animation.finish();
      const element = [...document.querySelectorAll(wanted.selector)].find(({ textContent }) =>
        textContent?.includes(wanted.text),
      );
      if (element === undefined || document.querySelector("[aria-busy=true]")) return null;
      element.scrollIntoView({ block: "center" });
      const { x, y, width, height } = element.getBoundingClientRect();
      const middle = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      return !wanted.mustBeOnTop || element.contains(document.elementFromPoint(middle.x, middle.y))
        ? middle
        : null;
    };
    return vi.waitFor(async () => {
      const middle = await this.#tab.run(locate, { selector, text, mustBeOnTop });
      if (middle) return middle;
      const page = await this.#tab.run(() => document.body.textContent?.replace(/\s+/g, " "), null);
      throw new Error(`${this.#browser} shows no ${selector} with "${text}", but: ${page}`);
    }, PATIENCE);
  }

  async click(selector: string, text?: string): Promise<void> {
    const { x, y } = await this.find(selector, text, true);
    await this.#tab.click(x, y);
  }

  async type(selector: string, text: string): Promise<void> {
    await this.click(selector);
    await this.#tab.type(text);
  }

  async measure(screen: string, selectors: string[]): Promise<void> {
    for (const selector of selectors) await this.find(selector);
    const boxesOf = (all: string[]) => {
      scrollTo(0, 0);
      return all.flatMap((selector) =>
        Array.from(document.querySelectorAll(selector), (element, index): [string, number[]] => {
          const { left, top, right, bottom } = element.getBoundingClientRect();
          return [`${selector} ${index}`, [left, top, right, bottom].map(Math.round)];
        }),
      );
    };
    for (const [name, box] of await this.#tab.run(boxesOf, selectors)) this.boxes[`${screen}: ${name}`] = box;
    if (SCREENSHOTS)
      await writeFile(
        `${SCREENSHOTS}/${screen} in ${this.#browser}.png`,
        await this.#tab.screenshot(),
        "base64",
      );
  }

  /** How many rows of a measured box have dark pixels: a glyph's height, which no element's box tells. */
  async measureInk(name: string): Promise<void> {
    const picture = UPNG.decode(new Uint8Array(Buffer.from(await this.#tab.screenshot(), "base64")).buffer);
    const pixels = new Uint8Array(UPNG.toRGBA8(picture)[0]);
    const [left, top, right, bottom] = this.boxes[name];
    const rows = Array.from({ length: bottom - top }, (_, y) => (top + y) * picture.width * 4);
    const isInked = (row: number): boolean =>
      pixels.subarray(row + left * 4, row + right * 4).some((value, at) => at % 4 === 0 && value < 128);
    this.inkHeights[name] = rows.filter(isInked).length;
  }
}

async function playBattleship(visitor: Visitor): Promise<void> {
  await visitor.measure("the first screen", [".game-card", ".intro .primary"]);
  await visitor.click("[aria-label='Play Battleship']");
  await visitor.type("#command", "init 6\n");
  await visitor.find(".titles", "6x6");
  await visitor.type("#command", "put n/aircraft carrier c/a1 r/v\n");
  await visitor.find(".ship.vertical");
  await visitor.measure("placing ships", ["gp-grid", ".ship", ".ship text", ".dock .button", ".dock-ships"]);
  await visitor.click("button", "Quick start");
  await visitor.click(".armed .cell.is-hidden");
  await visitor.find(".log li", "You fire at a1");
  await visitor.find(".armed");
  await visitor.measure("a battle", ["gp-grid", ".status"]);
  await visitor.type("#command", "resign\n");
  await visitor.click(".result button", "Review");
  await visitor.find(".stepper", "Move 1 of 1");
  await visitor.measure("a review", ["gp-grid", ".stepper"]);
}

async function playMyScrabble(visitor: Visitor): Promise<void> {
  await visitor.click("[aria-labelledby=myscrabble] button", "Options");
  await visitor.click("dialog label", "Easy");
  await visitor.click("dialog label", "Any letter");
  await visitor.click("dialog summary");
  await visitor.type("dialog textarea", `TAO.....${"\n........".repeat(7)}`);
  await visitor.click("dialog button", "Start");
  await visitor.click("[aria-label='41, empty']");
  await visitor.click(".letters button", "B");
  await visitor.find(".verdict", "Place for 6");
  await visitor.measure("a laid letter", [
    "gp-grid",
    "gp-grid .tile",
    ".letters .tile",
    ".player",
    ".score",
    ".verdict button",
  ]);
  await visitor.measureInk(ZERO);
  await visitor.click("button", "Place for 6");
  await visitor.find(".move", "Computer");
  await visitor.find(".seat-0 .score", "6 points");
  await visitor.type("#command", "quit\n");
  await visitor.find("#result");
}

/** Plays both games, and then finds them on the first screen after loading the page anew. */
async function playIn(name: string, engine: Engine, url: string): Promise<Visitor> {
  const tab = await engine.open(SIZE);
  try {
    const visitor = new Visitor(tab, name);
    for (const play of [playBattleship, playMyScrabble]) {
      await tab.goto(url);
      await play(visitor);
    }
    await tab.goto(url);
    await visitor.find(".games li", "MyScrabble");
    await visitor.find(".games li", "Battleship");
    return visitor;
  } finally {
    await tab.close();
  }
}

describe.runIf(available("Chromium", ENGINES.Chromium.isInstalled))("Other browsers", () => {
  let site: Site;
  let chromium: Visitor;
  beforeAll(async () => {
    site = await servePage();
    chromium = await playIn("Chromium", ENGINES.Chromium, site.url);
  });
  afterAll(() => site.close());

  for (const name of ["Firefox", "WebKit"] as const) {
    it.runIf(available(name, ENGINES[name].isInstalled))(
      `${name} plays and saves both games, and draws things where Chromium does`,
      async () => {
        const { boxes, inkHeights } = await playIn(name, ENGINES[name], site.url);
        expect(Object.keys(boxes)).toEqual(Object.keys(chromium.boxes));
        const misplaced = Object.entries(chromium.boxes)
          .filter(([key, box]) =>
            box.some((edge, side) => Math.abs(edge - (boxes[key]?.[side] ?? 0)) > TOLERANCE),
          )
          .map(([key, box]) => `${key} is at ${boxes[key]}, not ${box}`);
        expect.soft(misplaced).toEqual([]);
        // An old-style zero is as low as the letter o.
        expect(inkHeights[ZERO]).toBeGreaterThanOrEqual(chromium.inkHeights[ZERO] - 1);
      },
    );
  }
});
