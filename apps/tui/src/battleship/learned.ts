import { blockWidth, fit, gap, heatLevels, type Line, sideBySide, span, wrap } from "@gridplay/commands";
import type { Learned } from "@gridplay/core";

/** From cold to hot. The characters tell the heat without any colour. */
const SHADES: Line = [
  span("  ", "heat0"),
  span("..", "heat1"),
  span("::", "heat2"),
  span("++", "heat3"),
  span("##", "heat4"),
];
const CAPTION = "Where it will look";
const GAP = 3;

function drawSmallMap(learned: Learned): Line[] {
  const size = learned.heat.length;
  const cells = heatLevels(learned, SHADES.length).flatMap((level) => SHADES[level] ?? []);
  const rows = learned.heat.map((_, row) => cells.slice(row * size, (row + 1) * size));
  const width = Math.max(blockWidth(rows), CAPTION.length);
  return [[span(CAPTION, "dim")], ...rows].map((line) => fit(line, width, "centre"));
}

/** The end of a game beside a small heat map, and below them what `nemesis` has learned. */
export function withLearned(drawEnd: (width: number) => Line[], learned: Learned, width: number): Line[] {
  const map = drawSmallMap(learned);
  const room = width - blockWidth(map) - GAP;
  const end = drawEnd(room).flatMap((line) => wrap(line, room));
  const above = Array<Line>(Math.max(0, Math.floor((map.length - end.length) / 2))).fill([gap(0)]);
  const both = sideBySide([[...above, ...end].map((line) => fit(line, room, "centre")), map], GAP);
  return [...both.map((line) => fit(line, width)), [], [span(learned.sentences.join(" "), "notice")]];
}
