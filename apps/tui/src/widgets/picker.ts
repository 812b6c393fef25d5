import { type Line, span } from "@gridplay/commands";
import type { App, Screen } from "./app.ts";
import type { KeyHint } from "./footer.ts";
import type { Input } from "./input.ts";
import { List } from "./list.ts";
import type { Panel, Size } from "./panel.ts";
import type { Extras } from "./terminal.ts";

/** One row of a {@link Picker}. */
export interface PickerRow {
  readonly line: Line;
  choose(): void;
}

/** A list to choose one thing from. Choosing closes it. */
export class Picker implements Screen {
  readonly panel: Panel;
  readonly #app: App;
  readonly #title: string;
  readonly #list: List;

  constructor(app: App, title: string, picks: readonly PickerRow[]) {
    const entries = picks.map(({ line, choose }, index) => ({
      id: String(index),
      line,
      open: () => {
        app.close(this);
        choose();
      },
    }));
    this.#app = app;
    this.#title = title;
    this.#list = new List(app.body, () => entries);
    this.panel = this.#list.panel;
  }

  update(size: Size): Extras {
    this.#list.update([[span(this.#title, "title")], []], size);
    return {};
  }

  keys(): KeyHint[] {
    return [
      ["upOrDown", "choose"],
      ["enter", "do it"],
      ["escape", "back"],
    ];
  }

  handle(input: Input): void {
    if (input.key === "escape") this.#app.close(this);
    else this.#list.handle(input);
  }
}
