import { accept, type Result, refuse } from "./result.ts";
import { quote } from "./text.ts";

/* A day is a date such as `2026-12-25`, so days sort as texts. A moment is in milliseconds since 1970. */

const HOUR_MS = 3_600_000;
/** A day without a change of the clocks. */
export const DAY_MS = 24 * HOUR_MS;
/** The time zones reach this many hours to either side of Greenwich. */
const ZONES = { west: -12, east: 14 };
const FIRST_DAY = "2000-01-01";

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
