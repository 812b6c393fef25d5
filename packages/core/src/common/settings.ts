import * as z from "zod/mini";
import { parseDay } from "../daily.ts";
import { type Pair, parseName, type Seat } from "../players.ts";
import { accept, type Refusal, type Result, refuse } from "../result.ts";
import { doc } from "../schema.ts";
import { type Setting, type SettingsByKey, withDefaults } from "../settings.ts";
import type { CommonState } from "./state.ts";

/** The computer's levels, weakest first. */
export const LEVELS = ["easy", "normal", "hard", "expert"] as const;
/** One of {@link LEVELS}. */
export type Level = (typeof LEVELS)[number];

/** Every level of any game. Only Battleship has `nemesis`, which learns each player. */
export const ALL_LEVELS = [...LEVELS, "nemesis"] as const;
/** One of {@link ALL_LEVELS}. */
export type AnyLevel = (typeof ALL_LEVELS)[number];

const FIRST_NAME = "Player 1";
/** Of a second person who has given none. */
export const SECOND_NAME = "Player 2";
/** See {@link shownNames}. */
export const YOU = "You";

/** The players' names, which every game takes. */
export const NAMES_SETTING = {
  kind: "names",
  default: null,
  label: "Names",
  help: "the players' names",
  offered: ({ opponent }) => opponent === "friend" || opponent === "hotseat",
  kept: true,
} as const satisfies Setting;

/** The seed, which every game takes. Only whether there was one is ever shown. */
export const SEED_SETTING = {
  kind: "seed",
  default: null,
  label: "Seed",
  advanced: true,
  help: "the same seed and moves give the same game",
  offered: ({ opponent }) => opponent !== "friend",
  remark: () => "The same seed and moves give the same game, which is then unranked.",
} as const satisfies Setting;

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** The clock, which every game against a friend takes. */
export const CLOCK_SETTING = {
  kind: "seconds",
  default: null,
  least: 5,
  most: 7 * DAY,
  presets: [15, 30, MINUTE, 5 * MINUTE, HOUR, DAY, 3 * DAY, 7 * DAY],
  suggested: () => 3 * DAY,
  label: "Clock",
  offered: ({ opponent }) => opponent === "friend",
  remark: () => "The time for each move. Whoever runs out loses.",
} as const satisfies Partial<Setting>;

/** The day whose puzzle a game is. A puzzle has an entry of its own in the menus, so no form offers this. */
export const DAILY_SETTING = {
  kind: "date",
  default: null,
  label: "Daily puzzle",
  offered: () => false,
} as const satisfies Partial<Setting>;

/** What every game says of a friend as the opponent. */
export const FRIEND_REMARK = "Someone elsewhere, who gets a link. It needs a server.";

/** The setting that is not chosen, but follows from whether a seed was given. */
export const seededSchema = doc(z.boolean(), "Whether the player chose the seed.");

/** Whether an `opponent` setting names the computer. */
export function isLevel<Opponent extends string>(opponent: Opponent): opponent is Opponent & AnyLevel {
  return ALL_LEVELS.some((level) => level === opponent);
}

/** The seats' names: those given, or else ones that suit the opponent. */
export function settleNames(given: readonly string[], opponent: string): Result<Pair<string>> {
  if (given.length > 2)
    return refuse("bad-settings", `A game has two players; ${given.length} names were given.`);
  const second = isLevel(opponent) ? "Computer" : opponent === "none" ? "Target" : SECOND_NAME;
  const first = parseName(given[0] ?? FIRST_NAME);
  if (!first.ok) return first;
  const last = parseName(given[1] ?? second);
  return last.ok ? accept([first.value, last.value]) : last;
}

/** What a player's screen calls the seats. Someone who plays alone and has given no name is `You`. */
export function shownNames(view: {
  readonly names: Pair<string>;
  readonly seat: Seat | null;
  readonly settings: { readonly opponent: string };
}): Pair<string> {
  const { names, seat, settings } = view;
  const isAlone = isLevel(settings.opponent) || settings.opponent === "none";
  return isAlone && seat === 0 && names[0] === FIRST_NAME ? [YOU, names[1]] : names;
}

/** The refusal of a setting that would be unfair to a friend. */
export function refuseAgainstFriend(setting: string): Refusal {
  return refuse(
    "bad-settings",
    `${setting} would give secrets away to one side: leave it out against a friend.`,
  );
}

interface CommonOptions {
  readonly daily?: string | null;
  readonly puzzle?: string;
}

/** Options with the settings that a game's puzzle `imposes`, if they ask for one and contradict none. */
function withPuzzleSettings(options: CommonOptions, imposes: object, seeded: boolean): Result<object> {
  const { daily = null, puzzle } = options;
  if (daily === null && puzzle === undefined) return accept(options);
  const day = daily === null ? undefined : parseDay(daily);
  if (day?.ok === false) return day;
  const fixed = Object.entries(puzzle === undefined ? imposes : { ...imposes, daily: null });
  const odd = seeded
    ? "seed"
    : fixed.find(([key, value]) => (Reflect.get(options, key) ?? value) !== value)?.[0];
  if (odd === undefined) return accept({ ...options, ...imposes });
  const [what, key] = puzzle === undefined ? ["daily puzzle", "daily"] : ["puzzle", "puzzle"];
  return refuse("bad-settings", `A ${what} is the same for everyone: leave ${odd} out, or leave ${key} out.`);
}

/** A new game's settings with their defaults, if the seed, the clock and any puzzle go with the rest. */
export function settleCommon<Settings extends CommonState["settings"]>(
  table: SettingsByKey,
  ofPuzzle: Partial<Settings>,
  options: CommonOptions,
  seeded: boolean,
): Result<Settings> {
  const asked = withPuzzleSettings(options, ofPuzzle, seeded);
  if (!asked.ok) return asked;
  const settings = { ...withDefaults<Settings>(table, asked.value), seeded };
  const { opponent, clock } = settings;
  if (opponent === "friend" && seeded) return refuseAgainstFriend("seed");
  if (clock === null) return accept(settings);
  if (opponent !== "friend")
    return refuse("bad-settings", "A clock is only for a game against a friend: leave it out, or play one.");
  const { least, most } = CLOCK_SETTING;
  if (Number.isInteger(clock) && clock >= least && clock <= most) return accept(settings);
  return refuse("bad-settings", `A clock has ${least} to ${most} whole seconds for each move, not ${clock}.`);
}
