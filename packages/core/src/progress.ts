import * as z from "zod/mini";
import { BATTLESHIP_SETTINGS } from "./battleship/settings.ts";
import { isVoid } from "./common/moves.ts";
import { resultFiguresSchema } from "./common/reports.ts";
import { isLevel } from "./common/settings.ts";
import { ENDINGS } from "./common/state.ts";
import { addDays, DAY_MS, daysUnderWay, marksOf, PUZZLE_MARKS, parseDay, puzzleTrySchema } from "./daily.ts";
import { GAMES, type GameName, type GameState, levelsOf, rulesOf } from "./games.ts";
import { other, type Seat } from "./players.ts";
import { doc, flagSchema, gameIdSchema, type Infer, listUpTo, momentSchema } from "./schema.ts";

const resultFields = z.object({
  gameId: gameIdSchema,
  game: z.enum(GAMES),
  date: doc(momentSchema, "When it ended, or until then when it began."),
  // Battleship has every opponent that there is.
  opponent: z.enum(BATTLESHIP_SETTINGS.opponent.values),
  outcome: doc(z.enum(["won", "lost", "draw", "unfinished"]), "A puzzle that is played out is `won`."),
  ending: z.nullable(z.enum(ENDINGS)),
  cutShort: doc(flagSchema, "Set if the player quit while they were level or ahead."),
  ...resultFiguresSchema.shape,
  puzzle: z.optional(
    z.object({
      day: z.iso.date(),
      ...puzzleTrySchema.shape,
      marks: listUpTo(PUZZLE_MARKS.length, z.enum(PUZZLE_MARKS)),
    }),
  ),
});

/** What a game that has ended, or a puzzle that has begun, leaves for its player. It outlasts the game. */
export const resultSchema = resultFields.check(z.refine(isCoherent));
export interface GameResult extends Infer<typeof resultFields> {}

/** The most points in a trend. With more games than this, a point stands for several. */
export const TREND_LENGTH = 30;
const BEST_WORDS = 5;

const opponentTallySchema = z.object({
  game: z.enum(GAMES),
  opponent: doc(z.string(), "A level, or `friend`."),
  won: z.int(),
  lost: z.int(),
  drawn: z.int(),
});
/** A player's wins and losses against one opponent. */
export interface OpponentTally extends Infer<typeof opponentTallySchema> {}

const trendSchema = z.object({
  game: z.enum(GAMES),
  puzzles: doc(z.boolean(), "Whether it is of the first tries at puzzles, or of the other games."),
  points: doc(
    z.array(z.object({ date: z.string(), games: z.int(), value: z.number() })),
    "The oldest first. Each is the mean of some games in a row, with the date of the last of them.",
  ),
});
/** A game's figure over time. */
export interface Trend extends Infer<typeof trendSchema> {}

/** A word that the player has scored, and when they first did. */
export const bestWordSchema = z.object({
  word: z.string(),
  score: z.int(),
  date: z.string(),
  list: resultFiguresSchema.shape.list,
});
interface BestWord extends Infer<typeof bestWordSchema> {}

/** How a player is getting on. */
export const playerProgressSchema = z.object({
  today: z.string(),
  games: doc(z.int(), "How many games and puzzles have ended."),
  streak: doc(
    z.object({ days: z.int(), longest: z.int() }),
    "Days in a row on which you have finished a puzzle at the first try. It lasts until a whole day has passed without one.",
  ),
  puzzles: doc(
    z.array(
      z.object({ game: z.enum(GAMES), result: z.nullable(resultSchema), kept: z.nullable(resultSchema) }),
    ),
    "Each of today's puzzles. `result` is your first try, even if you have removed its game. `kept` is the try whose `gameId` to open: the first if you still have it, or else your latest. Either can be null.",
  ),
  records: doc(
    z.array(opponentTallySchema),
    "Your wins and losses against each opponent that you have met, the weakest first. Quitting earns no win and no draw.",
  ),
  trends: doc(
    z.array(trendSchema),
    "Accuracy (0 to 1) in Battleship and points in MyScrabble, over time. Only those that have a point.",
  ),
  bestWords: z.array(bestWordSchema),
});
export interface PlayerProgress extends Infer<typeof playerProgressSchema> {}

/** Whether a game could leave a result with these fields together. Its figure is a word game's score, or an accuracy. */
function isCoherent(result: GameResult): boolean {
  const { game, opponent, outcome, ending, figure = 0, score, words, puzzle } = result;
  return (
    (outcome === "unfinished") === (ending === null) &&
    (puzzle ? opponent === "none" && parseDay(puzzle.day).ok : ending !== null) &&
    (rulesOf(game).wordMoveTypes.length > 0 ? figure === 0 || figure === score : figure <= 1 && !words)
  );
}

function outcomeOf({ phase, winner }: GameState, seat: Seat): GameResult["outcome"] {
  if (phase !== "ended") return "unfinished";
  if (winner === null) return "draw";
  return winner === seat ? "won" : "lost";
}

/** A seat's result. There is none of a game at one screen, of a puzzle from one's own words, or of one that was called off before anyone could win. */
export function resultOf(
  state: GameState,
  seat: Seat,
  stamp: Pick<GameResult, "gameId" | "date">,
): GameResult | undefined {
  const { game, settings, phase, ending, winner, puzzle } = state;
  const { opponent, daily } = settings;
  const counts = puzzle ? Boolean(daily) : phase === "ended" && opponent !== "hotseat";
  if (!counts || isVoid(state)) return undefined;
  const tried = puzzle &&
    daily && { day: daily, par: puzzle.par, firstTry: puzzle.firstTry, marks: marksOf(state) };
  return {
    gameId: stamp.gameId,
    game,
    date: stamp.date,
    opponent,
    outcome: outcomeOf(state, seat),
    ending,
    ...(state.resignedBy === seat && winner !== other(seat) && { cutShort: true }),
    ...rulesOf(game).figures(state, seat),
    ...(tried && { puzzle: tried }),
  };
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

/** Older results lack `cutShort`. The computer never gives up, so against it that can be worked out. */
function isCutShort({ cutShort, opponent, ending, outcome }: GameResult): boolean {
  return cutShort ?? (isLevel(opponent) && ending === "resigned" && outcome !== "lost");
}

function recordsOf(game: GameName, results: readonly GameResult[]): OpponentTally[] {
  const decided = results.filter((result) => result.game === game && !isCutShort(result));
  return [...levelsOf(game), "friend"].flatMap((opponent) => {
    const met = decided.filter((result) => result.opponent === opponent);
    const count = (wanted: GameResult["outcome"]): number =>
      met.filter(({ outcome }) => outcome === wanted).length;
    if (met.length === 0) return [];
    return { game, opponent, won: count("won"), lost: count("lost"), drawn: count("draw") };
  });
}

function pointsOf(game: GameName, inOrder: readonly GameResult[]): Trend["points"] {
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
  for (const { words: scored = [], date, list } of inOrder)
    for (const { word, score } of scored)
      if (!words.has(word)) words.set(word, { word, score, date, ...(list && { list }) });
  return [...words.values()].sort((a, b) => b.score - a.score).slice(0, BEST_WORDS);
}

/**
 * Sums up a player's results, one for each game and in any order. `today` is the player's own day at the moment `now`,
 * and `keptIds` names the tries at its puzzles that can still be opened.
 */
export function summariseProgress(
  results: readonly GameResult[],
  today: string,
  now: number,
  keptIds: ReadonlySet<string> = new Set(),
): PlayerProgress {
  const inOrder = results.toSorted(
    (a, b) => compareTexts(a.date, b.date) || compareTexts(a.gameId, b.gameId),
  );
  const firstTries = firstTriesOf(inOrder);
  const counting = new Set(firstTries.values());
  const puzzles = inOrder.filter((result) => counting.has(result));
  const games = inOrder.filter(({ puzzle }) => puzzle === undefined);
  return {
    today,
    games: results.filter(({ outcome }) => outcome !== "unfinished").length,
    streak: streakOf(inOrder, today, now),
    puzzles: GAMES.map((game) => {
      const result = firstTries.get(`${game} ${today}`) ?? null;
      const kept = inOrder.filter((tried) => tried.game === game && keptIds.has(tried.gameId));
      return { game, result, kept: kept.find((tried) => tried === result) ?? kept.at(-1) ?? null };
    }),
    records: GAMES.flatMap((game) => recordsOf(game, games)),
    trends: GAMES.flatMap((game) => [
      { game, puzzles: false, points: pointsOf(game, games) },
      { game, puzzles: true, points: pointsOf(game, puzzles) },
    ]).filter(({ points }) => points.length > 0),
    // Whoever tries a puzzle again may have seen its answer.
    bestWords: bestWordsOf(inOrder.filter(({ puzzle }) => puzzle?.firstTry ?? true)),
  };
}
