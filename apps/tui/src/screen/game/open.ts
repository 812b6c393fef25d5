import type { OpenGame } from "../../lobby.ts";
import { describeError } from "../../messages.ts";
import type { App } from "../../widgets/app.ts";
import { tell } from "../../widgets/popup.ts";
import { GameScreen } from "./game-screen.ts";

/** Opens a game once it has come. What is typed meanwhile waits, and goes to the game. */
export function openGame(app: App, find: () => Promise<OpenGame>, firstLine?: string): Promise<void> {
  return app.waitFor(
    find,
    (game) => {
      const screen = new GameScreen(app, game);
      app.open(screen);
      if (firstLine !== undefined) screen.run(firstLine);
    },
    (error) => tell(app, "The game cannot be opened", describeError(error)),
  );
}
