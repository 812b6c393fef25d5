import {
  EMPTY,
  emptySquares,
  type MyScrabbleView,
  other,
  type Play,
  RACK_SIZE,
  type Seat,
  withLetter,
  withSeat,
} from "@gridplay/core";

/** What a player needs of a view. `seat` is to move, and has `lettersLeft` to play. */
export type Situation = Pick<
  MyScrabbleView,
  "settings" | "tiles" | "board" | "racks" | "moves" | "seat" | "lettersLeft"
>;

/** The same table, as if a whole turn of a seat began now. */
export function turnFor(seat: Seat, situation: Situation): Situation {
  const hasTwo = situation.settings.rules === "double" && emptySquares(situation.board).length > 1;
  return { ...situation, seat, lettersLeft: hasTwo ? 2 : 1 };
}

/** The other player's situation after some letters, but before any tile is drawn. */
export function after(situation: Situation, plays: readonly Play[]): Situation {
  let { board, racks } = situation;
  for (const play of plays) {
    board = withLetter(board, play, play.letter);
    racks = racks && withSeat(racks, play.seat, racks[play.seat].replace(play.letter, ""));
  }
  return turnFor(other(situation.seat), {
    ...situation,
    board,
    racks,
    moves: [...situation.moves, ...plays],
  });
}

/** The situation before the latest turn, given its letters. The tiles that were drawn for them end the rack. */
export function before(situation: Situation, turn: readonly Play[]): Situation {
  const { settings, tiles, board, racks, moves } = situation;
  const seat = turn[0]?.seat ?? situation.seat;
  const letters = turn.map(({ letter }) => letter).join("");
  return {
    settings,
    tiles,
    seat,
    board: turn.reduce((earlier, play) => withLetter(earlier, play, EMPTY), board),
    racks: racks && withSeat(racks, seat, racks[seat].slice(0, RACK_SIZE - turn.length) + letters),
    moves: moves.slice(0, moves.length - turn.length),
    lettersLeft: turn.length > 1 ? 2 : 1,
  };
}
