import * as z from "zod/mini";
import {
  ALL_LEVELS,
  CLOCK_SETTING,
  DAILY_SETTING,
  FRIEND_REMARK,
  refuseAgainstFriend,
  seededSchema,
  settleCommon,
} from "../common/settings.ts";
import { accept, type Result, refuse } from "../result.ts";
import { type Infer, namedObject } from "../schema.ts";
import {
  type OptionsOf,
  pickSettings,
  requestFields,
  type SettingsByKey,
  type SettingValues,
  savedFields,
  settingsMarked,
} from "../settings.ts";
import { listOf } from "../text.ts";
import {
  describeRuleSet,
  describeShips,
  type FleetSettings,
  fleetOf,
  mayTouch,
  RULE_SET_NAMES,
  RULE_SETS,
  type RuleSet,
} from "./fleet.ts";
import { hasRoom } from "./layout.ts";

const SIZES: readonly number[] = [6, 7, 8, 9, 10];

function describeFleet(settings: FleetSettings): string {
  return `Each fleet has ${describeShips(fleetOf(settings))}.`;
}

/** Each of Battleship's settings. */
export const BATTLESHIP_SETTINGS = {
  rules: {
    kind: "choice",
    values: RULE_SET_NAMES,
    default: "standard",
    label: "Rules",
    help: "the fleet, and whether a hit earns another shot",
    // The size's remark tells the fleet, but paper rules have no size to choose.
    remark: ({ rules }) =>
      describeRuleSet(rules) + (rules === "paper" ? ` ${describeFleet({ rules, size: 10 })}` : ""),
    kept: true,
    splitsScores: true,
  },
  size: {
    kind: "choice",
    values: SIZES,
    default: 10,
    label: "Size",
    help: "the cells along each side of a map",
    offered: ({ rules }) => rules !== "paper",
    remark: (settings) => describeFleet(settings),
    kept: true,
    splitsScores: true,
  },
  map: {
    kind: "choice",
    values: ["square", "random"],
    default: "square",
    label: "Map",
    advanced: true,
    help: "a random map has land",
    remarks: {
      square: "Open water.",
      random: "With land, where no ship can lie. Each side has a map of its own.",
    },
    kept: true,
    splitsScores: true,
  },
  opponent: {
    kind: "choice",
    values: [...ALL_LEVELS, "friend", "none", "hotseat"],
    default: "normal",
    label: "Opponent",
    help: "who you play against",
    remarks: {
      easy: "Fires at random, and pokes around a hit.",
      normal: "Hunts on a checkerboard, and follows a line of hits.",
      hard: "Fires where most placements of your ships fit.",
      expert: "Works out the odds, plans its endgame, and hides its fleet well.",
      nemesis: "Knows how people hide ships, and learns your habits.",
      friend: FRIEND_REMARK,
      none: "Sink a fleet that does not shoot back.",
      hotseat: "Two people at this device, with a cover between turns.",
    },
    kept: true,
    splitsScores: true,
  },
  letters: {
    kind: "choice",
    values: ["rows", "columns"],
    default: "rows",
    label: "Letters",
    advanced: true,
    help: "whether letters name the rows or the columns",
    remarks: {
      rows: "Letters name the rows: a1 to a5 run across.",
      columns: "Letters stand along the top, and numbers down the side.",
    },
    kept: true,
  },
  touch: {
    kind: "switch",
    default: true,
    valueNames: ["apart", "may touch"],
    label: "Ships",
    advanced: true,
    help: "ships may lie side by side, except under paper rules",
    offHelp: "ships may not touch, even at a corner",
    offered: ({ rules }) => RULE_SETS[rules].mayTouch,
    remark: ({ touch }) => (touch ? "Ships may lie side by side." : "Ships may not touch, even at a corner."),
    kept: true,
    splitsScores: true,
  },
  open: {
    kind: "switch",
    default: false,
    valueNames: ["hidden", "open"],
    label: "Enemy ships",
    advanced: true,
    help: "show the enemy's ships",
    offered: ({ opponent }) => opponent !== "friend" && opponent !== "hotseat",
    remark: () => "Open ships are drawn, and make the game unranked.",
  },
  clock: { ...CLOCK_SETTING, help: "the seconds for a move against a friend, and five times that to set up" },
  daily: { ...DAILY_SETTING, help: "the day of a puzzle, such as 2026-12-25: a fleet, with fixed settings" },
} as const satisfies SettingsByKey<SettingValues & FleetSettings>;

export const battleshipSettingsSchema = namedObject("BattleshipSettings", "A battle's settings.", {
  ...savedFields(BATTLESHIP_SETTINGS),
  seeded: seededSchema,
});
export interface BattleshipSettings extends Infer<typeof battleshipSettingsSchema> {}

/** The settings that a player may give. */
export type BattleshipOptions = OptionsOf<typeof BATTLESHIP_SETTINGS> & {
  readonly names?: readonly string[];
};

/** The settings that `init` keeps, and can change. */
export const RESTART_SETTINGS = settingsMarked(BATTLESHIP_SETTINGS, "kept");

/** What `init` may be given. */
export const restartSchema = z.strictObject(requestFields(RESTART_SETTINGS));
export interface Restart extends Infer<typeof restartSchema> {}

/** The practice preset: one board, with the ships in view. */
export const PRACTICE = {
  rules: "classic",
  opponent: "none",
  open: true,
  letters: "columns",
} as const satisfies BattleshipOptions;

/** The settings of a daily puzzle. */
export const DAILY_BATTLE = {
  rules: "classic",
  size: 10,
  map: "square",
  opponent: "none",
  touch: true,
  open: false,
  clock: null,
} as const satisfies BattleshipOptions;

/** Whether these settings are the {@link PRACTICE} preset. */
export function isPractice({ rules, opponent, open, letters }: BattleshipSettings): boolean {
  return rules === PRACTICE.rules && opponent === PRACTICE.opponent && open && letters === PRACTICE.letters;
}

/** The settings that `init` keeps from the game before it. */
export function keptSettings(settings: BattleshipSettings): BattleshipOptions {
  if (isPractice(settings)) return {};
  if (settings.daily !== null) return { letters: settings.letters };
  // A spacing that only the rule set has forced is not carried over to another.
  return {
    ...pickSettings(RESTART_SETTINGS, settings),
    touch: settings.touch || !RULE_SETS[settings.rules].mayTouch,
  };
}

/** A map's size, if the rules have a fleet for it. */
export function checkSize(size: number, rules: RuleSet): Result<number> {
  const sizes = SIZES.filter((known) => RULE_SETS[rules].fleet(known));
  if (sizes.includes(size)) return accept(size);
  const subject = sizes.length === 1 ? `Under ${rules} rules a` : "A";
  return refuse("bad-settings", `${subject} map's size is ${listOf(sizes, "or")}, not ${size}.`);
}

/** The settings with their defaults filled in, if they go together. */
export function settleSettings(options: BattleshipOptions, seeded: boolean): Result<BattleshipSettings> {
  const given = settleCommon<BattleshipSettings>(BATTLESHIP_SETTINGS, DAILY_BATTLE, options, seeded);
  if (!given.ok) return given;
  const settings = { ...given.value, touch: mayTouch(given.value) };
  const size = checkSize(settings.size, settings.rules);
  if (!size.ok) return size;
  if (settings.opponent === "friend" && settings.open) return refuseAgainstFriend("open");
  if (settings.opponent === "hotseat" && settings.open)
    return refuse(
      "bad-settings",
      "open would show each player the other's ships: leave it out with hotseat.",
    );
  if (settings.touch || hasRoom({ settings, land: [], ships: [] })) return accept(settings);
  const fleet = `The ${settings.rules} fleet does not fit on a map of size ${settings.size} without touching.`;
  return refuse("bad-settings", `${fleet} Choose a larger map, or let ships touch.`);
}
