import type { Cell } from "@gridplay/core";
import { cellsMarked, type Evidence, isOpen, variantsOf } from "../evidence.ts";
import { fitsBeside, type Position, positionsThrough, positionsWithin } from "../positions.ts";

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
  const { size, marks, afloat } = evidence;
  const unshot = positionsWithin(cellsMarked(evidence, "unshot"), size);
  const forks = new Map<string, Fork>();

  function branchesAt(wound: Cell, wounds: readonly Cell[], ships: readonly number[]): Branch[] {
    const fits = (position: Position): boolean =>
      isOpen(position, evidence) &&
      position.cells.every((cell) => marks[cell] === "unshot" || wounds.includes(cell));
    return [...new Set(ships)].flatMap((length) => {
      const others = ships.toSpliced(ships.indexOf(length), 1);
      const twins = ships.filter((ship) => ship === length).length;
      return positionsThrough(wound, length, size)
        .filter(fits)
        .map((position) => {
          const uncovered = wounds.filter((cell) => !position.cells.includes(cell));
          const next = forkAt(uncovered, others);
          return { position, draws: twins * next.draws, next };
        });
    });
  }

  function lastFork(ships: readonly number[]): Fork {
    const unseen = ships.map((length) => unshot[length] ?? []);
    return { draws: unseen.reduce((product, { length }) => product * length, 1), branches: [], unseen };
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
  return (cells) =>
    cells.length === 0 && variants[0]?.length === 0
      ? lastFork(afloat)
      : forkInto(variants.flatMap((wounds) => forkAt([...cells, ...wounds], afloat).branches));
}

/** Some ships, with the rest of one draw in which none collide, if there is one. */
function layoutFrom(fork: Fork, ships: readonly Position[], touch: boolean): readonly Position[] | undefined {
  if (fork.draws === 0) return undefined;
  const [positions, ...unseen] = fork.unseen;
  const ways = positions?.map((position) => ({ position, next: { ...fork, unseen } })) ?? fork.branches;
  if (ways.length === 0) return ships;
  for (const { position, next } of ways) {
    const layout = fitsBeside(position, ships, touch) && layoutFrom(next, [...ships, position], touch);
    if (layout) return layout;
  }
  return undefined;
}

/** The unshot cells that hold a ship in no layout that fits the evidence. It is quick for a fleet of five. */
export function emptyCells(evidence: Evidence): Cell[] {
  const drawsAt = drawsOver(evidence);
  const empty = new Set(cellsMarked(evidence, "unshot"));
  for (const cell of empty)
    for (const { cells } of layoutFrom(drawsAt([cell]), [], evidence.touch) ?? [])
      for (const part of cells) empty.delete(part);
  return [...empty];
}
