import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { openServer, tournamentOf } from "./server.ts";
import { describePage } from "./suite.ts";

const SIZES = [
  { width: 1920, height: 1080 },
  { width: 1280, height: 720 },
  { width: 1024, height: 768 },
  { width: 1080, height: 1920 },
  { width: 390, height: 844 },
];
/** A folder in which to keep a picture of each stage at each size. */
const { SCREENSHOTS } = process.env;
const NAMES = [
  "Maximiliana Featherstonehaugh-Li",
  "Computer 2 (expert)",
  "Bo",
  "WolfeschlegelsteinhausenbergerMW",
  "李小龍".repeat(11).slice(0, 32),
  "Christopherson",
];
const ORDINARY = ["Ann", "Mohammed", "Zoë", "Alexandra P", "Kim"];

function namesFor(count: number): string[] {
  return Array.from({ length: count }, (_, index) => NAMES[index] ?? `${ORDINARY[index % 5]} ${index}`);
}

/** Runs in the page. The texts that are cut, off the screen or too small to read, and a code too small to scan. */
function faultsOf(): string[] {
  const faults: string[] = [];
  const bottom = innerWidth < 640 ? document.documentElement.scrollHeight : innerHeight;
  for (const box of document.querySelectorAll(".fitted")) {
    const [room, text] = [box, box.children[0]].map((element) => element.getBoundingClientRect());
    const size = Number.parseFloat(getComputedStyle(box.children[0]).fontSize);
    if (text.height > room.height + 1 || box.scrollWidth > room.width + 1)
      faults.push(`${box.textContent} is cut`);
    if (room.right > innerWidth || room.bottom > bottom) faults.push(`${box.textContent} is off the screen`);
    if (size < 7) faults.push(`${box.textContent} has ${size} pixels`);
  }
  for (const code of document.querySelectorAll<SVGSVGElement>(".qr"))
    if (code.clientWidth < 2.5 * code.viewBox.baseVal.width) faults.push("the QR code is too small");
  return faults;
}

async function expectWhole(page: Page, stage: string): Promise<void> {
  for (const size of SIZES) {
    const title = `${stage} at ${size.width}x${size.height}`;
    await page.setViewportSize(size);
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
    expect.soft(await page.evaluate(faultsOf), title).toEqual([]);
    if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/${title}.png`, fullPage: true });
  }
}

describePage("The projector", ({ visit }) => {
  async function project(names: readonly string[], game?: "battleship" | "myscrabble") {
    const server = await openServer();
    const { organiser, code } = await tournamentOf(server, names, game);
    const wall = await visit({ deviceScaleFactor: 1 }, `${server.url}#${code}/projector`);
    await wall.sees(`${names.length} players have joined`);
    return { organiser, code, page: wall.page };
  }

  it.each([
    [2, "myscrabble"],
    [6, "battleship"],
    [30, "myscrabble"],
    [64, "battleship"],
  ] as const)("shows every name whole, with %i players of %s", async (count, game) => {
    const names = namesFor(count);
    const { organiser, code, page } = await project(names, game);
    expect(await page.locator(".joined .fitted").allTextContents()).toEqual(names);
    await expectWhole(page, `${count} joining`);

    const { games } = await organiser.start(code);
    await page.locator(".boards gp-grid").first().waitFor();
    await expectWhole(page, `${count} playing`);

    const { board, names: pair } = games.find((each) => each.names.includes(NAMES[0]));
    const { phase } = await organiser.decide(code, { round: 1, board, winner: pair.indexOf(NAMES[0]) });
    if (phase !== "ended") await organiser.end(code);
    await page.locator(".podium .place-1").getByText(NAMES[0]).waitFor();
    await expectWhole(page, `${count} ended`);
  });

  it("puts all who are tied on one step, and a removed player on none", async () => {
    const { organiser, code, page } = await project(namesFor(8));
    const { games } = await organiser.start(code);
    const [first, second, third] = games.map(({ names }) => names);
    for (const [index, winner] of [0, 0, null].entries())
      await organiser.decide(code, { round: 1, board: index + 1, winner });
    await organiser.removePlayer(code, second[0]);
    const { standings } = await organiser.end(code);
    await page.locator(".podium").waitFor();

    const onStep = (name: string) =>
      page
        .locator(`.podium .place-${standings.find((each) => each.name === name).rank} .fitted`)
        .allTextContents();
    expect(await onStep(first[0])).toEqual([first[0]]);
    expect((await onStep(third[0])).toSorted()).toEqual(third.toSorted());
    expect(await page.locator(".ranking .removed .place").getAttribute("class")).not.toMatch(/place-\d/);
    await expectWhole(page, "a tie");
  });
});
