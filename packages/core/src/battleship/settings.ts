import { LEVELS, refuseAgainstFriend } from "../common.ts";
import { accept, type Result, refuse } from "../result.ts";
import { listOf } from "../text.ts";

/** The values that each Battleship setting can take. */
export const BATTLESHIP_CHOICES = {
  rules: ["standard", "classic"],
  size: [6, 7, 8, 9, 10],
  map: ["square", "random"],
  opponent: [...LEVELS, "friend", "none"],
  letters: ["rows", "columns"],
} as const;

type Choice<Setting extends keyof typeof BATTLESHIP_CHOICES> = (typeof BATTLESHIP_CHOICES)[Setting][number];

/** `standard` or `classic`. */
export type RuleSet = Choice<"rules">;

/** The settings of a Battleship game, as both seats see them. */
export interface BattleshipSettings {
  readonly rules: RuleSet;
  readonly size: number;
  readonly map: Choice<"map">;
  readonly opponent: Choice<"opponent">;
  readonly letters: Choice<"letters">;
  readonly open: boolean;
  readonly seeded: boolean;
}

/** The settings that a player may give. What is left out takes its default. */
export type BattleshipOptions = Partial<Omit<BattleshipSettings, "seeded">> & {
  readonly names?: readonly string[];
};

/** What a Battleship setting is when it is left out. */
export const BATTLESHIP_DEFAULTS = {
  rules: "standard",
  size: 10,
  map: "square",
  opponent: "normal",
  letters: "rows",
  open: false,
} as const satisfies BattleshipOptions;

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
  const { rules, size, map, opponent, letters } = settings;
  return isPractice(settings) ? {} : { rules, size, map, opponent, letters };
}

/** A map's size, if the rules have a fleet for it. */
export function checkSize(size: number): Result<number> {
  if (BATTLESHIP_CHOICES.size.some((known) => known === size)) return accept(size);
  return refuse("bad-settings", `A map's size is ${listOf(BATTLESHIP_CHOICES.size, "or")}, not ${size}.`);
}

/** The settings with their defaults filled in, if they go together. */
export function settleSettings(options: BattleshipOptions, seeded: boolean): Result<BattleshipSettings> {
  const settings: BattleshipSettings = {
    rules: options.rules ?? BATTLESHIP_DEFAULTS.rules,
    size: options.size ?? BATTLESHIP_DEFAULTS.size,
    map: options.map ?? BATTLESHIP_DEFAULTS.map,
    opponent: options.opponent ?? BATTLESHIP_DEFAULTS.opponent,
    letters: options.letters ?? BATTLESHIP_DEFAULTS.letters,
    open: options.open ?? BATTLESHIP_DEFAULTS.open,
    seeded,
  };
  const size = checkSize(settings.size);
  if (!size.ok) return size;
  if (settings.opponent === "friend" && seeded) return refuseAgainstFriend("seed");
  if (settings.opponent === "friend" && settings.open) return refuseAgainstFriend("open");
  return accept(settings);
}
