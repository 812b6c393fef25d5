import { LEARNED_TITLE } from "@gridplay/commands";
import { screensOf } from "../games.ts";
import { showSettings } from "../home/settings.ts";
import type { Action } from "../ui/controls.ts";
import { askFirst, showActions } from "../ui/dialog.ts";
import type { OpenGame } from "./open-game.ts";
import { showOptionsFrom } from "./options.ts";
import type { PlayProps } from "./screens.ts";

const CALLING_OFF = { label: "Call off", consequence: "The game ends before it has begun, and nobody wins." };

const FORFEIT = { label: "Give up", consequence: "The game ends, and counts as a loss in the tournament." };

const GIVING_UP_PUZZLE = {
  label: "Give up",
  consequence: "The puzzle ends here and its answer is shown. It does not count for your streak.",
};

const links = (): Promise<typeof import("../friends/links.ts")> => import("../friends/links.ts");

async function actionsOf({ session, hostName, tournament }: OpenGame, props: PlayProps): Promise<Action[]> {
  const { view } = session;
  const popups = await screensOf(view.game).popups();
  const handOver = async (): Promise<void> =>
    (await links()).showHandover(session.host, await session.handOver());
  const inPlay = view.puzzle ? GIVING_UP_PUZZLE : popups.givingUp(view);
  const { label, consequence } = view.inTournament
    ? FORFEIT
    : view.phase === "playing"
      ? inPlay
      : CALLING_OFF;
  const giveUp = (): void => askFirst("End this game?", consequence, { label, run: () => session.giveUp() });
  const { settings } = view;
  const actions: (Action | false)[] = [
    !tournament && { label: "New game", icon: "plus", run: () => showOptionsFrom(view) },
    ...(popups.menu?.(props) ?? []),
    settings.opponent === "nemesis" && {
      label: LEARNED_TITLE,
      icon: "target",
      run: async () => (await import("../battleship/learned.ts")).showLearned(session, settings.letters),
    },
    hostName === "server" && {
      label: "Let others watch",
      icon: "eye",
      run: async () => (await links()).showWatchLink(session),
    },
    ...(tournament?.menu ?? [
      hostName === "server" && { label: "Move to another device", icon: "device", run: handOver },
    ]),
    { label: "Settings", icon: "settings", run: showSettings },
    view.phase !== "ended" && { label, icon: "flag", run: giveUp },
  ];
  return actions.filter((action) => action !== false);
}

/** The menu of a game. */
export async function showMenu(open: OpenGame, props: PlayProps): Promise<void> {
  showActions("Menu", await actionsOf(open, props));
}
