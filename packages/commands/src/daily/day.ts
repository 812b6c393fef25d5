/* A day's puzzles: how each stands, and the game that it opens. */

import {
  addDays,
  counted,
  foldCase,
  type GameName,
  type GameResult,
  type PlayerProgress,
  parseDay,
} from "@gridplay/core";
import { type Game, type Host, HostError, unwrapOrRefuse } from "@gridplay/protocol";
import { GAME_TITLES, wordingOf } from "../wordings.ts";
import { canCount, describeScore, spellDay, today } from "./wording.ts";

const EARLIER_DAY = "An earlier day is just for fun: only a first try begun on its day counts.";

type Tries = PlayerProgress["puzzles"][number];

/** One of a day's puzzles in a menu. */
export interface PuzzleEntry {
  readonly game: GameName;
  /** The game's name. */
  readonly title: string;
  /** What it asks, or how it went. */
  readonly status: string;
  /** What {@link openPuzzle} does with it. */
  readonly action: "Play" | "Play for fun" | "Continue" | "Look back";
}

/** A day's puzzles in words. */
export interface DayOfPuzzles {
  readonly puzzles: readonly PuzzleEntry[];
  /** A sentence or two about the streak, or that the day is over. */
  readonly remark: string;
}

/** Reads the day of a puzzle: a date, `today` or `yesterday`. Without a text it is today. A day to come is refused. */
export function readDay(text = ""): string {
  const word = foldCase(text.trim());
  if (word === "" || word === "today") return today();
  if (word === "yesterday") return addDays(today(), -1);
  const day = unwrapOrRefuse(parseDay(word));
  if (day <= today()) return day;
  throw new HostError("bad-settings", `${spellDay(day)} has not begun yet. Choose today or an earlier day.`);
}

/** A day's puzzle, finished or not: the player's first try if they still have it, or else their latest, or a new one. */
export async function openPuzzle(host: Host, game: GameName, day = today()): Promise<Game> {
  const kept = (await host.progress(day)).puzzles.find((puzzle) => puzzle.game === game)?.kept;
  return kept ? host.open(kept.gameId) : host.create({ game, daily: day });
}

/** How a try went; undefined until its end. */
function outcomeOf({ game, score, puzzle, ending }: GameResult): string | undefined {
  return puzzle && ending ? describeScore({ game, score, ...puzzle }, ending) : undefined;
}

function statusOf(tries: Tries): string {
  const { game, result, kept } = tries;
  if (kept === null && result === null) return wordingOf(game).puzzle.aim;
  if (result && canCount(tries)) return `Under way. Par is ${result.puzzle?.par}.`;
  const first = result && (outcomeOf(result) ?? "Your first try is gone");
  const isFirstKept = result !== null && kept?.gameId === result.gameId;
  const other = kept ? `For fun: ${outcomeOf(kept) ?? "under way"}` : "Another try is just for fun";
  return [first, !isFirstKept && other].flatMap((text) => (text ? `${text}.` : [])).join(" ");
}

function actionOf({ result, kept }: Tries, isToday: boolean): PuzzleEntry["action"] {
  if (kept) return kept.ending === null ? "Continue" : "Look back";
  return isToday && result === null ? "Play" : "Play for fun";
}

/** The streak in a sentence or two. */
function describeStreak({ streak: { days, longest }, puzzles }: PlayerProgress): string {
  const best = longest > days ? ` Your longest was ${counted(longest, "day")}.` : "";
  if (days === 0) return `Finish a puzzle on its day to start a streak.${best}`;
  const isSafe = puzzles.some(({ result }) => result?.ending === "finished");
  const advice = !isSafe && puzzles.some(canCount) ? " Finish a puzzle today to keep it." : "";
  return `Your streak is ${counted(days, "day")}.${advice}${best}`;
}

/** How the puzzles stand on the day that `progress` was asked for. */
export function describePuzzles(progress: PlayerProgress): DayOfPuzzles {
  const isToday = progress.today === today();
  return {
    puzzles: progress.puzzles.map((tries) => ({
      game: tries.game,
      title: GAME_TITLES[tries.game],
      status: statusOf(tries),
      action: actionOf(tries, isToday),
    })),
    remark: isToday ? describeStreak(progress) : EARLIER_DAY,
  };
}
