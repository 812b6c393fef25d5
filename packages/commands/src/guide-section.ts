import { type GameName, listOf, optionsOf, type Setting } from "@gridplay/core";

/** A part of a guide. What stands in backticks is typed or shown just so. */
export interface GuideSection {
  readonly title: string;
  readonly paragraphs: readonly string[];
  /** Lines to show as they are, after the paragraphs. */
  readonly sample?: readonly string[];
}

function code(value: unknown): string {
  return `\`${value}\``;
}

/** A sentence or two for each value of a setting, if they need explaining. */
function describeValues(setting: Setting | undefined): string[] {
  const remarks = setting?.kind === "choice" ? setting.remarks : undefined;
  return Object.entries(remarks ?? {}).map(([value, remark]) => `${code(value)}: ${remark}`);
}

function describeSetting(key: string, setting: Setting): string {
  const start = `${code(key)}: ${setting.help.replace(/^./, (first) => first.toUpperCase())}.`;
  if (setting.kind === "switch" && setting.default)
    return `${start} With ${code(false)}, ${setting.offHelp}.`;
  if (setting.kind === "seconds")
    return `${start} It is ${setting.least} to ${setting.most}, and none if left out.`;
  if (setting.kind !== "choice") return start;
  // The opponents have a section of their own.
  const remarks = key === "opponent" ? [] : describeValues(setting);
  const usual = `${code(setting.default)} if left out.`;
  return remarks.length > 0
    ? [start, ...remarks, `It is ${usual}`].join(" ")
    : `${start} It is ${listOf(setting.values.map(code), "or")}; ${usual}`;
}

/** The section on a game's settings: a paragraph for each, and then whatever else there is to say. */
export function settingsSection(game: GameName, ...notes: string[]): GuideSection {
  const settings = Object.entries(optionsOf(game)).map(([key, setting]) => describeSetting(key, setting));
  return { title: "Settings", paragraphs: [...settings, ...notes] };
}

/** The section on a game's opponents: a paragraph for each, and then whatever else there is to say. */
export function opponentsSection(game: GameName, ...notes: string[]): GuideSection {
  return { title: "Opponents", paragraphs: [...describeValues(optionsOf(game).opponent), ...notes] };
}

/** The section on playing a friend, which is alike in every game. */
export const FRIEND_SECTION: GuideSection = {
  title: "With a friend",
  paragraphs: [
    "A game against a friend runs on a server, and begins when they open your invitation link. With a `clock`, whoever runs out of time loses, even while away. `watch` gives a link for spectators, and `handover` moves your seat to another device. There are no hints.",
  ],
};

/** The section on a game's daily puzzle: what it asks, and then what all puzzles have in common. */
export function puzzleSection(task: string): GuideSection {
  const common =
    "Everyone gets the same puzzle on a date. Your first try on that day counts, and finishing it keeps your streak going; other tries and earlier days are for fun. A hint is noted beside your result. `share` gives a few lines to pass on, and `progress` shows how you are getting on.";
  return { title: "The daily puzzle", paragraphs: [task, common] };
}
