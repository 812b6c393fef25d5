import {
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
  type Seat,
  SQUARES,
  shownNames,
  squaresOfWord,
} from "@gridplay/core";
import { drawGrid, type GridStyle } from "../text/grid.ts";
import { gap, type Line, type Span, shorten, span, table } from "../text/line.ts";

const LONGEST_NAME = 20;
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

/** Squares as a labelled board. */
export function drawBoard(cells: readonly Span[], style: GridStyle): Line[] {
  return drawGrid({ columns: LABELS, rows: LABELS, cells, frame: "boardFrame" }, style);
}

/** The area of a tile that can be played. Its index is the code of its letter. */
export const TILE_AREA = "tile";

/** Tiles in a row, with their values in the row below. Those that are `laid` have left only their outline. */
function drawTiles(
  letters: string,
  space: number,
  isPlayable: boolean,
  laid: readonly string[] = [],
): Line[] {
  const copies = (letter: string, among: readonly string[]): number =>
    among.filter((each) => each === letter).length;
  const tiles = [...letters].map((letter, place): Span => {
    const isLaid = copies(letter, [...letters].slice(0, place)) < copies(letter, laid);
    return {
      ...(isLaid ? span(`<${letter}>`, "dim") : span(` ${letter} `, "tile")),
      spot: isPlayable ? { area: TILE_AREA, index: letter.charCodeAt(0), letter } : undefined,
    };
  });
  const values = [...letters].map((letter) => span(`${String(calculateScore(letter)).padStart(2)} `, "dim"));
  return [tiles, values].map((row) => row.flatMap((part) => [part, gap(space)]));
}

/** Both players' scores, an arrow at the one on turn, and their racks with the letters' values. A puzzle has par below. */
export function drawScores(
  view: MyScrabbleView | MyScrabbleSpectatorView,
  laid: readonly LaidLetter[] = [],
): Line[] {
  const { scores, racks, turn, puzzle } = view;
  const isPar = (seat: Seat): boolean => seat === 1 && puzzle !== undefined;
  const labels: Pair<string> = puzzle ? ["Score", "Par"] : shownNames(view);
  const rows = table(
    SEATS.map((seat) => [
      [span(turn === seat ? "> " : "  ", "title"), span(shorten(labels[seat], LONGEST_NAME), `seat${seat}`)],
      [span(String(isPar(seat) ? puzzle?.par : scores[seat]), "title")],
    ]),
    [1],
  );
  return SEATS.flatMap((seat) => {
    const gone = seat === view.seat ? laid.map(({ letter }) => letter) : [];
    const rack = racks?.[seat] ? drawTiles(racks[seat], 1, seat === view.seat, gone) : [];
    return [rows[seat] ?? [], ...rack.map((line) => [gap(2), ...line])];
  });
}

/** Every letter as a tile with its value, for a game without racks. */
export function drawAlphabet(): Line[] {
  return ["ABCDEFGHIJKLM", "NOPQRSTUVWXYZ"].flatMap((letters) => drawTiles(letters, 0, true));
}
