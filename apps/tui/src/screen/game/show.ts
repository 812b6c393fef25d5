import type { GameSession, Glossary } from "@gridplay/client";
import { describeRematch, drawLearned, LEARNED_TITLE, type Line, type Show } from "@gridplay/commands";
import { exportGame } from "../../export.ts";
import { sharedLinkOf } from "../../links.ts";
import { ParScreen } from "../../myscrabble/par-screen.ts";
import type { App } from "../../widgets/app.ts";
import { Popup } from "../../widgets/popup.ts";
import { LinkScreen } from "../link.ts";
import { showHelp, showHighScores, showProgress, showStats } from "../reference.ts";
import { ReviewScreen } from "../review.ts";
import { ShareScreen } from "../share.ts";
import type { Log } from "./log.ts";

/** The game in which a command was typed. */
export interface ShowContext {
  readonly app: App;
  readonly session: GameSession;
  readonly server: string | undefined;
  readonly glossary: Glossary;
  readonly log: Log;
}

/** Opens or does what a command's reply asks for. A hint is left to the board. */
export async function present(show: Exclude<Show, { kind: "hint" }>, context: ShowContext): Promise<void> {
  const { app, session, server, glossary, log } = context;
  const { host, game, view } = session;
  switch (show.kind) {
    case "help":
      return showHelp(app, view.game, show.topic);
    case "stats":
      return showStats(app, show.stats);
    case "memory": {
      const body = (width: number): Line[] => drawLearned(show.learned, show, app.glyphs, width);
      return app.open(new Popup(app, { title: LEARNED_TITLE, body }));
    }
    case "highscores":
      return showHighScores(app, host, show.by, view);
    case "review": {
      const news = (): string | undefined => describeRematch(session.view);
      return app.open(
        new ReviewScreen(app, (onProgress) => host.review(game.id, onProgress), glossary, news),
      );
    }
    case "progress":
      return showProgress(app, show.progress);
    case "par":
      return app.open(new ParScreen(app, show.steps, glossary));
    case "share":
      return app.open(new ShareScreen(app, view));
    case "export":
      return log.add(await exportGame(show), "good");
    case "handover":
    case "watch":
      return app.open(new LinkScreen(app, sharedLinkOf(show.kind, server, show.code)));
    case "exit":
      return app.quit();
  }
}
