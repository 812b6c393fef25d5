import type { Pair } from "@gridplay/core";
import {
  type Histories,
  type PairingInput,
  type PlayerHistory,
  type Round,
  resultsOf,
  sum,
} from "./rounds.ts";

/** How many rounds it takes for everyone to meet everyone. */
export function roundRobinLength(size: number): number {
  return size % 2 === 0 ? Math.max(size - 1, 0) : size;
}

/**
 * One round of the circle method, which also shares the first moves evenly. If `size` is odd, it stands itself for
 * the missing player, whose opponent sits the round out.
 */
export function scheduledPairs(size: number, round: number): Pair<number>[] {
  const circle = roundRobinLength(size);
  return Array.from({ length: (circle + 1) / 2 }, (_, step) => {
    const ahead = (round + step) % circle;
    const behind = step === 0 ? circle : (round - step + circle) % circle;
    return (step === 0 ? round : step) % 2 === 0 ? [ahead, behind] : [behind, ahead];
  });
}

/** What a player gets for a round without a game. Sitting out gives no point, since all do once; an opponent who has left does. */
export function byeOf(size: number, round: number, player: number): Round["byes"][number] {
  const pair = scheduledPairs(size, round).find((each) => each.includes(player));
  const opponent = pair?.find((each) => each !== player && each !== size);
  return opponent === undefined ? { player, points: 0 } : { player, points: 1, opponent };
}

/** The next round of a round robin. */
export function pairRoundRobin({ size, active, rounds }: PairingInput): Round {
  const pairs = scheduledPairs(size, rounds.length);
  const isIn = (player: number): boolean => active.includes(player);
  return {
    games: pairs.filter((pair) => pair.every(isIn)).map((players) => ({ players, outcome: null })),
    byes: pairs
      .filter((pair) => !pair.every(isIn))
      .flatMap((pair) => pair.filter(isIn).map((player) => byeOf(size, rounds.length, player))),
  };
}

/** Sonneborn-Berger. A walkover counts as any other win or loss. */
export function roundRobinTieBreak(history: PlayerHistory, histories: Histories): number {
  return sum(resultsOf(history).map(({ opponent, score }) => score * histories(opponent).points));
}
