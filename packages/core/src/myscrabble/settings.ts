import {
  CLOCK_SETTING,
  DAILY_SETTING,
  FRIEND_REMARK,
  isLevel,
  LEVELS,
  NAMES_SETTING,
  seededSchema,
} from "../common/settings.ts";
import { type Infer, namedObject } from "../schema.ts";
import { type OptionsOf, type SettingsByKey, type SettingValues, savedFields } from "../settings.ts";

/** Each of MyScrabble's settings. */
export const MYSCRABBLE_SETTINGS = {
  opponent: {
    kind: "choice",
    values: ["hotseat", "friend", ...LEVELS],
    imposed: ["none"],
    default: "hotseat",
    suggested: () => "normal",
    label: "Opponent",
    help: "who you play against",
    remarks: {
      hotseat: "Two people at this screen.",
      friend: FRIEND_REMARK,
      easy: "Knows few words, and overlooks many.",
      normal: "Knows more words, and never blocks.",
      hard: "Watches your rack, and blocks your best reply.",
      expert: "Misses nothing, blocks, and plans ahead.",
    },
    kept: true,
    splitsScores: true,
  },
  rules: {
    kind: "choice",
    values: ["original", "double"],
    default: "original",
    suggested: ({ opponent }) => (opponent === "hotseat" ? "original" : "double"),
    label: "Rules",
    help: "how many letters a turn has",
    remarks: {
      original: "One letter a turn. Words are scarce, and blocking pays.",
      double: "Two letters a turn, so one can prepare the word that the other starts.",
    },
    kept: true,
    splitsScores: true,
  },
  rack: {
    kind: "switch",
    default: false,
    defaultFor: ({ opponent, rules }) => isLevel(opponent) || rules === "double",
    suggested: ({ opponent, rules }) => opponent !== "hotseat" || rules === "double",
    splitsScores: true,
    valueNames: ["any letter", "racks of seven"],
    label: "Letters",
    advanced: true,
    help: "each player holds seven letters; on against the computer, and under double rules",
    offHelp: "any letter may be played",
    remark({ rack, rules }) {
      if (rack) return "Each player holds seven letters, face up.";
      return `Any letter may be played.${rules === "original" ? " Two careful players will hardly score." : ""}`;
    },
  },
  vocabulary: {
    kind: "choice",
    values: ["everyday", "full"],
    default: "everyday",
    inOldSaves: "full",
    label: "Vocabulary",
    advanced: true,
    help: "the words that the computer, hints and review keep to",
    remarks: {
      everyday:
        "In English, the computer and hints keep to words that most people know. You may score any word.",
      full: "The hard and expert levels and hints use every word in the list.",
    },
    kept: true,
    splitsScores: true,
  },
  clock: { ...CLOCK_SETTING, help: "the seconds for a turn against a friend" },
  names: { ...NAMES_SETTING, offered: () => true },
  board: {
    kind: "board",
    default: null,
    label: "Position",
    advanced: true,
    help: "a position to start from: 8 rows of 8 characters, . for empty",
    remark: () => "A position to start from: 8 rows of 8 letters or dots.",
  },
  daily: { ...DAILY_SETTING, help: "the day of a puzzle, such as 2026-12-25: a rack, with fixed settings" },
} as const satisfies SettingsByKey<SettingValues & { readonly rules: string; readonly rack: boolean }>;

export const myScrabbleSettingsSchema = namedObject("MyScrabbleSettings", "A word game's settings.", {
  ...savedFields(MYSCRABBLE_SETTINGS),
  seeded: seededSchema,
});
export interface MyScrabbleSettings extends Infer<typeof myScrabbleSettingsSchema> {}

/** The settings that a player may give. */
export type MyScrabbleOptions = OptionsOf<typeof MYSCRABBLE_SETTINGS> & { readonly puzzle?: string };

/** The settings of a puzzle. */
export const DAILY_WORDS = {
  opponent: "none",
  rules: "original",
  rack: true,
  vocabulary: "everyday",
  clock: null,
  board: null,
} as const satisfies MyScrabbleOptions;
