import type { OpenGame } from "../../lobby.ts";
import { describeError } from "../../messages.ts";
import type { App } from "../app.ts";
import { tell } from "../popup.ts";
import { GameScreen } from "./game-screen.ts";

/** Opens a game once it has come. What is typed meanwhile waits, and goes to the game. */
export function openGame(app: App, find: () => Promise<OpenGame>, firstLine?: string): Promise<void> {
  return app.hold(async () => {
    try {
      const screen = new GameScreen(app, await find());
      app.open(screen);
      if (firstLine !== undefined) screen.run(firstLine);
    } catch (error) {
      tell(app, "The game cannot be opened", describeError(error));
    }
  });
}
