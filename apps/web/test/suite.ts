import axe from "axe-core";
import type { Browser, BrowserContextOptions } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { available } from "../../../scripts/available.ts";
import { findChromium, launchChromium, type Site, servePage } from "./browser.ts";
import { DESK, Player } from "./player.ts";

/** A name that is no secure context, as a machine on a home network is not. It leads to this machine. */
export const PLAIN_HOST = "gridplay.test";

/** Nobody looks at the pixels, and painting a quarter as many saves much of the time. */
const SCALE = 0.5;

/** What the tests of one file share. */
export interface Suite {
  /** The page on a static web host. */
  url(): string;
  /** A new visitor at an address. The test fails if their page throws, breaks its policy or asks another site. */
  visit(options?: BrowserContextOptions, url?: string): Promise<Player>;
}

/** Tests that drive the built page in Chromium. */
export function describePage(name: string, tests: (suite: Suite) => void): void {
  describe.runIf(available("Chromium", findChromium() !== undefined))(name, () => {
    let browser: Browser;
    let site: Site;
    beforeAll(async () => {
      site = await servePage();
      browser = await launchChromium([
        `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
        "--no-proxy-server",
        // Fewer processes start sooner.
        "--in-process-gpu",
        "--enable-features=NetworkServiceInProcess2",
        `--force-device-scale-factor=${SCALE}`,
      ]);
    });
    afterAll(() => Promise.all([browser.close(), site.close()]));

    tests({
      url: () => site.url,
      async visit(options = DESK, url = site.url) {
        const player = await Player.arrive(browser, {
          reducedMotion: "reduce",
          deviceScaleFactor: SCALE,
          ...options,
        });
        const context = player.page.context();
        const faults: string[] = [];
        context.on("weberror", (fault) => faults.push(fault.error().message));
        context.on(
          "console",
          (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()),
        );
        context.on("request", (request) => {
          if (new URL(request.url()).origin !== new URL(url).origin) faults.push(request.url());
        });
        onTestFinished(async () => {
          await context.close();
          expect(faults).toEqual([]);
        });
        await player.page.goto(url);
        return player;
      },
    });
  });
}

/** Checks the present screen with axe, its contrast in the dark theme too, and that it fits the window's width. */
export async function expectAccessible({ page }: Player, screen: string): Promise<void> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const check = (rules: axe.RunOptions): Promise<axe.Result[]> =>
    page.evaluate(
      `axe.run(${JSON.stringify({ ...rules, resultTypes: ["violations"] })}).then((found) => found.violations)`,
    );
  const light = await check({});
  await page.emulateMedia({ colorScheme: "dark" });
  const dark = await check({ runOnly: ["color-contrast"] });
  await page.emulateMedia({ colorScheme: "light" });
  const violations = [...light, ...dark].flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
  expect.soft(violations, screen).toEqual([]);
  const tooWide = await page
    .locator("html, .dialog-body")
    .evaluateAll((boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.tagName),
    );
  expect.soft(tooWide, screen).toEqual([]);
}

/** A MyScrabble position with four squares left. B on 41 reads BOAT to the left, and S on 18 SHIP to the right. */
export const LAST_SQUARES: string = ["TAO.QQQQ", ...Array(5).fill("QQQQQQQQ"), "QQQQQQ..", ".HIPQQQQ"].join(
  "\n",
);

/** Markup, a terminal's tags, an emoji and Chinese, within the length of a name. */
export const HOSTILE_NAME = "<img src=x>{red-fg}🚢李WWWWWWWWW";
