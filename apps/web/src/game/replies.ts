import type { Reply, Show } from "@gridplay/commands";
import { isPlay } from "@gridplay/core";
import { showHandover, showWatchLink } from "../friends/links.ts";
import { showHelp, showHighScores, showStats } from "../popups.ts";
import { HOME, navigate } from "../routes.ts";
import { announce } from "../ui/messages.ts";
import { download } from "./export.ts";
import { type OpenGame, openReview } from "./open-game.ts";

export { CommandLine } from "@gridplay/client";

function display(show: Show, text: string, open: OpenGame): unknown {
  const { view } = open.session;
  switch (show.kind) {
    case "help":
      return showHelp(view.game);
    case "stats":
      return showStats(show.stats);
    case "highscores":
      return showHighScores(view, show.by);
    case "memory":
      return import("../battleship/learned.ts").then(({ showLearned }) =>
        showLearned(open.session, show.letters),
      );
    case "hint":
      return announce(text);
    case "review":
      return openReview(open);
    case "export":
      return download(show.record, show.file);
    case "handover":
      return showHandover(open.session.host, show.code);
    case "watch":
      return showWatchLink(open.session);
    case "progress":
      return navigate({ screen: "progress" });
    case "par":
      return import("../myscrabble/par-line.ts").then(({ showParLine }) => showParLine(show.steps));
    case "share":
      return import("../daily/puzzle-end.ts").then(({ showShare }) => showShare(view));
    case "exit":
      return navigate(HOME);
  }
}

/** Shows a reply in the page's own way, and gives the text that is left for the command box. */
export async function showReply({ show, text, events }: Reply, open: OpenGame): Promise<string> {
  if (show === undefined) return events.some((event) => isPlay(event) || event.type === "ended") ? "" : text;
  if (show.kind === "help" && show.topic !== undefined) return text;
  await display(show, text, open);
  return "";
}
