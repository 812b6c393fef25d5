import { graphemesOf, type Line, MAX_LINE_LENGTH, slice, span, widthOf } from "@gridplay/commands";
import { LONGEST_PUZZLE_CODE, printable } from "@gridplay/core";
import type { Input } from "./input.ts";

/** Enough for any puzzle's link, and for a line to be refused for its length, and little enough to draw at once. */
const MOST_CHARACTERS = LONGEST_PUZZLE_CODE + MAX_LINE_LENGTH;

const ALIASES: Readonly<Record<string, string>> = {
  paste: "text",
  "ctrl+a": "home",
  "ctrl+e": "end",
  "ctrl+b": "left",
  "ctrl+f": "right",
  "ctrl+d": "delete",
  "ctrl+left": "alt+b",
  "alt+left": "alt+b",
  "ctrl+right": "alt+f",
  "alt+right": "alt+f",
  "alt+backspace": "ctrl+w",
};

/** One line of text with a caret, edited as in a shell. blessed's textbox cannot move its caret, and swallows Ctrl-C. */
export class LineEditor {
  #before: string[] = [];
  #after: string[] = [];

  constructor(text = "") {
    this.text = text;
  }

  get text(): string {
    return this.#before.join("") + this.#after.join("");
  }

  set text(text: string) {
    this.#before = graphemesOf(text);
    this.#after = [];
  }

  /** The text before the caret. */
  get head(): string {
    return this.#before.join("");
  }

  set head(text: string) {
    this.#before = graphemesOf(text);
  }

  /** The part of the text that fits and holds the caret, and the caret's column in it. */
  draw(width: number): { readonly line: Line; readonly caret: number } {
    const caret = widthOf(this.head);
    const from = Math.max(0, caret - width + 1);
    return { line: slice([span(this.text)], from, from + width), caret: caret - from };
  }

  handle({ key, text = "" }: Input): void {
    const [before, after] = [this.#before, this.#after];
    const wordBefore = (): number => graphemesOf(/\S*\s*$/.exec(this.head)?.[0] ?? "").length;
    const wordAfter = (): number => graphemesOf(/^\s*\S*/.exec(after.join(""))?.[0] ?? "").length;
    const cutBefore = (count: number): string[] => before.splice(Math.max(0, before.length - count));
    const edits: Record<string, () => unknown> = {
      text: () => this.#insert(text),
      space: () => this.#insert(" "),
      left: () => after.unshift(...cutBefore(1)),
      "alt+b": () => after.unshift(...cutBefore(wordBefore())),
      home: () => after.unshift(...before.splice(0)),
      right: () => before.push(...after.splice(0, 1)),
      "alt+f": () => before.push(...after.splice(0, wordAfter())),
      end: () => before.push(...after.splice(0)),
      backspace: () => cutBefore(1),
      "ctrl+w": () => cutBefore(wordBefore()),
      "ctrl+u": () => before.splice(0),
      delete: () => after.shift(),
      "ctrl+k": () => after.splice(0),
    };
    edits[ALIASES[key] ?? key]?.();
  }

  #insert(text: string): void {
    const room = Math.max(0, MOST_CHARACTERS - [...this.text].length);
    this.head += [...printable(text.slice(0, 2 * room))].slice(0, room).join("");
  }
}
