import { COVER_GUARD_MS, type TurnCover } from "@gridplay/client";
import { blockWidth, type Line, span, wrap } from "@gridplay/commands";
import { Screen } from "../../widgets/app.ts";
import type { Footer } from "../../widgets/footer.ts";
import type { Input } from "../../widgets/input.ts";
import { CENTRED, Panel, type Size } from "../../widgets/panel.ts";
import { drawButtons, FRAME } from "../../widgets/popup.ts";
import type { Extras } from "../../widgets/terminal.ts";

/** Takes the place of a game while the device goes from one player to the other. */
export class CoverScreen extends Screen {
  readonly #cover: TurnCover;
  readonly #game: Screen;
  readonly #lift: () => void;
  readonly #text = new Panel(this.panel, { align: "center", left: 0, right: 0, top: 0, bottom: 1 });
  readonly #button = new Panel(this.panel, { left: "center", bottom: 0, height: 1 });
  #lastPress = performance.now();
  /** Whether a line is being typed, whose Enter is meant for the game. */
  #isTyping = false;

  constructor(game: Screen, cover: TurnCover, lift: () => void) {
    super(game.app, game.app.body.addFrame(CENTRED));
    this.#game = game;
    this.#cover = cover;
    this.#lift = lift;
  }

  update(size: Size): Extras {
    const { news, request, action } = this.#cover;
    const told: Line[] = news.length > 0 ? [...news.map((text) => [span(text)]), []] : [];
    const lines = [...told, [span(request, "title")]].flatMap((line) => wrap(line, size.width - FRAME.width));
    const button = drawButtons([action], 0, Infinity);
    const width = blockWidth([...lines, ...button]) + FRAME.width;
    this.panel.place({ width, height: lines.length + 2 + FRAME.height });
    this.#text.show(lines);
    this.#button.place({ width: blockWidth(button) }).show(button);
    return {};
  }

  keys(): Footer {
    return { enter: "show my ships", escape: "menu" };
  }

  handle({ key, spot, text, isRepeat }: Input): void {
    if (key === "hover") return;
    const isFresh = !isRepeat && performance.now() - this.#lastPress >= COVER_GUARD_MS;
    const isChosen = (key === "click" && spot?.area === "button") || (key === "enter" && !this.#isTyping);
    this.#lastPress = performance.now();
    this.#isTyping = text !== undefined;
    if (key === "escape" && !isRepeat) this.#game.close();
    else if (isChosen && isFresh) this.#lift();
  }
}
