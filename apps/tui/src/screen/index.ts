import type { Console } from "../console.ts";
import type { Opening } from "../destinations.ts";
import type { Places } from "../places.ts";
import { App } from "../widgets/app.ts";
import { Menu, screenOf } from "./menu.ts";
import { ReviewScreen } from "./review.ts";

/** Milliseconds between two of the opponent's shots. */
const PACE = 650;

async function open(app: App, places: Places, opening: Opening): Promise<void> {
  if (opening.kind === "review") return app.open(new ReviewScreen(app, opening.review, places.home.host));
  const menu = new Menu(app, places);
  if (opening.kind !== "menu" && opening.kind !== "progress") {
    app.open(menu);
    return app.open(screenOf(app, places, opening, places.notices));
  }
  await menu.load();
  app.open(menu);
  const entry = opening.kind === "menu" ? opening.entry : opening.kind;
  if (entry !== undefined) menu.choose(entry);
}

/** Takes over the terminal until the player leaves, and then puts it back as it was. */
export async function playOnScreen(
  console: Console,
  places: Places,
  opening: Opening,
  pace = PACE,
): Promise<void> {
  const app = new App(console, pace, places.preferences);
  try {
    await open(app, places, opening);
    await app.finished;
  } finally {
    app.quit();
  }
}
