import { formatDuration, SEATS, type Seat, type Stats } from "@gridplay/core";
import { rowMaker, type StatRow } from "../game-text.ts";
import { describeUnranked } from "../game-wording.ts";
import { textOf } from "../games.ts";
import { drawBar } from "../text/chart.ts";
import { type Glyphs, UNICODE } from "../text/grid.ts";
import { fit, type Line, shorten, sideBySide, span } from "../text/line.ts";

const BAR_WIDTH = 16;
const FIGURE_WIDTH = 8;

/** A time as it is printed, so that no bar stands beside 0:00. */
function wholeSeconds(milliseconds: number): number {
  return Math.round(milliseconds / 1000);
}

/** The rows of a game's bar chart. Counts of one kind share a scale, so their bars can be compared. */
export function statRows(stats: Stats): StatRow[] {
  const time = rowMaker<{ time: number }>(stats.sides)(
    "Time",
    (side) => wholeSeconds(side.time),
    wholeSeconds(stats.time),
    (side) => formatDuration(side.time),
  );
  return [...textOf(stats.game).statRows(stats), time];
}

/** The seats that have figures to show: one that never plays has none. */
export function statSeats(stats: Stats): readonly Seat[] {
  return stats.solo ? [0] : SEATS;
}

/** What there is to say below a game's bar chart, besides the time. */
export function statNotes(stats: Stats): string[] {
  return describeUnranked(stats.unranked);
}

/** A game's figures as a bar chart, the two sides next to each other. */
export function drawStats(stats: Stats, glyphs: Glyphs = UNICODE): Line[] {
  const rows = statRows(stats);
  const sides = statSeats(stats).map((seat): Line[] => [
    [span(shorten(stats.sides[seat].name, BAR_WIDTH + FIGURE_WIDTH), `seat${seat}`)],
    ...rows.map(({ texts, shares }) => [
      ...drawBar(shares[seat], BAR_WIDTH, `seat${seat}`, glyphs),
      ...fit([span(` ${texts[seat]}`)], FIGURE_WIDTH + 1),
    ]),
  ]);
  return [
    ...sideBySide([[[], ...rows.map(({ label }) => [span(label)])], ...sides], 2),
    [],
    [span(`Time played: ${formatDuration(stats.time)}`)],
    ...statNotes(stats).map((note) => [span(note, "dim")]),
  ];
}
