import { readDay } from "@gridplay/commands";
import {
  type BattleshipSettings,
  type Board,
  formatSeconds,
  type GameName,
  mayTouch,
  NAMES_SETTING,
  optionsOf,
  parseBoard,
  rulesOf,
  SEED_SETTING,
  type Setting,
} from "@gridplay/core";
import { InvalidArgumentError, Option } from "commander";
import { choiceFlag } from "./flags.ts";
import { readUserLines, UsageError } from "./usage.ts";

const MOST_BOARD_BYTES = 10_000;

const DURATION_PART = /(\d+(?:\.\d+)?)([a-z]+)/g;
const DURATION_UNITS = [
  [/^(s|secs?|seconds?)$/, 1],
  [/^(m|mins?|minutes?)$/, 60],
  [/^(h|hrs?|hours?)$/, 3600],
  [/^(d|days?)$/, 86_400],
  [/^(w|weeks?)$/, 604_800],
] as const;

/** The seconds in `90`, `90s`, `5 min`, `1m30s`, `1:30` or `3d`, or `none`. Commander would turn a null into "". */
export function parseDuration(typed: string, least: number, most: number): number | "none" {
  const text = typed
    .trim()
    .toLowerCase()
    .replace(/^\d+$/, "$&s")
    .replace(/^(\d+):([0-5]\d)$/, "$1m$2s")
    .replace(/ +(?=[a-z])|(?<=[a-z]) +/g, "");
  if (text === "none") return text;
  let seconds = 0;
  for (const [, count, unit = ""] of text.matchAll(DURATION_PART))
    seconds += Number(count) * (DURATION_UNITS.find(([names]) => names.test(unit))?.[1] ?? Number.NaN);
  if (text.replace(DURATION_PART, "") === "" && seconds >= least && seconds <= most)
    return Math.round(seconds);
  const range = `from ${formatSeconds(least)} to ${formatSeconds(most)}`;
  throw new InvalidArgumentError(`Give a time ${range}, such as 90, 90s, 5m or 3d, or none.`);
}

function parseSwitch(text: string): boolean {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  throw new InvalidArgumentError("Give true or false, or nothing.");
}

function addNames(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",")];
}

/** The flag of one setting, or a switch's two. A default is only shown: core applies it. */
function flagsOf(key: string, setting: Setting, preset: unknown): Option | Option[] {
  const flag = (value: string, more = ""): Option => new Option(`--${key} ${value}`, setting.help + more);
  switch (setting.kind) {
    case "choice": {
      const description = `${setting.help}; ${preset ?? setting.default} if left out`;
      return choiceFlag(`--${key} <${key}>`, description, setting.values);
    }
    case "switch": {
      const on = flag("[true|false]").argParser(parseSwitch);
      return setting.offHelp ? [on, new Option(`--no-${key}`, setting.offHelp)] : on;
    }
    case "seconds": {
      const parse = (text: string) => parseDuration(text, setting.least, setting.most);
      return flag("<time>", "; also such as 90s, 5m or 3d").argParser(parse);
    }
    case "board":
      return flag("<file>");
    case "names":
      return flag(`<${key}...>`, ", such as Ann,Bo").argParser(addNames);
    case "date":
      return flag("<day>").argParser((text) => readDay(text));
    case "seed":
      return flag(`<${key}>`);
  }
}

/** The flags of a game's settings, but for those that `without` names. The names and the seed come last. */
export function settingFlags(
  game: GameName,
  { preset = {}, without = [] }: { readonly preset?: object; readonly without?: readonly string[] } = {},
): Option[] {
  const { names = NAMES_SETTING, seed = SEED_SETTING, ...own } = optionsOf(game);
  return Object.entries({ ...own, names, seed })
    .filter(([key]) => !without.includes(key))
    .flatMap(([key, setting]) => flagsOf(key, setting, Reflect.get(preset, key)));
}

/** The settings that a command's flags give, for core to check. */
export async function readSettings(game: GameName, flags: object): Promise<Record<string, unknown>> {
  const settings: Record<string, unknown> = {};
  for (const [key, { kind }] of Object.entries(optionsOf(game))) {
    if (!(key in flags)) continue;
    const value = Reflect.get(flags, key);
    if (kind === "board") settings[key] = await readBoard(value);
    else settings[key] = kind === "seconds" && value === "none" ? null : value;
  }
  const { rules, touch } = settings as Partial<BattleshipSettings>;
  if (touch && rules && !mayTouch({ rules }))
    throw new UsageError(`Ships never touch under ${rules} rules. Leave out --touch.`);
  return settings;
}

export async function readBoard(path: string | undefined): Promise<Board | undefined> {
  if (path === undefined) return undefined;
  const rows: string[] = [];
  // A spreadsheet puts separators between the squares, and may quote them.
  await readUserLines("board file", path, MOST_BOARD_BYTES, (line) => rows.push(line.replace(/[,;"]/g, "")));
  const board = parseBoard(rows);
  if (!board.ok) throw new UsageError(`The board file "${path}" cannot be used. ${board.message}`);
  // Only the game's tiles tell which capital an i is, so core gets the letters as they were written.
  return rows.map((row) => row.replace(/\s/g, "")).filter(Boolean);
}

/** Whether a game is played with a word list. */
export function hasWords(game: GameName): boolean {
  return rulesOf(game).wordMoveTypes.length > 0;
}
