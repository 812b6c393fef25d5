import type { Cell, Random } from "@gridplay/core";
import { cellsMarked, type Evidence, isOpen, untouchedPositions, variantsOf } from "../evidence.ts";
import { LENGTHS, type Position, positionsThrough } from "../positions.ts";
import { addLayouts, type LayoutCounts } from "./layout-counts.ts";

/*
 * A draw lays ships on the wounds, each wound under exactly one, and then the other ships anywhere unshot.
 * Every such draw is equally likely. Ships may still collide on unshot cells; those draws are dropped, and
 * what remains is an even sample of the true layouts.
 */

/** A point in a draw. It has `branches` while wounds are left, and after that the positions of each `unseen` ship. */
interface Fork {
  /** In how many ways the draw can go on from here. */
  readonly draws: number;
  readonly branches: readonly Branch[];
  readonly unseen: readonly (readonly Position[])[];
}

interface Branch {
  readonly position: Position;
  readonly draws: number;
  readonly next: Fork;
}

function forkInto(branches: readonly Branch[]): Fork {
  const draws = branches.reduce((sum, branch) => sum + branch.draws, 0);
  return { draws, branches: branches.filter((branch) => branch.draws > 0), unseen: [] };
}

/** All draws. What can follow depends only on the wounds and the ships that are left, so forks are shared. */
function treeOfDraws(evidence: Evidence): Fork {
  const { size, marks } = evidence;
  const untouched = new Map<number, Position[]>(
    LENGTHS.map((length) => [length, untouchedPositions(evidence, length)]),
  );
  const forks = new Map<string, Fork>();

  function branchesAt(wound: Cell, wounds: readonly Cell[], ships: readonly number[]): Branch[] {
    const fits = (position: Position): boolean =>
      isOpen(position, marks) && position.every((cell) => marks[cell] === "unshot" || wounds.includes(cell));
    return [...new Set(ships)].flatMap((length) => {
      const others = ships.toSpliced(ships.indexOf(length), 1);
      const twins = ships.filter((ship) => ship === length).length;
      return positionsThrough(wound, length, size)
        .filter(fits)
        .map((position) => {
          const next = forkAt(
            wounds.filter((cell) => !position.includes(cell)),
            others,
          );
          return { position, draws: twins * next.draws, next };
        });
    });
  }

  function lastFork(ships: readonly number[]): Fork {
    const unseen = ships.map((length) => untouched.get(length) ?? []);
    return {
      draws: unseen.reduce((product, positions) => product * positions.length, 1),
      branches: [],
      unseen,
    };
  }

  function forkAt(wounds: readonly Cell[], ships: readonly number[]): Fork {
    const key = `${wounds}/${ships}`;
    const [wound] = wounds;
    const fork =
      forks.get(key) ?? (wound === undefined ? lastFork(ships) : forkInto(branchesAt(wound, wounds, ships)));
    forks.set(key, fork);
    return fork;
  }

  const starts = variantsOf(evidence).map((variant) => forkAt(cellsMarked(variant, "wound"), variant.afloat));
  return forkInto(starts.map((next) => ({ position: [], draws: next.draws, next })));
}

function takeBranch({ draws, branches }: Fork, random: Random): Branch | undefined {
  if (branches.length < 2) return branches[0];
  let left = random.next() * draws;
  for (const branch of branches) {
    left -= branch.draws;
    if (left < 0) return branch;
  }
  return branches.at(-1);
}

/** Draws layouts that fit the evidence, evenly, until it has `wanted` or has made so many `draws`. */
export function sampleLayouts(
  evidence: Evidence,
  wanted: number,
  draws: number,
  random: Random,
): LayoutCounts {
  const start = treeOfDraws(evidence);
  const covering = new Float64Array(evidence.marks.length);
  /** For each cell, the last draw that put a ship on it. */
  const stamps = new Int32Array(evidence.marks.length);
  const fleet: Position[] = [];
  let ships = 0;
  let attempt = 0;

  function lay(position: Position): boolean {
    for (const cell of position) {
      if (stamps[cell] === attempt) return false;
      stamps[cell] = attempt;
    }
    fleet[ships++] = position;
    return true;
  }

  function drawLayout(fork: Fork): boolean {
    const branch = takeBranch(fork, random);
    if (branch !== undefined) return lay(branch.position) && drawLayout(branch.next);
    for (const positions of fork.unseen) if (!lay(random.pick(positions))) return false;
    return true;
  }

  let layouts = 0;
  while (layouts < wanted && ++attempt <= draws) {
    ships = 0;
    if (!drawLayout(start)) continue;
    for (const position of fleet) addLayouts(covering, position, 1);
    layouts++;
  }
  return { layouts, covering };
}
