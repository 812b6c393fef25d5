import "./app.ts";
import "./load-errors.ts";
import { applyTheme } from "./preferences.ts";
import { ignoreRepeats } from "./ui/repeats.ts";

applyTheme();
addEventListener("storage", applyTheme);
ignoreRepeats();

addEventListener("load", () => {
  // Plain HTTP and some private windows have no service worker. The page then works, only not offline.
  if (import.meta.env.PROD) navigator.serviceWorker?.register("sw.js").catch(() => {});
});
