import type { Glossary } from "@gridplay/client";
import { type Ink, type Line, plainText, span, wrap } from "@gridplay/commands";
import { drawMeanings } from "../../meanings.ts";
import type { Input } from "../../widgets/input.ts";
import { Panel } from "../../widgets/panel.ts";

const MOST_ENTRIES = 500;
const MEANING_WAIT_MS = 10_000;

/** What has happened and been said, the latest last. It can be scrolled back, until something new comes. */
export class Log {
  readonly panel: Panel;
  /** Lines that stand last for as long as they are set. */
  footnote: readonly Line[] = [];
  #entries: readonly (readonly Line[])[] = [];
  #shown = { entries: this.#entries, footnote: "", width: 0, height: 0 };

  constructor(parent: Panel) {
    this.panel = new Panel(parent, { ...parent.scrolling, right: 0, bottom: 1 });
  }

  /** Its room for text, beside the scroll bar. */
  get #room(): { width: number; height: number } {
    return { width: Number(this.panel.element.width) - 1, height: Number(this.panel.element.height) };
  }

  add(text: string, ink?: Ink): void {
    const lines = text.split("\n").map((line) => [span(line, ink)]);
    this.#entries = [...this.#entries, lines].slice(-MOST_ENTRIES);
  }

  /** Adds the meanings of words. Their place is kept until they come, so that they stand below what they belong to. */
  async explain(words: readonly string[], glossary: Glossary): Promise<void> {
    if (words.length === 0) return;
    const place: Line[] = [];
    this.#entries = [...this.#entries, place];
    const lines = drawMeanings(await glossary.within(MEANING_WAIT_MS, words));
    this.#entries = this.#entries.map((entry) => (entry === place ? lines : entry));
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
    const [entries, shown, { width, height }] = [this.#entries, this.#shown, this.#room];
    const footnote = plainText(this.footnote);
    if (
      entries === shown.entries &&
      footnote === shown.footnote &&
      width === shown.width &&
      height === shown.height
    )
      return;
    this.#shown = { entries, footnote, width, height };
    const lines = [...entries.flat(), ...this.footnote].flatMap((entry) => wrap(entry, width));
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
