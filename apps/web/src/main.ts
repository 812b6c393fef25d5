import "./app.ts";
import "./load-errors.ts";
import { applyTheme } from "./preferences.ts";
import { installServiceWorker } from "./service-worker.ts";
import { ignoreRepeats } from "./ui/repeats.ts";

applyTheme();
addEventListener("storage", applyTheme);
ignoreRepeats();
if (import.meta.env.PROD) installServiceWorker();
