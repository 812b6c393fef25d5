import type { Cell } from "@gridplay/core";

/** The bits of a line at which a ship of this length can start. */
function startsIn(line: number, length: number): number {
  let starts = line;
  for (let part = 1; part < length; part++) starts &= line >> part;
  return starts;
}

const BITS_SET = new Uint8Array(1 << 10);
for (let line = 1; line < BITS_SET.length; line++) BITS_SET[line] = (BITS_SET[line >> 1] ?? 0) + (line & 1);

function berthsCovering(line: number, place: number, length: number): number {
  const window = (((1 << length) - 1) << (place + 1)) >> length;
  return BITS_SET[startsIn(line, length) & window] ?? 0;
}

/** A set of open cells that counts berths quickly: each row, and then each column, is a number with a bit to a cell. */
export class Waters {
  readonly #size: number;
  readonly #lines: number[];

  constructor(size: number, open: readonly Cell[]) {
    this.#size = size;
    this.#lines = Array<number>(2 * size).fill(0);
    this.toggle(open);
  }

  /** Closes those of the cells that are open, and opens those that are closed. */
  toggle(cells: readonly Cell[]): void {
    const size = this.#size;
    for (const cell of cells) {
      const row = (cell / size) | 0;
      const column = cell % size;
      this.#lines[row] = (this.#lines[row] ?? 0) ^ (1 << column);
      this.#lines[size + column] = (this.#lines[size + column] ?? 0) ^ (1 << row);
    }
  }

  /** How many berths of a length are open. */
  room(length: number): number {
    let count = 0;
    for (const line of this.#lines) count += BITS_SET[startsIn(line, length)] ?? 0;
    return count;
  }

  /** How many open berths of a length lie across a cell. */
  across(cell: Cell, length: number): number {
    return berthsCovering(this.#lines[(cell / this.#size) | 0] ?? 0, cell % this.#size, length);
  }

  /** How many open berths of a length lie down through a cell. */
  down(cell: Cell, length: number): number {
    return berthsCovering(
      this.#lines[this.#size + (cell % this.#size)] ?? 0,
      (cell / this.#size) | 0,
      length,
    );
  }

  /** How many open berths of a length cover a cell. */
  through(cell: Cell, length: number): number {
    return this.across(cell, length) + this.down(cell, length);
  }

  /** How many of the cells that lie these many rows and columns away from a cell, to either side, are open. */
  openAround(cell: Cell, rows: number, columns: number): number {
    const row = (cell / this.#size) | 0;
    const place = 1 << (cell % this.#size);
    const sides = (place << columns) | (place >> columns);
    const above = row >= rows ? (this.#lines[row - rows] ?? 0) : 0;
    const below = rows > 0 && row + rows < this.#size ? (this.#lines[row + rows] ?? 0) : 0;
    return (BITS_SET[above & sides] ?? 0) + (BITS_SET[below & sides] ?? 0);
  }
}
