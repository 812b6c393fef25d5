import { fit, gap, type Ink, type Line, type Span, span, widthOf } from "./line.ts";

/** Real box characters. */
export const UNICODE = {
  /** The left end, the crossing and the right end of the top, a middle and the bottom rule of a grid. */
  top: "┌┬┐",
  middle: "├┼┤",
  bottom: "└┴┘",
  across: "─",
  down: "│",
  dot: "·",
  land: "▒",
  bar: "█",
  track: "░",
  /** The tops of a chart's columns, from empty to full. */
  eighths: " ▁▂▃▄▅▆▇█",
};

/** The characters that pictures are drawn with. */
export type Glyphs = Readonly<typeof UNICODE>;

/** For a terminal without UTF-8. */
export const ASCII: Glyphs = {
  top: "+++",
  middle: "+++",
  bottom: "+++",
  across: "-",
  down: "|",
  dot: ".",
  land: "^",
  bar: "#",
  track: ":",
  eighths: " ___==###",
};

const LABEL_WIDTH = 3;

/** A square of cells, all of one width, in reading order. */
interface LabelledCells {
  readonly columns: readonly string[];
  readonly rows: readonly string[];
  readonly cells: readonly Span[];
  readonly frame: Ink;
}

/** How to draw a grid. A compact one has a frame, but no box around each cell. */
export interface GridStyle {
  readonly glyphs: Glyphs;
  readonly compact?: boolean;
}

/** A grid with its labels. Neighbouring boxes share their borders. */
export function drawGrid(
  { columns, rows, cells, frame }: LabelledCells,
  { glyphs, compact }: GridStyle,
): Line[] {
  const cellWidth = widthOf(cells.slice(0, 1));
  // A border belongs to the cell before it, so that a mouse is never between cells.
  const wall = (cell?: Span): Span => ({ text: glyphs.down, ink: frame, spot: cell?.spot });
  const rule = ([left = "", crossing = "", right = ""]: string, above: readonly Span[] = []): Line => [
    gap(LABEL_WIDTH),
    span(left, frame),
    ...columns.map((_, column) => {
      const end = column === columns.length - 1 ? right : compact ? "" : crossing;
      return { text: glyphs.across.repeat(cellWidth) + end, ink: frame, spot: above[column]?.spot };
    }),
  ];
  const heading = columns.flatMap((label) => [
    ...fit([span(label, "dim")], cellWidth, "centre"),
    gap(compact ? 0 : 1),
  ]);
  const body = rows.flatMap((label, row): Line[] => {
    const inRow = cells.slice(row * columns.length, (row + 1) * columns.length);
    const line = [
      ...fit([span(`${label} `, "dim")], LABEL_WIDTH, "right"),
      wall(),
      ...(compact ? [...inRow, wall()] : inRow.flatMap((cell) => [cell, wall(cell)])),
    ];
    return compact || row === rows.length - 1 ? [line] : [line, rule(glyphs.middle, inRow)];
  });
  return [[gap(LABEL_WIDTH + 1), ...heading], rule(glyphs.top), ...body, rule(glyphs.bottom)];
}

/** A line that starts level with a grid's frame. */
export function underGrid(line: Line): Line {
  return [gap(LABEL_WIDTH), ...line];
}
