import { blockWidth, fit, type Line, plainText, span } from "@gridplay/commands";
import { type App, Screen } from "./app.ts";
import { type Box, centred, Scroll, type Size, shortenLine } from "./box.ts";
import type { Footer } from "./footer.ts";
import type { Input } from "./input.ts";

/** What a list's mark, margin and scroll bar take. */
export const LIST_MARGINS = 5;

/** A row that can be chosen. */
export interface ListEntry {
  /** Keeps the row chosen when the rows around it change. */
  readonly id: string;
  readonly line: Line;
  open(): unknown;
  readonly remove?: (() => void) | undefined;
}

/** A row of a list: an entry, or a line between entries. */
export type Row = ListEntry | Line;

export function heading(text: string): Line {
  return [span(`  ${text}`, "seat0")];
}

function isEntry(row: Row): row is ListEntry {
  return "id" in row;
}

/** A list under a heading. Its lines between entries cannot be chosen. */
export abstract class ListScreen extends Screen {
  /** The chosen entry; the first, if there is none with this id. */
  protected chosenId: string | undefined;
  readonly #scroll = new Scroll(this.app.glyphs);

  protected abstract drawHeading(size: Size): Line[];
  protected abstract rows(): readonly Row[];

  draw(size: Size): Box {
    const heading = [...centred(this.drawHeading(size)), []];
    const rows = this.rows();
    const chosen = rows.indexOf(this.#chosen(rows) ?? []);
    const widest = blockWidth(rows.map((row) => (isEntry(row) ? row.line : row)));
    const width = Math.min(size.width, widest + LIST_MARGINS) - 1;
    const lines = rows.map((row, index): Line => {
      if (!isEntry(row)) return row;
      const spot = { area: "entry", index };
      const line = shortenLine([span(index === chosen ? "> " : "  "), ...row.line], width);
      const shown = index === chosen ? [span(plainText([line]))] : line;
      return fit(shown, width).map((part) => ({ ...part, spot, selected: index === chosen }));
    });
    const height = Math.min(rows.length, size.height - heading.length);
    // The row above the choice may be its heading.
    this.#scroll.reveal(chosen - 1, chosen, height);
    const list: Box = {
      left: "center",
      bottom: 0,
      width: width + 1,
      lines: this.#scroll.draw(lines, { width, height }),
    };
    return {
      width: size.width,
      height: heading.length + height,
      boxes: [{ left: "center", lines: heading }, list],
    };
  }

  keys(): Footer {
    return { upOrDown: "choose", enter: "open", delete: this.#chosen()?.remove && "delete", escape: "back" };
  }

  handle({ key, spot }: Input): void {
    const rows = this.rows();
    const [entries, chosen, pointed] = [rows.filter(isEntry), this.#chosen(rows), spot && rows[spot.index]];
    const step = { up: -1, "shift+tab": -1, wheelup: -1, down: 1, tab: 1, wheeldown: 1 }[key];
    if (step !== undefined && chosen)
      this.chosenId = entries.at((entries.indexOf(chosen) + step) % entries.length)?.id;
    else if (key === "home" || key === "end") this.chosenId = entries.at(key === "home" ? 0 : -1)?.id;
    else if (pointed && isEntry(pointed)) this.chosenId = pointed.id;
    if (key === "enter" || (key === "click" && pointed)) this.#chosen(rows)?.open();
    if (key === "delete" || key === "backspace") chosen?.remove?.();
    if (key === "escape") this.close();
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
