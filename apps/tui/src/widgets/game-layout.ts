import { blockWidth, flow, type Glyphs, type Line, span, widthOf, wrap } from "@gridplay/commands";
import type { Picture } from "../game-ui.ts";
import { AROUND_LABEL, type Box, drawRule, type Size } from "./box.ts";
import type { Log } from "./log.ts";

const LOG_LINES = { least: 3, most: 12 };
const SIDE_WIDTH = { least: 28, most: 52 };
const LEAST_WIDTH = 80;
const GUTTER = 2;
const BETWEEN_BOARDS = 4;

/** What stands around a game's picture. */
interface Surroundings {
  readonly glyphs: Glyphs;
  readonly log: Log;
  readonly title: string;
  /** What stands for the title where that is too long. */
  readonly shortTitle?: string;
  readonly status: Line;
  /** It follows the status, if there is room. */
  readonly remark?: string | undefined;
  drawLastLine(width: number): Box;
}

type Plan = Omit<Picture, "boards"> & Surroundings & { readonly boards: Box & Size };

function withRemark({ status, remark }: Plan): Line {
  return remark === undefined ? status : [...status, span(` ${remark}`, "dim")];
}

function drawLogBelow(plan: Plan, room: Size): (Box & Size) | undefined {
  const { boards, facts, legend, needsLongLog, title, status, glyphs, log } = plan;
  if (facts !== undefined || boards.width > room.width) return undefined;
  const width = Math.min(room.width, Math.max(boards.width, LEAST_WIDTH));
  const key = legend.flatMap((group) => flow(group, width, 2));
  const spare = room.height - boards.height - key.length - 1;
  if (spare < (needsLongLog ? 2 : 1) * LOG_LINES.least) return undefined;
  const air = spare > 2 * LOG_LINES.least ? 1 : 0;
  const top = boards.height + air + key.length;
  const rows = Math.min(spare - air, LOG_LINES.most);
  const label = widthOf(withRemark(plan)) + AROUND_LABEL <= width ? withRemark(plan) : status;
  const titleRoom = widthOf(title) + AROUND_LABEL;
  const hasTitle = widthOf(label) + 4 + titleRoom <= width;
  const boxes: Box[] = [
    { ...boards, left: "center" },
    { left: "center", top: top - key.length, lines: key },
    { top, lines: [drawRule(width, glyphs, label), ...log.draw({ width, height: rows })] },
    { top, right: 0, lines: hasTitle ? [drawRule(titleRoom, glyphs, [span(title, "dim")])] : [] },
  ];
  return { width, height: top + 1 + rows, boxes };
}

function drawLogBeside(plan: Plan, room: Size): (Box & Size) | undefined {
  const { boards, facts = [], legend, notes = [], title, shortTitle, glyphs, log } = plan;
  const left = boards.width + GUTTER;
  const width = Math.min(room.width - left, SIDE_WIDTH.most);
  if (width < Math.max(SIDE_WIDTH.least, blockWidth(facts))) return undefined;
  const name = widthOf(title) + AROUND_LABEL <= width ? title : shortTitle || title;
  const head = [
    drawRule(width, glyphs, [span(name, "title")]),
    ...facts,
    ...legend.flatMap((group) => [[], ...flow(group, width, 2)]),
    drawRule(width, glyphs),
  ];
  // The status counts as one line. A longer one takes its rows from the log, so that nothing moves.
  const heightWith = (logLines: number): number =>
    Math.max(boards.height, head.length + 1 + logLines) + notes.length;
  if (heightWith(LOG_LINES.least) > room.height) return undefined;
  const height = Math.min(room.height, heightWith(LOG_LINES.most));
  const below = notes.flatMap((note) => wrap(note, left + width)).slice(0, height - boards.height);
  const above = [...head, ...wrap(withRemark(plan), width)].slice(0, height - below.length - 1);
  const side = [...above, ...log.draw({ width, height: height - above.length - below.length })];
  return { width: left + width, height, boxes: [boards, { left, lines: side }, { bottom: 0, lines: below }] };
}

/** The first of a game's pictures that fits, with the log below its boards or beside them. */
export function layOutGame(pictures: Iterable<Picture>, around: Surroundings, size: Size): Box | undefined {
  const room = { width: size.width, height: size.height - 1 };
  for (const picture of pictures) {
    const boards = {
      width: picture.boards.map(blockWidth).reduce((sum, next) => sum + BETWEEN_BOARDS + next),
      height: Math.max(...picture.boards.map(({ length }) => length)),
      boxes: picture.boards.map((lines, index) => (index === 0 ? { lines } : { lines, right: 0 })),
    };
    const plan = { ...picture, ...around, boards };
    const game = drawLogBelow(plan, room) ?? drawLogBeside(plan, room);
    if (game === undefined) continue;
    const { width, height } = game;
    return { width, height: height + 1, boxes: [game, { ...around.drawLastLine(width), bottom: 0 }] };
  }
  return undefined;
}
