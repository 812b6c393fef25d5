import { cellsMarked, type Evidence } from "./evidence.ts";
import {
  ALL_LENGTHS,
  fitsBeside,
  LARGEST_SIZE,
  type Position,
  positionsOn,
  positionsWithin,
} from "./positions.ts";

/* A set of positions is a row of bits, with words of their own for each length. Ships of two cells have the most. */
const WORDS = Math.ceil((2 * LARGEST_SIZE * (LARGEST_SIZE - 1)) / 32);
const ROW = ALL_LENGTHS.length * WORDS;

const tables = new Map<string, Int32Array>();

function wordOf({ length, index }: Position): number {
  return (length - 1) * WORDS + (index >> 5);
}

function addTo(rows: Int32Array, row: number, position: Position): void {
  const word = row * ROW + wordOf(position);
  rows[word] = (rows[word] ?? 0) | (1 << position.index);
}

/** A row for each position, by its id: the positions that a ship there takes from others. It is worked out once. */
function tableFor({ size, touch }: Evidence): Int32Array {
  const known = tables.get(`${size} ${touch}`);
  if (known) return known;
  const { all } = positionsOn(size);
  const table = new Int32Array(all.length * ROW);
  for (const ship of all)
    for (const other of all) if (!fitsBeside(ship, [other], touch)) addTo(table, ship.id, other);
  tables.set(`${size} ${touch}`, table);
  return table;
}

/** The positions that are left for a ship which has not been hit, as other ships are laid and lifted. */
export class Room {
  /** By length: the positions that no shot has met. */
  readonly unshot: readonly (readonly Position[])[];
  readonly #table: Int32Array;
  /** A stack of rows: the room on the bare map, and after each ship. */
  readonly #rows: Int32Array;
  #top = 0;

  constructor(evidence: Evidence) {
    this.unshot = positionsWithin(cellsMarked(evidence, "unshot"), evidence.size);
    this.#table = tableFor(evidence);
    this.#rows = new Int32Array((evidence.afloat.length + 1) * ROW);
    for (const positions of this.unshot) for (const position of positions) addTo(this.#rows, 0, position);
  }

  /** Leaves just these ships on the map. */
  reset(ships: readonly Position[], longest?: number): void {
    this.#top = 0;
    for (const ship of ships) this.lay(ship, longest);
  }

  /** `longest` saves work where no longer ship is to follow. */
  lay({ id }: Position, longest: number = ALL_LENGTHS.length): void {
    const rows = this.#rows;
    const table = this.#table;
    const top = this.#top;
    for (let word = 0; word < longest * WORDS; word++)
      rows[top + ROW + word] = (rows[top + word] ?? 0) & ~(table[id * ROW + word] ?? 0);
    this.#top += ROW;
  }

  /** Takes the last ship off again. */
  lift(): void {
    this.#top -= ROW;
  }

  has(position: Position): boolean {
    return (((this.#rows[this.#top + wordOf(position)] ?? 0) >> position.index) & 1) === 1;
  }

  /** How many positions of a length are left. */
  count(length: number): number {
    let count = 0;
    for (let word = (length - 1) * WORDS; word < length * WORDS; word++)
      count += countBits(this.#rows[this.#top + word] ?? 0);
    return count;
  }

  /** How many of those one more ship would take. */
  countLostTo({ id }: Position, length: number): number {
    let count = 0;
    for (let word = (length - 1) * WORDS; word < length * WORDS; word++) {
      const lost = (this.#rows[this.#top + word] ?? 0) & (this.#table[id * ROW + word] ?? 0);
      if (lost !== 0) count += countBits(lost);
    }
    return count;
  }
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
