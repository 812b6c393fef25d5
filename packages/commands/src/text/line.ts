import type { CellStatus, ShipName } from "@gridplay/core";
import stringWidth from "fast-string-width";

/** What a piece of text stands for. Each front end chooses its colours; the characters alone tell all. */
export type Ink =
  | Exclude<CellStatus, "ship">
  | ShipName
  | `heat${0 | 1 | 2 | 3 | 4}`
  | `seat${0 | 1}`
  | "seaFrame"
  | "fits"
  | "misfits"
  | "boardFrame"
  | "square"
  | "tile"
  | "litTile"
  | "title"
  | "dim"
  | "code"
  | "good"
  | "bad"
  | "notice";

/** The thing that a piece of text is a picture of, for a front end that can point at it. */
export interface Spot {
  readonly area: string;
  readonly index: number;
  /** The letter of a tile that can be played. */
  readonly letter?: string;
}

/** A piece of text in one ink. */
export interface Span {
  readonly text: string;
  readonly ink?: Ink;
  /** Under the cursor, or chosen. */
  readonly selected?: boolean;
  /** The latest move. */
  readonly marked?: boolean;
  readonly spot?: Spot;
}

/** One line of text. */
export type Line = readonly Span[];

/** What can stand for a line: also one span, or a text without an ink. */
export type Content = Line | Span | string;

/** A column of a table with headings. Figures are set to the right. */
export interface Column {
  readonly heading: string;
  readonly isFigure?: boolean;
}

/** The width of running text, where no other is asked for. */
export const TEXT_WIDTH = 76;

/** Latin, Greek and Cyrillic letters, and the drawing characters: each takes one column, and nearly all text is made of them. */
const NARROW = /^[\x20-\x7e\xa1-\xac\xae-\u024f\u0386-\u0481\u048a-\u04ff\u2190-\u2193\u2500-\u25a0]*$/;

/** Marks of direction and the like, which take no room. The joiner is left in, since it makes several emoji one. */
const UNSEEN = /(?!\u200d)\p{Format}/gu;

let segmenter: Intl.Segmenter | undefined;

/** The characters of a text as a reader counts them: an emoji or an accented letter is one. */
export function graphemesOf(text: string): string[] {
  if (NARROW.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** How many columns of a terminal a text or a line takes. */
export function widthOf(content: string | Line): number {
  if (typeof content !== "string") return content.reduce((sum, { text }) => sum + widthOf(text), 0);
  return NARROW.test(content) ? content.length : stringWidth(content.normalize().replace(UNSEEN, ""));
}

/** A text whose letters keep their places in a picture: a mark after each one of Hebrew or Arabic ends its direction. */
export function leftToRight(text: string): string {
  return text.replace(/[\u05d0-\u08c9]/g, "$&\u200e");
}

/** The width of the longest line. */
export function blockWidth(lines: readonly Line[]): number {
  return Math.max(0, ...lines.map(widthOf));
}

/** A piece of text in an ink, or in none. */
export function span(text: string, ink?: Ink): Span {
  return ink === undefined ? { text } : { text, ink };
}

function lineOf(content: Content): Line {
  if (typeof content === "string") return [span(content)];
  return "text" in content ? [content] : content;
}

/** Some spaces. */
export function gap(width: number, ink?: Ink): Span {
  return span(" ".repeat(Math.max(0, width)), ink);
}

/** The part of a line between two columns. A wide character that an edge cuts becomes a space. */
export function slice(line: Line, from: number, to: number): Line {
  let column = 0;
  return line.flatMap((part) => {
    const start = column;
    column += widthOf(part.text);
    if (start >= from && column <= to) return [part];
    if (start >= to || column <= from) return [];
    let left = start;
    const kept = graphemesOf(part.text).map((grapheme) => {
      const [begin, end] = [left, left + widthOf(grapheme)];
      left = end;
      return begin >= from && end <= to ? grapheme : gap(Math.min(end, to) - Math.max(begin, from)).text;
    });
    return [{ ...part, text: kept.join("") }];
  });
}

/** A line of exactly this width: cut off, or filled with spaces. */
export function fit(line: Line, width: number, align: "left" | "centre" | "right" = "left"): Line {
  const room = width - widthOf(line);
  if (room <= 0) return slice(line, 0, width);
  const before = { left: 0, centre: Math.floor(room / 2), right: room }[align];
  return [gap(before), ...line, gap(room - before)];
}

/** A text that is no wider than this, ending in dots if it was cut. */
export function shorten(text: string, width: number): string {
  return widthOf(text) <= width ? text : `${plainText([slice([span(text)], 0, width - 2)])}..`;
}

/** Blocks of lines next to each other, with their tops level. */
export function sideBySide(blocks: readonly (readonly Line[])[], space: number): Line[] {
  const widths = blocks.map(blockWidth);
  return Array.from({ length: Math.max(...blocks.map(({ length }) => length)) }, (_, row) =>
    blocks.flatMap((block, index) => [
      gap(index > 0 ? space : 0),
      ...fit(block[row] ?? [], widths[index] ?? 0),
    ]),
  );
}

/** Rows of cells in columns. The columns that `right` names are set to the right, as figures are. */
export function table(rows: readonly (readonly Content[])[], right: readonly number[] = []): Line[] {
  const cells = rows.map((row) => row.map(lineOf));
  const widths = (cells[0] ?? []).map((_, column) => blockWidth(cells.map((row) => row[column] ?? [])));
  return cells.map((row) =>
    row.flatMap((cell, column) => [
      gap(column > 0 ? 2 : 0),
      ...fit(cell, widths[column] ?? 0, right.includes(column) ? "right" : "left"),
    ]),
  );
}

/** The same below a line of headings. */
export function headedTable(columns: readonly Column[], rows: readonly (readonly Content[])[]): Line[] {
  const figures = columns.flatMap(({ isFigure }, index) => (isFigure ? index : []));
  return table([columns.map(({ heading }) => span(heading, "dim")), ...rows], figures);
}

/** Pieces laid out in as few lines of this width as they need, none of them split unless it is too long. */
export function flow(pieces: readonly Line[], width: number, space = 1): Line[] {
  const lines: Line[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    const length = widthOf(piece);
    if (last !== undefined && widthOf(last) + space + length <= width) {
      lines[lines.length - 1] = [...last, gap(space), ...piece];
      continue;
    }
    for (let from = 0; from < length; from += Math.max(width, 1))
      lines.push(slice(piece, from, from + width));
  }
  return lines;
}

/** A line broken between words to this width. */
export function wrap(content: Content, width: number): Line[] {
  const line = lineOf(content);
  if (widthOf(line) <= width) return [line];
  const words: Span[][] = [[]];
  for (const part of line) {
    part.text.split(" ").forEach((text, index) => {
      if (index > 0) words.push([]);
      words.at(-1)?.push({ ...part, text });
    });
  }
  return flow(words, width);
}

/** A line broken to this width, in a column beside a label. */
export function hang(label: Span, line: Content, width: number): Line[] {
  const indent = widthOf(label.text);
  return wrap(line, width - indent).map((part, index) => [index === 0 ? label : gap(indent), ...part]);
}

/** A text of our own, with what stands in backticks in the ink of code. */
export function prose(text: string): Line {
  return text.split("`").map((part, index) => span(part, index % 2 === 1 ? "code" : undefined));
}

/** Lines without their inks. */
export function plainText(lines: readonly Line[]): string {
  const textOf = (line: Line): string => line.map(({ text }) => text).join("");
  return lines.map((line) => textOf(line).trimEnd()).join("\n");
}
