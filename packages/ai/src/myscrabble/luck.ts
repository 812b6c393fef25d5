import {
  createRandom,
  drawFromBag,
  other,
  type Pair,
  RACK_SIZE,
  turnsOf,
  undrawnTiles,
  withSeat,
} from "@gridplay/core";
import { Search } from "./search.ts";
import { before, type Situation, turnFor } from "./situation.ts";
import { TurnSearch } from "./turn-search.ts";
import { Turns } from "./turns.ts";
import type { KnownWords } from "./vocabulary.ts";

/** The tiles that were drawn, and how many points better they were than the bag's average. */
export interface Draw {
  readonly tiles: string;
  readonly luck: number;
}

/** Far enough to see the other's move, and then a drawn tile in use. */
const LUCK_DEPTH = 2;
/** Two tiles can be drawn in too many ways to try them all. */
const SAMPLED_DRAWS = 100;

/** What a rack is worth to the seat that has just drawn. Under `double` rules, that is the most that it could score. */
function rackRater(then: Situation, racks: Pair<string>, words: KnownWords): (rack: string) => number {
  const seat = other(then.seat);
  if (then.settings.rules === "original")
    return (rack) =>
      -new Search({ ...then, racks: withSeat(racks, seat, rack) }, words, createRandom("luck")).value(
        LUCK_DEPTH,
      );
  const search = new TurnSearch(new Turns(turnFor(seat, then), words), createRandom("luck"));
  return (rack) => search.mostPoints(rack);
}

/**
 * The mover's newest tiles as its turn begins, which are the last on its rack; null if it has drawn none. They are
 * weighed as things stood when they were drawn: by now the other player has seen them and answered, which is skill.
 */
export function lastDraw(situation: Situation, words: KnownWords): Draw | null {
  const { seat, settings } = situation;
  const [answer, own] = turnsOf(situation).reverse();
  if (answer === undefined || own === undefined) return null;
  const then = before(situation, answer);
  const { racks } = then;
  if (racks === undefined) return null;
  const [kept, tiles] = [racks[seat].slice(0, RACK_SIZE - own.length), racks[seat].slice(-own.length)];
  const bag = undrawnTiles({ ...then, racks: withSeat(racks, seat, kept) });
  const random = createRandom("draws", ...then.board);
  const draws =
    settings.rules === "double"
      ? Array.from({ length: SAMPLED_DRAWS }, () => drawFromBag(kept, bag, random, true))
      : bag;
  const worthOf = rackRater(then, racks, words);
  const worths = new Map([...new Set([tiles, ...draws])].map((drawn) => [drawn, worthOf(kept + drawn)]));
  const average = draws.reduce((sum, drawn) => sum + (worths.get(drawn) ?? 0), 0) / draws.length;
  return { tiles, luck: (worths.get(tiles) ?? average) - average };
}
