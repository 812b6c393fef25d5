import * as z from "zod/mini";

/** A place at a game. Seat 0 made the game and moves first. */
export type Seat = 0 | 1;

/** One thing for each seat. */
export type Pair<T> = readonly [T, T];

/** Both seats, in order. */
export const SEATS: Pair<Seat> = [0, 1];

/** A {@link Seat}. */
export const seatSchema = z.literal(SEATS);

/** The seat across the table. */
export function other(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** Makes a value for each seat. */
export function perSeat<T>(make: (seat: Seat) => T): Pair<T> {
  return [make(0), make(1)];
}

/** A pair with the value of one seat replaced. */
export function withSeat<T>(pair: Pair<T>, seat: Seat, value: T): Pair<T> {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}
