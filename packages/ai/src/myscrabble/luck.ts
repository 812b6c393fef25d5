import { createRandom, EMPTY, undrawnTiles, withLetter, withSeat } from "@gridplay/core";
import { Search } from "./search.ts";
import { SearchState, type Situation } from "./search-state.ts";
import type { Tails } from "./tails.ts";

/** Far enough to see the other's move, and then the tile in use. */
const DEPTH = 2;

/** A tile that was drawn, and how many points better it was than the bag's average. */
export interface Draw {
  readonly tile: string;
  readonly luck: number;
}

/**
 * The mover's newest tile, which is the last on its rack; null if it has drawn none. It is weighed as things stood
 * when it was drawn: by now the other player has seen it and answered, which is skill and not luck.
 */
export function lastDraw({ board, racks, moves, seat }: Situation, tails: Tails): Draw | null {
  const answer = moves.at(-1);
  if (racks === undefined || answer === undefined || moves.length < 2) return null;
  const kept = racks[seat].slice(0, -1);
  const tile = racks[seat].slice(-1);
  const then = {
    seat: answer.seat,
    board: withLetter(board, answer, EMPTY),
    racks: withSeat(
      withSeat(racks, seat, kept),
      answer.seat,
      racks[answer.seat].slice(0, -1) + answer.letter,
    ),
    moves: moves.slice(0, -1),
  };

  const bag = undrawnTiles(then);
  const worths = new Map(
    [...new Set(bag)].map((drawn) => {
      const situation = { ...then, racks: withSeat(then.racks, seat, kept + drawn) };
      return [drawn, -new Search(new SearchState(situation, tails, createRandom("luck"))).value(DEPTH)];
    }),
  );
  const average = bag.reduce((sum, drawn) => sum + (worths.get(drawn) ?? 0), 0) / bag.length;
  return { tile, luck: (worths.get(tile) ?? average) - average };
}
