import {
  type BattleshipView,
  type Cell,
  cellNamed,
  mayTouch,
  neighboursOf,
  withSurroundings,
} from "@gridplay/core";
import { type Position, positionAt, positionsThrough } from "./positions.ts";

/** What the shots have shown of a cell: nothing, that no ship afloat lies there, or a hit that one may own. */
export type Mark = "unshot" | "clear" | "wound";

/** All that a seat's shots have shown of the enemy's map. */
export interface Evidence {
  readonly size: number;
  /** Whether ships may touch. Where they may not, the cells which that rules out are clear without a shot. */
  readonly touch: boolean;
  readonly marks: readonly Mark[];
  /** The lengths of the ships afloat, longest first. */
  readonly afloat: readonly number[];
  /** For each sunk ship whose place is in doubt, the positions that it may have. They lie on wounds. */
  readonly wrecks: readonly (readonly Position[])[];
}

/** What one shot showed. `sunk` is the length of the ship that it sank, and `position` its place if that was shown. */
export interface Report {
  readonly cell: Cell;
  readonly isHit: boolean;
  readonly sunk?: number;
  readonly position?: Position;
}

/** Whether a ship afloat can lie here: on no clear cell, with a cell still to hit, and not too close to a wound. */
export function isOpen({ cells, ring }: Position, { marks, touch }: Evidence): boolean {
  let isAfloat = false;
  for (const cell of cells) {
    if (marks[cell] === "clear") return false;
    if (marks[cell] === "unshot") isAfloat = true;
  }
  return isAfloat && (touch || ring.every((cell) => marks[cell] !== "wound"));
}

/** Whether a sunk ship can have lain here. */
function liesOnWounds({ cells }: Position, marks: Evidence["marks"]): boolean {
  return cells.every((cell) => marks[cell] === "wound");
}

/** The cells with a mark, in reading order. */
export function cellsMarked({ marks }: Pick<Evidence, "marks">, mark: Mark): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < marks.length; cell++) if (marks[cell] === mark) cells.push(cell);
  return cells;
}

/** Clears the cells of each wreck that has only one position left, which may leave another with only one. */
function settleWrecks(wrecks: Evidence["wrecks"], marks: Mark[]): Evidence["wrecks"] {
  const settled = wrecks.find((positions) => positions.length === 1);
  if (settled === undefined) return wrecks;
  for (const cell of settled[0]?.cells ?? []) marks[cell] = "clear";
  const others = wrecks
    .filter((positions) => positions !== settled)
    .map((positions) => positions.filter((position) => liesOnWounds(position, marks)));
  return settleWrecks(others, marks);
}

/** The cells at the corners of a cell. */
function cornersOf(cell: Cell, size: number): Cell[] {
  const cross = [cell, ...neighboursOf(cell, size)];
  return withSurroundings([cell], size).filter((near) => !cross.includes(near));
}

/** The evidence of some shots, in the order fired, at a fleet of these lengths. */
export function evidenceFrom(
  size: number,
  lengths: readonly number[],
  reports: readonly Report[],
  touch = true,
): Evidence {
  const marks = Array<Mark>(size * size).fill("unshot");
  const afloat = [...lengths];
  const wrecks: Position[][] = [];
  for (const { cell, isHit, sunk, position } of reports) {
    marks[cell] = isHit ? "wound" : "clear";
    if (isHit && !touch) for (const corner of cornersOf(cell, size)) marks[corner] = "clear";
    if (sunk === undefined) continue;
    afloat.splice(afloat.indexOf(sunk), 1);
    // The order of the shots counts: a ship sinks on its last cell, so later hits are no part of it.
    const fits = (place: Position): boolean => liesOnWounds(place, marks);
    const places = position === undefined ? positionsThrough(cell, sunk, size).filter(fits) : [position];
    // Where ships lie apart, a wreck is the whole line of hits, so its place is never in doubt.
    if (touch) wrecks.push(places);
    else for (const near of places.flatMap(({ cells, ring }) => [...cells, ...ring])) marks[near] = "clear";
  }
  return { size, touch, marks, afloat, wrecks: settleWrecks(wrecks, marks) };
}

/** Reads the shots alone, so the ships that an open or a finished game shows make no difference. */
export function reportsOf({ settings, fleet, enemy }: BattleshipView): Report[] {
  return enemy.shots.map(({ at, result, ship, cells }) => ({
    cell: cellNamed(at, settings),
    isHit: result !== "miss",
    sunk: ship && fleet.find((hull) => hull.ship === ship)?.length,
    position:
      cells &&
      positionAt(
        cells.map((name) => cellNamed(name, settings)),
        settings.size,
      ),
  }));
}

/** The evidence of a seat's shots. */
export function evidenceOf(view: BattleshipView): Evidence {
  const { settings, fleet } = view;
  const lengths = fleet.map(({ length }) => length);
  return evidenceFrom(settings.size, lengths, reportsOf(view), mayTouch(settings));
}

/** The evidence once for each way in which its wrecks can lie, with those wrecks cleared away. */
export function variantsOf(evidence: Evidence): Evidence[] {
  const [positions, ...wrecks] = evidence.wrecks;
  if (positions === undefined) return [evidence];
  return positions
    .filter((position) => liesOnWounds(position, evidence.marks))
    .flatMap((position) => variantsOf({ ...withMisses(evidence, position.cells), wrecks }));
}

/** The evidence as it would be if shots at these cells missed. */
export function withMisses(evidence: Evidence, cells: readonly Cell[]): Evidence {
  return { ...evidence, marks: evidence.marks.map((mark, cell) => (cells.includes(cell) ? "clear" : mark)) };
}
