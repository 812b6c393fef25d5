import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Browser, chromium } from "playwright-core";
import sirv from "sirv";

/** The shell has no windows to draw, and is the quickest. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "chrome",
  "chrome.exe",
];
const FOLDER = "/some/where/gridplay/";

/** A second list of features replaces Playwright's own, so what matters of that is repeated. */
const UNWANTED_FEATURES = [
  // The address bar's pop-ups are web pages, which every window would load though nobody sees them.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess",
  "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
  "AvoidUnnecessaryBeforeUnloadCheckSync,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,PaintHolding",
];

/** The built page. */
export const PAGE_FOLDER: string = fileURLToPath(new URL("../dist", import.meta.url));

/** The Chromium that `CHROMIUM_PATH` names, or else the first on the PATH; undefined if there is none. */
export function findChromium(): string | undefined {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return (CHROMIUM_PATH ? [CHROMIUM_PATH] : onPath).find((path) => existsSync(path));
}

/** Starts a headless Chromium. */
export function launchChromium(args: readonly string[] = []): Promise<Browser> {
  const executablePath = findChromium();
  if (executablePath === undefined)
    throw new Error("Chromium was not found. Install it, or set CHROMIUM_PATH.");
  return chromium.launch({
    executablePath,
    args: ["--disable-gpu", `--disable-features=${UNWANTED_FEATURES.join()}`, ...args],
  });
}

/** A web host that is running. */
export interface Site {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves the built page as any static web host would, from a folder that is not the root. */
export async function servePage(files = sirv(PAGE_FOLDER)): Promise<Site> {
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(FOLDER)) return void response.writeHead(404).end();
    request.url = request.url.slice(FOLDER.length - 1);
    files(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
