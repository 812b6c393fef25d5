import {
  alphabetOf,
  BOARD_SIZE,
  deriveSeed,
  ENGLISH_TILES,
  emptySquares,
  formatSquare,
  LONGEST_PUZZLE_CODE,
  LONGEST_PUZZLE_MEANING,
  listUpTo,
  MOST_PUZZLE_WORDS,
  parseBoard,
  parseLetter,
  playInOrder,
  printable,
  RACK_SIZE,
  type Tiles,
  textUpTo,
  tilesSchema,
  totalScore,
  unwrap,
  type WordListMark,
  type WordPuzzle,
  wordListMarkSchema,
  wordSchema,
} from "@gridplay/core";
import * as z from "zod/mini";
import { HostError } from "./errors.ts";

/* The code that carries a whole puzzle in a link: a JSON array in base64url, and a checksum. Links last, so its form must not change. */

/** The most characters in a puzzle's name. */
export const LONGEST_PUZZLE_NAME = 60;

const VERSION = 1;

const packedSchema = z.tuple([
  z.literal(VERSION),
  textUpTo(LONGEST_PUZZLE_NAME),
  wordListMarkSchema.shape.language,
  // The letters and their values, or nothing for the English ones.
  z.string(),
  z.array(z.int()),
  // The board, the rack, and par's line, such as B47O21.
  z.string().check(z.length(BOARD_SIZE ** 2)),
  z.string().check(z.length(RACK_SIZE)),
  z.string().check(z.regex(/^(\D\d\d)+$/)),
  listUpTo(MOST_PUZZLE_WORDS, z.tuple([wordSchema, textUpTo(LONGEST_PUZZLE_MEANING)])),
]);

function codeOf(base64url: string): string {
  return `puzzle-${base64url}${deriveSeed(base64url).slice(0, 4)}`;
}

/** All that a puzzle's code says. */
interface PuzzleContents extends Pick<WordPuzzle, "board" | "rack" | "line"> {
  readonly name: string;
  readonly language: string;
  readonly tiles: Tiles;
  readonly words: NonNullable<WordListMark["words"]>;
}

/** A puzzle's code, which follows the `#` of its link. It may be longer than {@link readPuzzleCode} takes. */
export function formatPuzzleCode(contents: PuzzleContents): string {
  const { name, language, tiles, board, rack, line, words } = contents;
  const own = language === "en" ? [] : tiles;
  const packed: z.input<typeof packedSchema> = [
    VERSION,
    name,
    language,
    alphabetOf(own),
    own.map(({ value }) => value),
    board.join(""),
    rack,
    line.map((play) => play.letter + formatSquare(play)).join(""),
    words.map(({ word, meaning = "" }) => [word, meaning]),
  ];
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(JSON.stringify(packed))));
  return codeOf(base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""));
}

/** Throws at the first thing that is wrong. Par is what the line scores by the rules, so a code cannot lie about it. */
function unpack(code: string): WordPuzzle {
  const [, base64url = ""] = /^puzzle-([\w-]+)\w{4}$/.exec(code) ?? [];
  if (codeOf(base64url) !== code) throw new Error("Its checksum is wrong.");
  const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
  const [, name, language, alphabet, values, squares, rack, moves, entries] = packedSchema.parse(
    JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)),
  );
  // Nothing is drawn in a puzzle, so the counts do not matter.
  const own = tilesSchema.parse(
    [...new Set(alphabet)].map((letter, at) => ({ letter, count: 0, value: values[at] })),
  );
  const tiles = own.length > 0 ? own : ENGLISH_TILES;
  const board = unwrap(parseBoard(squares.match(/.{8}/g) ?? [], tiles));
  const words = new Map(entries);
  const isTile = (letter: string): boolean => unwrap(parseLetter(letter, tiles)) === letter;
  if (emptySquares(board).length < RACK_SIZE || ![...rack, ...[...words.keys()].join("")].every(isTile))
    throw new Error("It cannot be played.");

  const letters = Array.from(moves.matchAll(/(\D)(\d)(\d)/g), ([, letter = "", x, y]) => ({
    letter,
    x: Number(x),
    y: Number(y),
  }));
  const line = unwrap(playInOrder({ tiles, board, racks: [rack, ""], seat: 0 }, letters, words));
  if (totalScore(line) === 0) throw new Error("It has no word to find.");
  const wordList = {
    id: deriveSeed(code),
    name: printable(name),
    language,
    words: [...words].map(([word, meaning]) => ({ word, ...(meaning && { meaning: printable(meaning) }) })),
  };
  return { game: "myscrabble", par: totalScore(line), board, rack, line, own: { code, wordList, tiles } };
}

/** The puzzle of a code, which is outside input. Throws a `HostError` unless it is whole and can be played. */
export function readPuzzleCode(code: string): WordPuzzle {
  const advice = "Copy the whole link, or ask for it again.";
  if (code.length > LONGEST_PUZZLE_CODE)
    throw new HostError("bad-settings", `That link is longer than any puzzle's. ${advice}`);
  try {
    return unpack(code);
  } catch (cause) {
    const message = `That puzzle's link is cut off or has been changed. ${advice}`;
    throw new HostError("bad-settings", message, { cause });
  }
}
