/* What the built page loads before play, and how long it keeps its main thread during play. */
import type { BrowserContextOptions } from "playwright-core";
import { findChromium, launchChromium, servePage } from "../test/browser.ts";
import { type FIRST_MOVES, SCRIPT_KB, weighFirstGame } from "../test/first-game.ts";
import { DESK, PHONE, Player } from "../test/player.ts";

const TASK_MS = 50;

/** The part of a Chromium trace that is read here. Its times are in microseconds. */
interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly dur?: number;
  readonly tdur?: number;
  readonly args?: { readonly name?: string };
}

function report(what: string, figure: string, target: string, met: boolean): void {
  console.log(`${what.padEnd(41)}${figure.padEnd(48)}target ${target.padEnd(16)}${met ? "met" : "MISSED"}`);
}

if (findChromium() === undefined) {
  console.log("SKIPPED: the page's benchmarks need Chromium. Install it, or set CHROMIUM_PATH.");
  process.exit();
}
const [browser, site] = await Promise.all([launchChromium(), servePage()]);

async function measureLoading(game: keyof typeof FIRST_MOVES, wantsWords: boolean): Promise<void> {
  const player = await Player.arrive(browser);
  const { scriptKb, scripts, wordsKb } = await weighFirstGame(player, site.url, game);
  await player.page.context().close();
  const figure = `${scriptKb.toFixed(1)} KB gzipped, in ${scripts.length} files with both workers`;
  report(`${game}: script before play`, figure, `${SCRIPT_KB} KB at most`, scriptKb <= SCRIPT_KB);
  report(
    `${game}: word lists`,
    `${wordsKb.toFixed(0)} KB gzipped`,
    wantsWords ? "loaded" : "none",
    wordsKb > 0 === wantsWords,
  );
}

/** A game with its animations on. The tasks include the driver's own search for what to press. */
async function measureTasks(
  what: string,
  device: BrowserContextOptions,
  begin: (player: Player) => Promise<void>,
  play: (player: Player) => Promise<void>,
): Promise<void> {
  const player = await Player.arrive(browser, device);
  await player.page.goto(site.url);
  await begin(player);
  await browser.startTracing(player.page, { categories: ["disabled-by-default-devtools.timeline"] });
  await play(player);
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  await player.page.context().close();

  const mains = events.filter(({ name, args }) => name === "thread_name" && args?.name === "CrRendererMain");
  const tasks = events.filter(
    ({ name, pid, tid }) => name === "RunTask" && mains.some((main) => main.pid === pid && main.tid === tid),
  );
  if (tasks.length === 0) throw new Error("The trace has no task of the main thread.");
  const longest = (time: "dur" | "tdur"): number =>
    tasks.reduce((most, task) => Math.max(most, task[time] ?? 0), 0) / 1000;
  const figure = `${longest("dur").toFixed(0)} ms (most CPU: ${longest("tdur").toFixed(0)} ms), of ${tasks.length} tasks`;
  report(`${what}: longest task`, figure, `${TASK_MS} ms at most`, longest("dur") <= TASK_MS);
}

async function lookAtPopups(player: Player): Promise<void> {
  for (const [button, name] of Object.entries({ Stats: "Stats", Help: "How to play" })) {
    await player.press(button);
    await player.page.getByRole("dialog", { name }).waitFor();
    await player.keys("Escape");
  }
}

await measureLoading("Battleship", false);
await measureLoading("MyScrabble", true);
await measureTasks(
  "Battleship, expert, desk",
  DESK,
  (player) => player.start("Battleship", ["Expert", "Random"], { Seed: "bench" }),
  async (player) => {
    await player.press("Quick start");
    await player.askForHint();
    await lookAtPopups(player);
    await player.sweep();
  },
);
await measureTasks(
  "MyScrabble, expert, phone",
  PHONE,
  (player) => player.start("MyScrabble", ["Expert"], { Seed: "bench" }),
  async (player) => {
    await player.askForHint();
    await lookAtPopups(player);
    while (!(await player.isOver())) await player.placeAnywhere();
  },
);
await Promise.all([browser.close(), site.close()]);
