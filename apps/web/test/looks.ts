import axe from "axe-core";
import type { BrowserContextOptions } from "playwright-core";
import { expect } from "vitest";
import { PHONE, type Player } from "./player.ts";

const UPRIGHT = { width: 360, height: 640 };
const SIZES = [UPRIGHT, { width: 390, height: 664 }, { width: 740, height: 360 }];
/** A folder in which to keep a picture of each screen, at each size and in both themes. */
const { SCREENSHOTS } = process.env;
export const SMALL_PHONE: BrowserContextOptions = {
  ...PHONE,
  viewport: UPRIGHT,
  ...(SCREENSHOTS && { deviceScaleFactor: 1 }),
};

/** Checks the present screen with axe, its contrast in the dark theme too, and that it fits the window's width. */
export async function expectAccessible({ page }: Player, screen: string): Promise<void> {
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).opacity)).toBe("1");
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
    // Ten cells, or 9 to 13 letters, have to share the narrow side of the screen.
    const across = target.matches(".alphabet *") && getComputedStyle(target).getPropertyValue("--across");
    const least = target.matches(".cell") ? 32 : across ? Math.floor(345 / Number(across)) : 40;
    const { width, height } = (target.closest(".checkbox") ?? target).getBoundingClientRect();
    const side = Math.round(Math.min(width, height));
    const name = target.matches(".cell") ? "a cell" : target.ariaLabel || target.textContent?.trim();
    if (side < least) faults.push(`${name || target.outerHTML} is only ${side} pixels across`);
  }
  return [...new Set(faults)];
}

/** Checks the present screen at each size, scrolled to its top or to its end. */
export async function expectInView(
  { page }: Player,
  screen: string,
  needed: string[],
  scroll = 0,
): Promise<void> {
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
  await page.setViewportSize(UPRIGHT);
}
