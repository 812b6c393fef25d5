import { LEARNED_TITLE } from "@gridplay/commands";
import { showLearned } from "../battleship/learned.ts";
import { showOptionsFrom } from "../home/new-game.ts";
import { showSettings } from "../home/settings.ts";
import type { Buttons } from "../ui/controls.ts";
import { offer, showActions } from "../ui/dialog.ts";
import { announce } from "../ui/messages.ts";
import type { PlayProps } from "./game-ui.ts";
import type { OpenGame } from "./open-game.ts";

function showMenu({ session, actions, ui, tournament, showLink }: OpenGame, props: PlayProps): void {
  const { view } = session;
  const { settings } = view;
  showActions("Menu", [
    !tournament && { label: "New game", icon: "plus", run: () => showOptionsFrom(view) },
    ...(ui.menu?.(props) ?? []),
    {
      label: "High scores",
      icon: "trophy",
      run: async () => (await import("./reports.ts")).showHighScores(view),
    },
    settings.opponent === "nemesis" && {
      label: LEARNED_TITLE,
      icon: "target",
      run: () => showLearned(session, settings.letters),
    },
    offer(actions.watch, { icon: "eye", onDone: showLink }),
    offer(actions.handover, { icon: "device", onDone: showLink }),
    ...(tournament?.menu ?? []),
    { label: "Settings", icon: "settings", run: showSettings },
    offer(actions.giveUp, { icon: "flag" }),
  ]);
}

/** The buttons at the top of a game. The last opens its menu. */
export function toolsOf(open: OpenGame, props: PlayProps): Buttons {
  const { session, actions } = open;
  const { host, game, view } = session;
  const hint = async (): Promise<void> =>
    session.hint ? session.hideHint() : announce((await session.showHint()).text);
  const stats = async (): Promise<void> =>
    (await import("./reports.ts")).showStats(await host.stats(game.id));
  return [
    actions.hasHints && { label: "Hint", icon: "hint", run: hint },
    { label: "Stats", icon: "stats", run: stats },
    { label: "Help", icon: "help", run: async () => (await import("./reports.ts")).showHelp(view.game) },
    { label: "Menu", icon: "menu", run: () => showMenu(open, props) },
  ];
}
