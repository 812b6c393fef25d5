import { fit, type Ink, type Line, span, wrap } from "@gridplay/commands";
import type { Input } from "../input.ts";
import type { Size } from "../terminal.ts";

const MOST_ENTRIES = 500;

/** What has happened and been said, the latest last. It can be scrolled back, until something new comes. */
export class Log {
  #entries: Line[] = [];
  #linesBack = 0;
  #room: Size = { width: 1, height: 1 };

  add(text: string, ink?: Ink): void {
    this.#entries = [...this.#entries, ...text.split("\n").map((line) => [span(line, ink)])].slice(
      -MOST_ENTRIES,
    );
    this.#linesBack = 0;
  }

  clear(): void {
    this.#entries = [];
  }

  /** Whether a text would be in view whole. */
  canShow(text: string): boolean {
    const { width, height } = this.#room;
    return text.split("\n").flatMap((line) => wrap([span(line)], width)).length <= height;
  }

  draw(room: Size): Line[] {
    const { width, height } = room;
    this.#room = room;
    const lines = this.#entries.slice(-(height + this.#linesBack)).flatMap((entry) => wrap(entry, width));
    this.#linesBack = Math.min(this.#linesBack, Math.max(0, lines.length - height));
    const shown = lines.slice(0, lines.length - this.#linesBack).slice(-height);
    return Array.from({ length: height }, (_, row) => fit(shown[row] ?? [], width));
  }

  /** Scrolls, if that is what the input asks for. */
  handle({ key }: Input): boolean {
    const by = { pageup: this.#room.height, pagedown: -this.#room.height, wheelup: 1, wheeldown: -1 }[key];
    this.#linesBack = Math.max(0, this.#linesBack + (by ?? 0));
    return by !== undefined;
  }
}
