/* The buttons around a game: its tools, its menu, and what follows its result. Other screens share a few of them. */

import { type GameSession, gameActions, type SharedLink } from "@gridplay/client";
import { anotherTry, ownPuzzleOf } from "@gridplay/commands";
import { type GameName, isCoached, type SpectatorView, type View } from "@gridplay/core";
import { hasCode } from "@gridplay/protocol";
import { showOptionsFrom } from "../home/new-game.ts";
import { showGame } from "../hosts.ts";
import { navigate } from "../routes.ts";
import { type ButtonSpec, type Buttons, toStandings } from "../ui/controls.ts";
import { offer, showActions } from "../ui/dialog.ts";
import { announce } from "../ui/messages.ts";
import { type OpenGame, withConsent } from "./game-ui.ts";

/** The pop-ups of the guide, the statistics, the high scores and a puzzle's result, which a first game does not load. */
const reports = (): Promise<typeof import("./reports.ts")> => import("./reports.ts");

/** The button for the settings, which a first game does not load either. */
export const SETTINGS: ButtonSpec = {
  label: "Settings",
  icon: "settings",
  run: async () => (await import("../home/settings.ts")).showSettings(),
};

/** The button for the player's streak and figures. */
export const PROGRESS: ButtonSpec = {
  label: "Progress",
  icon: "review",
  run: () => navigate({ screen: "progress" }),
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

function newGameButton(view: View): ButtonSpec {
  return { label: "New game", icon: "plus", run: () => showOptionsFrom(view) };
}

/** The way from a tournament's game to the standings, where all else about the tournament is. */
function standingsButton({ tournament }: GameSession): Buttons[number] {
  const label = "To the standings";
  return tournament && { label, icon: "trophy", run: () => navigate(toStandings(tournament.id).route) };
}

/** A player's whole place in a tournament moves, and not just their seat in this game. */
async function movePlace(session: GameSession, code: string): Promise<void> {
  const { tournaments } = await import("../server.ts");
  await showLink(session.linkTo("handover", await tournaments.handover(code)));
}

function showMenu(open: OpenGame): void {
  const { session, view, ui, coach } = open;
  const { watch, handover, giveUp, tournament } = gameActions(session);
  const own = ownPuzzleOf(view);
  const link = own && session.linkTo("puzzle", own.code);
  const coaching = `Turn the coach ${coach.isOn ? "off" : "on"}`;
  const moving = "Move to another device";
  showActions("Menu", [
    !view.inTournament && newGameButton(view),
    ...(ui.menu?.(open) ?? []),
    isCoached(view) && { label: coaching, icon: "friend", run: () => coach.turn(!coach.isOn) },
    link && { label: link.title, icon: "copy", run: () => showLink(link) },
    highScoresButton(view),
    offer(watch, "eye", showLink),
    offer(handover, "device", showLink),
    tournament !== undefined && { label: moving, icon: "device", run: () => movePlace(session, tournament) },
    standingsButton(session),
    SETTINGS,
    offer(giveUp, "flag"),
  ]);
}

/** The buttons at the top of a game. The last opens its menu. */
export function toolsOf(open: OpenGame): Buttons {
  const { session, view } = open;
  const { host, game } = session;
  const actions = gameActions(session);
  const showHint = async (): Promise<void> => announce((await session.showHint()).text);
  const hint = (): unknown =>
    session.hint ? session.hideHint() : withConsent(view, "Take a hint?", "Show the hint", showHint);
  const stats = async (): Promise<void> => (await reports()).showStats(await host.stats(game.id), view);
  const watch = view.watched && offer(actions.watch, "eye", showLink);
  return [
    watch && { ...watch, label: "Open to spectators" },
    actions.hasHints && { label: session.clue ? "Answer" : "Hint", icon: "hint", run: hint },
    { label: "Stats", icon: "stats", run: stats },
    helpButton("Help", view.game, view),
    { label: "Menu", icon: "menu", run: () => showMenu(open) },
  ];
}

/** Where there can be no rematch, a new game takes its place. */
function rematchButton(view: View, rematch: ButtonSpec | undefined): ButtonSpec {
  if (rematch === undefined) return newGameButton(view);
  const run = async (): Promise<void> => {
    try {
      await rematch.run();
    } catch (error) {
      if (!hasCode(error, "rematch-started")) throw error;
      await showOptionsFrom(view, "That rematch is no longer here. Start another?");
    }
  };
  return { ...rematch, icon: rematch.disabled || view.rematch.id !== null ? undefined : "rotate", run };
}

/** What can be done after a game, with the most likely first. */
export function nextSteps({ session, view, ui }: OpenGame): Buttons {
  const { host, game } = session;
  const { rematch, decline, hasReview, hasShare, hasParLine } = gameActions(session);
  const review = hasReview && ({ label: "Review", icon: "review", run: () => openReview(session) } as const);
  const save = async (): Promise<void> =>
    (await import("../ui/export.ts")).downloadRecord(await host.record(game.id));
  const first = standingsButton(session) || rematchButton(view, offer(rematch));
  if (!hasShare) return [first, offer(decline), review, { label: "Export", icon: "save", run: save }];
  const again = async (): Promise<void> => showGame("local", (await host.create(anotherTry(view))).id);
  return [
    { label: "Share", icon: "copy", run: async () => (await reports()).showShare(view) },
    hasParLine ? { label: "Par's line", icon: "hint", run: () => ui.showParLine?.(view) } : review,
    { label: "Try again", icon: "rotate", run: again },
  ];
}
