import {
  formatDuration,
  type Pair,
  perSeat,
  SEATS,
  type Seat,
  type Stats,
  shownNames,
  type View,
} from "@gridplay/core";
import type { StatFigure } from "../game-text.ts";
import { describeUnranked } from "../game-wording.ts";
import { textOf } from "../games.ts";
import { drawBar } from "../text/chart.ts";
import type { Glyphs } from "../text/grid.ts";
import { fit, type Line, shorten, sideBySide, span } from "../text/line.ts";

const BAR_WIDTH = 16;
const FIGURE_WIDTH = 8;

/** One figure of a game for both seats. `shares` are the lengths of its bars, from 0 to 1. */
interface StatRow {
  readonly label: string;
  readonly texts: Pair<string>;
  readonly shares: Pair<number>;
}

/** A game's figures as texts and shares, for any front end to lay out. */
interface StatSheet {
  /** A seat that never plays has no figures. */
  readonly seats: readonly Seat[];
  readonly rows: readonly StatRow[];
  readonly notes: readonly string[];
}

/** A game's bar chart. Counts of one kind share a scale, so their bars can be compared. */
export function statSheet(stats: Stats): StatSheet {
  const { sides } = stats;
  // In whole seconds, as it is printed, so that no bar stands beside 0:00.
  const time: StatFigure<{ time: number }> = {
    label: "Time",
    value: (side) => Math.round(side.time / 1000),
    most: Math.round(stats.time / 1000),
    text: (side) => formatDuration(side.time),
  };
  const rows = [...textOf(stats.game).stats(stats), time].map(({ label, value, most = 0, text = value }) => {
    const scale = Math.max(most, ...sides.map(value)) || 1;
    const shares = perSeat((seat) => value(sides[seat]) / scale);
    return { label, shares, texts: perSeat((seat) => String(text(sides[seat]))) };
  });
  const notes = [`Time played: ${formatDuration(stats.time)}.`, ...describeUnranked(stats.unranked)];
  return { seats: stats.solo ? [0] : SEATS, rows, notes };
}

/** A game's figures as a bar chart, the two sides next to each other. */
export function drawStats(stats: Stats, view: View, glyphs: Glyphs): Line[] {
  const { seats, rows, notes } = statSheet(stats);
  const sides = seats.map((seat): Line[] => [
    [span(shorten(shownNames(view)[seat], BAR_WIDTH + FIGURE_WIDTH), `seat${seat}`)],
    ...rows.map(({ texts, shares }) => [
      ...drawBar(shares[seat], BAR_WIDTH, `seat${seat}`, glyphs),
      ...fit([span(` ${texts[seat]}`)], FIGURE_WIDTH + 1),
    ]),
  ]);
  const labels = [[], ...rows.map(({ label }) => [span(label)])];
  return [...sideBySide([labels, ...sides], 2), [], ...notes.map((note) => [span(note, "dim")])];
}
