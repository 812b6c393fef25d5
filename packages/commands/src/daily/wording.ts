import {
  counted,
  type Ending,
  type GameName,
  leadOverPar,
  listOf,
  marksOf,
  type PuzzleMark,
  type PuzzleTry,
  type View,
} from "@gridplay/core";
import type { GameEnd } from "../game-wording.ts";
import { wordingOf } from "../wordings.ts";

const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);
const MARK_NAMES: Record<PuzzleMark, string> = {
  hint: "a hint",
  undo: "an undo",
  restored: "a return to an earlier save",
};

/** A try at a puzzle, as a view or a result has it. */
export interface PuzzleScore extends PuzzleTry {
  readonly game: GameName;
  readonly score: number;
  readonly marks: readonly PuzzleMark[];
}

/** A day such as `2026-12-25` in words: `25 December 2026`. */
export function spellDay(day: string): string {
  const [year, month = 1, date] = day.split("-").map(Number);
  return `${date} ${MONTHS[month - 1]} ${year}`;
}

/** How a try stands. */
export function scoreOf(view: View, { par, firstTry }: PuzzleTry): PuzzleScore {
  return { game: view.game, score: wordingOf(view).puzzle.score(view), par, firstTry, marks: marksOf(view) };
}

function inUnits(tried: PuzzleScore): string {
  return counted(tried.score, wordingOf(tried).puzzle.unit);
}

function againstPar(tried: PuzzleScore): string {
  const { better, worse } = wordingOf(tried).puzzle;
  const lead = leadOverPar(tried.game, tried.score, tried.par);
  return `${inUnits(tried)}, ${lead === 0 ? "level with" : `${Math.abs(lead)} ${lead > 0 ? better : worse}`} par`;
}

function helpOf({ marks }: PuzzleScore): string[] {
  return marks.length === 0 ? [] : [`with ${listOf(marks.map((mark) => MARK_NAMES[mark]))}`];
}

/** A try in a few words: `12 shots, par 44` while it lasts, and then such as `41 shots, 3 under par, with a hint`. */
export function describeScore(tried: PuzzleScore, ending: Ending | null): string {
  if (ending === null) return `${inUnits(tried)}, par ${tried.par}`;
  return [ending === "finished" ? againstPar(tried) : `${inUnits(tried)}, given up`, ...helpOf(tried)].join(
    ", ",
  );
}

/** What a puzzle asks, and from its first point or shot on how it stands. */
export function describePuzzleTurn(view: View, puzzle: PuzzleTry): string {
  const tried = scoreOf(view, puzzle);
  const standing = tried.score === 0 ? wordingOf(view).puzzle.aim : `${inUnits(tried)} so far.`;
  return `${standing} Par is ${tried.par}.${tried.firstTry ? "" : " Just for fun."}`;
}

/** The end of a puzzle. Meeting par is a win, and playing it out without that a draw. */
export function describePuzzleEnd(view: View, puzzle: PuzzleTry): GameEnd {
  const tried = scoreOf(view, puzzle);
  const { done, played } = wordingOf(view).puzzle;
  const details = [
    [played(view), `Par is ${tried.par}.`, ...helpOf(tried).map((help) => `You played ${help}.`)].join(" "),
    ...(tried.firstTry ? [] : ["This try was for fun: only the first, on the puzzle's own day, counts."]),
  ];
  if (view.ending !== "finished")
    return { outcome: "lost", headline: `You gave up, at ${inUnits(tried)}.`, details };
  return leadOverPar(tried.game, tried.score, tried.par) >= 0
    ? { outcome: "won", headline: `${done} ${againstPar(tried)}!`, details }
    : { outcome: "draw", headline: `${done} ${againstPar(tried)}.`, details };
}
