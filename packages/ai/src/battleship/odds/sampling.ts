import type { Cell, Random } from "@gridplay/core";
import { type Berth, berthsThrough, LENGTHS } from "../berths.ts";
import { cellsMarked, type Evidence, isOpen, readingsOf, untouchedBerths } from "../evidence.ts";
import { credit, type Tally } from "./tally.ts";

/*
 * A throw lays ships on the wounds, each wound under exactly one, and then the other ships anywhere unshot.
 * Every such throw is equally likely. Ships may still collide on unshot cells; those throws are dropped, and
 * what remains is an even sample of the true layouts.
 */

/** A point in a throw. It has `branches` while wounds are left, and after that the berths of each `unseen` ship. */
interface Fork {
  /** In how many ways the throw can go on from here. */
  readonly throws: number;
  readonly branches: readonly Branch[];
  readonly unseen: readonly (readonly Berth[])[];
}

interface Branch {
  readonly berth: Berth;
  readonly throws: number;
  readonly next: Fork;
}

function forkInto(branches: readonly Branch[]): Fork {
  const throws = branches.reduce((sum, branch) => sum + branch.throws, 0);
  return { throws, branches: branches.filter((branch) => branch.throws > 0), unseen: [] };
}

/** All throws. What can follow depends only on the wounds and the ships that are left, so forks are shared. */
function chartThrows(evidence: Evidence): Fork {
  const { size, marks } = evidence;
  const untouched = new Map<number, Berth[]>(
    LENGTHS.map((length) => [length, untouchedBerths(evidence, length)]),
  );
  const forks = new Map<string, Fork>();

  function branchesAt(wound: Cell, wounds: readonly Cell[], ships: readonly number[]): Branch[] {
    const fits = (berth: Berth): boolean =>
      isOpen(berth, marks) && berth.every((cell) => marks[cell] === "unshot" || wounds.includes(cell));
    return [...new Set(ships)].flatMap((length) => {
      const others = ships.toSpliced(ships.indexOf(length), 1);
      const twins = ships.filter((ship) => ship === length).length;
      return berthsThrough(wound, length, size)
        .filter(fits)
        .map((berth) => {
          const next = forkAt(
            wounds.filter((cell) => !berth.includes(cell)),
            others,
          );
          return { berth, throws: twins * next.throws, next };
        });
    });
  }

  function lastFork(ships: readonly number[]): Fork {
    const unseen = ships.map((length) => untouched.get(length) ?? []);
    return { throws: unseen.reduce((product, berths) => product * berths.length, 1), branches: [], unseen };
  }

  function forkAt(wounds: readonly Cell[], ships: readonly number[]): Fork {
    const key = `${wounds}/${ships}`;
    const [wound] = wounds;
    const fork =
      forks.get(key) ?? (wound === undefined ? lastFork(ships) : forkInto(branchesAt(wound, wounds, ships)));
    forks.set(key, fork);
    return fork;
  }

  const starts = readingsOf(evidence).map((reading) => forkAt(cellsMarked(reading, "wound"), reading.afloat));
  return forkInto(starts.map((next) => ({ berth: [], throws: next.throws, next })));
}

function takeBranch({ throws, branches }: Fork, random: Random): Branch | undefined {
  if (branches.length < 2) return branches[0];
  let left = random.next() * throws;
  for (const branch of branches) {
    left -= branch.throws;
    if (left < 0) return branch;
  }
  return branches.at(-1);
}

/** Draws layouts that fit the evidence, evenly, until it has `wanted` or has made so many `throws`. */
export function sampleLayouts(evidence: Evidence, wanted: number, throws: number, random: Random): Tally {
  const start = chartThrows(evidence);
  const covering = new Float64Array(evidence.marks.length);
  /** For each cell, the last throw that put a ship on it. */
  const stamps = new Int32Array(evidence.marks.length);
  const fleet: Berth[] = [];
  let ships = 0;
  let attempt = 0;

  function lay(berth: Berth): boolean {
    for (const cell of berth) {
      if (stamps[cell] === attempt) return false;
      stamps[cell] = attempt;
    }
    fleet[ships++] = berth;
    return true;
  }

  function throwFleet(fork: Fork): boolean {
    const branch = takeBranch(fork, random);
    if (branch !== undefined) return lay(branch.berth) && throwFleet(branch.next);
    for (const berths of fork.unseen) if (!lay(random.pick(berths))) return false;
    return true;
  }

  let layouts = 0;
  while (layouts < wanted && ++attempt <= throws) {
    ships = 0;
    if (!throwFleet(start)) continue;
    for (const berth of fleet) credit(covering, berth, 1);
    layouts++;
  }
  return { layouts, covering };
}
