import { addDays, DAY_MS, daysUnderWay } from "./day.ts";
import type { GameResult } from "./game-result.ts";
import { GAMES, type GameName, levelsOf } from "./games.ts";
import { isLevel } from "./levels.ts";

/** The most points in a trend. With more games than this, a point stands for several. */
export const TREND_LENGTH = 30;
const BEST_WORDS = 5;

/** A player's games against one opponent: a level, or `friend`. Quitting earns no win and no draw. */
export interface OpponentRecord {
  readonly game: GameName;
  readonly opponent: string;
  readonly won: number;
  readonly lost: number;
  readonly drawn: number;
}

/** The mean figure of some games in a row. `date` is that of the last of them. */
export interface TrendPoint {
  readonly date: string;
  readonly games: number;
  readonly value: number;
}

/** A game's figure over time, oldest first: Battleship's accuracy from 0 to 1, or MyScrabble's points. */
export interface Trend {
  readonly game: GameName;
  /** Whether it is of the first tries at puzzles, or of the other games. */
  readonly puzzles: boolean;
  readonly points: readonly TrendPoint[];
}

/** A word that the player has scored, and when they first did. */
export interface BestWord {
  readonly word: string;
  readonly score: number;
  readonly date: string;
}

/** How a player is getting on. */
export interface PlayerProgress {
  readonly today: string;
  /** How many games and puzzles have ended. */
  readonly games: number;
  /** Days in a row on which a first try was played out. It lasts until a whole day has passed without one. */
  readonly streak: { readonly days: number; readonly longest: number };
  /** The first try at each of today's puzzles; null if there has been none. */
  readonly puzzles: readonly { readonly game: GameName; readonly result: GameResult | null }[];
  /** For each opponent that has been met, the weakest first. */
  readonly records: readonly OpponentRecord[];
  /** Only those that have a point. */
  readonly trends: readonly Trend[];
  readonly bestWords: readonly BestWord[];
}

function compareTexts(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

function howFarPlayed({ ending }: GameResult): number {
  return Number(ending !== null) + Number(ending === "finished");
}

/**
 * Two devices can each have had a first try before one's backup reached the other.
 * The one that was played furthest counts, and of those the earliest, so that a restore takes no result away.
 */
function firstTriesOf(inOrder: readonly GameResult[]): Map<string, GameResult> {
  const tries = new Map<string, GameResult>();
  for (const result of inOrder) {
    if (!result.puzzle?.firstTry) continue;
    const key = `${result.game} ${result.puzzle.day}`;
    const earlier = tries.get(key);
    if (earlier === undefined || howFarPlayed(result) > howFarPlayed(earlier)) tries.set(key, result);
  }
  return tries;
}

/** The days on which a first try was played out, each with the moments at which one was, in order. */
function daysPlayed(inOrder: readonly GameResult[]): Map<string, number[]> {
  const days = new Map<string, number[]>();
  for (const { ending, puzzle, date } of inOrder) {
    if (ending !== "finished" || !puzzle?.firstTry) continue;
    const moments = days.get(puzzle.day) ?? [];
    // A try that was finished days later says nothing of where the player was on its day.
    if (daysUnderWay(Date.parse(date)).first <= puzzle.day) moments.push(Date.parse(date));
    days.set(puzzle.day, moments);
  }
  return days;
}

function streakOf(inOrder: readonly GameResult[], today: string, now: number): PlayerProgress["streak"] {
  const played = daysPlayed(inOrder);
  const runs = new Map<string, number>();
  // A traveller's calendar can skip a day, or go back one, in less than 24 hours.
  const recentRun = (day: string, moment = Number.NaN): number | undefined =>
    Math.abs(moment - (played.get(day)?.at(-1) ?? Number.NaN)) < DAY_MS ? runs.get(day) : undefined;
  const runBefore = (day: string, moment: number | undefined): number =>
    runs.get(addDays(day, -1)) ?? recentRun(addDays(day, -2), moment) ?? 0;
  let longest = 0;
  for (const day of [...played.keys()].sort()) {
    const run = runBefore(day, played.get(day)?.[0]) + 1;
    runs.set(day, run);
    longest = Math.max(longest, run);
  }
  return { days: recentRun(addDays(today, 1), now) ?? runs.get(today) ?? runBefore(today, now), longest };
}

/** The computer never gives up, which tells it of results that were saved without `cutShort` too. */
function isCutShort({ cutShort, opponent, ending, outcome }: GameResult): boolean {
  return cutShort ?? (isLevel(opponent) && ending === "resigned" && outcome !== "lost");
}

function recordsOf(game: GameName, results: readonly GameResult[]): OpponentRecord[] {
  const decided = results.filter((result) => result.game === game && !isCutShort(result));
  return [...levelsOf(game), "friend"].flatMap((opponent) => {
    const met = decided.filter((result) => result.opponent === opponent);
    const count = (wanted: GameResult["outcome"]): number =>
      met.filter(({ outcome }) => outcome === wanted).length;
    return met.length === 0
      ? []
      : { game, opponent, won: count("won"), lost: count("lost"), drawn: count("draw") };
  });
}

function pointsOf(game: GameName, inOrder: readonly GameResult[]): TrendPoint[] {
  const charted = inOrder.filter((result) => result.game === game && result.figure !== undefined);
  const length = Math.min(TREND_LENGTH, charted.length);
  const startOf = (point: number): number => Math.floor((point * charted.length) / length);
  return Array.from({ length }, (_, point) => {
    const games = charted.slice(startOf(point), startOf(point + 1));
    const mean = games.reduce((sum, { figure = 0 }) => sum + figure, 0) / games.length;
    return { date: games.at(-1)?.date ?? "", games: games.length, value: Math.round(mean * 1000) / 1000 };
  });
}

function bestWordsOf(inOrder: readonly GameResult[]): BestWord[] {
  const words = new Map<string, BestWord>();
  for (const { words: scored = [], date } of inOrder)
    for (const { word, score } of scored) if (!words.has(word)) words.set(word, { word, score, date });
  return [...words.values()].sort((a, b) => b.score - a.score).slice(0, BEST_WORDS);
}

/** Sums up a player's results, one for each game and in any order. `today` is the player's own day at the moment `now`. */
export function summariseProgress(
  results: readonly GameResult[],
  today: string,
  now: number,
): PlayerProgress {
  const inOrder = results.toSorted(
    (a, b) => compareTexts(a.date, b.date) || compareTexts(a.gameId, b.gameId),
  );
  const firstTries = firstTriesOf(inOrder);
  const counting = new Set(firstTries.values());
  const games = inOrder.filter(({ puzzle }) => puzzle === undefined);
  return {
    today,
    games: results.filter(({ outcome }) => outcome !== "unfinished").length,
    streak: streakOf(inOrder, today, now),
    puzzles: GAMES.map((game) => ({ game, result: firstTries.get(`${game} ${today}`) ?? null })),
    records: GAMES.flatMap((game) => recordsOf(game, games)),
    trends: GAMES.flatMap((game) => [
      { game, puzzles: false, points: pointsOf(game, games) },
      {
        game,
        puzzles: true,
        points: pointsOf(
          game,
          inOrder.filter((result) => counting.has(result)),
        ),
      },
    ]).filter(({ points }) => points.length > 0),
    // Whoever tries a puzzle again may have seen its answer.
    bestWords: bestWordsOf(inOrder.filter(({ puzzle }) => puzzle?.firstTry ?? true)),
  };
}
