import type { Console } from "../console.ts";
import type { Lobby } from "../lobby.ts";
import type { Opening } from "../opening.ts";
import { App } from "../widgets/app.ts";
import { loadScreen, newGlossary } from "./destination.ts";
import { Menu } from "./menu.ts";
import { ReviewScreen } from "./review.ts";

/** Milliseconds between two of the opponent's shots. */
const PACE = 650;

async function open(app: App, lobby: Lobby, opening: Opening): Promise<void> {
  if (opening.kind === "review")
    return app.open(new ReviewScreen(app, opening.review, newGlossary(app, lobby)));
  const menu = new Menu(app, lobby);
  if (opening.kind === "menu" || opening.kind === "progress") {
    await menu.load();
    app.open(menu);
    // The first picture does not wait for it.
    setImmediate(() => menu.loadPuzzles());
    const entry = opening.kind === "menu" ? opening.entry : opening.kind;
    if (entry !== undefined) menu.choose(entry);
    return;
  }
  const newScreen = await loadScreen(app, lobby, opening, lobby.notices);
  app.open(menu);
  if (app.top === menu) app.open(newScreen());
}

/** Takes over the terminal until the player leaves, and then puts it back as it was. */
export async function playOnScreen(
  console: Console,
  lobby: Lobby,
  opening: Opening,
  pace = PACE,
): Promise<void> {
  const app = new App(console, pace);
  try {
    await open(app, lobby, opening);
    await app.finished;
  } finally {
    app.quit();
  }
}
