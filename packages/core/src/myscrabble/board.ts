import * as z from "zod/mini";
import { createRandom, newSecret, type Random } from "../random.ts";
import { accept, type Refusal, type Result, refuse } from "../result.ts";
import { between, doc, type Infer, scoreSchema } from "../schema.ts";
import { counted, quote } from "../text.ts";
import { describeAlphabet, inCapitals } from "./letters.ts";
import { alphabetOf, bagOf, calculateScore, ENGLISH_TILES, type Tiles, tilesWithout } from "./tiles.ts";

/** The squares along each side of the board. */
export const BOARD_SIZE = 8;
/** The character of an empty square. */
export const EMPTY = ".";
/** The letters on a random board. */
export const STARTING_LETTERS = 10;

const ROW = /^[\p{L}.]{8}$/u;

/** Eight rows of eight characters: capitals, and `.` for an empty square. */
export const boardSchema = z.array(z.string().check(z.regex(ROW))).check(z.length(BOARD_SIZE));
export type Board = Infer<typeof boardSchema>;

/** A board without a letter. */
export const EMPTY_BOARD: Board = Array<string>(BOARD_SIZE).fill(EMPTY.repeat(BOARD_SIZE));

/** A square of the board. */
export const squareSchema = z.object({
  x: doc(between(1, BOARD_SIZE), "The column, from the left."),
  y: doc(between(1, BOARD_SIZE), "The row, from the top."),
});
export interface Square extends Infer<typeof squareSchema> {}

/** Every square, in reading order. */
export const SQUARES: readonly Square[] = Array.from({ length: BOARD_SIZE ** 2 }, (_, index) => ({
  x: (index % BOARD_SIZE) + 1,
  y: Math.floor(index / BOARD_SIZE) + 1,
}));

const SQUARE_ADVICE = "A square is its column and then its row, each 1 to 8, such as 47.";

/** The words that count. */
export interface Lexicon {
  /** Whether this word, in capitals, is one. */
  has(word: string): boolean;
}

/** Shorter words score nothing. */
export const SHORTEST_WORD = 4;

/** One step in each of the eight directions in which a word can read from its first letter. */
export const STEPS = {
  right: { x: 1, y: 0 },
  "down-right": { x: 1, y: 1 },
  down: { x: 0, y: 1 },
  "down-left": { x: -1, y: 1 },
  left: { x: -1, y: 0 },
  "up-left": { x: -1, y: -1 },
  up: { x: 0, y: -1 },
  "up-right": { x: 1, y: -1 },
};
/** One of {@link DIRECTIONS}. */
export type Direction = keyof typeof STEPS;
/** The eight directions, clockwise. */
export const DIRECTIONS = Object.keys(STEPS) as readonly Direction[];

/** A word that can score. */
export const wordSchema = z.string().check(z.regex(/^\p{L}{4,8}$/u));

/** A word that a letter starts. */
export const scoredWordSchema = z.object({
  word: wordSchema,
  direction: z.enum(DIRECTIONS),
  score: scoreSchema,
});
export interface ScoredWord extends Infer<typeof scoredWordSchema> {}

/** Whether the square exists. */
export function isOnBoard(x: number, y: number): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 1 && x <= BOARD_SIZE && y >= 1 && y <= BOARD_SIZE;
}

/** False if the first is missing. */
export function isSameSquare(a: Square | undefined, b: Square): boolean {
  return a?.x === b.x && a.y === b.y;
}

/** The letter on a square; undefined if it is empty or off the board. */
export function letterOn(board: Board, { x, y }: Square): string | undefined {
  const letter = isOnBoard(x, y) ? board[y - 1]?.[x - 1] : undefined;
  return letter === EMPTY ? undefined : letter;
}

/** The board with one more letter. */
export function withLetter(board: Board, { x, y }: Square, letter: string): Board {
  return board.map((row, index) => (index === y - 1 ? row.slice(0, x - 1) + letter + row.slice(x) : row));
}

/** The squares that can still be played, in reading order. */
export function emptySquares(board: Board): Square[] {
  return SQUARES.filter((square) => letterOn(board, square) === undefined);
}

/** A board with random tiles on random squares, until it has 10 letters. One square can be kept free. */
export function scatterLetters(start: Board, random: Random, tiles: Tiles, keptFree?: Square): Board {
  let board = start;
  while (SQUARES.length - emptySquares(board).length < STARTING_LETTERS) {
    const letter = random.pick(tilesWithout(bagOf(tiles), board.join("")));
    const free = emptySquares(board).filter((square) => !isSameSquare(keptFree, square));
    board = withLetter(board, random.pick(free), letter);
  }
  return board;
}

/** A board with its 10 letters, drawn from a set of tiles. Without a source of chance, each call gives another. */
export function startBoard(random: Random = createRandom(newSecret()), tiles: Tiles = ENGLISH_TILES): Board {
  return scatterLetters(EMPTY_BOARD, random, tiles);
}

/** A square as people type it: `47` is column 4, row 7. */
export function formatSquare({ x, y }: Square): string {
  return `${x}${y}`;
}

/** Reads `47`, `4 7` or `4,7`. */
export function parseSquare(text: string): Result<Square> {
  const match = /^(\d)\s*,?\s*(\d)$/.exec(text.trim());
  const square = { x: Number(match?.[1]), y: Number(match?.[2]) };
  if (isOnBoard(square.x, square.y)) return accept(square);
  const fault = text.trim() === "" ? "Which square?" : `${quote(text)} is not a square.`;
  return refuse("bad-square", `${fault} ${SQUARE_ADVICE}`);
}

/** A square, if a letter can go there. */
export function checkSquare(board: Board, { x, y }: Square): Result<Square> {
  if (!isOnBoard(x, y)) return refuse("bad-square", `There is no column ${x}, row ${y}. ${SQUARE_ADVICE}`);
  const letter = letterOn(board, { x, y });
  if (letter === undefined) return accept({ x, y });
  const name = formatSquare({ x, y });
  return refuse("square-taken", `Square ${name} already holds ${letter}. Choose an empty one.`);
}

/** A position to start from. Letter case, white space and blank rows do not matter. Without tiles, any letter will do. */
export function parseBoard(lines: readonly string[], tiles?: Tiles): Result<Board> {
  const alphabet = tiles && alphabetOf(tiles);
  const letters = alphabet === undefined ? "letters" : describeAlphabet(alphabet);
  const advice = `A board is 8 rows of 8 characters: ${letters}, or . for an empty square.`;
  const written = lines.map((line) => line.replace(/\s/g, "")).filter((row) => row !== "");
  const rows = written.map((row) => inCapitals(row, alphabet ?? ""));
  const isKnown = (sign: string): boolean => sign === EMPTY || (alphabet?.includes(sign) ?? true);
  const bad = rows.findIndex((row) => !ROW.test(row) || ![...row].every(isKnown));
  const refusal = (fault: string): Refusal => refuse("bad-settings", `${fault} ${advice}`);
  if (bad >= 0) return refusal(`Row ${bad + 1} of the board is ${quote(written[bad] ?? "")}.`);
  if (rows.length !== BOARD_SIZE) return refusal(`The board has ${counted(rows.length, "row")}.`);
  if (!rows.join("").includes(EMPTY)) return refusal("The board has no empty square.");
  return accept(rows);
}

function stepped({ x, y }: Square, direction: Direction, steps: number): Square {
  return { x: x + STEPS[direction].x * steps, y: y + STEPS[direction].y * steps };
}

/** The squares of a word, from its first letter on. */
export function squaresOfWord(start: Square, { word, direction }: Omit<ScoredWord, "score">): Square[] {
  return [...word].map((_, index) => stepped(start, direction, index));
}

/** What a letter on this square would score: in each direction, the longest word that it starts. */
export function wordsFrom(
  board: Board,
  square: Square,
  letter: string,
  lexicon: Lexicon,
  tiles: Tiles,
): ScoredWord[] {
  return DIRECTIONS.flatMap((direction) => {
    let longest: string | undefined;
    let text = letter;
    for (let next = letterOn(board, stepped(square, direction, 1)); next !== undefined; ) {
      text += next;
      if (text.length >= SHORTEST_WORD && lexicon.has(text)) longest = text;
      next = letterOn(board, stepped(square, direction, text.length));
    }
    return longest ? [{ word: longest, direction, score: calculateScore(longest, { tiles }) }] : [];
  });
}

/** The sum of some scores. */
export function totalScore(scored: readonly { readonly score: number }[]): number {
  return scored.reduce((sum, { score }) => sum + score, 0);
}
