import { Glossary, meaningsOf } from "@gridplay/client";
import type { Lobby } from "../lobby.ts";
import { describeError } from "../messages.ts";
import type { Destination } from "../opening.ts";
import type { App, Screen } from "../widgets/app.ts";
import { tell } from "../widgets/popup.ts";
import { DailyScreen } from "./daily.ts";
import { GameScreen } from "./game/game-screen.ts";

/** Meanings for a game that is not the user's own. */
export function newGlossary(app: App, lobby: Lobby): Glossary {
  return new Glossary(meaningsOf(lobby.home.host), () => app.refresh());
}

/** Loads the code of a destination's screen. The screen itself is made later, and only if it is still wanted. */
export async function loadScreen(
  app: App,
  lobby: Lobby,
  to: Destination,
  notices?: readonly string[],
): Promise<() => Screen> {
  switch (to.kind) {
    case "game":
      return () => new GameScreen(app, to, { notices });
    case "daily":
      return () => new DailyScreen(app, lobby, to.day);
    case "watch": {
      const { WatchScreen } = await import("./watch.ts");
      return () => new WatchScreen(app, to, newGlossary(app, lobby));
    }
    case "tournament": {
      const { TournamentScreen } = await import("./tournament/tournament-screen.ts");
      return () => new TournamentScreen(app, to, newGlossary(app, lobby));
    }
  }
}

/** Opens a destination once it has come. What is typed meanwhile waits, and goes there. */
export function goTo(app: App, lobby: Lobby, find: () => Promise<Destination>): Promise<void> {
  return app.waitFor(
    async () => loadScreen(app, lobby, await find()),
    (newScreen) => app.open(newScreen()),
    (error) => tell(app, "That cannot be opened", describeError(error)),
  );
}
