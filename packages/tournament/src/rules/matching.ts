/// <reference path="./edmonds-blossom.d.ts" />
import type { Pair } from "@gridplay/core";
import blossom from "edmonds-blossom-fixed";

/** Puts an even number of players into the pairs that cost least in all. In each, the lower number comes first. */
export function cheapestPairs(
  players: readonly number[],
  cost: (pair: Pair<number>) => number,
): Pair<number>[] {
  const pairs = players.flatMap((a) => players.filter((b) => a < b).map((b) => [a, b] as const));
  const costs = pairs.map(cost);
  const ceiling = Math.max(...costs) + 1;
  const mates = blossom(
    pairs.map(([a, b], index) => [a, b, ceiling - (costs[index] ?? 0)]),
    true,
  );
  return pairs.filter(([a, b]) => mates[a] === b);
}
