import { LEVELS, refuseAgainstFriend } from "../common.ts";
import { accept, type Result, refuse } from "../result.ts";
import {
  FRIEND_REMARK,
  type MarkedKey,
  pickSettings,
  type SettingTable,
  settingsMarked,
  withDefaults,
} from "../setting.ts";
import { listOf } from "../text.ts";
import { describeShips, fleetOf } from "./fleet.ts";
import { describeRuleSet, RULE_SET_NAMES, type RuleSet } from "./rule-sets.ts";

const OPPONENTS = [...LEVELS, "friend", "none"] as const;

/** The settings of a Battleship game, as both seats see them. */
export interface BattleshipSettings {
  readonly rules: RuleSet;
  readonly size: number;
  readonly map: "square" | "random";
  readonly opponent: (typeof OPPONENTS)[number];
  readonly letters: "rows" | "columns";
  readonly open: boolean;
  readonly seeded: boolean;
}

/** The settings that a player may give. What is left out takes its default. */
export type BattleshipOptions = Partial<Omit<BattleshipSettings, "seeded">> & {
  readonly names?: readonly string[];
};

/** Each of Battleship's settings. */
export const BATTLESHIP_SETTINGS = {
  rules: {
    kind: "choice",
    values: RULE_SET_NAMES,
    default: "standard",
    label: "Rules",
    help: "the fleet, and whether a hit earns another shot",
    remark: ({ rules }) => describeRuleSet(rules),
    kept: true,
    splitsScores: true,
  },
  size: {
    kind: "choice",
    values: [6, 7, 8, 9, 10],
    default: 10,
    label: "Size",
    help: "the cells along each side of a map",
    remark: (settings) => `Each fleet has ${describeShips(fleetOf(settings))}.`,
    kept: true,
    splitsScores: true,
  },
  map: {
    kind: "choice",
    values: ["square", "random"],
    default: "square",
    label: "Map",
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
    values: OPPONENTS,
    default: "normal",
    label: "Opponent",
    help: "who you play against",
    remarks: {
      easy: "Fires at random, and pokes around a hit.",
      normal: "Hunts on a checkerboard, and follows a line of hits.",
      hard: "Fires where most placements of your ships fit.",
      expert: "Works out the odds, plans its endgame, and hides its fleet well.",
      friend: FRIEND_REMARK,
      none: "Sink a fleet that does not shoot back.",
    },
    kept: true,
    splitsScores: true,
  },
  letters: {
    kind: "choice",
    values: ["rows", "columns"],
    default: "rows",
    label: "Letters",
    help: "whether letters name the rows or the columns",
    remarks: {
      rows: "Letters name the rows: a1 to a5 run across.",
      columns: "Letters stand along the top, and numbers down the side.",
    },
    kept: true,
  },
  open: {
    kind: "switch",
    default: false,
    valueNames: ["hidden", "open"],
    label: "Enemy ships",
    help: "draw the computer's ships",
    offered: ({ opponent }) => opponent !== "friend",
    remark: () => "Open ships are drawn, and make the game unranked.",
  },
} as const satisfies SettingTable<BattleshipSettings>;

/** The settings that `init` keeps, and can change. */
export const RESTART_SETTINGS = settingsMarked(BATTLESHIP_SETTINGS, "kept");

/** The settings for which high scores are kept apart. */
export const CATEGORY_SETTINGS = settingsMarked(BATTLESHIP_SETTINGS, "splitsScores");

/** The values of {@link CATEGORY_SETTINGS}. */
export type ScoreCategory = Pick<BattleshipSettings, MarkedKey<typeof BATTLESHIP_SETTINGS, "splitsScores">>;

/** The practice preset: one board, with the ships in view. */
export const PRACTICE = {
  rules: "classic",
  opponent: "none",
  open: true,
  letters: "columns",
} as const satisfies BattleshipOptions;

/** Whether these settings are the {@link PRACTICE} preset. */
export function isPractice({ rules, opponent, open, letters }: BattleshipSettings): boolean {
  return rules === PRACTICE.rules && opponent === PRACTICE.opponent && open && letters === PRACTICE.letters;
}

/** The settings that `init` keeps from the game before it. */
export function keptSettings(settings: BattleshipSettings): BattleshipOptions {
  return isPractice(settings) ? {} : pickSettings(RESTART_SETTINGS, settings);
}

/** A map's size, if the rules have a fleet for it. */
export function checkSize(size: number): Result<number> {
  if (BATTLESHIP_SETTINGS.size.values.some((known) => known === size)) return accept(size);
  return refuse(
    "bad-settings",
    `A map's size is ${listOf(BATTLESHIP_SETTINGS.size.values, "or")}, not ${size}.`,
  );
}

/** The settings with their defaults filled in, if they go together. */
export function settleSettings(options: BattleshipOptions, seeded: boolean): Result<BattleshipSettings> {
  const settings = { ...withDefaults<BattleshipSettings>(BATTLESHIP_SETTINGS, options), seeded };
  const size = checkSize(settings.size);
  if (!size.ok) return size;
  if (settings.opponent === "friend" && seeded) return refuseAgainstFriend("seed");
  if (settings.opponent === "friend" && settings.open) return refuseAgainstFriend("open");
  return accept(settings);
}
