import type { Format, Standing } from "../tournament.ts";
import { FORMAT_RULES } from "./formats.ts";
import { type Round, recordsOf, sum } from "./rounds.ts";

/** The figures of a line of the standings. */
export type Figures = Omit<Standing, "name" | "level" | "status">;

/**
 * The players, each with their figures, the best first: by points, then by the format's tie-break, then by the games
 * between those who are still level. Players who are still tied share a rank, and keep their order.
 */
export function rankPlayers<Player>(
  format: Format,
  players: readonly Player[],
  rounds: readonly Round[],
): (Figures & { readonly player: Player })[] {
  const records = recordsOf(rounds);
  const lines = players.map((player, number) => {
    const { points, byes, games } = records(number);
    const results = games.flatMap(({ opponent, score }) => (score === null ? [] : [{ opponent, score }]));
    const count = (wanted: number): number => results.filter(({ score }) => score === wanted).length;
    const parts = results.map(({ opponent, score }) =>
      FORMAT_RULES[format].tieBreak(score, records(opponent).points),
    );
    const figures = {
      points,
      tieBreak: sum(parts),
      wins: count(1),
      draws: count(0.5),
      losses: count(0),
      byes,
    };
    return { player, results, figures };
  });
  const compare = (a: (typeof lines)[number], b: (typeof lines)[number]): number =>
    b.figures.points - a.figures.points || b.figures.tieBreak - a.figures.tieBreak;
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
