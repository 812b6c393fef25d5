import {
  alphabetOf,
  BOARD_SIZE,
  type Board,
  calculateScore,
  formatSquare,
  isSameSquare,
  type LaidLetter,
  letterOn,
  type MyScrabbleSpectatorView,
  type MyScrabbleView,
  type Pair,
  type Play,
  SEATS,
  SQUARES,
  shownNames,
  squaresOfWord,
  type Tiles,
} from "@gridplay/core";
import { drawGrid, type GridStyle } from "../text/grid.ts";
import {
  blockWidth,
  flow,
  gap,
  type Line,
  leftToRight,
  type Span,
  shorten,
  span,
  TEXT_WIDTH,
  table,
  widthOf,
} from "../text/line.ts";
import { numberOf, specialLetters } from "./keyboard.ts";

const LONGEST_NAME = 20;
const TILE_WIDTH = 3;
const TILES_IN_A_ROW = 13;
const LABELS = Array.from({ length: BOARD_SIZE }, (_, index) => String(index + 1));

/** A letter on a square, made or only meant, with the words that it starts. */
export type Highlight = Pick<Play, "letter" | "x" | "y" | "words">;

/** The squares of a board. The highlighted letters stand in brackets, and their words light up. */
export function drawSquares(board: Board, highlights: readonly Highlight[] = []): Span[] {
  const words = highlights.flatMap((start) => start.words.flatMap((word) => squaresOfWord(start, word)));
  const lit = new Set(words.map(formatSquare));
  return SQUARES.map((square, index) => {
    const spot = { area: "board", index };
    const ink = lit.has(formatSquare(square)) ? "litTile" : "tile";
    const highlight = highlights.find((start) => isSameSquare(start, square));
    if (highlight) return { text: `[${highlight.letter}]`, ink, spot };
    const letter = letterOn(board, square);
    if (letter === undefined) return { text: "   ", ink: "square", spot };
    return { text: ink === "litTile" ? `*${letter}*` : ` ${letter} `, ink, spot };
  });
}

/** Squares as a labelled board. A wide letter, such as a kana, makes all of them wider. */
export function drawBoard(squares: readonly Span[], style: GridStyle): Line[] {
  const width = blockWidth(squares.map((square) => [square]));
  const cells = squares.map((square) => ({
    ...square,
    text: leftToRight(square.text) + gap(width - widthOf(square.text)).text,
  }));
  return drawGrid({ columns: LABELS, rows: LABELS, cells, frame: "boardFrame" }, style);
}

/** The area of a tile that can be played. Its index is the code of its letter. */
export const TILE_AREA = "tile";

/** Tiles in a row, with their values in the row below. Those that are `laid` have left only their outline. */
function drawTiles(
  letters: readonly string[],
  tiles: Tiles,
  space: number,
  isPlayable: boolean,
  laid: readonly string[] = [],
): Line[] {
  const copies = (letter: string, among: readonly string[]): number =>
    among.filter((each) => each === letter).length;
  const faces = letters.map((letter, place): Span => {
    const isLaid = copies(letter, letters.slice(0, place)) < copies(letter, laid);
    return {
      ...(isLaid ? span(`<${leftToRight(letter)}>`, "dim") : span(` ${leftToRight(letter)} `, "tile")),
      spot: isPlayable ? { area: TILE_AREA, index: letter.charCodeAt(0), letter } : undefined,
    };
  });
  const values = letters.map((letter) =>
    span(`${calculateScore(letter, { tiles })} `.padStart(widthOf(letter) + 2), "dim"),
  );
  return [faces, values].map((row) => row.flatMap((part) => [part, gap(space)]));
}

/** Both players' scores, an arrow at the one on turn, and their racks with the letters' values. A puzzle has par below. */
export function drawScores(
  view: MyScrabbleView | MyScrabbleSpectatorView,
  laid: readonly LaidLetter[] = [],
): Line[] {
  const { scores, racks, tiles, turn, puzzle } = view;
  const figures: Pair<number> = puzzle ? [scores[0], puzzle.par] : scores;
  const labels: Pair<string> = puzzle ? ["Score", "Par"] : shownNames(view);
  const rows = SEATS.map((seat) => [
    [span(turn === seat ? "> " : "  ", "title"), span(shorten(labels[seat], LONGEST_NAME), `seat${seat}`)],
    span(String(figures[seat]), "title"),
  ]);
  const lines = table(rows, [1]);
  return SEATS.flatMap((seat) => {
    const gone = seat === view.seat ? laid.map(({ letter }) => letter) : [];
    const rack = racks?.[seat] ? drawTiles([...racks[seat]], tiles, 1, seat === view.seat, gone) : [];
    return [lines[seat] ?? [], ...rack.map((line) => [gap(2), ...line])];
  });
}

/** Every letter as a tile with its value, for a game without racks. */
export function drawAlphabet(tiles: Tiles): Line[] {
  const rows = Math.ceil(tiles.length / TILES_IN_A_ROW);
  const inRow = Math.ceil(tiles.length / rows);
  const letters = [...alphabetOf(tiles)];
  // Only without its margin does a wide letter leave room for a whole row.
  const narrowed = (part: Span): Span =>
    widthOf(part.text) > TILE_WIDTH ? { ...part, text: part.text.slice(0, -1) } : part;
  return Array.from({ length: rows }, (_, row) => letters.slice(row * inRow, (row + 1) * inRow))
    .flatMap((some) => drawTiles(some, tiles, 0, true))
    .map((line) => line.map(narrowed));
}

/** What to type for those letters that a player may lay and a keyboard may lack; nothing if there are none. */
export function drawLetterNumbers(
  { tiles, racks, seat, phase }: MyScrabbleView | MyScrabbleSpectatorView,
  width: number,
): Line[] {
  const letters = seat === null || phase !== "playing" ? [] : specialLetters(tiles, racks?.[seat]);
  if (letters.length === 0) return [];
  const entries = letters.map((letter) => [
    span(numberOf(letter, tiles), "code"),
    span(` for ${leftToRight(letter)}`, "dim"),
  ]);
  return flow([[span("You can type", "dim")], ...entries], Math.min(width, TEXT_WIDTH), 2);
}
