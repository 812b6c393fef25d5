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
    const figures = {
      points,
      tieBreak: plainBuchholz
        ? sum(results.map(({ opponent }) => histories(opponent).points))
        : PAIRING_SYSTEMS[format].tieBreak(history, histories, held.length),
      wins: count(1),
      draws: count(0.5),
      losses: count(0),
      byes,
    };
    return { player, results, figures };
  });
  const compare = (a: (typeof lines)[number], b: (typeof lines)[number]): number =>
    Number(comesLast(a.player)) - Number(comesLast(b.player)) ||
    b.figures.points - a.figures.points ||
    b.figures.tieBreak - a.figures.tieBreak;
  const scored = lines.map((line) => {
    const level = lines.flatMap((each, number) => (compare(line, each) === 0 ? [number] : []));
    const direct = sum(
      line.results.filter(({ opponent }) => level.includes(opponent)).map(({ score }) => score),
    );
    return { ...line, direct };
  });
  const order = (a: (typeof scored)[number], b: (typeof scored)[number]): number =>
    compare(a, b) || b.direct - a.direct;
  return scored.sort(order).map((line) => ({
    player: line.player,
    rank: 1 + scored.findIndex((each) => order(each, line) === 0),
    ...line.figures,
  }));
}
