import type { Random } from "@gridplay/core";
import type { Evidence } from "../evidence.ts";
import { fitsBeside, type Position, positionsOn, sumByCell } from "../positions.ts";
import { Room } from "../room.ts";
import type { LayoutCounts } from "./counting.ts";
import { drawsOver, type Fork } from "./draw-tree.ts";

/** Weighted layouts, scaled so that `layouts` is the size of an even sample that would be as precise. */
interface Sample extends LayoutCounts {
  /** By id: the chance that a ship lies in each position. */
  readonly chances: Float64Array;
}

/** Draws layouts until they are worth `wanted` even ones, or it has made so many `draws`. Both count earlier calls too. */
type Sampler = (wanted: number, draws: number) => Sample;

/** One way on from a fork, or none once the wounds are explained. */
function takeBranch({ draws, branches }: Fork, random: Random): Fork["branches"][number] | undefined {
  if (branches.length < 2) return branches[0];
  let left = random.next() * draws;
  for (const branch of branches) {
    left -= branch.draws;
    if (left < 0) return branch;
  }
  return branches.at(-1);
}

/** The ships come longest first, so the room need not be kept up for any longer one. It is 0 after the last. */
function lengthOfUnseen({ unseen }: Fork, index: number): number {
  return unseen[index]?.[0]?.length ?? 0;
}

/**
 * Samples the layouts that fit some evidence. Each ship that has not been hit takes one of the positions that the
 * others have left, and the draw weighs as much as the share of its positions that those were. So hardly a draw is
 * lost, even where nearly every throw of a whole fleet would collide.
 */
export function createSampler(evidence: Evidence, random: Random): Sampler {
  const start = drawsOver(evidence)([]);
  const room = new Room(evidence);
  /** By a position's id: the weight of the draws with a ship there. */
  const weights = new Float64Array(positionsOn(evidence.size).all.length);
  const sums = { draws: 0, weights: 0, squares: 0 };

  /** One more draw, which counts for nothing if its ships do not fit. */
  function draw(): void {
    const ships: Position[] = [];
    let fork = start;
    for (let branch = takeBranch(fork, random); branch; branch = takeBranch(fork, random)) {
      if (!fitsBeside(branch.position, ships, evidence.touch)) return;
      ships.push(branch.position);
      fork = branch.next;
    }
    room.reset(ships, lengthOfUnseen(fork, 0));
    let weight = 1;
    for (let index = 0; index < fork.unseen.length; index++) {
      const positions = fork.unseen[index] ?? [];
      let position = random.pick(positions);
      weight *= room.count(position.length) / positions.length;
      if (weight === 0) return;
      while (!room.has(position)) position = random.pick(positions);
      room.lay(position, lengthOfUnseen(fork, index + 1));
      ships.push(position);
    }
    for (const { id } of ships) weights[id] = (weights[id] ?? 0) + weight;
    sums.weights += weight;
    sums.squares += weight * weight;
  }

  /** Kish's effective sample size. */
  const worth = (): number => (sums.weights * sums.weights) / (sums.squares || 1);

  return (wanted, draws) => {
    for (; worth() < wanted && sums.draws < draws; sums.draws++) draw();
    const chances = weights.map((weight) => weight / (sums.weights || 1));
    const covering = sumByCell(chances, evidence.size).map((chance) => chance * worth());
    return { layouts: worth(), covering, chances };
  };
}
