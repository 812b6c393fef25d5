import { blockWidth, gap, type Line, plainText, span } from "@gridplay/commands";
import { type App, Screen } from "./app.ts";
import { newList } from "./blessed.ts";
import type { Footer } from "./footer.ts";
import type { Input, Point } from "./input.ts";
import { Panel, type Size } from "./panel.ts";
import type { Extras } from "./terminal.ts";

/** A row that can be chosen. */
export interface ListEntry {
  /** Keeps the row chosen when the rows around it change. */
  readonly id: string;
  readonly line: Line;
  open(): void;
  remove?(): void;
}

/** A row of a list: an entry, or a line between entries. */
export type Row = ListEntry | Line;

export function heading(text: string): Line {
  return [span(`  ${text}`, "seat0")];
}

function isEntry(row: Row): row is ListEntry {
  return "id" in row;
}

/** A blessed list under a heading, in the middle of the screen. Its lines between entries cannot be chosen. */
export abstract class ListScreen extends Screen {
  /** The chosen entry; the first, if there is none with this id. */
  protected chosenId: string | undefined;
  readonly #heading = new Panel(this.panel, { align: "center" });
  readonly #holder = new Panel(this.panel, { left: "center", bottom: 0 });
  readonly #list = newList({
    parent: this.#holder.element,
    scrollbar: this.panel.scrolling.scrollbar,
    style: { selected: { bold: true, inverse: true } },
  });
  #items: readonly string[] = [];

  constructor(app: App) {
    super(app, new Panel(app.body, { top: "center" }));
  }

  protected abstract drawHeading(size: Size): Line[];
  protected abstract rows(): readonly Row[];

  update(size: Size): Extras {
    const heading = [...this.drawHeading(size), []];
    const rows = this.rows();
    const at = rows.indexOf(this.#chosen(rows) ?? []);
    const lines = rows.map((row, index): Line => {
      if (!isEntry(row)) return row;
      return index === at ? [span(`> ${plainText([row.line])}`)] : [gap(2), ...row.line];
    });
    const widest = blockWidth(rows.map((row) => (isEntry(row) ? row.line : row)));
    const height = Math.min(rows.length, size.height - heading.length);
    this.panel.place({ height: heading.length + height });
    this.#heading.place({ height: heading.length }).show(heading);
    this.#holder.place({ width: Math.min(size.width, widest + 5), height });

    const items = lines.map((line) => this.panel.format(line));
    // setItems scrolls back to the top, so it is kept for a list whose length has changed.
    if (items.length !== this.#items.length) this.#list.setItems(items);
    else
      for (const [index, item] of items.entries())
        if (item !== this.#items[index]) this.#list.getItem(index as never).setContent(item);
    this.#items = items;
    // The row above the choice is brought into view too, since it may be its heading.
    for (const index of [at - 1, at]) this.#list.select(index);
    return {};
  }

  keys(): Footer {
    return { upOrDown: "choose", enter: "open", delete: this.#chosen()?.remove && "delete", escape: "back" };
  }

  handle({ key, at, isRepeat }: Input): void {
    const entries = this.rows().filter(isEntry);
    const chosen = this.#chosen(entries);
    const step = { up: -1, "shift+tab": -1, wheelup: -1, down: 1, tab: 1, wheeldown: 1 }[key];
    const pointed = at && this.#entryAt(at);
    if (step !== undefined && chosen)
      this.chosenId = entries.at((entries.indexOf(chosen) + step) % entries.length)?.id;
    else if (key === "home" || key === "end") this.chosenId = entries.at(key === "home" ? 0 : -1)?.id;
    else if (pointed !== undefined) this.chosenId = pointed.id;
    if ((key === "enter" && !isRepeat) || (key === "click" && pointed !== undefined)) this.#chosen()?.open();
    if (key === "delete" || key === "backspace") this.#chosen()?.remove?.();
    if (key === "escape") this.close();
  }

  #entryAt(point: Point): ListEntry | undefined {
    const row = this.rows()[point.y - this.#holder.origin.y + this.#list.childBase];
    return row && isEntry(row) && this.#holder.contains(point) ? row : undefined;
  }

  #chosen(rows = this.rows()): ListEntry | undefined {
    const entries = rows.filter(isEntry);
    return entries.find(({ id }) => id === this.chosenId) ?? entries[0];
  }
}

/** A list to choose one thing from. Choosing closes it. */
export class Picker<Choice extends { readonly label: string }> extends ListScreen {
  readonly #title: string;
  readonly #entries: readonly ListEntry[];

  constructor(app: App, title: string, choices: readonly Choice[], onChoice: (choice: Choice) => void) {
    super(app);
    this.#title = title;
    this.#entries = choices.map((choice, index) => ({
      id: String(index),
      line: [span(choice.label)],
      open: () => {
        this.close();
        onChoice(choice);
      },
    }));
  }

  override keys(): Footer {
    return { ...super.keys(), enter: "do it" };
  }

  protected drawHeading(): Line[] {
    return [[span(this.#title, "title")]];
  }

  protected rows(): readonly Row[] {
    return this.#entries;
  }
}
