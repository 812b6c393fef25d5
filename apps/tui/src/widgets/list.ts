import { blockWidth, fit, type Line, plainText, span } from "@gridplay/commands";
import type { App, Screen } from "./app.ts";
import { type Box, centred, Scroll, type Size, shortenLine } from "./box.ts";
import type { Footer } from "./footer.ts";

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

function drawEntry(entry: ListEntry, index: number, selected: boolean, width: number): Line {
  const line = shortenLine([span(selected ? "> " : "  "), ...entry.line], width);
  const spot = { area: "entry", index };
  return fit(selected ? [span(plainText([line]))] : line, width).map((part) => ({ ...part, spot, selected }));
}

/** What a list shows. */
interface ListContent {
  drawHeading(size: Size): Line[];
  rows(): readonly Row[];
  /** Keys besides its own, or in their place. */
  keys(chosenId: string | undefined): Footer;
}

/** A list, in which `choose` moves the mark to an entry, or without one to the first. */
type List = Screen & { choose(id: string | undefined): void };

/** A list under a heading. Its lines between entries cannot be chosen. */
export function listScreen(app: App, content: ListContent): List {
  const scroll = new Scroll(app.glyphs);
  let chosenId: string | undefined;
  const chosenOf = (rows: readonly Row[]): ListEntry | undefined =>
    rows.filter(isEntry).find(({ id }) => id === chosenId) ?? rows.find(isEntry);
  return {
    choose(id) {
      chosenId = id;
    },

    draw(size) {
      const heading = [...centred(content.drawHeading(size)), []];
      const rows = content.rows();
      const chosen = rows.indexOf(chosenOf(rows) ?? []);
      const widest = blockWidth(rows.map((row) => (isEntry(row) ? row.line : row)));
      const width = Math.min(size.width, widest + LIST_MARGINS) - 1;
      const height = Math.min(rows.length, size.height - heading.length);
      const all = rows.map((row, index) =>
        isEntry(row) ? drawEntry(row, index, index === chosen, width) : row,
      );
      // The row above the choice may be its heading.
      scroll.reveal(chosen - 1, chosen, height);
      const boxes: Box[] = [
        { left: "center", lines: heading },
        { left: "center", bottom: 0, width: width + 1, lines: scroll.draw(all, { width, height }) },
      ];
      return { width: size.width, height: heading.length + height, boxes };
    },

    keys() {
      const { id, remove } = chosenOf(content.rows()) ?? {};
      return {
        upOrDown: id && "choose",
        enter: id && "open",
        delete: remove && "delete",
        ...content.keys(id),
      };
    },

    handle({ key, spot }) {
      const rows = content.rows();
      const [entries, chosen, pointed] = [rows.filter(isEntry), chosenOf(rows), spot && rows[spot.index]];
      const step = { up: -1, "shift+tab": -1, wheelup: -1, down: 1, tab: 1, wheeldown: 1 }[key];
      if (step !== undefined && chosen)
        chosenId = entries.at((entries.indexOf(chosen) + step) % entries.length)?.id;
      else if (key === "home" || key === "end") chosenId = entries.at(key === "home" ? 0 : -1)?.id;
      else if (pointed && isEntry(pointed)) chosenId = pointed.id;
      if (key === "enter" || (key === "click" && pointed)) chosenOf(rows)?.open();
      if (key === "delete" || key === "backspace") chosen?.remove?.();
      if (key === "escape" && app.screens.length > 1) app.close();
    },
  };
}

/** Opens a list to choose one thing from. Choosing closes it. */
export function pick<Choice extends { readonly label: string }>(
  app: App,
  title: string,
  choices: readonly Choice[],
  onChoice: (choice: Choice) => void,
): void {
  const entries = choices.map((choice, index) => ({
    id: String(index),
    line: [span(choice.label)],
    open: () => {
      app.close();
      onChoice(choice);
    },
  }));
  const keys = (): Footer => ({ enter: "do it", escape: "back" });
  app.open(listScreen(app, { drawHeading: () => [[span(title, "title")]], rows: () => entries, keys }));
}
