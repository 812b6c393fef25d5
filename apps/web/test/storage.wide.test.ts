import { expect, it } from "vitest";
import { servePage } from "./browser.ts";
import { fixture } from "./browser-store.ts";
import { DESK } from "./player.ts";
import { describePage, LAST_SQUARES } from "./suite.ts";

const ENEMY = "Enemy waters";

describePage(
  "What the page keeps across versions, failures and time offline",
  ({ visit, visitWith, url }) => {
    it.each([
      [1, "your last game"],
      [2, "your last 2 games"],
    ])(
      "adds to what nemesis has learned in a store of version %i, and forgets it",
      async (version, source) => {
        const player = await visitWith(fixture(version));
        await player.start("Battleship", ["Nemesis", "6"]);
        await player.command("quickStart", "resign");
        await player.sees(/It expects \d+% of your next fleet on the rim/);
        await player.page.reload();
        await player.press("What nemesis has learned");
        await player.sees(new RegExp(source));
        await player.press("Forget");
        await player.press("Forget me");
        await player.page.locator("gp-learned p").waitFor({ state: "detached" });
        await player.command("memory");
        await player.sees(/knows nothing of you/);
      },
    );

    it.each(["the menu", "the command"])(
      "takes the heat map off the result after forget from %s",
      async (way) => {
        const player = await visit();
        await player.start("Battleship", ["Nemesis", "6"]);
        await player.command("quickStart", "resign");
        await player.page.locator("gp-learned .heat-map").waitFor();
        if (way === "the command") await player.command("forget");
        else {
          await player.choose("What nemesis has learned");
          await player.press("Forget");
          await player.press("Forget me");
        }
        await expect.poll(() => player.page.locator(".heat-map").count()).toBe(0);
      },
    );

    it.each([1, 2, 3, 4])("opens the whole of a store of version %i", async (version) => {
      const player = await visitWith(fixture(version));
      const open = (status) => player.press(player.page.getByRole("link", { name: status }));
      await open("Won, 10 shots");
      await player.sees("You fired 10 shots, with 10 hits (100%).");
      expect(await player.command("pattern i/list")).toContain("Corner");
      expect(await player.command("listTags")).toContain("flagship");
      await player.choose("High scores");
      await player.page.getByRole("cell", { name: "100.0%" }).waitFor();

      await player.page.goBack();
      await open(/classic 8x8, random map.*3 shots/);
      await player.sweep(1);
      expect(await player.cell(ENEMY, /miss|hit/).count()).toBe(4);
      await player.page.goBack();
      await open("Ann won, 6 to 0");
      await player.sees("Ann wins, 6 to 0!");
      await player.page.goBack();
      await open("9 to 0");
      await player.command("b 41");
      await player.sees("李 plays B on 41: BOAT (left) for 6 points!");
      await player.choose("Settings");
      await player.sees('Took 3 words from "harbour.txt"');

      await player.page.goto(`${url()}#/progress`);
      await player.page.getByRole("row", { name: "Easy 1 won, 0 lost" }).waitFor();
      if (version < 3) return;
      await player.page.goto(url());
      await open("Battleship puzzle");
      await player.sees("2 shots so far.");
    });

    it("says which game is damaged or from a newer version, and opens the others", async () => {
      const dump = fixture(1);
      dump.stores.entries.rows[1][1] = "scribble";
      dump.stores.games.rows[1][1].format = 99;
      const player = await visitWith(dump);
      await player.sees(/damaged/);
      await player.sees(/saved by a newer Gridplay/);
      expect(await player.page.locator(".games a").count()).toBe(2);
    });

    it("goes on unranked from before a shot that could not be saved", async () => {
      const player = await visit();
      await player.press("Practice");
      await player.command("a1");
      await player.sees("You fire at A1");
      // Chromium takes half a minute to notice a quota that has shrunk.
      for (const worker of player.page.workers())
        await worker.evaluate(() => {
          IDBObjectStore.prototype.put = () => Promise.reject(new Error("no room"));
        });
      await player.command("a2");
      await player.sees(/This game cannot be saved.*no room/);
      await player.page.reload();
      await player.sees("It goes on from before them, so it is unranked.");
    });

    it("asks to be kept, says so when its data is cleared, and saves again", async () => {
      const player = await visit();
      const asked = await player.page.evaluateHandle(() => {
        const calls = [];
        const { persist } = StorageManager.prototype;
        StorageManager.prototype.persist = function () {
          calls.push("persist");
          return persist.call(this);
        };
        return calls;
      });
      await player.press("Practice");
      await player.command("a1");
      expect(await asked.jsonValue()).toEqual(["persist"]);
      const devTools = await player.page.context().newCDPSession(player.page);
      await devTools.send("Storage.clearDataForOrigin", {
        origin: new URL(url()).origin,
        storageTypes: "all",
      });
      await player.sees("data for Gridplay has been cleared");
      expect(await player.text("#toast")).toBe("");
      await player.goHome();
      await player.press("Practice");
      await player.command("b2");
      await player.page.reload();
      await player.sees("You fire at B2");
    });

    it("has both games, meanings, a puzzle and the help offline, after one visit", async () => {
      const site = await servePage();
      const player = await visit({ ...DESK, serviceWorkers: "allow" }, site.url);
      await player.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
      await site.close();
      await player.page.context().setOffline(true);
      await player.page.goto(`${site.url}?x=1`);
      await player.start("MyScrabble", ["Easy", "Any letter"], { position: LAST_SQUARES });
      await player.command("b 41");
      await player.button(/B on 41.*BOAT noun a small vessel/).waitFor();
      expect(await player.type("define geese")).toMatch(/^GEESE \(noun, from GOOSE\)/);
      await player.goHome();
      await player.press(player.page.getByRole("link", { name: "Today's puzzles" }));
      await player.press(player.button("Play").last());
      await player.sees(/Par is \d+/);
      await player.page.goto(site.url);
      await player.start("Battleship", ["6", "Open"]);
      await player.press("Quick start");
      while (!(await player.isOver())) await player.press(player.cell(ENEMY, /, ship,/).first());
      await player.press("Help");
      const opening = player.page.waitForEvent("popup");
      await player.press(player.page.getByRole("link", { name: "notices of the word lists" }));
      expect(await (await opening).innerText("body")).toContain("Kevin Atkinson");
    });

    it("fills the options in with what the first version remembered", async () => {
      const player = await visit();
      await player.page.evaluate(() => {
        localStorage.setItem("gridplay:New MyScrabble game:second", "Bo");
        localStorage.setItem("gridplay:name", "Ann");
        localStorage.setItem("gridplay:New Battleship game:size", "7");
      });
      await player.start("MyScrabble", ["Hotseat"]);
      await player.sees("Ann and Bo");
      await player.goHome();
      await player.start("Battleship", []);
      await player.sees("standard 7x7");
    });
  },
);
