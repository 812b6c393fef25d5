import type { Random } from "@gridplay/core";
import { type Evidence, spacingOf, untouchedPositions } from "../evidence.ts";
import {
  ALL_LENGTHS,
  addOver,
  type ByLength,
  countByLength,
  idOf,
  LARGEST_SIZE,
  POSITION_IDS,
  type Position,
  positionsOf,
} from "../positions.ts";
import type { LayoutCounts } from "./counting.ts";
import { drawsOver, type Fork, takeBranch } from "./draw-tree.ts";

/** Weighted layouts, scaled so that `layouts` is the size of an even sample that would be as precise. */
interface Sample extends LayoutCounts {
  /** For each cell, in how many of them a wounded ship covers it. */
  readonly wounded: Float64Array;
  /** How many ships that have not been hit they have in all. */
  readonly unseen: ByLength;
}

/** A map on which one draw after another lays its ships. */
interface Placer {
  /** Starts a new draw. */
  clear(): void;
  /** Lays a wounded ship, unless it collides with another. */
  lay(position: Position, id: number): boolean;
  /**
   * Lays a ship on one of each list of positions, and writes their ids into `fleet` from `first` on. It gives the
   * weight that makes up for any bias in the choice, or 0 if they did not fit.
   */
  layUnseen(ships: readonly (readonly Position[])[], fleet: Int16Array, first: number): number;
}

/** The words of a {@link WeightedPlacer}'s row that hold its cells. */
const CELL_WORDS = Math.ceil(LARGEST_SIZE ** 2 / 32);

/** A sample of the layouts that fit some evidence, which can be made larger. */
export class Sampler {
  readonly #size: number;
  readonly #start: Fork;
  readonly #placer: Placer;
  readonly #random: Random;
  /** By a position's id: the weight of the draws with a wounded ship there, and of those with another. */
  readonly #wounded = new Float64Array(POSITION_IDS);
  readonly #unseen = new Float64Array(POSITION_IDS);
  /** The ids of the present draw, after that of its first branch, which lays no ship. */
  readonly #fleet: Int16Array;
  #draws = 0;
  #total = 0;
  #squares = 0;

  constructor(evidence: Evidence, random: Random, placer: Placer = new WeightedPlacer(evidence, random)) {
    this.#size = evidence.size;
    this.#start = drawsOver(evidence)([]);
    this.#fleet = new Int16Array(evidence.afloat.length + 1);
    this.#placer = placer;
    this.#random = random;
  }

  /** Kish's effective sample size. */
  get #worth(): number {
    return (this.#total * this.#total) / (this.#squares || 1);
  }

  /** Draws layouts until they are worth `wanted` even ones, or it has made so many `draws` in all. */
  grow(wanted: number, draws: number): Sample {
    for (; this.#worth < wanted && this.#draws < draws; this.#draws++) this.#draw();
    const scale = this.#worth / (this.#total || 1);
    const [covering, wounded] = [new Float64Array(this.#size ** 2), new Float64Array(this.#size ** 2)];
    const unseen = countByLength([]);
    for (const position of ALL_LENGTHS.flatMap((length) => positionsOf(length, this.#size))) {
      const [hit = 0, whole = 0] = [this.#wounded[idOf(position)], this.#unseen[idOf(position)]];
      addOver(covering, position, hit + whole);
      addOver(wounded, position, hit);
      unseen[position.length] = (unseen[position.length] ?? 0) + whole;
    }
    const scaled = (sum: number): number => sum * scale;
    return {
      layouts: this.#worth,
      covering: covering.map(scaled),
      wounded: wounded.map(scaled),
      unseen: unseen.map(scaled),
    };
  }

  /** One more draw, which counts for nothing if its ships collide. */
  #draw(): void {
    const fleet = this.#fleet;
    let fork = this.#start;
    let woundedShips = 0;
    this.#placer.clear();
    for (let branch = takeBranch(fork, this.#random); branch; branch = takeBranch(fork, this.#random)) {
      if (!this.#placer.lay(branch.position, branch.id)) return;
      fleet[woundedShips++] = branch.id;
      fork = branch.next;
    }
    const weight = this.#placer.layUnseen(fork.unseen, fleet, woundedShips);
    if (weight === 0) return;
    for (let ship = 0; ship < woundedShips + fork.unseen.length; ship++) {
      const weights = ship < woundedShips ? this.#wounded : this.#unseen;
      const id = fleet[ship] ?? 0;
      weights[id] = (weights[id] ?? 0) + weight;
    }
    this.#total += weight;
    this.#squares += weight * weight;
  }
}

/** A sample too small to repay tables: layouts that are worth `wanted` even ones, or as many as so many `draws` give. */
export function sampleLayouts(evidence: Evidence, wanted: number, draws: number, random: Random): Sample {
  const placer = evidence.touch ? new TouchingPlacer(evidence, random) : undefined;
  return new Sampler(evidence, random, placer).grow(wanted, draws);
}

/** Throws each ship anywhere, and drops the draw if two collide. It needs no tables, which suits a small sample. */
class TouchingPlacer implements Placer {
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

  layUnseen(ships: readonly (readonly Position[])[], fleet: Int16Array, first: number): number {
    let ship = first;
    for (const positions of ships) {
      const position = this.#random.pick(positions);
      if (!this.lay(position)) return 0;
      fleet[ship++] = idOf(position);
    }
    return 1;
  }
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The place of a set bit, counting those from 0 and from the lowest. It halves without branching, for speed. */
function placeOfBit(bits: number, index: number): number {
  let place = 0;
  let left = index;
  for (let width = 16; width > 0; width >>= 1) {
    const below = countBits((bits >>> place) & ((1 << width) - 1));
    const isAbove = ~((left - below) >> 31);
    place += width & isAbove;
    left -= below & isAbove;
  }
  return place;
}

function setBit(words: Int32Array, bit: number): void {
  words[bit >> 5] = (words[bit >> 5] ?? 0) | (1 << bit);
}

/**
 * Each ship takes one of the positions that the others have left, and the draw weighs as much as the share of its
 * positions that those were. So hardly a draw is lost, even where nearly every throw would collide.
 *
 * A draw is a row of bits. Its first words have a bit for each cell that is still free, and the rest one for each
 * position that a ship which has not been hit could still take, in words of their own for each length.
 */
class WeightedPlacer implements Placer {
  readonly #evidence: Evidence;
  readonly #random: Random;
  /** By bit: the id of its position. */
  readonly #ids = new Int16Array(POSITION_IDS);
  /** By length: the word at which its positions start. */
  readonly #firstWords = new Int32Array(ALL_LENGTHS.length + 1);
  readonly #open: Int32Array;
  readonly #free: Int32Array;
  /** By cell: the bits that are lost with it. */
  readonly #byCell: Int32Array[];
  /** By a position's id, a row of words each: the bits that a ship there leaves. A wounded ship's is filled in when needed. */
  readonly #leaves: Int32Array;
  readonly #isKnown = new Uint8Array(POSITION_IDS);

  constructor(evidence: Evidence, random: Random) {
    this.#evidence = evidence;
    this.#random = random;
    const byBit = new Map<number, Position>();
    let words = CELL_WORDS;
    for (const length of new Set(evidence.afloat)) {
      const positions = untouchedPositions(evidence, length).sort((a, b) => idOf(a) - idOf(b));
      this.#firstWords[length] = words;
      for (const [index, position] of positions.entries()) byBit.set(32 * words + index, position);
      words += Math.ceil(positions.length / 32);
    }
    this.#open = new Int32Array(words).fill(-1, 0, CELL_WORDS);
    this.#free = new Int32Array(words);
    this.#leaves = new Int32Array(POSITION_IDS * words);
    this.#byCell = evidence.marks.map(() => new Int32Array(words));
    for (const [cell, lost] of this.#byCell.entries()) setBit(lost, cell);
    for (const [bit, position] of byBit) {
      this.#ids[bit] = idOf(position);
      setBit(this.#open, bit);
      for (const lost of position.flatMap((cell) => this.#byCell[cell] ?? [])) setBit(lost, bit);
    }
    for (const position of byBit.values()) this.#noteLeaves(position);
  }

  clear(): void {
    for (let word = 0; word < this.#free.length; word++) this.#free[word] = this.#open[word] ?? 0;
  }

  lay(position: Position, id: number): boolean {
    for (const cell of position) if ((((this.#free[cell >> 5] ?? 0) >> cell) & 1) === 0) return false;
    if (this.#isKnown[id] === 0) this.#noteLeaves(position);
    this.#claim(id, 0);
    return true;
  }

  layUnseen(ships: readonly (readonly Position[])[], fleet: Int16Array, first: number): number {
    const free = this.#free;
    let ship = first;
    let weight = 1;
    for (const positions of ships) {
      const start = this.#firstWords[positions[0]?.length ?? 0] ?? 0;
      const end = start + ((positions.length + 31) >> 5);
      let room = 0;
      for (let word = start; word < end; word++) room += countBits(free[word] ?? 0);
      if (room === 0) return 0;
      const id = this.#freePosition(start, this.#random.below(room));
      // The ships come in the order of their words, so those before are of no more use.
      this.#claim(id, start);
      fleet[ship++] = id;
      weight *= room / positions.length;
    }
    return weight;
  }

  /** The id of one of the free positions from a word on, counting those from 0. */
  #freePosition(start: number, index: number): number {
    let left = index;
    for (let word = start; ; word++) {
      const bits = this.#free[word] ?? 0;
      const count = countBits(bits);
      if (left < count) return this.#ids[32 * word + placeOfBit(bits, left)] ?? 0;
      left -= count;
    }
  }

  #claim(id: number, start: number): void {
    const free = this.#free;
    const leaves = this.#leaves;
    const row = id * free.length;
    for (let word = start; word < free.length; word++)
      free[word] = (free[word] ?? 0) & (leaves[row + word] ?? 0);
  }

  #noteLeaves(position: Position): void {
    const { length } = this.#free;
    const id = idOf(position);
    const leaves = this.#leaves.subarray(id * length, (id + 1) * length).fill(-1);
    for (const cell of [...position, ...spacingOf(position, this.#evidence)]) {
      const lost = this.#byCell[cell];
      for (let word = 0; word < length; word++) leaves[word] = (leaves[word] ?? 0) & ~(lost?.[word] ?? 0);
    }
    this.#isKnown[id] = 1;
  }
}
