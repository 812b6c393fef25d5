import { type BattleshipView, type Cell, cellNamed, fleetWithout, type ShipName } from "@gridplay/core";

/** The cells of one place where a ship could lie, in reading order. */
export type Berth = readonly Cell[];

/** What the shots have shown of a cell: nothing, that no ship afloat lies there, or a hit that one may own. */
export type Mark = "unshot" | "clear" | "wound";

/** All that a seat's shots have shown of the enemy's map. */
export interface Evidence {
  readonly size: number;
  readonly marks: readonly Mark[];
  /** The lengths of the ships afloat, longest first. */
  readonly afloat: readonly number[];
  /** For each sunk ship whose place is in doubt, the berths that it may have. They lie on wounds. */
  readonly wrecks: readonly (readonly Berth[])[];
}

const berthsByShape = new Map<number, readonly Berth[]>();

/** Every berth of a length on an empty map. */
export function berthsOf(length: number, size: number): readonly Berth[] {
  const shape = size * size + length;
  const known = berthsByShape.get(shape);
  if (known !== undefined) return known;
  const berths: Berth[] = [];
  for (let head = 0; head < size * size; head++) {
    if ((head % size) + length <= size) berths.push(Array.from({ length }, (_, part) => head + part));
    if (head + (length - 1) * size < size * size)
      berths.push(Array.from({ length }, (_, part) => head + part * size));
  }
  berthsByShape.set(shape, berths);
  return berths;
}

/** Where a ship afloat could lie: clear of misses and wrecks, with a cell still to hit. */
export function openBerths({ size, marks }: Evidence, length: number): Berth[] {
  return berthsOf(length, size).filter((berth) => {
    let isAfloat = false;
    for (const cell of berth) {
      if (marks[cell] === "clear") return false;
      if (marks[cell] === "unshot") isAfloat = true;
    }
    return isAfloat;
  });
}

/** The cells with a mark, in reading order. */
export function cellsMarked({ marks }: Pick<Evidence, "marks">, mark: Mark): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < marks.length; cell++) if (marks[cell] === mark) cells.push(cell);
  return cells;
}

/** Clears the cells of each wreck that has only one berth left, which may leave another with only one. */
function settleWrecks(wrecks: readonly (readonly Berth[])[], marks: Mark[]): readonly (readonly Berth[])[] {
  const settled = wrecks.find((berths) => berths.length === 1);
  if (settled === undefined) return wrecks;
  for (const cell of settled.flat()) marks[cell] = "clear";
  const others = wrecks
    .filter((berths) => berths !== settled)
    .map((berths) => berths.filter((berth) => berth.every((cell) => marks[cell] === "wound")));
  return settleWrecks(others, marks);
}

/** Reads the shots alone, so the ships that an open or a finished game shows make no difference. */
export function evidenceOf({ settings, fleet, enemy }: BattleshipView): Evidence {
  const { size } = settings;
  const marks = Array<Mark>(size * size).fill("unshot");
  const sunk: { ship: ShipName }[] = [];
  const wrecks: Berth[][] = [];
  for (const { at, result, ship, cells } of enemy.shots) {
    const cell = cellNamed(at, settings);
    marks[cell] = result === "miss" ? "clear" : "wound";
    const hull = ship && fleet.find((candidate) => candidate.ship === ship);
    if (hull === undefined) continue;
    sunk.push(hull);
    if (cells !== undefined) {
      for (const name of cells) marks[cellNamed(name, settings)] = "clear";
      continue;
    }
    // The order of the shots counts: a ship sinks on its last cell, so later hits are no part of it.
    const fits = (berth: Berth): boolean =>
      berth.includes(cell) && berth.every((part) => marks[part] === "wound");
    wrecks.push(berthsOf(hull.length, size).filter(fits));
  }
  const afloat = fleetWithout(settings, sunk).map(({ length }) => length);
  return { size, marks, afloat, wrecks: settleWrecks(wrecks, marks) };
}

/** The evidence once for each way in which its wrecks can lie, with those wrecks cleared away. */
export function readingsOf(evidence: Evidence): Evidence[] {
  const [berths, ...wrecks] = evidence.wrecks;
  if (berths === undefined) return [evidence];
  return berths
    .filter((berth) => berth.every((cell) => evidence.marks[cell] === "wound"))
    .flatMap((berth) => {
      const marks = evidence.marks.map((mark, cell) => (berth.includes(cell) ? "clear" : mark));
      return readingsOf({ ...evidence, marks, wrecks });
    });
}
