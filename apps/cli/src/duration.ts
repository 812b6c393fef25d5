import { formatSeconds } from "@gridplay/core";
import { InvalidArgumentError } from "commander";

const UNITS = [
  [/^(s|secs?|seconds?)$/, 1],
  [/^(m|mins?|minutes?)$/, 60],
  [/^(h|hrs?|hours?)$/, 3600],
  [/^(d|days?)$/, 86_400],
  [/^(w|weeks?)$/, 604_800],
] as const;

const PART = /(\d+(?:\.\d+)?)([a-z]+)/g;

/** The seconds in `90`, `90s`, `5 min`, `1m30s`, `1:30` or `3d`; NaN for any other text. */
function parseSeconds(typed: string): number {
  const text = typed
    .trim()
    .toLowerCase()
    .replace(/^\d+$/, "$&s")
    .replace(/^(\d+):([0-5]\d)$/, "$1m$2s")
    .replace(/ +(?=[a-z])|(?<=[a-z]) +/g, "");
  if (text === "" || text.replace(PART, "") !== "") return Number.NaN;
  const lengthOf = (unit = ""): number => UNITS.find(([names]) => names.test(unit))?.[1] ?? Number.NaN;
  return Math.round(
    [...text.matchAll(PART)].reduce((sum, [, count, unit]) => sum + Number(count) * lengthOf(unit), 0),
  );
}

/** A parser for a flag that takes a length of time, or `none`. Commander would turn a null into an empty text. */
export function duration(least: number, most: number): (text: string) => number | "none" {
  return (text) => {
    if (text.toLowerCase() === "none") return "none";
    const seconds = parseSeconds(text);
    if (seconds >= least && seconds <= most) return seconds;
    throw new InvalidArgumentError(
      `Give a time from ${formatSeconds(least)} to ${formatSeconds(most)}, such as 90, 90s, 5m or 3d, or none.`,
    );
  };
}
