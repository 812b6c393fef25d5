import { type Pair, perSeat } from "@gridplay/core";

/** One figure of a game for both seats. `shares` are the lengths of its bars, from 0 to 1. */
export interface StatRow {
  readonly label: string;
  readonly texts: Pair<string>;
  readonly shares: Pair<number>;
}

/** Makes rows from the figures of both sides. A bar is full at `most`, or at the larger figure. */
export function rowMaker<Side>(sides: Pair<Side>) {
  return (
    label: string,
    figure: (side: Side) => number,
    most = 0,
    format = (side: Side) => String(figure(side)),
  ): StatRow => {
    const scale = Math.max(most, ...sides.map(figure)) || 1;
    return {
      label,
      texts: perSeat((seat) => format(sides[seat])),
      shares: perSeat((seat) => figure(sides[seat]) / scale),
    };
  };
}
