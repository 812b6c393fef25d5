import type { Cell, Random } from "@gridplay/core";
import {
  cellsMarked,
  type Evidence,
  isOpen,
  spacingOf,
  untouchedPositions,
  variantsOf,
} from "../evidence.ts";
import { ALL_LENGTHS, idOf, type Position, positionsThrough } from "../positions.ts";

/*
 * A draw lays ships on the wounds, each wound under exactly one, and then the other ships anywhere unshot.
 * Every such draw is equally likely. Ships may still collide on unshot cells.
 */

/** A point in a draw. It has `branches` while wounds are left, and after that the positions of each `unseen` ship. */
export interface Fork {
  /** In how many ways the draw can go on from here. */
  readonly draws: number;
  readonly branches: readonly Branch[];
  readonly unseen: readonly (readonly Position[])[];
}

interface Branch {
  readonly position: Position;
  readonly id: number;
  readonly draws: number;
  readonly next: Fork;
}

function forkInto(branches: readonly Branch[]): Fork {
  const draws = branches.reduce((sum, branch) => sum + branch.draws, 0);
  return { draws, branches: branches.filter((branch) => branch.draws > 0), unseen: [] };
}

/**
 * Gives the draws that put ships on some unshot cells, as if those were wounds. What can follow depends only on the
 * wounds and the ships that are left, so forks are shared.
 */
export function drawsOver(evidence: Evidence): (cells: readonly Cell[]) => Fork {
  const { size, marks } = evidence;
  const untouched = new Map<number, Position[]>(
    ALL_LENGTHS.map((length) => [length, untouchedPositions(evidence, length)]),
  );
  const forks = new Map<string, Fork>();

  function branchesAt(wound: Cell, wounds: readonly Cell[], ships: readonly number[]): Branch[] {
    const fits = (position: Position): boolean =>
      isOpen(position, evidence) &&
      position.every((cell) => marks[cell] === "unshot" || wounds.includes(cell));
    return [...new Set(ships)].flatMap((length) => {
      const others = ships.toSpliced(ships.indexOf(length), 1);
      const twins = ships.filter((ship) => ship === length).length;
      return positionsThrough(wound, length, size)
        .filter(fits)
        .map((position) => {
          const uncovered = wounds.filter((cell) => !position.includes(cell));
          const next = forkAt(uncovered, others);
          return { position, id: idOf(position), draws: twins * next.draws, next };
        });
    });
  }

  function lastFork(ships: readonly number[]): Fork {
    const unseen = ships.map((length) => untouched.get(length) ?? []);
    const draws = unseen.reduce((product, positions) => product * positions.length, 1);
    return { draws, branches: [], unseen };
  }

  function forkAt(wounds: readonly Cell[], ships: readonly number[]): Fork {
    const key = `${wounds}/${ships}`;
    const [wound] = wounds;
    const fork =
      forks.get(key) ?? (wound === undefined ? lastFork(ships) : forkInto(branchesAt(wound, wounds, ships)));
    forks.set(key, fork);
    return fork;
  }

  const variants = variantsOf(evidence).map((variant) => cellsMarked(variant, "wound"));
  return (cells) => {
    const starts = variants.map((wounds) => forkAt([...cells, ...wounds], evidence.afloat));
    return forkInto(starts.map((next) => ({ position: [], id: idOf([]), draws: next.draws, next })));
  };
}

/** The cells of one draw whose ships keep off each other and off those that are `taken`, if there is one. */
function layoutFrom(fork: Fork, taken: readonly Cell[], evidence: Evidence): readonly Cell[] | undefined {
  if (fork.draws === 0) return undefined;
  const [positions, ...unseen] = fork.unseen;
  const ways = positions?.map((position) => ({ position, next: { ...fork, unseen } })) ?? fork.branches;
  if (ways.length === 0) return [];
  for (const { position, next } of ways) {
    if (position.some((cell) => taken.includes(cell))) continue;
    const spacing = position.length > 0 ? spacingOf(position, evidence) : [];
    const rest = layoutFrom(next, [...taken, ...position, ...spacing], evidence);
    if (rest !== undefined) return [...position, ...rest];
  }
  return undefined;
}

/** The unshot cells that hold a ship in no layout that fits the evidence. It is quick for a fleet of five. */
export function emptyCells(evidence: Evidence): Cell[] {
  const drawsAt = drawsOver(evidence);
  const empty = new Set(cellsMarked(evidence, "unshot"));
  for (const cell of empty)
    for (const part of layoutFrom(drawsAt([cell]), [], evidence) ?? []) empty.delete(part);
  return [...empty];
}

/** One way on from a fork, or none once the wounds are explained. */
export function takeBranch({ draws, branches }: Fork, random: Random): Branch | undefined {
  if (branches.length < 2) return branches[0];
  let left = random.next() * draws;
  for (const branch of branches) {
    left -= branch.draws;
    if (left < 0) return branch;
  }
  return branches.at(-1);
}
