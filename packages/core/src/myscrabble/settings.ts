import { isLevel, LEVELS } from "../common.ts";
import type { Pair } from "../seat.ts";
import { FRIEND_REMARK, NAMES_SETTING, type SettingTable } from "../setting.ts";
import type { Board } from "./board.ts";

/** Who can sit across the board. */
export const MYSCRABBLE_OPPONENTS = ["hotseat", "friend", ...LEVELS] as const;

/** The settings of a MyScrabble game, as both seats see them. */
export interface MyScrabbleSettings {
  readonly opponent: (typeof MYSCRABBLE_OPPONENTS)[number];
  readonly rack: boolean;
  readonly names: Pair<string>;
  /** The position that was asked for; null for a random one. */
  readonly board: Board | null;
  readonly seeded: boolean;
}

/** The settings that a player may give. What is left out takes its default. */
export type MyScrabbleOptions = Partial<Omit<MyScrabbleSettings, "seeded" | "names">> & {
  readonly names?: readonly string[];
};

/** Whether racks are in use when the setting is left out. */
export function rackByDefault(opponent: MyScrabbleSettings["opponent"]): boolean {
  return isLevel(opponent);
}

/** Each of MyScrabble's settings. */
export const MYSCRABBLE_SETTINGS = {
  opponent: {
    kind: "choice",
    values: MYSCRABBLE_OPPONENTS,
    default: "hotseat",
    label: "Opponent",
    help: "who you play against",
    remarks: {
      hotseat: "Two people at this screen.",
      friend: FRIEND_REMARK,
      easy: "Knows common words, and overlooks some.",
      normal: "Takes the best points in an everyday vocabulary.",
      hard: "Knows every word, and denies you the best reply.",
      expert: "Knows every word, and searches several moves ahead.",
    },
    kept: true,
  },
  rack: {
    kind: "switch",
    default: false,
    defaultFor: ({ opponent }) => rackByDefault(opponent),
    valueNames: ["any letter", "racks of seven"],
    label: "Letters",
    help: "each player holds seven letters; on against the computer",
    offHelp: "any letter may be played",
    remark: ({ rack }) =>
      rack
        ? "Each player holds seven letters, face up."
        : "Any letter may be played. Two careful players will hardly score.",
  },
  names: { ...NAMES_SETTING, offered: () => true },
  board: {
    kind: "board",
    default: null,
    label: "Position",
    help: "a position to start from: 8 rows of 8 characters, . for empty",
    remark: () => "A position to start from: 8 rows of 8 letters or dots.",
  },
} as const satisfies SettingTable<MyScrabbleSettings>;
