import {
  counted,
  type Ending,
  type GameName,
  leadOverPar,
  listOf,
  localDay,
  MARK_NAMES,
  marksOf,
  type PlayerProgress,
  type PuzzleMark,
  type PuzzleTry,
  type View,
} from "@gridplay/core";
import type { GameEnd } from "../game-wording.ts";
import { wordingOf } from "../wordings.ts";
import { describeFound, foundAndMissed, ownPuzzleOf } from "./own.ts";

/** `Intl` would know them, but is slow to load. */
const MONTHS = "January February March April May June July August September October November December";
const FOR_FUN = "This try was for fun: only the first, on the puzzle's own day, counts.";

/** A try at a puzzle, as a view or a result has it. */
interface PuzzleScore extends PuzzleTry {
  readonly game: GameName;
  readonly score: number;
  readonly marks: readonly PuzzleMark[];
}

/** The player's own day, by this device's calendar. */
export function today(): string {
  return localDay(Date.now());
}

/** A day such as `2026-12-25` in words: `25 December 2026`. */
export function spellDay(day: string): string {
  const [year, month = 1, date] = day.split("-").map(Number);
  return `${date} ${MONTHS.split(" ")[month - 1]} ${year}`;
}

/** How a try stands. */
function scoreOf(view: View, puzzle: PuzzleTry): PuzzleScore {
  return { ...puzzle, game: view.game, score: wordingOf(view.game).puzzle.score(view), marks: marksOf(view) };
}

function inUnits(tried: PuzzleScore): string {
  return counted(tried.score, wordingOf(tried.game).puzzle.unit);
}

function againstPar(tried: PuzzleScore): string {
  const { better, worse } = wordingOf(tried.game).puzzle;
  const lead = leadOverPar(tried.game, tried.score, tried.par);
  return `${inUnits(tried)}, ${lead === 0 ? "level with" : `${Math.abs(lead)} ${lead > 0 ? better : worse}`} par`;
}

/** Such as `with a hint`; empty for a try without help. */
function helpOf({ marks }: PuzzleScore): string {
  return marks.length === 0 ? "" : `with ${listOf(marks.map((mark) => MARK_NAMES[mark]))}`;
}

/** A try in a few words: `12 shots, par 44` while it lasts, and then such as `41 shots, 3 under par, with a hint`. */
export function describeScore(tried: PuzzleScore, ending: Ending | null): string {
  if (ending === null) return `${inUnits(tried)}, par ${tried.par}`;
  const result = ending === "finished" ? againstPar(tried) : `${inUnits(tried)}, given up`;
  return helpOf(tried) ? `${result}, ${helpOf(tried)}` : result;
}

/** How a view's puzzle stands, for a list or a message. One from one's own words tells first how many were found. */
export function describeTry(view: View, puzzle: PuzzleTry): string {
  const own = ownPuzzleOf(view);
  const tried = scoreOf(view, puzzle);
  if (own === undefined) return describeScore(tried, view.ending);
  return view.ending ? `${describeFound(own)}, ${describeScore(tried, view.ending)}` : describeFound(own);
}

/** What a puzzle asks, and from its first point or shot on how it stands. */
export function describePuzzleTurn(view: View, puzzle: PuzzleTry): string {
  const tried = scoreOf(view, puzzle);
  const own = ownPuzzleOf(view);
  if (own?.found.length === 0) return `Find ${counted(own.hidden, "hidden word")}. Par is ${tried.par}.`;
  if (own) return `${describeFound(own)}, ${inUnits(tried)}. Par is ${tried.par}.`;
  const standing = tried.score === 0 ? wordingOf(view.game).puzzle.aim : `${inUnits(tried)} so far.`;
  return `${standing} Par is ${tried.par}.${tried.firstTry ? "" : " Just for fun."}`;
}

/** The end of a puzzle. Meeting par is a win, and playing it out without that a draw. */
export function describePuzzleEnd(view: View, puzzle: PuzzleTry): GameEnd {
  const tried = scoreOf(view, puzzle);
  const { done, played } = wordingOf(view.game).puzzle;
  const own = ownPuzzleOf(view);
  const remarks = `Par is ${tried.par}.${helpOf(tried) && ` You played ${helpOf(tried)}.`}`;
  const told = own
    ? { details: [remarks], words: foundAndMissed(view, own) }
    : { details: [`${played(view)} ${remarks}`, ...(tried.firstTry ? [] : [FOR_FUN])] };
  const reached = own ? describeFound(own) : inUnits(tried);
  if (view.ending !== "finished")
    return { outcome: "lost", headline: `You gave up, at ${reached}.`, ...told };
  const result = `${own ? `You found ${reached}:` : done} ${againstPar(tried)}`;
  return leadOverPar(tried.game, tried.score, tried.par) >= 0
    ? { outcome: "won", headline: `${result}!`, ...told }
    : { outcome: "draw", headline: `${result}.`, ...told };
}

/** Whether a try at a day's puzzle can still come to count, or is under way and will. */
export function canCount({ result, kept }: PlayerProgress["puzzles"][number]): boolean {
  return result === null || (result.ending === null && kept?.puzzle?.firstTry === true);
}

/** Today's puzzles in a few words, for the one entry of a first screen: such as `1 to go, 3 days in a row`. */
export function summarisePuzzles({ puzzles, streak: { days } }: PlayerProgress): string {
  const left = puzzles.filter(canCount).length;
  const standing = left === 0 ? "Done for today" : `${left} to ${left < puzzles.length ? "go" : "play"}`;
  return days > 1 ? `${standing}, ${days} days in a row` : standing;
}
