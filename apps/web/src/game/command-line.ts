import { CommandLine, type Presenter, present } from "@gridplay/client";
import { isPlay } from "@gridplay/core";
import { showLearned } from "../battleship/learned.ts";
import { showLink } from "../friends/links.ts";
import { HOME, navigate } from "../routes.ts";
import { downloadRecord } from "../ui/export.ts";
import { announce } from "../ui/messages.ts";
import { openReview } from "./buttons.ts";
import type { OpenGame } from "./game-ui.ts";
import { showHelp, showHighScores, showShare, showStats } from "./reports.ts";

function presenterOf({ session, ui, coach }: OpenGame, text: string): Presenter {
  const { view } = session;
  return {
    help: () => showHelp(view.game, view),
    stats: ({ stats }) => showStats(stats, view),
    highscores: ({ by }) => showHighScores(view, by),
    memory: ({ letters }) => showLearned(session, letters),
    hint: () => announce(text),
    coach: ({ isOn }) => coach.turn(isOn),
    review: () => openReview(session),
    export: ({ record, file }) => downloadRecord(record, file),
    link: ({ link }) => showLink(link),
    progress: () => navigate({ screen: "progress" }),
    par: () => ui.showParLine?.(view),
    share: () => showShare(view),
    exit: () => navigate(HOME),
  };
}

/** A command line that shows its replies in the page's own way. */
export class PageCommandLine extends CommandLine {
  /** Runs a line, and gives the text that is left for the command box. */
  async run(line: string, open: OpenGame): Promise<string> {
    const reply = await this.submit(line);
    const { show, text, events } = reply;
    if (await present(reply, open.session, presenterOf(open, text)))
      return show?.kind === "coach" ? text : "";
    // The boards show a play, and the result an end.
    return events.some((event) => isPlay(event) || event.type === "ended") ? "" : text;
  }
}
