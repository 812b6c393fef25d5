import { formatDuration, type Pair, perSeat, SEATS, type Seat, type Stats } from "@gridplay/core";
import type { StatFigure } from "../game-text.ts";
import { describeUnranked } from "../game-wording.ts";
import { textOf } from "../games.ts";
import { drawBar } from "../text/chart.ts";
import { type Glyphs, UNICODE } from "../text/grid.ts";
import { fit, type Line, shorten, sideBySide, span } from "../text/line.ts";

const BAR_WIDTH = 16;
const FIGURE_WIDTH = 8;

/** One figure of a game for both seats. `shares` are the lengths of its bars, from 0 to 1. */
interface StatRow {
  readonly label: string;
  readonly texts: Pair<string>;
  readonly shares: Pair<number>;
}

/** The rows of a game's bar chart. Counts of one kind share a scale, so their bars can be compared. */
export function statRows(stats: Stats): StatRow[] {
  const { sides } = stats;
  // In whole seconds, as it is printed, so that no bar stands beside 0:00.
  const time: StatFigure<{ time: number }> = {
    label: "Time",
    value: (side) => Math.round(side.time / 1000),
    most: Math.round(stats.time / 1000),
    text: (side) => formatDuration(side.time),
  };
  return [...textOf(stats.game).stats(stats), time].map(({ label, value, most = 0, text = value }) => {
    const scale = Math.max(most, ...sides.map(value)) || 1;
    const shares = perSeat((seat) => value(sides[seat]) / scale);
    return { label, shares, texts: perSeat((seat) => String(text(sides[seat]))) };
  });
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
