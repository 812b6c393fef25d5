import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import { available } from "../../../scripts/available.ts";
import { findChromium, launchChromium, type Site, servePage } from "./browser.ts";
import { restoreStore, type StoreDump } from "./browser-store.ts";
import { DESK, PHONE, Player } from "./player.ts";

/** A name that is no secure context, as a machine on a home network is not. It leads to this machine. */
export const PLAIN_HOST = "gridplay.test";

/** A MyScrabble position with four squares left. B on 41 reads BOAT to the left, and S on 18 SHIP to the right. */
export const LAST_SQUARES: string = ["TAO.QQQQ", ...Array(5).fill("QQQQQQQQ"), "QQQQQQ..", ".HIPQQQQ"].join(
  "\n",
);

/** A teacher's list, with a heading and meanings. */
export const HARBOUR_WORDS: string = `At the harbour

anchor - it holds a ship in place
beacon - a light that warns
cargo - what a ship carries
crew - those who work on board
deck - the floor of a ship
ferry - it goes to and fro
mast - it holds the sails
pier - a walk over the water
rudder - it steers
tide - the rise and fall of the sea`;

/** Markup, a terminal's tags, an emoji and Chinese, within the length of a name. */
export const HOSTILE_NAME = "<img src=x>{red-fg}🚢李WWWWWWWWW";

/** Nobody looks at the pixels, and painting a quarter as many saves much of the time. */
const SCALE = 0.5;

const DEVICES = { desk: DESK, phone: PHONE };
type Device = keyof typeof DEVICES;

/** How a test gets a player. It fails if their page throws, breaks its policy or asks another site. */
export interface Suite {
  /** The page on a static web host. */
  url(): string;
  /** A new visitor at an address. That costs as much as two dozen clicks. */
  visit(options?: BrowserContextOptions, url?: string): Promise<Player>;
  /**
   * The same for half the cost, in a used tab whose data has been wiped. It is not for a test that changes the browser
   * itself: its clock, its quota, its connection, or what it may download.
   */
  newcomer(device?: Device, url?: string): Promise<Player>;
  /** A visitor whose browser has stored this. */
  visitWith(dump: StoreDump): Promise<Player>;
  /**
   * A visitor in a tab that the tests share. It remembers no setting, form or token, but the local games, patterns and
   * scores of earlier tests are there, and what they loaded is loaded. A test must leave the word list as it is.
   */
  atDesk(url?: string): Promise<Player>;
  /** A shared tab on a phone, which is another browser than the one at the desk. */
  onPhone(url?: string): Promise<Player>;
}

interface Visit {
  readonly player: Player;
  readonly faults: string[];
}

/** Runs in the page. What is transparent is laid out and takes clicks as before, but is not painted. */
function skipPainting(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html, dialog, ::backdrop { opacity: 0 !important }");
  document.adoptedStyleSheets = [sheet];
}

/** Goes back to the first screen without loading the page again. */
function returnHome(page: Page): Promise<void> {
  return page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key !== "gridplay:pace") localStorage.removeItem(key);
    history.pushState(null, "", "#/");
    dispatchEvent(new PopStateEvent("popstate"));
  });
}

/** Leaves the page for a file beside it, and deletes all that it has stored. */
async function wipe(page: Page): Promise<void> {
  const file = new URL("sw-events.js", page.url());
  await page.goto(file.href);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Storage.clearDataForOrigin", { origin: file.origin, storageTypes: "all" });
  await devTools.detach();
}

/** One Chromium and one web host, for all the files that a worker runs. */
class SharedBrowser {
  readonly #browser: Browser;
  readonly #idleTabs = new Map<string, Visit>();
  readonly site: Site;

  constructor(browser: Browser, site: Site) {
    this.#browser = browser;
    this.site = site;
  }

  async visit(options: BrowserContextOptions = DESK, url: string = this.site.url): Promise<Player> {
    const { player, faults } = await this.#arrive(options, url);
    onTestFinished(async () => {
      await player.page.context().close();
      expect(faults).toEqual([]);
    });
    return player;
  }

  async newcomer(device: Device = "desk", url: string = this.site.url): Promise<Player> {
    const { player, isUsed } = await this.#borrow(`wiped ${device}`, device, url, wipe);
    if (isUsed) await player.page.goto(url);
    return player;
  }

  async sharedTab(device: Device, url: string = this.site.url): Promise<Player> {
    const { player, isUsed } = await this.#borrow(device, device, url, returnHome);
    if (isUsed && new URL(url).hash) await player.page.goto(url);
    return player;
  }

  /** The idle tab of this kind at that site, or else a new one. After the test, `tidy` makes it ready for the next. */
  async #borrow(kind: string, device: Device, url: string, tidy: (page: Page) => Promise<void>) {
    const key = `${kind} ${new URL(url).origin}`;
    const idle = this.#idleTabs.get(key);
    this.#idleTabs.delete(key);
    const tab = idle ?? (await this.#arrive(DEVICES[device], url));
    const { page } = tab.player;
    const context = page.context();
    onTestFinished(async ({ task }) => {
      // A test that has failed may have left the tab in any state.
      if (task.result?.state === "fail") await context.close();
      else {
        await Promise.all([context.unrouteAll(), page.unrouteAll()]);
        for (const other of context.pages()) if (other !== page) await other.close();
        await tidy(page);
        const { viewport } = DEVICES[device];
        if (viewport) await page.setViewportSize(viewport);
        this.#idleTabs.set(key, tab);
      }
      expect(tab.faults.splice(0)).toEqual([]);
    });
    return { player: tab.player, isUsed: idle !== undefined };
  }

  async #arrive(options: BrowserContextOptions, url: string): Promise<Visit> {
    const player = await Player.arrive(this.#browser, {
      reducedMotion: "reduce",
      deviceScaleFactor: SCALE,
      ...options,
    });
    const context = player.page.context();
    // Axe, which only the wide tests use, judges the contrast of nothing that is transparent.
    if (import.meta.env.MODE !== "wide") await context.addInitScript(skipPainting);
    const faults: string[] = [];
    context.on("weberror", (fault) => faults.push(fault.error().message));
    context.on("console", (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
    context.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin) faults.push(request.url());
    });
    await player.page.goto(url);
    return { player, faults };
  }
}

// biome-ignore lint/correctness/noEmptyPattern: Vitest reads from this pattern which fixtures are needed.
const withBrowser = test.extend("shared", { scope: "worker" }, async ({}, { onCleanup }) => {
  const site = await servePage();
  const browser = await launchChromium([
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
    "--no-proxy-server",
    // Fewer processes start sooner.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    `--force-device-scale-factor=${SCALE}`,
  ]);
  onCleanup(async () => void (await Promise.all([browser.close(), site.close()])));
  return new SharedBrowser(browser, site);
});

/** Tests that drive the built page in Chromium. */
export function describePage(name: string, tests: (suite: Suite) => void): void {
  describe.runIf(available("Chromium", findChromium() !== undefined))(name, () => {
    let browser: SharedBrowser;
    withBrowser.beforeAll(({ shared }) => {
      browser = shared;
    });
    tests({
      url: () => browser.site.url,
      visit: (options, url) => browser.visit(options, url),
      newcomer: (device, url) => browser.newcomer(device, url),
      async visitWith(dump) {
        const player = await browser.visit(DESK, `${browser.site.url}NOTICE.txt`);
        await restoreStore(player.page, dump);
        await player.page.goto(browser.site.url);
        return player;
      },
      atDesk: (url) => browser.sharedTab("desk", url),
      onPhone: (url) => browser.sharedTab("phone", url),
    });
  });
}
