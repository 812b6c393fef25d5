import { ignoreRepeats } from "./ui/controls.ts";
import "./app.ts";
import { applyTheme } from "./preferences.ts";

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
if (import.meta.env.PROD) installServiceWorker();
