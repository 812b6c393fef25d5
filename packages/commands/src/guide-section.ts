import { type GameName, listOf, optionsOf, type Setting } from "@gridplay/core";

/** A part of a guide. What stands in backticks is typed or shown just so. */
export interface GuideSection {
  readonly title: string;
  readonly paragraphs: readonly string[];
  /** Lines to show as they are, after the paragraphs. */
  readonly sample?: readonly string[];
}

function describeSetting(key: string, setting: Setting): string {
  const code = (value: unknown): string => `\`${value}\``;
  if (setting.kind === "switch" && setting.default)
    return `${code(key)}: ${setting.help}. With ${code(false)}, ${setting.offHelp}.`;
  if (setting.kind === "seconds")
    return `${code(key)}: ${setting.help}. It is ${setting.least} to ${setting.most}, and none if left out.`;
  if (setting.kind !== "choice") return `${code(key)}: ${setting.help}.`;
  const remarks = Object.entries(setting.remarks ?? {}).map(([value, remark]) => `${code(value)}: ${remark}`);
  const values = remarks.length > 0 ? remarks : [`It is ${listOf(setting.values.map(code), "or")}.`];
  return [`${code(key)}: ${setting.help}; ${code(setting.default)} if left out.`, ...values].join(" ");
}

/** The section on a game's settings: a paragraph for each, and then whatever else there is to say. */
export function settingsSection(game: GameName, ...notes: string[]): GuideSection {
  const settings = Object.entries(optionsOf(game)).map(([key, setting]) => describeSetting(key, setting));
  return { title: "Settings", paragraphs: [...settings, ...notes] };
}

/** The section on a game's daily puzzle: what it asks, and then what all puzzles have in common. */
export function puzzleSection(task: string): GuideSection {
  const common =
    "It is the same for everyone on that date. Your first try on its own day counts, and finishing it keeps your streak going; other tries and earlier days are for fun. Help such as a hint is marked beside your result. `share` gives a few lines to pass on, and `progress` shows how you are getting on.";
  return { title: "The daily puzzle", paragraphs: [task, common] };
}
