import { showScreens } from "./app.ts";
import { applyTheme } from "./preferences.ts";

/** A phone also counts quick taps on neighbouring cells as a double tap. */
const SAME_SPOT_PIXELS = 20;

/** Makes a double click, or Enter held down, one action, except inside an element marked `data-repeats`. */
function ignoreRepeats(): void {
  const swallow = (event: Event): void => {
    if (event.target instanceof Element && event.target.closest("[data-repeats]")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  let last = { x: 0, y: 0 };
  const onClick = (click: MouseEvent): void => {
    if (click.detail > 1 && Math.hypot(click.x - last.x, click.y - last.y) < SAME_SPOT_PIXELS) swallow(click);
    last = click;
  };
  addEventListener("click", onClick, true);
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && swallow(event), true);
}

/** A game is not interrupted: the new version starts with the next screen, or now if only the first screen is up. */
function switchToNewVersion(): void {
  addEventListener("popstate", () => location.reload());
  if (document.querySelector("gp-home") && !document.querySelector("dialog")) location.reload();
}

/** Keeps the page for offline use, and up to date. Plain HTTP and some private windows have no service worker. */
function installServiceWorker(): void {
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  let isInstalled = Boolean(workers?.controller);
  workers?.addEventListener("controllerchange", () => {
    if (isInstalled) switchToNewVersion();
    isInstalled = true;
  });
  addEventListener("load", () => workers?.register("sw.js").catch(() => {}));
}

applyTheme();
addEventListener("storage", applyTheme);
ignoreRepeats();
showScreens(document.querySelector<HTMLElement>("gp-app") ?? document.body);
if (import.meta.env.PROD) installServiceWorker();
