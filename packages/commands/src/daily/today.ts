import { counted, type GameName, type GameResult, type PlayerProgress } from "@gridplay/core";
import { GAME_TITLES, wordingOf } from "../wordings.ts";
import { describeScore } from "./wording.ts";

/** One of today's puzzles in a menu. */
export interface PuzzleEntry {
  readonly game: GameName;
  /** The game's name. */
  readonly title: string;
  readonly state: "new" | "started" | "ended";
  /** What it asks, or how it went. */
  readonly status: string;
}

/** Today's puzzles in words. */
export interface PuzzlesToday {
  /** A few words for the one entry of a first screen, such as `One to go, 3 days in a row`. */
  readonly summary: string;
  readonly puzzles: readonly PuzzleEntry[];
  /** A sentence or two about the streak. */
  readonly streak: string;
}

function entryOf(game: GameName, result: GameResult | null): PuzzleEntry {
  const title = GAME_TITLES[game];
  if (!result?.puzzle) return { game, title, state: "new", status: wordingOf({ game }).puzzle.aim };
  if (result.ending === null)
    return { game, title, state: "started", status: `Under way. Par is ${result.puzzle.par}.` };
  const status = describeScore({ game, score: result.score, ...result.puzzle }, result.ending);
  return { game, title, state: "ended", status: `${status}.` };
}

function describeStreak({ streak: { days, longest }, puzzles }: PlayerProgress): string {
  const best = longest > days ? ` Your longest was ${counted(longest, "day")}.` : "";
  if (days === 0) return `Finish a puzzle on its day to start a streak.${best}`;
  const isKept = puzzles.some(({ result }) => result?.ending === "finished");
  const canKeep = puzzles.some(({ result }) => !result?.ending);
  const advice = !isKept && canKeep ? " Finish a puzzle today to keep it." : "";
  return `Your streak is ${counted(days, "day")}.${advice}${best}`;
}

/** How today's puzzles stand. */
export function describePuzzles(progress: PlayerProgress): PuzzlesToday {
  const puzzles = progress.puzzles.map(({ game, result }) => entryOf(game, result));
  const left = puzzles.filter(({ state }) => state !== "ended").length;
  const standing = left === 0 ? "Done for today" : `${left} to ${left < puzzles.length ? "go" : "play"}`;
  const { days } = progress.streak;
  return {
    summary: days > 1 ? `${standing}, ${days} days in a row` : standing,
    puzzles,
    streak: describeStreak(progress),
  };
}
