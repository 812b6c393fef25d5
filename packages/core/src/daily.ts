import * as z from "zod/mini";
import { accept, type Result, refuse } from "./result.ts";
import { doc, type Infer, scoreSchema } from "./schema.ts";
import { quote } from "./text.ts";

/*
 * Daily puzzles, and the days that they belong to.
 * A day is a date such as `2026-12-25`, so days sort as texts. A moment is in milliseconds since 1970.
 */

const HOUR_MS = 3_600_000;
/** A day without a change of the clocks. */
export const DAY_MS = 24 * HOUR_MS;
/** The time zones reach this many hours to either side of Greenwich. */
const ZONES = { west: -12, east: 14 };
const FIRST_DAY = "2000-01-01";

/** What every game's puzzle has. */
export interface PuzzleBase {
  readonly game: string;
  /** The shots or the points to match. */
  readonly par: number;
}

/** What a game that is a puzzle knows of it. A daily one has its day in the setting `daily`. */
export const puzzleTrySchema = z.object({
  par: doc(scoreSchema, "The shots or the points to match."),
  firstTry: doc(z.boolean(), "Whether it is the try that counts: the first, begun on the puzzle's own day."),
});
export interface PuzzleTry extends Infer<typeof puzzleTrySchema> {}

/** The kinds of help that a puzzle's result names. */
export const PUZZLE_MARKS = ["hint", "undo", "restored"] as const;
/** One of {@link PUZZLE_MARKS}. */
export type PuzzleMark = (typeof PUZZLE_MARKS)[number];

/** Each kind of help, to follow "with" or "it had". */
export const MARK_NAMES: Record<PuzzleMark, string> = {
  hint: "a hint",
  undo: "an undo",
  restored: "a return to an earlier save",
};

/** The refusal of a day's puzzle where nobody has made one. */
export const NO_PUZZLES = refuse("bad-settings", "There are no daily puzzles here. Leave daily out.");

function dayAtGreenwich(moment: number): string {
  return new Date(moment).toISOString().slice(0, 10);
}

/** The day that lies so many days after this one. */
export function addDays(day: string, days: number): string {
  return dayAtGreenwich(Date.parse(day) + days * DAY_MS);
}

/** The day of a moment on this device's calendar. */
export function localDay(moment: number): string {
  return dayAtGreenwich(moment - new Date(moment).getTimezoneOffset() * 60_000);
}

/** The first and the last of the days that it is somewhere on Earth at a moment. */
export function daysUnderWay(moment: number): { readonly first: string; readonly last: string } {
  return {
    first: dayAtGreenwich(moment + ZONES.west * HOUR_MS),
    last: dayAtGreenwich(moment + ZONES.east * HOUR_MS),
  };
}

/** Reads a day. */
export function parseDay(text: string): Result<string> {
  const isDate = /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) >= Date.parse(FIRST_DAY);
  // The 30th of February would be read as a day in March.
  if (isDate && addDays(text, 0) === text) return accept(text);
  return refuse(
    "bad-settings",
    `${quote(text)} is not a day from ${FIRST_DAY} on. Give its year, month and day, such as 2026-12-25.`,
  );
}

/** Reads a day that has begun somewhere by this moment. */
export function checkDay(text: string, now: number): Result<string> {
  const day = parseDay(text);
  if (!day.ok || text <= daysUnderWay(now).last) return day;
  return refuse("bad-settings", `${text} has not begun yet. Choose today or an earlier day.`);
}

/** The help that a game has had. */
export function marksOf(game: { hinted: boolean; restored: boolean; undone?: boolean }): PuzzleMark[] {
  const had = { hint: game.hinted, undo: game.undone, restored: game.restored };
  return PUZZLE_MARKS.filter((mark) => had[mark]);
}
