import {
  BATTLESHIP_CHOICES,
  BATTLESHIP_DEFAULTS,
  type BattleshipOptions,
  type Board,
  parseBoard,
} from "@gridplay/core";
import { Option } from "commander";
import { choiceFlag, readTextFile, switchFlag, UsageError } from "./usage.ts";

const MOST_BOARD_BYTES = 10_000;

const DESCRIPTIONS = {
  rules: "the fleet, and whether a hit earns another shot",
  size: "the cells along each side of a map",
  map: "a random map has land",
  opponent: "who you play against",
  letters: "whether letters name the rows or the columns",
} as const;

/** The flag of a Battleship setting. Its default is only shown: core applies it. */
export function battleshipFlag(setting: keyof typeof DESCRIPTIONS, preset: BattleshipOptions = {}): Option {
  const description = `${DESCRIPTIONS[setting]}; ${preset[setting] ?? BATTLESHIP_DEFAULTS[setting]} if left out`;
  return choiceFlag(`--${setting} <${setting}>`, description, BATTLESHIP_CHOICES[setting]);
}

export function wordsFlag(): Option {
  return new Option("--words <file>", "use another word list, with a word on each line");
}

export function rackFlags(): Option[] {
  return [
    switchFlag("rack", "each player holds seven letters; on against the computer"),
    new Option("--no-rack", "any letter may be played"),
  ];
}

export function boardFlag(): Option {
  return new Option("--board <file>", "a position to start from: 8 rows of 8 characters, . for empty");
}

export async function readBoard(path: string | undefined): Promise<Board | undefined> {
  if (path === undefined) return undefined;
  const text = await readTextFile("board file", path, MOST_BOARD_BYTES);
  // A spreadsheet puts separators between the squares, and may quote them.
  const board = parseBoard(text.replace(/[,;"\cZ]/g, "").split(/[\r\n]+/));
  if (!board.ok) throw new UsageError(`The board file "${path}" cannot be used. ${board.message}`);
  return board.value;
}
