import { readFile } from "node:fs/promises";
import { DAY_MS, localDay } from "@gridplay/core";
import { LocalHost, MemoryStore, readBackup } from "@gridplay/host";
import { fightOut, testReferee } from "@gridplay/host/testing";
import { expect, it } from "vitest";
import { PHONE } from "./player.ts";
import { sharedServer } from "./server.ts";
import { describePage, PLAIN_HOST } from "./suite.ts";

const TERMINAL_BACKUP = new URL(
  "../../../packages/store/fixtures/schema-3-format-2/backup.json",
  import.meta.url,
);

async function backUp(player) {
  const downloading = player.page.waitForEvent("download");
  await player.press("Back up");
  await player.sees("Keep this file private");
  return readFile(await (await downloading).path(), "utf8");
}

describePage("Daily puzzles, progress and backups", ({ visit, newcomer, atDesk, onPhone, url }) => {
  const server = sharedServer();

  it("plays today's word puzzle in the built-in words, to par's line, the lines to share and a streak", async () => {
    const player = await visit(PHONE, url().replace("127.0.0.1", PLAIN_HOST));
    const follow = (name) => player.press(player.page.getByRole("link", { name }));
    await player.press("Settings");
    await player.upload("Use my own list", "harbour.txt", "zzzz\n");
    await player.sees("Took 1 word");
    await player.keys("Escape");
    await player.press("Progress");
    await player.sees("You have not finished a game yet.");
    await follow("Today's puzzles");
    await player.press(player.button("Play").last());

    // Hints follow par's line, so the previews add up to par only if they use the built-in words too.
    let previewed = 0;
    for (let letters = 0; letters < 7; letters++) {
      await player.askForHint();
      await player.page.locator("main").getByText("The word list is loading").waitFor({ state: "detached" });
      previewed += Number(/\d+/.exec(await player.text(".verdict .primary")) ?? 0);
      await player.press(player.button(/^Place/));
    }
    await player.sees(`You scored ${previewed} points`);

    await player.press("Par's line");
    while (!(await player.text("dialog [role=status]")).includes("points.")) await player.press("Next step");
    await player.page.locator("dialog .meaning").first().waitFor();
    await player.keys("Escape");
    await player.press("Share");
    await player.press("Copy");
    await player.keys("Escape");
    await player.page.getByLabel("Command").focus();
    await player.keys("ControlOrMeta+v");
    expect(await player.text("output")).toMatch(/Gridplay MyScrabble puzzle: .*\n.* par, with a hint\n/);

    await follow("Back to the puzzles");
    await player.sees("Your streak is 1 day.");
    await player.press("The day before");
    await player.sees("just for fun");
    await player.press(player.button("Play for fun").first());
    await player.sees("Just for fun.");
    await player.page.goto(new URL("#/", player.page.url()).href);
    await player.sees("1 to go");
    await player.press("Progress");
    await player.sees("Your best words");
  });

  it("keeps an earlier day and its game, warns before a first try is deleted, and then follows one try for fun", async () => {
    const player = await newcomer();
    const follow = (name) => player.press(player.page.getByRole("link", { name }));
    const playAndReturn = async (action, shots) => {
      await player.press(player.button(action).first());
      await player.sweep(1);
      await player.sees(`${shots} so far`);
      await follow("Back to the puzzles");
    };
    await follow("Today's puzzles");
    await player.press("The day before");
    await playAndReturn("Play for fun", "1 shot");
    await player.press("Continue");
    await player.sees("1 shot so far");
    await player.page.goBack();
    await player.sees("For fun: under way.");

    await player.press("Today");
    await playAndReturn("Play", "1 shot");
    await player.goHome();
    await player.press(player.button(/^Delete/).first());
    await player.sees("It is the try that counts, and you get no other");
    await player.confirm("Delete");
    await player.sees("1 to go");
    await follow("Today's puzzles");
    await player.sees("Your first try is gone.");
    await playAndReturn("Play for fun", "1 shot");
    await playAndReturn("Continue", "2 shots");
  });

  it("looks back at the day that it shows after midnight, and leads on to the new one", async () => {
    const player = await visit();
    await player.page.clock.install();
    await player.press(player.page.getByRole("link", { name: "Today's puzzles" }));
    await player.press(player.button("Play").first());
    await player.command("resign");
    await player.sees("You gave up");
    await player.page.goBack();
    await player.sees("0 shots, given up.");
    await player.page.clock.fastForward(DAY_MS);
    await player.sees("An earlier day");
    expect(await player.button("Today").isEnabled()).toBe(true);
    await player.press("Look back");
    await player.sees("You gave up");
  });

  it("has a restored streak on the first screen at once, and opens the high scores at the game that was played", async () => {
    let now = Date.now() - 2 * DAY_MS;
    const host = new LocalHost(testReferee(new MemoryStore(), { now: () => now }));
    for (const _ of ["yesterday", "today"]) {
      now += DAY_MS;
      await fightOut(host, await host.create({ game: "battleship", daily: localDay(now) }));
    }
    const player = await newcomer();
    await player.sees("Two a day");
    await player.press("Settings");
    await player.upload("Restore", "backup.json", JSON.stringify(await host.backup()));
    await player.sees("1 to go, 2 days in a row");
    await player.keys("Escape");
    await player.press("Play MyScrabble");
    await player.goHome();
    await player.press("High scores");
    await player.sees("Fill a board against the computer");
  });

  it("reads the terminal's backup, refuses a newer one, and writes one that a host outside the browser takes", async () => {
    const backup = await readFile(TERMINAL_BACKUP, "utf8");
    const player = await newcomer();
    await player.press("Settings");
    await player.upload("Restore", "new.json", backup.replace('"format":1', '"format":99'));
    await player.sees('"new.json" was saved by a newer Gridplay.');
    await player.upload("Restore", "terminal.json", backup);
    await player.sees(/^Added 8 games, 1 pattern, 1 high score, your progress and what nemesis has learned/);

    const restored = await new LocalHost(testReferee(new MemoryStore())).restore(
      await readBackup(Buffer.from(await backUp(player)), "page"),
    );
    expect(restored).toMatchObject({ games: 8, patterns: 1, highScores: 1, skipped: 0 });

    await player.keys("Escape");
    await player.press(player.page.getByRole("link", { name: /^Battleship puzzle/ }));
    await player.sees("Sunk in 84 shots, 38 over par.");
    await player.press("Try again");
    await player.sweep(1);
    await player.sees("1 shot so far. Par is 46.");
  });

  it("carries games and tokens to another browser, once, and refuses a damaged backup", async () => {
    const old = await onPhone(server().url);
    await old.press(old.button("Play a friend").first());
    await old.press("Invite a friend");
    await old.goHome();
    await old.press("Practice");
    await old.command("a1");
    await old.choose("Settings");
    const backup = (await backUp(old)).replace('"servers":{', '"servers":{"http://club:4747":"secret",');

    const fresh = await atDesk(server().url);
    await fresh.press("Settings");
    await fresh.upload("Restore", "cut.json", backup.slice(0, -40));
    await fresh.page.getByRole("alert").getByText('"cut.json"').waitFor();
    await fresh.upload("Restore", "backup.json", backup);
    await fresh.sees(/Added \d+ games? and your tokens for 2 servers.*unranked/);
    await expect.poll(() => fresh.text(".games")).toMatch(/Practice.*1 shot.*Online/s);
    await fresh.upload("Restore", "backup.json", backup);
    await fresh.sees("All of this backup is here already.");
    expect(JSON.parse(await backUp(fresh)).servers).toEqual(JSON.parse(backup).servers);
  });
});
