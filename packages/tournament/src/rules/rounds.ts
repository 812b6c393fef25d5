import { other, type Pair, type Seat } from "@gridplay/core";

/* The rules know players only by their numbers, from 0, and games only by how they came out. */

/** How a game came out: the seat that won, a draw, or no point for anyone. */
export type Outcome = Seat | "draw" | "void";

/** Two players, of whom the first moves first. */
interface Pairing {
  readonly players: Pair<number>;
  /** Null while they play. */
  readonly outcome: Outcome | null;
  /** Its loser ran out of time without having made a move. */
  readonly forfeit?: true | undefined;
}

/** One round. Each player who is still in has either a game or a bye. */
export interface Round {
  readonly games: readonly Pairing[];
  /** One with an `opponent` is no true bye, but a walkover: a win against someone who is out of a round robin. */
  readonly byes: readonly {
    readonly player: number;
    readonly points: number;
    readonly opponent?: number | undefined;
  }[];
}

/** What the next round is made from. */
export interface PairingInput {
  /** How many players there are, whether they are in or not. */
  readonly size: number;
  /** Those who are to be paired. */
  readonly active: readonly number[];
  /** How many rounds there are to be in all. */
  readonly length: number;
  readonly rounds: readonly Round[];
}

/** What one player has done so far. */
export interface PlayerHistory {
  readonly points: number;
  /** Their games in order. `score` is null in one that is running or void. */
  readonly games: readonly {
    readonly opponent: number;
    readonly seat: Seat;
    readonly score: number | null;
    /** Whether it is void, or a forfeit. */
    readonly isUnplayed: boolean;
  }[];
  readonly walkovers: readonly { readonly opponent: number; readonly score: number }[];
  readonly byes: number;
  /** The last round in which they had a game or a bye, from 1; 0 if there is none. */
  readonly lastRound: number;
}

/** A way to look up any player's history. */
export type Histories = (player: number) => PlayerHistory;

function scoreOf(outcome: Outcome | null, seat: Seat): number | null {
  if (outcome === null || outcome === "void") return null;
  return outcome === "draw" ? 0.5 : Number(outcome === seat);
}

/** The sum of some numbers. */
export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The games and walkovers in which a player has a score. */
export function resultsOf({ games, walkovers }: PlayerHistory): PlayerHistory["walkovers"] {
  return [
    ...games.flatMap(({ opponent, score }) => (score === null ? [] : [{ opponent, score }])),
    ...walkovers,
  ];
}

/** Those who have a game or a bye in a round. */
export function playersOf({ games, byes }: Round): number[] {
  return [...games.flatMap(({ players }) => players), ...byes.map(({ player }) => player)];
}

function historyOf(rounds: readonly Round[], player: number): PlayerHistory {
  const own = rounds.flatMap(({ games }) => games.filter(({ players }) => players.includes(player)));
  const games = own.map(({ players, outcome, forfeit = false }) => {
    const seat: Seat = players[0] === player ? 0 : 1;
    const isUnplayed = forfeit || outcome === "void";
    return { opponent: players[other(seat)], seat, score: scoreOf(outcome, seat), isUnplayed };
  });
  const allByes = rounds.flatMap(({ byes }) => byes);
  const byes = allByes.filter((bye) => bye.player === player);
  const won = byes.flatMap(({ opponent }) => (opponent === undefined ? [] : { opponent, score: 1 }));
  const lost = allByes.flatMap((bye) => (bye.opponent === player ? { opponent: bye.player, score: 0 } : []));
  return {
    points: sum(games.map(({ score }) => score ?? 0)) + sum(byes.map(({ points }) => points)),
    games,
    walkovers: [...won, ...lost],
    byes: byes.length - won.length,
    lastRound: 1 + rounds.findLastIndex((round) => playersOf(round).includes(player)),
  };
}

/** Every player's history in these rounds. */
export function historiesOf(rounds: readonly Round[]): Histories {
  const known: PlayerHistory[] = [];
  return (player) => {
    known[player] ??= historyOf(rounds, player);
    return known[player];
  };
}
