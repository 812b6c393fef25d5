import type { Coach, GameActions, GameSession, SharedLink } from "@gridplay/client";
import { costOfHelp, LEARNED_TITLE, ownPuzzleOf } from "@gridplay/commands";
import { type GameName, isCoached, type SpectatorView, type View } from "@gridplay/core";
import { showLearned } from "../battleship/learned.ts";
import { showOptionsFrom } from "../home/new-game.ts";
import { navigate } from "../routes.ts";
import { type ButtonSpec, type Buttons, toStandings } from "../ui/controls.ts";
import { askFirst, offer, showActions } from "../ui/dialog.ts";
import { announce, attempt } from "../ui/messages.ts";
import type { GameUi, PlayProps } from "./game-ui.ts";

/** The game on the screen, with all that its menu, its result and its command box need. */
export interface OpenGame {
  readonly session: GameSession;
  readonly actions: GameActions;
  readonly ui: GameUi;
  readonly coach: Coach;
}

/** The pop-ups of the guide, the statistics, the high scores and a puzzle's result, which a first game does not load. */
export const reports = (): Promise<typeof import("./reports.ts")> => import("./reports.ts");

/** The button for the settings, which a first game does not load either. */
export const SETTINGS: ButtonSpec = {
  label: "Settings",
  icon: "settings",
  run: async () => (await import("../home/settings.ts")).showSettings(),
};

/** The button for the player's guide, which opens at this game, and has the tiles of the one in view. */
export function helpButton(label: string, game?: GameName, view?: View | SpectatorView): ButtonSpec {
  return { label, icon: "help", run: async () => (await reports()).showHelp(game, view) };
}

/** The button for the high scores, with the table of the `present` game first. */
export function highScoresButton(present?: View): ButtonSpec {
  return { label: "High scores", icon: "trophy", run: async () => (await reports()).showHighScores(present) };
}

/** Goes to the review of a game that has ended. */
export function openReview({ server, game }: GameSession): void {
  navigate({ screen: "review", hostName: server ? "server" : "local", id: game.id });
}

/** Shows a link with its QR code, whose script a first game does not load. */
export async function showLink(link: SharedLink): Promise<void> {
  (await import("../friends/links.ts")).showLink(link);
}

/** Gives a hint or an undo. If it is the first to cost the game anything, the player is asked. */
export async function withConsent(
  view: View,
  question: string,
  label: string,
  help: () => Promise<unknown>,
): Promise<void> {
  const consequence = costOfHelp(view)?.sentence;
  if (consequence === undefined) await help();
  // The pop-up closes first, so that the board can take the focus.
  else askFirst({ question, consequence, label }, () => void attempt(help), "Play on");
}

/** The way from a tournament's game to the standings, where all else about the tournament is. */
export function standingsButton({ tournament }: GameActions): Buttons[number] {
  const run = (): void => navigate(toStandings(tournament ?? "").route);
  return tournament !== undefined && { label: "To the standings", icon: "trophy", run };
}

/** A player's whole place in a tournament moves, and not just their seat in this game. */
async function movePlace(session: GameSession, code: string): Promise<void> {
  const { tournaments } = await import("../server.ts");
  await showLink(session.linkTo("handover", await tournaments.handover(code)));
}

function showMenu({ session, actions, ui, coach }: OpenGame, props: PlayProps): void {
  const { view } = session;
  const { settings } = view;
  const own = ownPuzzleOf(view);
  const { tournament } = actions;
  showActions("Menu", [
    !view.inTournament && { label: "New game", icon: "plus", run: () => showOptionsFrom(view) },
    ...(ui.menu?.(props) ?? []),
    isCoached(view) && {
      label: `Turn the coach ${coach.isOn ? "off" : "on"}`,
      icon: "friend",
      run: () => coach.turn(!coach.isOn),
    },
    own && {
      label: "Pass this puzzle on",
      icon: "copy",
      run: () => showLink(session.linkTo("puzzle", own.code)),
    },
    highScoresButton(view),
    settings.opponent === "nemesis" && {
      label: LEARNED_TITLE,
      icon: "target",
      run: () => showLearned(session, settings.letters),
    },
    offer(actions.watch, { icon: "eye", onDone: showLink }),
    offer(actions.handover, { icon: "device", onDone: showLink }),
    tournament !== undefined && {
      label: "Move to another device",
      icon: "device",
      run: () => movePlace(session, tournament),
    },
    standingsButton(actions),
    SETTINGS,
    offer(actions.giveUp, { icon: "flag" }),
  ]);
}

/** The buttons at the top of a game. The last opens its menu. */
export function toolsOf(open: OpenGame, props: PlayProps): Buttons {
  const { session, actions } = open;
  const { host, game, view } = session;
  const showHint = async (): Promise<void> => announce((await session.showHint()).text);
  const hint = (): unknown =>
    session.hint ? session.hideHint() : withConsent(view, "Take a hint?", "Show the hint", showHint);
  const stats = async (): Promise<void> => (await reports()).showStats(await host.stats(game.id));
  const watch = view.watched && offer(actions.watch, { icon: "eye", onDone: showLink });
  return [
    watch && { ...watch, label: "Open to spectators" },
    actions.hasHints && { label: session.clue ? "Answer" : "Hint", icon: "hint", run: hint },
    { label: "Stats", icon: "stats", run: stats },
    helpButton("Help", view.game, view),
    { label: "Menu", icon: "menu", run: () => showMenu(open, props) },
  ];
}
