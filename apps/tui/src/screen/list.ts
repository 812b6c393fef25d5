import { blockWidth, fit, type Line, span } from "@gridplay/commands";
import { type KeyHint, marginFor, shifted } from "./chrome.ts";
import type { Input } from "./input.ts";
import type { Frame, Size } from "./terminal.ts";

/** A row that can be chosen. */
export interface Entry {
  /** Keeps the row chosen when the rows around it change. */
  readonly id: string;
  readonly line: Line;
  open(): void;
  remove?(): void;
}

/** A row of a list: an entry, or a line between entries. */
export type Row = Entry | Line;

export function isEntry(row: Row): row is Entry {
  return "id" in row;
}

/** Rows to choose from, with the keys or the mouse, under a heading. It scrolls to keep the choice in view. */
export class List {
  rows: readonly Row[] = [];
  #chosenId: string | undefined;
  #top = 0;

  draw(heading: readonly Line[], size: Size): Frame {
    const chosen = this.#chosen();
    const width = Math.min(
      size.width,
      blockWidth(this.rows.map((row) => (isEntry(row) ? row.line : row))) + 4,
    );
    const room = size.height - heading.length;
    const at = chosen ? this.rows.indexOf(chosen) : 0;
    // The row above the choice is kept in view too, since it may be its heading.
    this.#top = Math.max(0, at - room + 1, Math.min(this.#top, at - 1, this.rows.length - room));
    const lines = this.rows.map((row, index): Line => {
      if (!isEntry(row)) return row;
      const line = fit([span(row === chosen ? "> " : "  "), ...row.line], width);
      return line.map((part) => ({ ...part, selected: row === chosen, spot: { area: "row", index } }));
    });
    const shown = shifted(lines.slice(this.#top, this.#top + room), marginFor(width, size.width));
    const all = [...heading.map((line) => fit(line, size.width, "centre")), ...shown];
    return { lines: shifted(all, 0, marginFor(all.length, size.height)) };
  }

  keys(): KeyHint[] {
    const remove: KeyHint[] = this.#chosen()?.remove ? [["Del", "delete"]] : [];
    return [["Up/Down", "choose"], ["Enter", "open"], ...remove];
  }

  handle({ key, spot }: Input): void {
    const entries = this.rows.filter(isEntry);
    const chosen = this.#chosen();
    const step = { up: -1, backtab: -1, wheelup: -1, down: 1, tab: 1, wheeldown: 1 }[key];
    const pointed = spot?.area === "row" ? this.rows[spot.index] : undefined;
    if (step !== undefined && chosen)
      this.#chosenId = entries.at((entries.indexOf(chosen) + step) % entries.length)?.id;
    else if (key === "home" || key === "end") this.#chosenId = entries.at(key === "home" ? 0 : -1)?.id;
    else if (pointed !== undefined && isEntry(pointed)) this.#chosenId = pointed.id;
    if (key === "enter" || (key === "click" && pointed !== undefined)) this.#chosen()?.open();
    if (key === "delete" || key === "backspace") this.#chosen()?.remove?.();
  }

  /** Chooses an entry; with undefined, the first. */
  choose(id: string | undefined): void {
    this.#chosenId = id;
  }

  #chosen(): Entry | undefined {
    const entries = this.rows.filter(isEntry);
    return entries.find(({ id }) => id === this.#chosenId) ?? entries[0];
  }
}
