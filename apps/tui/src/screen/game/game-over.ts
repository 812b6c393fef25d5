import { describeEnd, describeRematch, type Finale, type Ink, type Line, span } from "@gridplay/commands";
import type { View } from "@gridplay/core";
import type { Learned } from "@gridplay/host";
import { withLearned } from "../../battleship/learned.ts";
import type { App } from "../app.ts";
import { drawBanner } from "../banner.ts";
import type { FooterEntry } from "../footer.ts";
import type { Input } from "../input.ts";
import { type Button, Popup } from "../popup.ts";

const BANNERS: Record<Finale["outcome"], readonly [word: string, ink: Ink] | undefined> = {
  won: ["VICTORY", "good"],
  lost: ["DEFEAT", "bad"],
  draw: ["DRAW", "seat0"],
  none: undefined,
};

/** The pop-up hides the log, so a friend's wish for a rematch has to show in it. */
function rematchNews(view: View): Line[] {
  const news = describeRematch(view);
  return news === undefined ? [] : [[], [span(news, "notice")]];
}

/** A player who was using the board's keys has seen the end once they have paused for this long. */
const PAUSE_MS = 600;

/** The game below the pop-up. */
interface EndedGame {
  view(): View;
  /** What `nemesis` has learned, once that is known. */
  learned(): Learned | undefined;
  /** Whether the keys were playing on the board when the end came. */
  readonly wasOnBoard: boolean;
  /** The keys of the command box, if something is typed in it. */
  typingKeys(): FooterEntry[] | undefined;
  type(input: Input): void;
}

/** The end of a game, and what can come next. It can come in the middle of typing, so typing leaves it open. */
export class GameOverPopup extends Popup {
  readonly #game: EndedGame;
  #lastPlayingKey: number;

  constructor(app: App, game: EndedGame, buttons: () => readonly Button[]) {
    const { outcome, headline, details } = describeEnd(game.view());
    const banner = BANNERS[outcome];
    const drawEnd = (width: number): Line[] => [
      ...(banner ? [...drawBanner(...banner, width, app.glyphs), []] : []),
      [span(headline, "title")],
      ...details.map((detail) => [span(detail)]),
      ...rematchNews(game.view()),
    ];
    const body = (width: number): Line[] => {
      const learned = game.learned();
      return learned?.games ? withLearned(drawEnd, learned, width) : drawEnd(width);
    };
    super(app, { title: "The game is over", body, buttons, isCentred: true });
    this.#game = game;
    this.#lastPlayingKey = game.wasOnBoard ? performance.now() : -Infinity;
  }

  override keys(): FooterEntry[] {
    return this.#game.typingKeys() ?? super.keys();
  }

  override handle(input: Input): void {
    const isPlayingKey = ["enter", "left", "right", "up", "down"].includes(input.key);
    if (input.text !== undefined || (input.at === undefined && this.#game.typingKeys()))
      this.#game.type(input);
    else if (isPlayingKey && performance.now() - this.#lastPlayingKey < PAUSE_MS)
      this.#lastPlayingKey = performance.now();
    else super.handle(input);
  }
}
