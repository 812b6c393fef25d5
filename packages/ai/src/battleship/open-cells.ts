import type { Cell } from "@gridplay/core";
import { checkSize, LARGEST_SIZE, LENGTHS } from "./positions.ts";

/*
 * A row or a column is a line: a number with a bit for each open cell. The tables answer for every line, and
 * for all four lengths of ship at once, with a byte to each.
 */
const LINES = 1 << LARGEST_SIZE;
const PLACES = 16;

const BITS_SET = new Uint8Array(LINES);
const POSITIONS_IN = new Int32Array(LINES);
const POSITIONS_OVER = new Int32Array(LINES * PLACES);

/** The buffer that {@link zeros} cuts from. */
const POOL_SIZE = 8_192;
let pool = new ArrayBuffer(0);
let used = POOL_SIZE;

function shiftFor(length: number): number {
  return 8 * (length - 2);
}

for (let line = 1; line < LINES; line++) {
  BITS_SET[line] = (BITS_SET[line >> 1] ?? 0) + (line & 1);
  // A line has the positions of its tail, each one place further on, and those that start at its first cell.
  POSITIONS_IN[line] = POSITIONS_IN[line >> 1] ?? 0;
  POSITIONS_OVER.copyWithin(line * PLACES + 1, (line >> 1) * PLACES, (line >> 1) * PLACES + PLACES - 1);
  for (const length of LENGTHS) {
    if ((line + 1) % (1 << length) !== 0) break;
    const position = 1 << shiftFor(length);
    POSITIONS_IN[line] = (POSITIONS_IN[line] ?? 0) + position;
    for (let place = line * PLACES; place < line * PLACES + length; place++)
      POSITIONS_OVER[place] = (POSITIONS_OVER[place] ?? 0) + position;
  }
}

/** A set of open cells that counts positions quickly. */
export class OpenCells {
  readonly size: number;
  /** The rows, and then the columns. */
  readonly #lines: number[] = [];
  #counts = 0;

  constructor(size: number, open: readonly Cell[]) {
    checkSize(size);
    this.size = size;
    for (let line = 0; line < 2 * size; line++) this.#lines.push(0);
    this.toggle(open);
  }

  /** Closes those of the cells that are open, and opens those that are closed. */
  toggle(cells: readonly Cell[]): void {
    for (const cell of cells) {
      const row = (cell / this.size) | 0;
      const column = cell - row * this.size;
      this.#flip(row, column);
      this.#flip(this.size + column, row);
    }
  }

  #flip(line: number, place: number): void {
    const before = this.#lines[line] ?? 0;
    const after = before ^ (1 << place);
    this.#lines[line] = after;
    this.#counts += (POSITIONS_IN[after] ?? 0) - (POSITIONS_IN[before] ?? 0);
  }

  #over(line: number, place: number, length: number): number {
    return ((POSITIONS_OVER[(this.#lines[line] ?? 0) * PLACES + place] ?? 0) >> shiftFor(length)) & 0xff;
  }

  /** Whether a cell is open. */
  has(cell: Cell): boolean {
    return (((this.#lines[(cell / this.size) | 0] ?? 0) >> (cell % this.size)) & 1) === 1;
  }

  /** How many positions of a length are open. */
  count(length: number): number {
    return (this.#counts >> shiftFor(length)) & 0xff;
  }

  /** How many open positions of a length lie across a cell. */
  across(cell: Cell, length: number): number {
    const row = (cell / this.size) | 0;
    return this.#over(row, cell - row * this.size, length);
  }

  /** How many open positions of a length cover a cell. */
  through(cell: Cell, length: number): number {
    const row = (cell / this.size) | 0;
    const column = cell - row * this.size;
    return this.#over(row, column, length) + this.#over(this.size + column, row, length);
  }

  /** The cells of one open position of a length after another. */
  cellsOfPositions(length: number): Cell[] {
    const { size } = this;
    const parts: Cell[] = [];
    for (let line = 0; line < 2 * size; line++) {
      const first = line < size ? line * size : line - size;
      const stride = line < size ? 1 : size;
      for (let rest = this.#lines[line] ?? 0, head = first; rest > 0; rest >>= 1, head += stride) {
        if (((rest + 1) & ((1 << length) - 1)) !== 0) continue;
        for (let part = 0; part < length; part++) parts.push(head + part * stride);
      }
    }
    return parts;
  }

  /** How many cells are open among those that lie so far from a cell one way, and so far the other. */
  openAround(cell: Cell, near: number, far: number): number {
    const row = (cell / this.size) | 0;
    const place = 1 << (cell - row * this.size);
    return this.#openAt(row, place, near, far) + (near === far ? 0 : this.#openAt(row, place, far, near));
  }

  #openAt(row: number, place: number, rows: number, columns: number): number {
    const sides = (place << columns) | (place >> columns);
    const above = row >= rows ? (this.#lines[row - rows] ?? 0) : 0;
    const below = rows > 0 && row + rows < this.size ? (this.#lines[row + rows] ?? 0) : 0;
    return (BITS_SET[above & sides] ?? 0) + (BITS_SET[below & sides] ?? 0);
  }
}

/** A zero for each cell of a map. The lists are cut from one large buffer, because a new buffer is slow to get. */
export function zeros(size: number): Float64Array {
  const cells = size * size;
  if (used + cells > POOL_SIZE) {
    pool = new ArrayBuffer(POOL_SIZE * Float64Array.BYTES_PER_ELEMENT);
    used = 0;
  }
  used += cells;
  return new Float64Array(pool, (used - cells) * Float64Array.BYTES_PER_ELEMENT, cells);
}
