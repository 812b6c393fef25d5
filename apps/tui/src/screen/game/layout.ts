import { blockWidth, flow, type Glyphs, type Line, sideBySide, span, wrap } from "@gridplay/commands";
import { drawRule, marginFor, shifted } from "../chrome.ts";
import type { Size } from "../terminal.ts";

const LEAST_LOG_LINES = 3;
const MOST_LOG_LINES = 12;
const PANEL_WIDTH = { least: 28, most: 52 };
const LEAST_WIDTH = 80;
const GUTTER = 2;

/** One way to draw a game. */
export interface Picture {
  readonly boards: readonly Line[];
  /** What goes beside a lone board. Two maps carry theirs with them. */
  readonly panel?: readonly Line[];
  /** Groups of entries, each of which starts a line. */
  readonly legend: readonly (readonly Line[])[];
  /** Worth its room only if the log still gets plenty. */
  readonly isLuxury?: boolean;
}

/** The words around a picture. */
export interface Captions {
  readonly title: string;
  readonly status: Line;
  /** The last lines of the log, in exactly this much room. */
  log(room: Size): Line[];
}

/** A game's screen above its command box, and where the box goes. */
export interface Layout {
  readonly lines: readonly Line[];
  readonly left: number;
  readonly width: number;
}

type Arrangement = (picture: Picture, captions: Captions, size: Size, glyphs: Glyphs) => Line[] | undefined;

const below: Arrangement = ({ boards, panel, legend, isLuxury }, { title, status, log }, size, glyphs) => {
  if (panel !== undefined || blockWidth(boards) > size.width) return undefined;
  const width = Math.min(size.width, Math.max(blockWidth(boards), LEAST_WIDTH));
  const margin = marginFor(blockWidth(boards), width);
  const entries = legend.flatMap((group) => flow(group, width, 2));
  const key = shifted(entries, marginFor(blockWidth(entries), width));
  const spare = size.height - boards.length - key.length - 1;
  if (spare < (isLuxury ? 2 : 1) * LEAST_LOG_LINES) return undefined;
  const air: Line[] = spare > 2 * LEAST_LOG_LINES ? [[]] : [];
  const height = Math.min(spare - air.length, MOST_LOG_LINES);
  return [
    ...shifted(boards, margin),
    ...air,
    ...key,
    drawRule(status, [span(title, "dim")], width, glyphs),
    ...log({ width, height }),
  ];
};

const beside: Arrangement = ({ boards, panel = [], legend }, { title, status, log }, size, glyphs) => {
  const width = Math.min(size.width - blockWidth(boards) - GUTTER, PANEL_WIDTH.most);
  if (boards.length > size.height || width < Math.max(PANEL_WIDTH.least, blockWidth(panel))) return undefined;
  const facts = [
    drawRule([span(title, "title")], [], width, glyphs),
    ...panel,
    ...legend.flatMap((group) => [[], ...flow(group, width, 2)]),
    drawRule([], [], width, glyphs),
    ...wrap(status, width),
  ];
  const wanted = Math.max(boards.length, facts.length + MOST_LOG_LINES);
  const height = Math.min(size.height, wanted) - facts.length;
  return height < LEAST_LOG_LINES
    ? undefined
    : sideBySide([boards, [...facts, ...log({ width, height })]], GUTTER);
};

/** The first of the pictures that fits, in the middle of the screen; undefined if none does. */
export function layOut(
  pictures: Iterable<Picture>,
  captions: Captions,
  size: Size,
  glyphs: Glyphs,
): Layout | undefined {
  for (const picture of pictures) {
    const lines = below(picture, captions, size, glyphs) ?? beside(picture, captions, size, glyphs);
    if (lines === undefined) continue;
    const width = blockWidth(lines);
    const left = marginFor(width, size.width);
    return { lines: shifted(lines, left, marginFor(lines.length, size.height)), left, width };
  }
  return undefined;
}
