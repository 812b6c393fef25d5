import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import puppeteer, { type LaunchOptions } from "puppeteer-core";
import { vi } from "vitest";
import { findChromium } from "./browser.ts";

const PATIENCE = { timeout: 120_000, interval: 100 };

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The little that every browser's driver can do. Playwright drives only its own builds of Firefox and WebKit. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  /** Runs a function in the page. */
  run<Arg, Value>(script: (arg: Arg) => Value, arg: Arg): Promise<Awaited<Value>>;
  click(x: number, y: number): Promise<unknown>;
  /** Key presses, in which a line break is Enter. */
  type(text: string): Promise<unknown>;
  /** A PNG, in base 64. */
  screenshot(): Promise<string>;
  close(): Promise<void>;
}

/** A browser, which may not be installed. */
export interface Engine {
  readonly isInstalled: boolean;
  open(size: Size): Promise<Tab>;
}

function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function throughPuppeteer(path: string | undefined, options: LaunchOptions): Engine {
  return {
    isInstalled: path !== undefined,
    async open(size) {
      const browser = await puppeteer.launch({
        ...options,
        executablePath: path ?? "",
        defaultViewport: size,
        timeout: PATIENCE.timeout,
      });
      const page = await browser.newPage();
      return {
        goto: (url) => page.goto(url, { timeout: PATIENCE.timeout }),
        run: (script, arg) => page.evaluate(`(${script})(${JSON.stringify(arg)})`) as never,
        click: (x, y) => page.mouse.click(x, y),
        type: (text) => page.keyboard.type(text),
        screenshot: () => page.screenshot({ encoding: "base64", captureBeyondViewport: false }),
        close: () => browser.close(),
      };
    },
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK has no headless mode, so it gets a display of its own. Its driver takes plain WebDriver requests. */
async function openWebKit(size: Size): Promise<Tab> {
  const port = await freePort();
  const home = await mkdtemp(join(tmpdir(), "gridplay-webkit-"));
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    // Without a graphics card, painting in software is far quicker than imitating one.
    env: { ...process.env, HOME: home, TMPDIR: home, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  const exited = once(driver, "exit");
  const close = async (): Promise<void> => {
    // The whole group: the display, the driver and the browser.
    if (driver.pid && driver.exitCode === null) process.kill(-driver.pid);
    await exited;
    await rm(home, { recursive: true, maxRetries: 5 });
  };
  const ask = async (path: string, body?: object) => {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  };

  try {
    await vi.waitFor(() => ask("/status"), PATIENCE);
    const session = `/session/${(await ask("/session", { capabilities: {} })).sessionId}`;
    const act = (type: string, actions: object[]) =>
      ask(`${session}/actions`, { actions: [{ type, id: type, actions }] });
    const tab: Tab = {
      goto: (url) => ask(`${session}/url`, { url }),
      run: (script, arg) =>
        ask(`${session}/execute/sync`, { script: `return (${script})(arguments[0])`, args: [arg] }),
      click: (x, y) =>
        act("pointer", [
          { type: "pointerMove", x, y, duration: 0 },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ]),
      type: (text) =>
        act(
          "key",
          [...text.replaceAll("\n", "\uE007")].flatMap((value) => [
            { type: "keyDown", value },
            { type: "keyUp", value },
          ]),
        ),
      screenshot: () => ask(`${session}/screenshot`),
      close,
    };
    const toolbar = await tab.run(() => outerHeight - innerHeight, null);
    await ask(`${session}/window/rect`, { width: size.width, height: size.height + toolbar });
    return tab;
  } catch (error) {
    await close();
    throw error;
  }
}

export const ENGINES: Record<"Chromium" | "Firefox" | "WebKit", Engine> = {
  Chromium: throughPuppeteer(findChromium(), { args: ["--no-sandbox", "--disable-gpu"] }),
  Firefox: throughPuppeteer(onPath("firefox-esr", "firefox"), {
    browser: "firefox",
    // As on a phone, and in the other two, a scroll bar takes no room.
    extraPrefsFirefox: { "ui.useOverlayScrollbars": 1 },
  }),
  WebKit: { isInstalled: Boolean(onPath("WebKitWebDriver") && onPath("xvfb-run")), open: openWebKit },
};
