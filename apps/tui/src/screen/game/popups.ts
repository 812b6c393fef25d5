/* What opens over a game: the reply to a command, the cover between two players, and its end. */

import { COVER_GUARD_MS, type Glossary, gameActions, type Presenter, turnCover } from "@gridplay/client";
import {
  blockWidth,
  type Content,
  describeEnd,
  describeRematch,
  fit,
  type GameEnd,
  hang,
  type Ink,
  LEARNED_TITLE,
  type Line,
  learnedAfter,
  ownPuzzleOf,
  span,
  type WordGroup,
  wordsOfGame,
} from "@gridplay/commands";
import { BOARD_SIZE } from "@gridplay/core";
import { drawMeanings } from "../../messages.ts";
import type { Screen } from "../../widgets/app.ts";
import { drawBanner } from "../../widgets/banner.ts";
import { type Button, popup } from "../../widgets/popup.ts";
import { showHelp, showHighScores } from "../reference.ts";
import { parScreen } from "../review.ts";
import { shareScreen } from "../share.ts";
import type { ControlledScreen, GameControls } from "./controls.ts";

const BANNERS: Record<GameEnd["outcome"], readonly [word: string, ink: Ink] | undefined> = {
  won: ["VICTORY", "good"],
  lost: ["DEFEAT", "bad"],
  draw: ["DRAW", "seat0"],
  none: undefined,
};

/** A player who was using the board's keys has seen the end once they have paused for this long. */
const PAUSE_MS = 600;

/** The game that lies below. */
interface GameBelow extends ControlledScreen {
  readonly glossary: Glossary;
  readonly controls: GameControls;
  /** Goes to the game's tournament, if it has one. */
  toStandings(): void;
}

/** How the screen shows those replies that open something over the game. */
export function popupsOver({ app, session, glossary }: GameBelow): Presenter {
  const { host, game, view } = session;
  return {
    help: () => showHelp(app, view.game, view),
    highscores: ({ by }) => showHighScores(app, host, by, view),
    review: () =>
      app.navigator.show({ kind: "review", host, review: (onProgress) => host.review(game.id, onProgress) }),
    par: () => app.open(parScreen(app, view, glossary)),
    share: () => app.open(shareScreen(app, view)),
    link: ({ link }) => app.open(shareScreen(app, link)),
  };
}

/** Takes the place of a game while the device goes from one player to the other. */
export function coverScreen(game: GameBelow, lift: () => void): Screen {
  const { news, request, action } = turnCover(game.session);
  const body = (): Content[] => [...news, ...(news.length > 0 ? [""] : []), span(request, "title")];
  let lastPress = performance.now();
  /** Whether a line is being typed, whose Enter is meant for the game. */
  let isTyping = false;
  return {
    draw: popup(game.app, { title: "", body, buttons: () => [{ label: action }], isCentred: true }).draw,
    keys: () => ({ enter: "show my ships", escape: "menu" }),
    handle({ key, spot, text }) {
      if (key === "hover") return;
      const isFresh = performance.now() - lastPress >= COVER_GUARD_MS;
      const isChosen = (key === "click" && spot?.area === "button") || (key === "enter" && !isTyping);
      [lastPress, isTyping] = [performance.now(), text !== undefined];
      if (key === "escape") game.app.close(game);
      else if (isChosen && isFresh) lift();
    },
  };
}

function buttonsOf(game: GameBelow, hasLessons: boolean): Button[] {
  const { app, session, glossary } = game;
  const { view } = session;
  const { rematch, decline, tournament, hasReview, hasShare, hasParLine } = gameActions(session);
  const typing = (label: string): Button => ({ label, press: () => game.run(label.toLowerCase()) });
  // These open over the end of the game, so that closing them comes back to it.
  const overEnd = (label: string, newScreen: () => Screen): Button => ({
    label,
    press: () => {
      app.open(gameOverPopup(game));
      app.open(newScreen());
    },
  });
  const words = {
    title: "The words of this game",
    body: () => drawMeanings(glossary.known(wordsOfGame(view))),
  };
  return [
    tournament !== undefined && { label: "Standings", press: () => game.toStandings() },
    rematch !== undefined && typing("Rematch"),
    decline !== undefined && { label: decline.label, press: () => game.run("decline") },
    hasParLine && overEnd("Par's line", () => parScreen(app, view, glossary)),
    hasShare && overEnd("Share", () => shareScreen(app, view)),
    hasReview && typing("Review"),
    hasLessons && { label: "Heat map", press: () => game.run("memory") },
    ownPuzzleOf(view) !== undefined && { label: "Try again", press: () => game.run("again") },
    !view.puzzle && glossary.known(wordsOfGame(view)).length > 0 && overEnd("Words", () => popup(app, words)),
    { label: "See the board" },
    tournament === undefined && { label: view.puzzle ? "Back" : "Menu", press: () => app.close(game) },
  ].filter((button) => button !== false);
}

/** Words beside their meanings, as a block whose lines stay level when it is centred. */
function drawGroups(groups: readonly WordGroup[], glossary: Glossary, width: number): Line[] {
  const lines = groups.flatMap(({ title, words }) => [
    [],
    [span(title, "title")],
    ...words.flatMap((word) =>
      hang(
        span(word.padEnd(BOARD_SIZE + 2), "code"),
        glossary.known([word]).map(({ meaning }) => span(meaning)),
        width,
      ),
    ),
  ]);
  return lines.map((line) => fit(line, blockWidth(lines)));
}

/** The end of a game, and what can come next. It can come in the middle of typing, so typing leaves it open. */
export function gameOverPopup(game: GameBelow): Screen {
  const { app, session, controls, glossary } = game;
  let lastPlayingKey = controls.focus === "board" && !controls.isHovered ? performance.now() : -Infinity;
  let lessons: string | undefined;
  controls.focus = "box";
  void learnedAfter(session.host, session.view).then((learned) => {
    lessons = learned?.games ? `${LEARNED_TITLE}: ${learned.sentences.join(" ")}` : undefined;
    app.refresh();
  });

  function drawEnd(width: number): Content[] {
    const { outcome, headline, details, words = [] } = describeEnd(session.view);
    // A puzzle has no opponent to lose to or to draw with.
    const banner = session.view.puzzle && outcome !== "won" ? undefined : BANNERS[outcome];
    // The pop-up hides the log, so a friend's wish for a rematch has to show in it.
    const news = lessons ?? describeRematch(session.view);
    return [
      // The words need the room more than a large banner does.
      ...(banner ? [...drawBanner(...banner, words.length > 0 ? 0 : width, app.glyphs), []] : []),
      span(headline, "title"),
      ...details,
      ...drawGroups(words, glossary, width),
      ...(news === undefined ? [] : ["", span(news, "notice")]),
    ];
  }

  const end = popup(app, {
    title: `The ${session.view.puzzle ? "puzzle" : "game"} is over`,
    body: drawEnd,
    buttons: () => buttonsOf(game, lessons !== undefined),
    isCentred: true,
  });
  return {
    ...end,
    subject: () => session.game.id,
    keys: () => controls.box.keys() ?? end.keys(),
    handle(input) {
      const isPlayingKey = ["enter", "left", "right", "up", "down"].includes(input.key);
      if (input.text !== undefined || (input.at === undefined && controls.box.keys())) controls.handle(input);
      else if (isPlayingKey && performance.now() - lastPlayingKey < PAUSE_MS)
        lastPlayingKey = performance.now();
      else end.handle(input);
    },
  };
}
