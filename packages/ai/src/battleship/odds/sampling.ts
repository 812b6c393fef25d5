import type { Random } from "@gridplay/core";
import type { Evidence } from "../evidence.ts";
import { ALL_LENGTHS, type ByLength, countByLength, idOf, POSITION_IDS, positionsOf } from "../positions.ts";
import { addLayouts, type LayoutCounts } from "./counting.ts";
import { type Fork, takeBranch, treeOfDraws } from "./draw-tree.ts";
import { type Placer, TouchingPlacer, WeightedPlacer } from "./placers.ts";

/** Weighted layouts, scaled so that `layouts` is the size of an even sample that would be as precise. */
interface Sample extends LayoutCounts {
  /** For each cell, in how many of them a wounded ship covers it. */
  readonly wounded: Float64Array;
  /** How many ships that have not been hit they have in all. */
  readonly unseen: ByLength;
}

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
    this.#start = treeOfDraws(evidence);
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
      addLayouts(covering, position, hit + whole);
      addLayouts(wounded, position, hit);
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
