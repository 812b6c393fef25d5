import type { Random } from "@gridplay/core";
import { cellsMarked, type Evidence } from "../evidence.ts";
import { ALL_LENGTHS, type Position, positionsOf } from "../positions.ts";
import { LARGEST_SIZE } from "../supported.ts";

/** A map on which one draw after another lays its ships. */
export interface Placer {
  /** Starts a new draw. */
  clear(): void;
  /** Lays a wounded ship, unless it collides with another. */
  lay(position: Position): boolean;
  /**
   * Lays a ship on one of each list of positions, and writes them into `fleet` from `first` on. It gives the
   * weight that makes up for any bias in the choice, or 0 if they did not fit.
   */
  layUnseen(ships: readonly (readonly Position[])[], fleet: Position[], first: number): number;
}

/** Throws each ship anywhere, and drops the draw if two collide. What remains is an even sample. */
export class TouchingPlacer implements Placer {
  readonly #random: Random;
  /** For each cell, the last draw that put a ship on it. */
  readonly #stamps: Int32Array;
  #draw = 0;

  constructor({ marks }: Evidence, random: Random) {
    this.#random = random;
    this.#stamps = new Int32Array(marks.length);
  }

  clear(): void {
    this.#draw++;
  }

  lay(position: Position): boolean {
    for (const cell of position) {
      if (this.#stamps[cell] === this.#draw) return false;
      this.#stamps[cell] = this.#draw;
    }
    return true;
  }

  layUnseen(ships: readonly (readonly Position[])[], fleet: Position[], first: number): number {
    let ship = first;
    for (const positions of ships) {
      const position = this.#random.pick(positions);
      if (!this.lay(position)) return 0;
      fleet[ship++] = position;
    }
    return 1;
  }
}

const BITS_SET = new Uint8Array(1 << LARGEST_SIZE);
for (let bits = 1; bits < BITS_SET.length; bits++) BITS_SET[bits] = (BITS_SET[bits >> 1] ?? 0) + (bits & 1);

/** The place of a set bit, counting those from 0 and from the lowest. */
function placeOfBit(bits: number, index: number): number {
  let rest = bits;
  for (let skipped = 0; skipped < index; skipped++) rest &= rest - 1;
  return 31 - Math.clz32(rest & -rest);
}

/** The positions of a length by their heads: first those that lie across, and then those that lie down. */
function positionsByHead(length: number, size: number): Position[] {
  const byHead: Position[] = [];
  for (const position of positionsOf(length, size)) {
    const [head = 0, next = head + 1] = position;
    byHead[next === head + 1 ? head : size * size + head] = position;
  }
  return byHead;
}

/**
 * For ships that may not touch, of which nearly every throw would collide. Each ship takes one of the positions
 * that the others have left, and the draw weighs as much as the share of its positions that those were.
 */
export class SpacedPlacer implements Placer {
  readonly #size: number;
  readonly #random: Random;
  readonly #byHead: Position[][] = [];
  /** For each row, a bit for each cell that is not clear, and for each that is still free in this draw. */
  readonly #open: Int32Array;
  readonly #free: Int32Array;
  /** For each row, a bit for each head of a free position: the rows for across, and then again for down. */
  readonly #heads: Int32Array;

  constructor(evidence: Evidence, random: Random) {
    const { size } = evidence;
    this.#size = size;
    this.#random = random;
    for (const length of ALL_LENGTHS) this.#byHead[length] = positionsByHead(length, size);
    this.#open = new Int32Array(size);
    this.#free = new Int32Array(size);
    this.#heads = new Int32Array(2 * size);
    for (const cell of [...cellsMarked(evidence, "unshot"), ...cellsMarked(evidence, "wound")]) {
      const row = (cell / size) | 0;
      this.#open[row] = (this.#open[row] ?? 0) | (1 << (cell % size));
    }
  }

  clear(): void {
    this.#free.set(this.#open);
  }

  lay(position: Position): boolean {
    const size = this.#size;
    for (const cell of position)
      if ((((this.#free[(cell / size) | 0] ?? 0) >> (cell % size)) & 1) === 0) return false;
    if (position.length > 0) this.#claim(position);
    return true;
  }

  layUnseen(ships: readonly (readonly Position[])[], fleet: Position[], first: number): number {
    let [ship, weight] = [first, 1];
    for (const positions of ships) {
      const length = positions[0]?.length ?? 0;
      const room = this.#findHeads(length);
      if (room === 0) return 0;
      const position = this.#byHead[length]?.[this.#headAt(this.#random.below(room))] ?? [];
      this.#claim(position);
      fleet[ship++] = position;
      weight *= room / positions.length;
    }
    return weight;
  }

  /** Takes a position and the cells round it. */
  #claim(position: Position): void {
    const size = this.#size;
    const head = position[0] ?? 0;
    const tail = position[position.length - 1] ?? 0;
    const columns = (4 << (tail % size)) - Math.max(1, (1 << (head % size)) >> 1);
    const last = Math.min(size - 1, ((tail / size) | 0) + 1);
    for (let row = Math.max(0, ((head / size) | 0) - 1); row <= last; row++)
      this.#free[row] = (this.#free[row] ?? 0) & ~columns;
  }

  /** Notes the heads of a length's free positions, and counts them. */
  #findHeads(length: number): number {
    const size = this.#size;
    const free = this.#free;
    let room = 0;
    for (let row = 0; row < size; row++) {
      const cells = free[row] ?? 0;
      let across = cells;
      let down = length > 1 && row + length <= size ? cells : 0;
      for (let part = 1; part < length; part++) {
        across &= cells >> part;
        if (down !== 0) down &= free[row + part] ?? 0;
      }
      this.#heads[row] = across;
      this.#heads[size + row] = down;
      room += (BITS_SET[across] ?? 0) + (BITS_SET[down] ?? 0);
    }
    return room;
  }

  /** One of the heads last found, as `positionsByHead` numbers it. */
  #headAt(index: number): number {
    let left = index;
    for (let line = 0; ; line++) {
      const heads = this.#heads[line] ?? 0;
      const count = BITS_SET[heads] ?? 0;
      if (left < count) return line * this.#size + placeOfBit(heads, left);
      left -= count;
    }
  }
}
