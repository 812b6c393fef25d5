import { createRandom, drawTiles, other, RACK_SIZE, turnsOf, undrawnTiles, withSeat } from "@gridplay/core";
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

/** What its rack is worth to the seat that has just drawn. Under `double` rules, that is the most that it could score. */
function worthOfRack(then: Situation, words: KnownWords): number {
  const order = createRandom("luck");
  if (then.settings.rules === "original") return -new Search(then, words, order).value(LUCK_DEPTH);
  return new TurnSearch(new Turns(turnFor(other(then.seat), then), words), order).mostPoints();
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
  const holding = (drawn: string): Situation => ({ ...then, racks: withSeat(racks, seat, kept + drawn) });

  const bag = undrawnTiles(holding(""));
  const random = createRandom("draws", ...then.board);
  const draws =
    settings.rules === "double"
      ? Array.from({ length: SAMPLED_DRAWS }, () => drawTiles(kept, bag, random, true))
      : bag;
  const worths = new Map(
    [...new Set([tiles, ...draws])].map((drawn) => [drawn, worthOfRack(holding(drawn), words)]),
  );
  const average = draws.reduce((sum, drawn) => sum + (worths.get(drawn) ?? 0), 0) / draws.length;
  return { tiles, luck: (worths.get(tiles) ?? average) - average };
}
