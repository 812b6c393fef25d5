import { Glossary, meaningsOf } from "@gridplay/session";
import type { Console } from "../console.ts";
import type { Lobby, Opening } from "../lobby.ts";
import { App } from "./app.ts";
import { GameScreen } from "./game/game-screen.ts";
import { Menu } from "./menu.ts";
import { ReviewScreen } from "./review.ts";

/** Milliseconds between two of the opponent's shots. */
const PACE = 650;

/** Takes over the terminal until the player leaves, and then puts it back as it was. */
export async function playOnScreen(
  console: Console,
  lobby: Lobby,
  opening: Opening,
  pace = PACE,
): Promise<void> {
  const app = new App(console, pace);
  try {
    const menu = new Menu(app, lobby);
    if (opening.kind === "menu") await menu.load();
    const glossary = new Glossary(meaningsOf(lobby.home.host), () => app.refresh());
    app.open(opening.kind === "review" ? new ReviewScreen(app, opening.review, glossary) : menu);
    if (opening.kind === "game") app.open(new GameScreen(app, opening.sitting, { notices: lobby.notices }));
    await app.finished;
  } finally {
    app.quit();
  }
}
