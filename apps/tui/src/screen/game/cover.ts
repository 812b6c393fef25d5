import { COVER_GUARD_MS, type TurnCover } from "@gridplay/client";
import { blockWidth, type Line, span, widthOf, wrap } from "@gridplay/commands";
import type { App, Screen } from "../../widgets/app.ts";
import type { KeyHint } from "../../widgets/footer.ts";
import type { Input } from "../../widgets/input.ts";
import { CENTRED, Panel, type Size } from "../../widgets/panel.ts";
import { FRAME } from "../../widgets/popup.ts";
import type { Extras } from "../../widgets/terminal.ts";

/** What can be done from a cover. */
interface CoverActions {
  lift(): void;
  leave(): void;
}

/** Takes the place of a game while the device goes from one player to the other. */
export class CoverScreen implements Screen {
  readonly panel: Panel;
  readonly #cover: TurnCover;
  readonly #actions: CoverActions;
  readonly #text: Panel;
  readonly #button: Panel;
  #lastPress = performance.now();
  /** Whether a line is being typed, whose Enter is meant for the game. */
  #isTyping = false;

  constructor(app: App, cover: TurnCover, actions: CoverActions) {
    this.#cover = cover;
    this.#actions = actions;
    this.panel = app.body.addFrame(CENTRED);
    this.#text = new Panel(this.panel, { align: "center", left: 0, right: 0, top: 0, bottom: 1 });
    this.#button = new Panel(this.panel, { left: "center", bottom: 0, height: 1 });
  }

  update(size: Size): Extras {
    const { news, request, action } = this.#cover;
    const told: Line[] = news.length > 0 ? [...news.map((text) => [span(text)]), []] : [];
    const lines = [...told, [span(request, "title")]].flatMap((line) => wrap(line, size.width - FRAME.width));
    const button = [{ ...span(`[ ${action} ]`, "code"), selected: true }];
    const width = blockWidth([...lines, button]) + FRAME.width;
    this.panel.place({ width, height: lines.length + 2 + FRAME.height });
    this.#text.show(lines);
    this.#button.place({ width: widthOf(button) }).show([button]);
    return {};
  }

  keys(): KeyHint[] {
    return [
      ["enter", "show my ships"],
      ["escape", "menu"],
    ];
  }

  handle({ key, at, text, isRepeat }: Input): void {
    if (key === "hover") return;
    const isFresh = !isRepeat && performance.now() - this.#lastPress >= COVER_GUARD_MS;
    const isOnButton = key === "click" && at !== undefined && this.#button.contains(at);
    const isChosen = isOnButton || (key === "enter" && !this.#isTyping);
    this.#lastPress = performance.now();
    this.#isTyping = text !== undefined;
    if (key === "escape" && !isRepeat) this.#actions.leave();
    else if (isChosen && isFresh) this.#actions.lift();
  }
}
