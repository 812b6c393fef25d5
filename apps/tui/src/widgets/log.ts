import type { Glossary } from "@gridplay/client";
import { type Glyphs, type Ink, type Line, plainText, slice, span, wrap } from "@gridplay/commands";
import { drawMeanings } from "../messages.ts";
import { Scroll, type Size } from "./box.ts";
import type { Input } from "./input.ts";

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
  /** Lines that stand last for as long as they are set. */
  footnote: readonly Line[] = [];
  #entries: readonly Entry[] = [];
  /** How many of the entries are news. */
  #sinceNews = 0;
  /** What it was last drawn from, since wrapping every entry at every key would be slow. */
  #shown = { entries: this.#entries, rest: "", lines: [] as Line[] };
  /** Its room for text, beside the scroll bar. */
  #room: Size = { width: Infinity, height: Infinity };
  readonly #scroll: Scroll;

  constructor(glyphs: Glyphs) {
    this.#scroll = new Scroll(glyphs);
  }

  add(text: string | undefined, ink?: Ink): void {
    if (text !== undefined) this.#append(entryOf(text, ink));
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

  draw({ width, height }: Size): Line[] {
    const [entries, rest] = [this.#entries, `${width} ${height} ${plainText(this.footnote)}`];
    this.#room = { width: width - 1, height };
    if (entries !== this.#shown.entries || rest !== this.#shown.rest) {
      this.#shown = { entries, rest, lines: this.#wrapAll() };
      this.#scroll.top = Infinity;
    }
    return this.#scroll.draw(this.#shown.lines, this.#room);
  }

  /** Scrolls, if that is what the input asks for. */
  handle(input: Input): boolean {
    const scrolls = /^(page|wheel)/.test(input.key);
    if (scrolls) this.#scroll.handle(input);
    return scrolls;
  }

  #wrapAll(): Line[] {
    const { width, height } = this.#room;
    const draw = (some: readonly Entry[], most = Infinity): Line[] =>
      some.flatMap(({ lines, isMeaning }) =>
        lines.flatMap((line) => wrapWithin(line, width, isMeaning ? most : Infinity)),
      );
    const start = Math.max(0, this.#entries.length - this.#sinceNews);
    const [old, news] = [this.#entries.slice(0, start), this.#entries.slice(start)];
    const most = MEANING_ROWS.find((rows) => draw(news, rows).length <= height) ?? 0;
    return [...draw(old), ...draw(news, most), ...draw([{ lines: this.footnote }])];
  }
}
