import { cp, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sirv from "sirv";
import { expect, it, onTestFinished } from "vitest";
import { PAGE_FOLDER, servePage } from "./browser.ts";
import { DESK } from "./player.ts";
import { describePage } from "./suite.ts";

async function scriptsIn(folder: string): Promise<string[]> {
  const assets = await readdir(join(folder, "assets"));
  return assets.filter((name) => name.endsWith(".js")).map((name) => `assets/${name}`);
}

/** Turns a copy of the built page into its next version: every script has a new name, and the tagline is new. */
async function publishNextVersion(folder: string): Promise<void> {
  const renamed = (text: string): string => text.replaceAll(/(-[\w-]{8})\.js/g, "$1.next.js");
  for (const file of ["index.html", "sw.js", ...(await scriptsIn(folder))]) {
    const text = renamed(await readFile(join(folder, file), "utf8"))
      .replace("Two games of squares", "The next version")
      .replace('"index.html",revision:"', "$&next");
    await rm(join(folder, file));
    await writeFile(join(folder, renamed(file)), text);
  }
}

describePage("An installed page", ({ visit }) => {
  it("updates itself: the first screen at once, and a game in progress only when it is left", async () => {
    const folder = await mkdtemp(join(tmpdir(), "gridplay-update-"));
    await cp(PAGE_FOLDER, folder, { recursive: true });
    const site = await servePage(sirv(folder, { dev: true }));
    onTestFinished(() => site.close().then(() => rm(folder, { recursive: true })));
    const playing = await visit({ ...DESK, serviceWorkers: "allow" }, site.url);
    await playing.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await playing.press("Practice");
    await playing.press(playing.cell("Enemy waters", "C3"));

    await publishNextVersion(folder);
    const opened = await playing.openTab(site.url);
    // A browser looks for itself, some seconds after a page has loaded.
    await playing.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    await opened.sees("The next version");

    // The web host no longer has the scripts that this tab has yet to load.
    const statusOf = (path: string) => fetch(path).then(({ status }) => status);
    for (const script of await scriptsIn(PAGE_FOLDER))
      expect(await playing.page.evaluate(statusOf, script), script).toBe(200);
    await playing.askForHint();
    await playing.page.getByRole("link", { name: "Gridplay: all games" }).click();
    await playing.sees("The next version");
    await expect.poll(() => playing.text(".games")).toMatch(/Practice\s+1 shot/);
  });
});
