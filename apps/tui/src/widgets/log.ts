import type { Glossary } from "@gridplay/client";
import { type Ink, type Line, plainText, slice, span, wrap } from "@gridplay/commands";
import { drawMeanings } from "../messages.ts";
import type { Input } from "./input.ts";
import { Panel, type Size } from "./panel.ts";

const MOST_ENTRIES = 500;
const MEANING_WAIT_MS = 10_000;
/** How many rows a meaning may take, from the most to the fewest. */
const MEANING_ROWS = [Infinity, 2, 1, 0];

interface Entry {
  readonly lines: readonly Line[];
  readonly isMeaning?: boolean;
}

function entryOf(text: string, ink: Ink | undefined): Entry {
  return { lines: text.split("\n").map((line) => [span(line, ink)]) };
}

/** A line in at most so many rows, ending in dots if it was cut. */
function wrapWithin(line: Line, width: number, most: number): Line[] {
  const rows = wrap(line, width);
  if (rows.length <= most) return rows;
  return rows
    .slice(0, most)
    .map((row, index) => (index < most - 1 ? row : [...slice(row, 0, width - 2), span("..", "dim")]));
}

/** What has happened and been said, the latest last. It can be scrolled back, until something new comes. */
export class Log {
  readonly panel: Panel;
  /** Lines that stand last for as long as they are set. */
  footnote: readonly Line[] = [];
  #entries: readonly Entry[] = [];
  /** How many of the entries are news. */
  #sinceNews = 0;
  /** What the panel was last filled from, since wrapping every entry at every key would be slow. */
  #shown = { entries: this.#entries, rest: "" };

  constructor(parent: Panel) {
    this.panel = new Panel(parent, { ...parent.scrolling, right: 0, bottom: 1 });
  }

  /** Its room for text, beside the scroll bar. */
  get #room(): Size {
    return { width: Number(this.panel.element.width) - 1, height: Number(this.panel.element.height) };
  }

  add(text: string, ink?: Ink): void {
    this.#append(entryOf(text, ink));
  }

  /** Puts a text in the place of the latest one that reads `old`, or else last. */
  replace(old: string, text: string, ink?: Ink): void {
    const index = this.#entries.findLastIndex(({ lines }) => plainText(lines) === old);
    if (index < 0) this.add(text, ink);
    else this.#entries = this.#entries.with(index, entryOf(text, ink));
  }

  /** What comes next is news: its meanings are cut short where they would push any of it out of view. */
  beginNews(): void {
    this.#sinceNews = 0;
  }

  #append(entry: Entry): void {
    this.#entries = [...this.#entries, entry].slice(-MOST_ENTRIES);
    this.#sinceNews++;
  }

  /** Adds the meanings of words. Their place is kept until they come, so that they stand below what they belong to. */
  async explain(words: readonly string[], glossary: Glossary): Promise<void> {
    if (words.length === 0) return;
    const place: Entry = { lines: [] };
    this.#append(place);
    const lines = drawMeanings(await glossary.within(MEANING_WAIT_MS, words));
    this.#entries = this.#entries.map((entry) => (entry === place ? { lines, isMeaning: true } : entry));
  }

  clear(): void {
    this.#entries = [];
  }

  /** Whether a text would be in view whole. */
  canShow(text: string): boolean {
    const { width, height } = this.#room;
    return text.split("\n").flatMap((line) => wrap([span(line)], width)).length <= height;
  }

  update(): void {
    const [entries, { width, height }] = [this.#entries, this.#room];
    const rest = `${width} ${height} ${plainText(this.footnote)}`;
    if (entries === this.#shown.entries && rest === this.#shown.rest) return;
    this.#shown = { entries, rest };
    const draw = (some: readonly Entry[], most = Infinity): Line[] =>
      some.flatMap(({ lines, isMeaning }) =>
        lines.flatMap((line) => wrapWithin(line, width, isMeaning ? most : Infinity)),
      );
    const start = Math.max(0, entries.length - this.#sinceNews);
    const news = entries.slice(start);
    const most = MEANING_ROWS.find((rows) => draw(news, rows).length <= height) ?? 0;
    const lines = [
      ...draw(entries.slice(0, start)),
      ...draw(news, most),
      ...draw([{ lines: this.footnote }]),
    ];
    this.panel.show(lines).element.scroll(lines.length);
  }

  /** Scrolls, if that is what the input asks for. */
  handle({ key }: Input): boolean {
    const { height } = this.#room;
    const by = { pageup: -height, pagedown: height, wheelup: -1, wheeldown: 1 }[key];
    if (by !== undefined) this.panel.element.scroll(by);
    return by !== undefined;
  }
}
