import {
  describeEnd,
  describeRematch,
  type GameEnd,
  type Ink,
  type Line,
  learnedAfter,
  parSteps,
  span,
  wordsOfGame,
} from "@gridplay/commands";
import type { Learned } from "@gridplay/core";
import { type View, whyNoRematch } from "@gridplay/core";
import { withLearned } from "../../battleship/learned.ts";
import { drawMeanings } from "../../meanings.ts";
import { ParScreen } from "../../myscrabble/par-screen.ts";
import type { TournamentRound } from "../../tournament/round.ts";
import { drawBanner } from "../../widgets/banner.ts";
import type { FooterEntry } from "../../widgets/footer.ts";
import type { Input } from "../../widgets/input.ts";
import { type Button, Popup } from "../../widgets/popup.ts";
import { ShareScreen } from "../share.ts";
import type { GameControls } from "./game-controls.ts";
import type { ShowContext } from "./show.ts";

const BANNERS: Record<GameEnd["outcome"], readonly [word: string, ink: Ink] | undefined> = {
  won: ["VICTORY", "good"],
  lost: ["DEFEAT", "bad"],
  draw: ["DRAW", "seat0"],
  none: undefined,
};

/** A player who was using the board's keys has seen the end once they have paused for this long. */
const PAUSE_MS = 600;

/** The game below the pop-up. */
interface EndedGame extends ShowContext {
  readonly controls: GameControls;
  readonly round: TournamentRound | undefined;
  run(line: string): void;
  leave(): void;
}

/** The pop-up hides the log, so a friend's wish for a rematch has to show in it. */
function rematchNews(view: View): Line[] {
  const news = describeRematch(view);
  return news === undefined ? [] : [[], [span(news, "notice")]];
}

/** A button that opens something over the end of the game, so that closing it comes back there. */
function overEnd(game: EndedGame, label: string, open: () => void): Button {
  const press = (): void => {
    showGameOver(game);
    open();
  };
  return { label, press };
}

function showWords({ app, glossary, session }: EndedGame): void {
  const body = (): Line[] => drawMeanings(glossary.known(wordsOfGame(session.view)));
  app.open(new Popup(app, { title: "The words of this game", body }));
}

function showPar({ app, glossary, session }: EndedGame): void {
  app.open(new ParScreen(app, parSteps(session.view), glossary));
}

function buttonsOf(game: EndedGame): Button[] {
  const { view } = game.session;
  const typing = (label: string): Button => ({ label, press: () => game.run(label.toLowerCase()) });
  const looks = [
    ...(view.ending === "cancelled" ? [] : [typing("Review")]),
    ...(wordsOfGame(view).length > 0 ? [overEnd(game, "Words", () => showWords(game))] : []),
    { label: "See the board" },
  ];
  if (view.puzzle) {
    const par = parSteps(view).length > 0 ? [overEnd(game, "Par's line", () => showPar(game))] : [];
    return [
      ...par,
      overEnd(game, "Share", () => game.app.open(new ShareScreen(game.app, view))),
      typing("Review"),
      { label: "See the board" },
      { label: "Back", press: game.leave },
    ];
  }
  if (game.round) return [{ label: "Standings", press: game.leave }, ...looks];
  return [...(whyNoRematch(view) ? [] : [typing("Rematch")]), ...looks, { label: "Menu", press: game.leave }];
}

/** The end of a game, and what can come next. It can come in the middle of typing, so typing leaves it open. */
export class GameOverPopup extends Popup {
  readonly #controls: GameControls;
  #lastPlayingKey: number;

  /** `learned` gives what `nemesis` has learned, once that is known. */
  constructor(game: EndedGame, learned: () => Learned | undefined) {
    const { app, session, controls } = game;
    const { outcome, headline, details } = describeEnd(session.view);
    // A puzzle has no opponent to lose to or to draw with.
    const banner = session.view.puzzle && outcome !== "won" ? undefined : BANNERS[outcome];
    const drawEnd = (width: number): Line[] => [
      ...(banner ? [...drawBanner(...banner, width, app.glyphs), []] : []),
      [span(headline, "title")],
      ...details.map((detail) => [span(detail)]),
      ...rematchNews(session.view),
    ];
    const body = (width: number): Line[] => {
      const lessons = learned();
      return lessons?.games ? withLearned(drawEnd, lessons, width) : drawEnd(width);
    };
    super(app, {
      title: `The ${session.view.puzzle ? "puzzle" : "game"} is over`,
      body,
      buttons: () => buttonsOf(game),
      isCentred: true,
    });
    this.#controls = controls;
    this.#lastPlayingKey = controls.focus === "board" && !controls.isHovered ? performance.now() : -Infinity;
  }

  override keys(): FooterEntry[] {
    return this.#controls.box.keys() ?? super.keys();
  }

  override handle(input: Input): void {
    const isPlayingKey = ["enter", "left", "right", "up", "down"].includes(input.key);
    if (input.text !== undefined || (input.at === undefined && this.#controls.box.keys()))
      this.#controls.handle(input);
    else if (isPlayingKey && performance.now() - this.#lastPlayingKey < PAUSE_MS)
      this.#lastPlayingKey = performance.now();
    else super.handle(input);
  }
}

/** Opens the end of a game. In a tournament, a player who leaves it alone is taken back to the standings. */
export function showGameOver(game: EndedGame): void {
  const { app, session, controls, round } = game;
  let learned: Learned | undefined;
  void learnedAfter(session.host, session.view).then((answer) => {
    learned = answer;
    app.refresh();
  });
  const popup = new GameOverPopup(game, () => learned);
  controls.focus = "box";
  app.open(popup);
  if (round) setTimeout(() => app.top === popup && game.leave(), round.pauseMs).unref();
}
