/// <reference path="./edmonds-blossom.d.ts" />

import type { Pair } from "@gridplay/core";
import blossom from "edmonds-blossom-fixed";
import { roundRobinLength, scheduledPairs } from "./round-robin.ts";
import {
  type Histories,
  historiesOf,
  type PairingInput,
  type PlayerHistory,
  playersOf,
  type Round,
  sum,
} from "./rounds.ts";

/** Each fault costs more than all of those below it can in a whole round. */
const COST = { earlyBye: 1e13, repeat: 1e10, lopsided: 1e7, pointsApart: 100, sameSeatDue: 1 };
/** Nobody should move first more than this many times oftener than second, or the reverse. */
const MOST_FIRST_MOVE_LEAD = 2;
const USUAL_FEWEST_ROUNDS = 3;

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

/** Enough rounds for no more than one player to win them all, and three if the players are enough for that. */
export function swissLength(size: number): number {
  return Math.min(Math.max(Math.ceil(Math.log2(size)), USUAL_FEWEST_ROUNDS), roundRobinLength(size));
}

function firstMoveLead({ games }: PlayerHistory): number {
  return sum(games.map(({ seat }) => (seat === 0 ? 1 : -1)));
}

function costOfGame(a: PlayerHistory, b: PlayerHistory, meetings: number): number {
  const [leadA, leadB] = [firstMoveLead(a), firstMoveLead(b)];
  const sharedLead = leadA * leadB > 0 ? Math.min(Math.abs(leadA), Math.abs(leadB)) : 0;
  return (
    meetings * COST.repeat +
    (sharedLead >= MOST_FIRST_MOVE_LEAD ? COST.lopsided : 0) +
    (2 * (a.points - b.points)) ** 2 * COST.pointsApart +
    (sharedLead > 0 ? COST.sameSeatDue : 0)
  );
}

/** To be paired with the number `size` is to have the bye. It goes low in the standings, but not to someone who has just come to play. */
function costsOf(
  { size, active, rounds }: PairingInput,
  histories: Histories,
): (pair: Pair<number>) => number {
  const wereHere = active.filter((player) => histories(player).lastRound === rounds.length);
  const candidates = wereHere.length > 0 ? wereHere : active;
  const fewestByes = Math.min(...candidates.map((player) => histories(player).byes));
  return (pair) => {
    const [a, b] = [Math.min(...pair), Math.max(...pair)];
    const { games, byes, points } = histories(a);
    const isDue = byes === fewestByes && candidates.includes(a);
    if (b === size) return (isDue ? 0 : COST.earlyBye) + (2 * points + 2) ** 2 * COST.pointsApart;
    return costOfGame(histories(a), histories(b), games.filter(({ opponent }) => opponent === b).length);
  };
}

/**
 * Whether pairing freely could leave no way to go on without a repeat, as it can for six players after three rounds.
 * It cannot while each player has 2 * ceil(n / 4) - 1 others still to meet.
 */
function mayRunOutOfPairs({ size, length }: PairingInput): boolean {
  const places = roundRobinLength(size) + 1;
  return places - length < 2 * Math.ceil(places / 4) - 1;
}

function choosePairs(input: PairingInput, histories: Histories): Pair<number>[] {
  const { size, active, length, rounds } = input;
  const cost = costsOf(input, histories);
  const isAlwaysFull = [active, ...rounds.map(playersOf)].every((players) => players.length === size);
  if (!isAlwaysFull || rounds.length === length - 1 || !mayRunOutOfPairs(input))
    return cheapestPairs(active.length % 2 === 0 ? active : [...active, size], cost);
  // The rounds of a round robin never clash, so take the one of them that fits the standings best.
  return Array.from({ length: roundRobinLength(size) }, (_, round) => scheduledPairs(size, round)).reduce(
    (best, pairs) => (sum(pairs.map(cost)) < sum(best.map(cost)) ? pairs : best),
  );
}

/** The first move goes to whoever has had it less, or else to whoever has gone without it last. */
function inSeatOrder([a, b]: Pair<number>, histories: Histories): Pair<number> {
  const lastSeat = (player: number): number => histories(player).games.at(-1)?.seat ?? 0.5;
  const order = firstMoveLead(histories(a)) - firstMoveLead(histories(b)) || lastSeat(b) - lastSeat(a);
  return order > 0 ? [b, a] : [a, b];
}

/** The next round of a Swiss tournament, with the leaders on the first boards. A bye is worth a win. */
export function pairSwiss(input: PairingInput): Round {
  const histories = historiesOf(input.rounds);
  const pairs = choosePairs(input, histories);
  const pointsOf = (pair: Pair<number>): number => sum(pair.map((player) => histories(player).points));
  return {
    games: pairs
      .filter((pair) => !pair.includes(input.size))
      .sort((a, b) => pointsOf(b) - pointsOf(a))
      .map((pair) => ({ players: inSeatOrder(pair, histories), outcome: null })),
    byes: pairs
      .filter((pair) => pair.includes(input.size))
      .map((pair) => ({ player: Math.min(...pair), points: 1 })),
  };
}

/**
 * Buchholz, with unplayed rounds after FIDE's tie-break regulations (C.07, article 16). A player's own unplayed round
 * counts as a game against someone with the same points. For their opponents, the rounds after their last count as
 * draws. The caps that FIDE added in 2026 are left out: in a few rounds they put the bye at a disadvantage again.
 */
export function swissTieBreak(history: PlayerHistory, histories: Histories, rounds: number): number {
  const { points, games } = history;
  const parts = games.map(({ opponent, score, isUnplayed }) => {
    if (isUnplayed) return points;
    return score === null ? 0 : histories(opponent).points + (rounds - histories(opponent).lastRound) / 2;
  });
  return sum(parts) + (rounds - games.length) * points;
}
