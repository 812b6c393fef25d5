import { expect, it } from "vitest";
import { restoreStore } from "./browser-store.ts";
import { DESK } from "./player.ts";
import { describePage, LAST_SQUARES } from "./suite.ts";

const ENEMY = "Enemy waters";

describePage("What the page keeps", ({ visit, newcomer, url }) => {
  it("keeps two tabs and the Back button right, and tells one tab when the other deletes the game", async () => {
    const first = await newcomer();
    await first.start("Battleship", ["Classic"]);
    await first.press("Quick start");
    const second = await first.openTab();
    await second.sweep(1);
    await first.cell(ENEMY, /^a1, (miss|hit)/).waitFor();
    await first.settled();
    await first.sweep(1);
    await expect.poll(() => second.text(".log")).toBe(await first.text(".log"));

    await first.page.goBack();
    await first.sees("2 shots");
    await first.page.goForward();
    expect(await first.labels(ENEMY)).toEqual(await second.labels(ENEMY));
    await first.goHome();
    await first.press(first.button(/^Delete Battleship/));
    await first.press("Delete");
    await second.sees("This game is no longer here");
  });

  it("plays on, and says that it cannot save, where the database cannot be opened", async () => {
    const player = await visit(DESK, `${url()}NOTICE.txt`);
    await restoreStore(player.page, { version: 99, stores: {} });
    await player.page.goto(url());
    await player.page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Denied", "SecurityError");
      };
    });
    await player.start("MyScrabble", ["Hotseat"], { "First player": "Ann", position: LAST_SQUARES });
    await player.sees("This game cannot be saved");
    await player.command("b 41", "quit");
    await player.sees("Ann wins, 6 to 0!");
  });

  it("plays on when the quota is full, and saves all of it once there is room", async () => {
    const player = await visit(DESK, `${url()}NOTICE.txt`);
    const devTools = await player.page.context().newCDPSession(player.page);
    const setQuota = (quotaSize) =>
      devTools.send("Storage.overrideQuotaForOrigin", { origin: new URL(url()).origin, quotaSize });
    await setQuota(1);
    await player.page.goto(url());
    await player.press("Practice");
    await player.command("a1");
    await player.sees(/This game cannot be saved.*this browser's storage is full/);
    await setQuota(undefined);
    await player.command("a2");
    await player.page.reload();
    await player.sees("You fire at A2");
    expect(await player.cell(ENEMY, /miss|hit/).count()).toBe(2);
  });

  it("has every icon that its manifest names", async () => {
    const { icons } = await (await fetch(`${url()}manifest.webmanifest`)).json();
    const types = icons.map(async ({ src }) => (await fetch(url() + src)).headers.get("content-type"));
    expect(await Promise.all(types)).toEqual(["image/svg+xml", "image/png"]);
  });

  it("says what to do when a part that loads late is out of reach", async () => {
    const player = await visit();
    await player.button("How to play").waitFor();
    await player.page.context().setOffline(true);
    await player.press("How to play");
    await player.sees("Part of the page could not be loaded. Check your connection");
  });

  it("says what to do when the engine is out of reach", async () => {
    const player = await visit(undefined, `${url()}NOTICE.txt`);
    await player.page.context().route(/\/engine-[\w-]+\.js$/, (route) => route.abort());
    await player.page.goto(url());
    await player.press("Practice");
    await player.sees("The game could not be loaded. Check your connection");
  });

  it("keeps the theme and the sound, which is off at first", async () => {
    const player = await newcomer();
    const paper = () => player.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await paper();
    await player.press("Settings");
    expect(await player.page.getByLabel("Off").isChecked()).toBe(true);
    await player.page.getByLabel("Dark").check();
    await player.page.getByLabel("On", { exact: true }).check();
    await player.page.reload();
    expect(await paper()).not.toBe(light);
    const sounds = await player.page.evaluateHandle(() => {
      const started = [];
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function () {
        started.push(start.call(this));
      };
      return started;
    });
    await player.press("Practice");
    await player.command("a1");
    await expect.poll(() => sounds.evaluate((started) => started.length)).toBe(1);
  });
});
