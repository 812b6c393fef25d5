import { type BattleshipView, type Cell, cellNamed } from "@gridplay/core";
import { type Berth, berthsOf, berthsThrough } from "./berths.ts";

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

/** Whether a ship afloat can lie here: on no clear cell, and with a cell still to hit. */
export function isOpen(berth: Berth, marks: readonly Mark[]): boolean {
  let isAfloat = false;
  for (const cell of berth) {
    if (marks[cell] === "clear") return false;
    if (marks[cell] === "unshot") isAfloat = true;
  }
  return isAfloat;
}

/** Where a ship that has not been hit could lie. */
export function untouchedBerths({ size, marks }: Evidence, length: number): Berth[] {
  return berthsOf(length, size).filter((berth) => berth.every((cell) => marks[cell] === "unshot"));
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
  for (const cell of settled[0] ?? []) marks[cell] = "clear";
  const others = wrecks
    .filter((berths) => berths !== settled)
    .map((berths) => berths.filter((berth) => berth.every((cell) => marks[cell] === "wound")));
  return settleWrecks(others, marks);
}

/** What one shot showed. `sunk` is the length of the ship that it sank, and `berth` its place if that was shown. */
export interface Report {
  readonly cell: Cell;
  readonly isHit: boolean;
  readonly sunk?: number;
  readonly berth?: Berth;
}

/** The evidence of some shots, in the order fired, at a fleet of these lengths. */
export function evidenceFrom(size: number, lengths: readonly number[], reports: readonly Report[]): Evidence {
  const marks = Array<Mark>(size * size).fill("unshot");
  const afloat = [...lengths];
  const wrecks: Berth[][] = [];
  for (const { cell, isHit, sunk, berth } of reports) {
    marks[cell] = isHit ? "wound" : "clear";
    if (sunk === undefined) continue;
    afloat.splice(afloat.indexOf(sunk), 1);
    // The order of the shots counts: a ship sinks on its last cell, so later hits are no part of it.
    const fits = (place: Berth): boolean => place.every((part) => marks[part] === "wound");
    wrecks.push(berth === undefined ? berthsThrough(cell, sunk, size).filter(fits) : [berth]);
  }
  return { size, marks, afloat, wrecks: settleWrecks(wrecks, marks) };
}

/** Reads the shots alone, so the ships that an open or a finished game shows make no difference. */
export function evidenceOf({ settings, fleet, enemy }: BattleshipView): Evidence {
  const reports = enemy.shots.map(({ at, result, ship, cells }) => ({
    cell: cellNamed(at, settings),
    isHit: result !== "miss",
    sunk: ship && fleet.find((hull) => hull.ship === ship)?.length,
    berth: cells?.map((name) => cellNamed(name, settings)),
  }));
  const lengths = fleet.map(({ length }) => length);
  return evidenceFrom(settings.size, lengths, reports);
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
