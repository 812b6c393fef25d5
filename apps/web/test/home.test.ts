import { RemoteHost } from "@gridplay/client";
import { expect, it } from "vitest";
import { COMPUTER_SCRIPT, SCRIPT_KB, weighFirstGame } from "./first-game.ts";
import { DESK, PHONE } from "./player.ts";
import { openServer } from "./server.ts";
import { describePage } from "./suite.ts";

describePage("The first screen", ({ visit, atDesk, url }) => {
  it("has a first-time visitor firing after two taps, within the script budget, on cells that a thumb can hit", async () => {
    const player = await visit(PHONE, `${url()}NOTICE.txt`);
    const { scriptKb, scripts, wordsKb } = await weighFirstGame(player, url(), "Battleship");
    expect(scriptKb, scripts.join("\n")).toBeLessThanOrEqual(SCRIPT_KB);
    expect(wordsKb).toBe(0);
    expect((await player.cell("Enemy waters", "j10").boundingBox()).width).toBeGreaterThan(32);
  });

  it("leads to a first game of MyScrabble within the script budget, and loads the coach without holding it up", async () => {
    const player = await visit(DESK, `${url()}NOTICE.txt`);
    const { scriptKb, scripts } = await weighFirstGame(player, url(), "MyScrabble");
    expect(scripts.filter((script) => COMPUTER_SCRIPT.test(script))).toEqual([]);
    expect(scriptKb, scripts.join("\n")).toBeLessThanOrEqual(SCRIPT_KB);
    await player.sees("within reach");
  });

  it("offers no game with a friend on a static web host", async () => {
    const player = await atDesk();
    await player.press("Practice");
    await player.button("Menu").waitFor();
    const asking = player.page.waitForResponse(/healthz/);
    await player.goHome();
    await (await asking).finished();
    await player.sees("Your games");
    expect(await player.button("Play a friend").count()).toBe(0);
    await player.press("Settings");
    await player.sees("Your data");
    expect(await player.text("dialog")).not.toContain("Against a friend");
  });

  it("starts a form from what is in view, and a game under the saved names", async () => {
    const player = await atDesk();
    const chosen = () => player.page.locator("dialog label:has(:checked)").allInnerTexts();
    await player.page.getByRole("region", { name: "Battleship" }).getByLabel("Expert").check();
    await player.start("Battleship", []);
    await player.sees("standard 10x10, expert");
    await player.command("init 7");
    await player.choose("New game");
    await expect.poll(chosen).toEqual(["Expert", "Standard", "7", "Square", "Rows", "May touch", "Hidden"]);
    await player.keys("Escape");

    await player.goHome();
    await player.start("MyScrabble", ["Hotseat"], { "First player": "Ann", "Second player": "Bo" });
    await player.goHome();
    await player.press("Two players");
    await player.sees("Ann and Bo");
    await player.goHome();
    await player.press("Play MyScrabble");
    await expect.poll(() => player.text(".player .name")).toBe("Ann");
  });

  it("carries into the form only what init keeps", async () => {
    const player = await atDesk();
    const chosen = () => player.page.locator("dialog label:has(:checked)").allInnerTexts();
    const choose = (label) =>
      player.press(player.page.getByRole("dialog").getByLabel(label, { exact: true }));
    await player.press("Practice");
    await player.choose("New game");
    await choose("Expert");
    expect(await chosen()).toEqual(["Expert", "Standard", "10", "Square", "Rows", "May touch", "Hidden"]);
    await choose("Paper");
    await choose("Open");
    await player.press("Start");
    await player.sees("paper 10x10");
    await player.choose("New game");
    await choose("Classic");
    expect(await chosen()).toEqual(["Expert", "Classic", "10", "Square", "Rows", "May touch", "Hidden"]);
  });

  it("carries none of a puzzle's rules into the form", async () => {
    const player = await atDesk();
    await player.page.goto(`${url()}#/daily`);
    await player.press(player.button("Play").last());
    await player.choose("New game");
    expect(await player.page.getByRole("dialog").getByLabel("Double").isChecked()).toBe(true);
  });

  it("shows the wait for the word list, which counts once and can be left", async () => {
    const player = await visit();
    let arrive: () => void;
    const arrival = new Promise<void>((resolve) => (arrive = resolve));
    await player.page.context().route("**/*.txt", (route) => arrival.then(() => route.continue()));
    for (const way of ["Play MyScrabble", "Two players"]) {
      await player.button(way).click();
      await player.sees("Starting the game…");
      await player.press("Cancel");
    }
    await player.press("Practice");
    arrive();
    await player.command("a1");
    await player.sees("You fire at A1");
    await player.goHome();
    await player.press("Two players");
    await player.sees("Choose a square");
    await player.goHome();
    await expect
      .poll(() => player.page.locator(".games b").allInnerTexts())
      .toEqual([expect.stringMatching(/^MyScrabble/), "Practice"]);
  });

  it("lists first the game that was played last, and names the game that is to be deleted", async () => {
    const player = await atDesk();
    await player.start("Battleship", ["None", "6"]);
    const oldest = player.page.url();
    for (let games = 0; games < 6; games++) {
      await player.goHome();
      await player.press("Practice");
    }
    await player.page.goto(oldest);
    await player.sweep(1);
    await player.goHome();
    await expect.poll(() => player.focused()).toBe("Gridplay");
    expect(await player.text(".games li")).toMatch(/6x6.*1 shot/s);
    expect(await player.page.locator(".games li").count()).toBe(6);
    await player.press("Show older games");
    expect(await player.page.locator(".games li").count()).toBeGreaterThan(6);
    await player.press(player.button(/^Delete Battleship/).first());
    expect(await player.text("dialog")).toContain("standard 6x6, no opponent (1 shot)");
  });

  it("lists first the oldest of 130 unfinished games, when it was played last", async () => {
    const server = await openServer();
    const player = await visit(DESK, `${server.url}NOTICE.txt`);
    const onToken = (token) =>
      player.page.evaluate((kept) => localStorage.setItem(`gridplay:token:${location.origin}/`, kept), token);
    const host = new RemoteHost({ server: server.loopback, onToken });
    const { id } = await host.create({ game: "battleship", size: 6, opponent: "none" });
    for (let count = 1; count < 130; count++) await host.create({ game: "battleship", size: 7 });
    await host.move(id, { type: "shoot", at: "a1" });
    await player.page.goto(server.url);
    expect(await player.text(".games li")).toMatch(/6x6.*1 shot/s);
  });

  it("keeps its buttons under the pointer when the list of games arrives late", async () => {
    const player = await atDesk();
    await player.page.setViewportSize({ width: 740, height: 360 });
    await player.press("Practice");
    await player.command("a1");
    await player.goHome();
    let arrive: () => void;
    const arrival = new Promise<void>((resolve) => (arrive = resolve));
    const [worker] = player.page.workers();
    await player.page.context().route(worker.url(), (route) => arrival.then(() => route.continue()));
    await player.page.reload();
    await player.button("Settings").hover();
    await player.page.evaluate(() =>
      document.fonts.ready.then(() => scrollTo(0, document.body.scrollHeight)),
    );
    const before = await player.button("Settings").boundingBox();
    expect(await player.page.locator(".games li").count()).toBe(0);
    arrive();
    await player.sees("Your games");
    expect(await player.button("Settings").boundingBox()).toEqual(before);
  });
});
