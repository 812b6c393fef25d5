import { readDay } from "@gridplay/commands";
import {
  type BattleshipSettings,
  type Board,
  type GameName,
  mayTouch,
  NAMES_SETTING,
  optionsOf,
  parseBoard,
  rulesOf,
  SEED_SETTING,
  type Setting,
} from "@gridplay/core";
import { Option } from "commander";
import { choiceFlag, duration, switchFlag } from "./flags.ts";
import { readUserLines, UsageError } from "./usage.ts";

const MOST_BOARD_BYTES = 10_000;

/** The flags of one setting. A default is only shown: core applies it. */
function flagsOf(key: string, setting: Setting, preset: unknown): Option[] {
  switch (setting.kind) {
    case "choice": {
      const description = `${setting.help}; ${preset ?? setting.default} if left out`;
      return [choiceFlag(`--${key} <${key}>`, description, setting.values)];
    }
    case "switch":
      return [
        switchFlag(key, setting.help),
        ...(setting.offHelp ? [new Option(`--no-${key}`, setting.offHelp)] : []),
      ];
    case "seconds":
      return [
        new Option(`--${key} <time>`, `${setting.help}; also such as 90s, 5m or 3d`).argParser(
          duration(setting.least, setting.most),
        ),
      ];
    case "board":
      return [new Option(`--${key} <file>`, setting.help)];
    case "names":
      return [
        new Option(`--${key} <${key}...>`, `${setting.help}, such as Ann,Bo`).argParser(
          (text, earlier: string[] = []) => [...earlier, ...text.split(",")],
        ),
      ];
    case "date":
      return [new Option(`--${key} <day>`, setting.help).argParser((text) => readDay(text))];
    case "seed":
      return [new Option(`--${key} <${key}>`, setting.help)];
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
