import "./app.ts";
import { applyTheme } from "./preferences.ts";
import { ignoreRepeats } from "./ui/repeats.ts";

applyTheme();
ignoreRepeats();

// The browser's own message names a script, and does not say what to do.
addEventListener("vite:preloadError", ({ payload }) => {
  payload.message = "Part of the page could not be loaded. Check your connection, and reload the page.";
});

addEventListener("load", () => {
  // Plain HTTP and some private windows have no service worker. The page then works, only not offline.
  if (import.meta.env.PROD) navigator.serviceWorker?.register("sw.js").catch(() => {});
});
