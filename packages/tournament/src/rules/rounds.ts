import { other, type Pair, SEATS, type Seat } from "@gridplay/core";

/* The rules know players only by their numbers, from 0, and games only by how they came out. */

/** How a game came out: the seat that won, a draw, or no point for anyone. */
export type Outcome = Seat | "draw" | "void";

/** Two players, of whom the first moves first. */
export interface Pairing {
  readonly players: Pair<number>;
  /** Null while they play. */
  readonly outcome: Outcome | null;
}

/** One round. Each player who is still in has either a game or a bye. */
export interface Round<Game extends Pairing = Pairing> {
  readonly games: readonly Game[];
  readonly byes: readonly { readonly player: number; readonly points: number }[];
}

/** What the next round is made from. */
export interface PairingInput {
  /** How many players began. */
  readonly size: number;
  /** Those who have not left. */
  readonly active: readonly number[];
  /** How many rounds there are to be in all. */
  readonly length: number;
  readonly rounds: readonly Round[];
}

/** What one player has done so far. */
export interface PlayerRecord {
  readonly points: number;
  /** Their games in order. `score` is null in one that is running or void. */
  readonly games: readonly {
    readonly opponent: number;
    readonly seat: Seat;
    readonly score: number | null;
  }[];
  readonly byes: number;
}

function scoreOf(outcome: Outcome | null, seat: Seat): number | null {
  if (outcome === null || outcome === "void") return null;
  return outcome === "draw" ? 0.5 : Number(outcome === seat);
}

/** The sum of some numbers. */
export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** A way to look up any player's record in these rounds. */
export function recordsOf(rounds: readonly Round[]): (player: number) => PlayerRecord {
  const records = new Map<number, { points: number; games: PlayerRecord["games"][number][]; byes: number }>();
  const recordOf = (player: number) => {
    const record = records.get(player) ?? { points: 0, games: [], byes: 0 };
    records.set(player, record);
    return record;
  };
  for (const { players, outcome } of rounds.flatMap(({ games }) => games)) {
    for (const seat of SEATS) {
      const score = scoreOf(outcome, seat);
      const record = recordOf(players[seat]);
      record.games.push({ opponent: players[other(seat)], seat, score });
      record.points += score ?? 0;
    }
  }
  for (const { player, points } of rounds.flatMap(({ byes }) => byes)) {
    const record = recordOf(player);
    record.points += points;
    record.byes++;
  }
  return recordOf;
}
