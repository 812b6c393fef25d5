import * as z from "zod/mini";
import { accept, type Result, refuse, unwrap } from "../result.ts";
import { foldKeyword, foldWidth, layoutAdvice, quote } from "../text.ts";

/** A cell as a number: `row * size + column`, both counted from 0 at the top left. */
export type Cell = number;

/** What it takes to name the cells of a map. */
export interface CellNaming {
  readonly size: number;
  readonly letters: "rows" | "columns";
}

/** The cells of the largest map. */
export const MOST_CELLS = 100;

/** A cell's name as the rules write it. */
export const cellSchema = z.string().check(z.regex(/^[a-j](10|[1-9])$/));

const LETTER_A = "a".charCodeAt(0);
const CELL_NAME = /^(?:([a-z])\s*(\d{1,2})|(\d{1,2})\s*([a-z]))$/;

/** A cell's row, from 0. */
export function rowOf(cell: Cell, size: number): number {
  return Math.floor(cell / size);
}

/** A cell's column, from 0. */
export function columnOf(cell: Cell, size: number): number {
  return cell % size;
}

/** Every cell of a map, in reading order. */
export function allCells(size: number): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < size * size; cell++) cells.push(cell);
  return cells;
}

/** The cells that share a side with this one. */
export function neighboursOf(cell: Cell, size: number): Cell[] {
  const neighbours: Cell[] = [];
  if (rowOf(cell, size) > 0) neighbours.push(cell - size);
  if (columnOf(cell, size) > 0) neighbours.push(cell - 1);
  if (columnOf(cell, size) < size - 1) neighbours.push(cell + 1);
  if (rowOf(cell, size) < size - 1) neighbours.push(cell + size);
  return neighbours;
}

/** Some cells, with all that share a side or a corner with one of them. */
export function withSurroundings(cells: readonly Cell[], size: number): Cell[] {
  const around = new Set<Cell>();
  const near = (index: number): number[] =>
    [index - 1, index, index + 1].filter((at) => at >= 0 && at < size);
  for (const cell of cells) {
    for (const row of near(rowOf(cell, size)))
      for (const column of near(columnOf(cell, size))) around.add(row * size + column);
  }
  return [...around];
}

function letterAt(index: number): string {
  return String.fromCharCode(LETTER_A + index);
}

/** A cell's name as moves, events and views have it, such as `b7`. */
export function formatCell(cell: Cell, { size, letters }: CellNaming): string {
  const row = rowOf(cell, size);
  const column = columnOf(cell, size);
  return letters === "rows" ? `${letterAt(row)}${column + 1}` : `${letterAt(column)}${row + 1}`;
}

/** A cell's name as the map's labels spell it: letters along the top are capitals. */
export function spellCell(name: string, { letters }: CellNaming): string {
  return letters === "columns" ? name.toUpperCase() : name;
}

/** A cell's name as messages have it. */
export function displayCell(cell: Cell, naming: CellNaming): string {
  return spellCell(formatCell(cell, naming), naming);
}

/** The labels along the top of a map and down its side. */
export function labelsOf(naming: CellNaming): { readonly columns: string[]; readonly rows: string[] } {
  const letters = Array.from({ length: naming.size }, (_, index) => spellCell(letterAt(index), naming));
  const numbers = letters.map((_, index) => String(index + 1));
  return naming.letters === "rows"
    ? { columns: numbers, rows: letters }
    : { columns: letters, rows: numbers };
}

/** A sentence that says what a cell looks like on this map. */
export function describeCells(naming: CellNaming): string {
  const [first, last] = [0, naming.size - 1].map((index) => spellCell(letterAt(index), naming));
  const example = spellCell(`b${Math.min(7, naming.size - 1)}`, naming);
  return `A cell is a letter from ${first} to ${last} and a number from 1 to ${naming.size}, such as ${example}.`;
}

/** Whether a text has the shape of a cell's name, on the map or off it. */
export function looksLikeCell(text: string): boolean {
  return CELL_NAME.test(foldKeyword(text));
}

/** The names in a text such as `b3 b4` or `b3,b4`. */
export function splitCells(text: string): string[] {
  const spelt = foldWidth(text).trim();
  return looksLikeCell(text) ? [text] : spelt.split(/[\s,;]+|(?<=[a-z]\d+)(?=[a-z])/i);
}

/** Whether a text has the shape of one cell's name or of several. */
export function looksLikeCells(text: string): boolean {
  return splitCells(text).every(looksLikeCell);
}

/** Reads a cell's name in any letter case and either order: `B7`, ` b 7 `, `7b`. */
export function parseCell(text: string, naming: CellNaming): Result<Cell> {
  const match = CELL_NAME.exec(foldKeyword(text));
  if (match === null) {
    if (looksLikeCells(text)) return refuse("bad-cell", `Give one cell at a time. ${describeCells(naming)}`);
    const fault = text.trim() === "" ? "Which cell?" : `${quote(text)} is not a cell.${layoutAdvice(text)}`;
    return refuse("bad-cell", `${fault} ${describeCells(naming)}`);
  }
  const cell = cellAt(match[1] ?? match[4] ?? "", match[2] ?? match[3] ?? "", naming);
  if (cell !== undefined) return accept(cell);
  return refuse("bad-cell", `${quote(text)} is off the map.`, describeCells(naming));
}

/** The cell of a name that the rules have written or accepted. The computer reads every shot's at each move. */
export function cellNamed(name: string, naming: CellNaming): Cell {
  return cellAt(name, name.slice(1), naming) ?? unwrap(parseCell(name, naming));
}

/** The cell of a small letter and a number; undefined if it is off the map. */
function cellAt(letter: string, digits: string, { size, letters }: CellNaming): Cell | undefined {
  const byLetter = letter.charCodeAt(0) - LETTER_A;
  const byNumber = Number(digits) - 1;
  if (!(byLetter >= 0 && byLetter < size && byNumber >= 0 && byNumber < size)) return undefined;
  return letters === "rows" ? byLetter * size + byNumber : byNumber * size + byLetter;
}
