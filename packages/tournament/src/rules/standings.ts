import type { Format, Standing } from "@gridplay/protocol";
import { pairRoundRobin, roundRobinLength, roundRobinTieBreak } from "./round-robin.ts";
import {
  type Histories,
  historiesOf,
  type PairingInput,
  type PlayerHistory,
  type Round,
  resultsOf,
  sum,
} from "./rounds.ts";
import { pairSwiss, swissLength, swissTieBreak } from "./swiss.ts";

/** All that differs between a round robin and a Swiss tournament. */
interface PairingSystem {
  /** How many rounds this many players need. */
  length(size: number): number;
  pair(input: PairingInput): Round;
  /** A player's tie-break after this many rounds. */
  tieBreak(history: PlayerHistory, histories: Histories, rounds: number): number;
}

/** The system that each `format` of a tournament stands for. */
export const PAIRING_SYSTEMS: Readonly<Record<Format, PairingSystem>> = {
  "round-robin": { length: roundRobinLength, pair: pairRoundRobin, tieBreak: roundRobinTieBreak },
  swiss: { length: swissLength, pair: pairSwiss, tieBreak: swissTieBreak },
};

/** The figures of a line of the standings. */
type Figures = Omit<Standing, "name" | "level" | "status">;

interface RankingOptions<Player> {
  /** Makes the tie-break just the sum of the points of the opponents in games with a result. */
  readonly plainBuchholz?: boolean;
  /** Who is ranked below all others, whatever their points. */
  readonly comesLast?: (player: Player) => boolean;
}

/**
 * The players, each with their figures, the best first: by points, then by the format's tie-break, then by the games
 * between those who are still level. Players who are still tied share a rank, and keep their order.
 */
export function rankPlayers<Player>(
  format: Format,
  players: readonly Player[],
  rounds: readonly Round[],
  { plainBuchholz = false, comesLast = () => false }: RankingOptions<Player> = {},
): (Figures & { readonly player: Player })[] {
  // A round that has given nobody anything, as when it is stopped at once, must not add to a tie-break either.
  const held = rounds.filter(
    ({ games, byes }) => byes.length > 0 || games.some(({ outcome }) => outcome !== "void"),
  );
  const histories = historiesOf(held);
  const lines = players.map((player, number) => {
    const history = histories(number);
    const { points, byes } = history;
    const results = resultsOf(history);
    const count = (wanted: number): number => results.filter(({ score }) => score === wanted).length;
    const tieBreak = plainBuchholz
      ? sum(results.map(({ opponent }) => histories(opponent).points))
      : PAIRING_SYSTEMS[format].tieBreak(history, histories, held.length);
    return { player, points, tieBreak, wins: count(1), draws: count(0.5), losses: count(0), byes };
  });
  type Line = (typeof lines)[number];
  const compare = (a: Line, b: Line): number =>
    Number(comesLast(a.player)) - Number(comesLast(b.player)) ||
    b.points - a.points ||
    b.tieBreak - a.tieBreak;
  const againstLevel = (line: Line): number => {
    const results = resultsOf(histories(lines.indexOf(line)));
    const isLevel = (other: Line | undefined): boolean => other !== undefined && compare(line, other) === 0;
    return sum(results.map(({ opponent, score }) => (isLevel(lines[opponent]) ? score : 0)));
  };
  const order = (a: Line, b: Line): number => compare(a, b) || againstLevel(b) - againstLevel(a);
  const ranked = lines.toSorted(order);
  return ranked.map((line) => ({ rank: 1 + ranked.findIndex((each) => order(each, line) === 0), ...line }));
}
