/* What opens over a game: the reply to a command, the cover between two players, and its end. */

import { COVER_GUARD_MS, type Glossary, gameActions, type Presenter, type TurnCover } from "@gridplay/client";
import {
  blockWidth,
  describeEnd,
  describeRematch,
  drawLearned,
  drawStats,
  fit,
  type GameEnd,
  hang,
  type Ink,
  LEARNED_TITLE,
  type Line,
  learnedAfter,
  ownPuzzleOf,
  parSteps,
  span,
  type WordGroup,
  wordsOfGame,
  wrap,
} from "@gridplay/commands";
import { BOARD_SIZE, type Learned } from "@gridplay/core";
import { withLearned } from "../../battleship/pictures.ts";
import { drawMeanings } from "../../messages.ts";
import { Screen } from "../../widgets/app.ts";
import { drawBanner } from "../../widgets/banner.ts";
import { type Box, centred, drawFrame, FRAME, type Size } from "../../widgets/box.ts";
import type { Footer } from "../../widgets/footer.ts";
import type { Input } from "../../widgets/input.ts";
import { type Button, drawButtons, Popup } from "../../widgets/popup.ts";
import { showHelp, showHighScores, showProgress } from "../reference.ts";
import { ParScreen } from "../review.ts";
import { ShareScreen } from "../share.ts";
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
  const open = (title: string, body: (width: number) => Line[]): void =>
    app.open(new Popup(app, { title, body }));
  return {
    help: ({ topic }) => showHelp(app, view.game, view, topic),
    stats: ({ stats }) => open("Stats", () => drawStats(stats, app.glyphs)),
    memory: (shown) => open(LEARNED_TITLE, (width) => drawLearned(shown.learned, shown, app.glyphs, width)),
    highscores: ({ by }) => showHighScores(app, host, by, view),
    review: () =>
      app.navigator.show({ kind: "review", host, review: (onProgress) => host.review(game.id, onProgress) }),
    progress: ({ progress }) => showProgress(app, progress),
    par: ({ steps }) => app.open(new ParScreen(app, steps, glossary)),
    share: () => app.open(new ShareScreen(app, view)),
    link: ({ link }) => app.open(new ShareScreen(app, link)),
  };
}

/** Takes the place of a game while the device goes from one player to the other. */
export class CoverScreen extends Screen {
  readonly #cover: TurnCover;
  readonly #game: Screen;
  readonly #lift: () => void;
  #lastPress = performance.now();
  /** Whether a line is being typed, whose Enter is meant for the game. */
  #isTyping = false;

  constructor(game: Screen, cover: TurnCover, lift: () => void) {
    super(game.app);
    this.#game = game;
    this.#cover = cover;
    this.#lift = lift;
  }

  draw(size: Size): Box {
    const { news, request, action } = this.#cover;
    const told: Line[] = news.length > 0 ? [...news.map((text) => [span(text)]), []] : [];
    const lines = [...told, [span(request, "title")], []].flatMap((line) =>
      wrap(line, size.width - FRAME.width),
    );
    const button = drawButtons([action], 0, Infinity);
    const width = blockWidth([...lines, ...button]);
    return drawFrame("", { width, height: lines.length, lines: centred(lines, width) }, button);
  }

  keys(): Footer {
    return { enter: "show my ships", escape: "menu" };
  }

  handle({ key, spot, text }: Input): void {
    if (key === "hover") return;
    const isFresh = performance.now() - this.#lastPress >= COVER_GUARD_MS;
    const isChosen = (key === "click" && spot?.area === "button") || (key === "enter" && !this.#isTyping);
    this.#lastPress = performance.now();
    this.#isTyping = text !== undefined;
    if (key === "escape") this.#game.close();
    else if (isChosen && isFresh) this.#lift();
  }
}

function buttonsOf(game: GameBelow): Button[] {
  const { app, session, glossary } = game;
  const { view } = session;
  const { rematch, decline, tournament, hasReview, hasShare, hasParLine } = gameActions(session);
  const typing = (label: string): Button => ({ label, press: () => game.run(label.toLowerCase()) });
  // These open over the end of the game, so that closing them comes back to it.
  const overEnd = (label: string, newScreen: () => Screen): Button => ({
    label,
    press: () => {
      app.open(new GameOverPopup(game));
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
    hasParLine && overEnd("Par's line", () => new ParScreen(app, parSteps(view), glossary)),
    hasShare && overEnd("Share", () => new ShareScreen(app, view)),
    hasReview && typing("Review"),
    ownPuzzleOf(view) !== undefined && { label: "Try again", press: () => game.run("again") },
    !view.puzzle &&
      glossary.known(wordsOfGame(view)).length > 0 &&
      overEnd("Words", () => new Popup(app, words)),
    { label: "See the board" },
    tournament === undefined && { label: view.puzzle ? "Back" : "Menu", press: game.close },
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
export class GameOverPopup extends Popup {
  readonly #game: GameBelow;
  #lastPlayingKey: number;

  constructor(game: GameBelow) {
    const { app, session, controls, glossary } = game;
    const drawEnd = (width: number): Line[] => {
      const { outcome, headline, details, words = [] } = describeEnd(session.view);
      // A puzzle has no opponent to lose to or to draw with.
      const banner = session.view.puzzle && outcome !== "won" ? undefined : BANNERS[outcome];
      // The pop-up hides the log, so a friend's wish for a rematch has to show in it.
      const news = describeRematch(session.view);
      return [
        // The words need the room more than a large banner does.
        ...(banner ? [...drawBanner(...banner, words.length > 0 ? 0 : width, app.glyphs), []] : []),
        [span(headline, "title")],
        ...details.map((detail) => [span(detail)]),
        ...drawGroups(words, glossary, width),
        ...(news === undefined ? [] : [[], [span(news, "notice")]]),
      ];
    };
    let learned: Learned | undefined;
    void learnedAfter(session.host, session.view).then((answer) => {
      learned = answer;
      app.refresh();
    });
    super(app, {
      title: `The ${session.view.puzzle ? "puzzle" : "game"} is over`,
      body: (width) => (learned?.games ? withLearned(drawEnd, learned, width) : drawEnd(width)),
      buttons: () => buttonsOf(game),
      isCentred: true,
    });
    this.#game = game;
    this.#lastPlayingKey = controls.focus === "board" && !controls.isHovered ? performance.now() : -Infinity;
  }

  override start(): void {
    this.#game.controls.focus = "box";
  }

  override subject(): string {
    return this.#game.session.game.id;
  }

  override keys(): Footer {
    return this.#game.controls.box.keys() ?? super.keys();
  }

  override handle(input: Input): void {
    const isPlayingKey = ["enter", "left", "right", "up", "down"].includes(input.key);
    if (input.text !== undefined || (input.at === undefined && this.#game.controls.box.keys()))
      this.#game.controls.handle(input);
    else if (isPlayingKey && performance.now() - this.#lastPlayingKey < PAUSE_MS)
      this.#lastPlayingKey = performance.now();
    else super.handle(input);
  }
}
