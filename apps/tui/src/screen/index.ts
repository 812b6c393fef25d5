import type { Console } from "../console.ts";
import type { Lobby, Opening } from "../lobby.ts";
import { GameScene } from "./game/scene.ts";
import { Menu } from "./menu.ts";
import { ReviewScene } from "./review.ts";
import { Stage } from "./stage.ts";

/** Milliseconds between two of the opponent's shots. */
const PACE = 650;

/** Takes over the terminal until the player leaves, and then puts it back as it was. */
export async function playOnScreen(
  console: Console,
  lobby: Lobby,
  opening: Opening,
  pace = PACE,
): Promise<void> {
  const stage = new Stage(console, pace);
  try {
    const menu = new Menu(stage, lobby);
    if (opening.kind === "menu") await menu.load();
    stage.open(opening.kind === "review" ? new ReviewScene(stage, opening.review) : menu);
    if (opening.kind === "game") stage.open(new GameScene(stage, opening.sitting, lobby.notices));
    await stage.finished;
  } finally {
    stage.quit();
  }
}
