import { allCells, type Cell } from "@gridplay/core";
import type { Report } from "../evidence.ts";
import {
  countByLength,
  fitsBeside,
  LENGTHS,
  type Position,
  positionsThrough,
  positionsWithin,
} from "../positions.ts";
import { productOver } from "./habit.ts";

/** The map, the fleet and the spacing that a game's rules ask for. */
export interface Setup {
  readonly size: number;
  readonly lengths: readonly number[];
  readonly mayTouch: boolean;
}

/** One way to account for every hit. Sunk ships are in it too, since where they lay tells of a habit. */
interface Account {
  /** The ships that have been hit, but for those that are `settled`. */
  readonly ships: readonly Position[];
  /** How many ships of each length have not been hit. */
  readonly unseen: readonly number[];
  /** In how many ways names can be given to the ships that were hit, where ships share a length. */
  readonly ways: number;
}

/** What some shots have shown, whatever the habit. */
export interface Clues {
  /** By length, the positions that no shot has met. It is empty for a length that has no ship afloat. */
  readonly open: readonly (readonly Position[])[];
  /** The ships that are in every account. */
  readonly settled: readonly Position[];
  readonly accounts: readonly Account[];
}

interface Draft extends Account {
  /** A rough weight, to choose among too many. */
  readonly promise: number;
}

/** About one cell in six holds a ship, so each hit that a ship accounts for makes it this much likelier. */
const HIT_ODDS = 6;
/** About how many positions a ship has. */
const ROOM = 100;

/**
 * The clues in some shots in a game of this setup. After a few salvos the accounts can be too many to weigh,
 * so only the `most` that are likeliest are kept.
 */
export function cluesOf({ size, lengths, mayTouch }: Setup, reports: readonly Report[], most: number): Clues {
  const shots = new Map<Cell, boolean>();
  const afloat = countByLength(lengths);
  const wrecks: (readonly Position[])[] = [];
  const hitsOn = ({ cells }: Position): number => cells.filter((cell) => shots.get(cell)).length;
  let ways = 1;
  for (const { cell, isHit, sunk, position } of reports) {
    shots.set(cell, isHit);
    if (sunk === undefined) continue;
    ways *= afloat[sunk] ?? 0;
    afloat[sunk] = (afloat[sunk] ?? 0) - 1;
    wrecks.push(
      position
        ? [position]
        : positionsThrough(cell, sunk, size).filter((position) => hitsOn(position) === sunk),
    );
  }

  let drafts: Draft[] = [{ ships: [], unseen: afloat, ways, promise: 1 }];
  for (const choices of wrecks) {
    drafts = drafts.flatMap((draft) =>
      choices
        .filter((position) => fitsBeside(position, draft.ships, mayTouch))
        .map((position) => ({ ...draft, ships: [...draft.ships, position] })),
    );
  }
  for (const [hit, isHit] of shots) {
    const isCovered = ({ ships }: Draft): boolean => ships.some(({ cells }) => cells.includes(hit));
    if (!isHit || drafts.every(isCovered)) continue;
    const choices = LENGTHS.flatMap((length) => positionsThrough(hit, length, size)).filter(
      (position) =>
        hitsOn(position) < position.length && position.cells.every((cell) => shots.get(cell) !== false),
    );
    const odds = choices.map(
      (position) => productOver(position, (cell) => (shots.get(cell) ? HIT_ODDS : 1)) / ROOM,
    );
    drafts = drafts.flatMap((draft) => {
      if (isCovered(draft)) return [draft];
      return choices.flatMap((position, index) => {
        const left = draft.unseen[position.length] ?? 0;
        if (left === 0 || !fitsBeside(position, draft.ships, mayTouch)) return [];
        return {
          ships: [...draft.ships, position],
          unseen: draft.unseen.with(position.length, left - 1),
          ways: draft.ways * left,
          promise: draft.promise * left * (odds[index] ?? 0),
        };
      });
    });
    if (drafts.length > most) drafts = drafts.sort((a, b) => b.promise - a.promise).slice(0, most);
  }

  const settled = (drafts[0]?.ships ?? []).filter((position) =>
    drafts.every(({ ships }) => ships.includes(position)),
  );
  const unshot = allCells(size).filter((cell) => !shots.has(cell));
  return {
    open: positionsWithin(unshot, size).map((positions, length) => (afloat[length] ? positions : [])),
    settled,
    accounts: drafts.map(({ ships, unseen, ways }) => ({
      ships: ships.filter((position) => !settled.includes(position)),
      unseen,
      ways,
    })),
  };
}

/** Whether a layout would have answered these shots in just this way. */
export function agreesWith(layout: readonly Position[], reports: readonly Report[]): boolean {
  const life = layout.map(({ length }) => length);
  return reports.every(({ cell, isHit, sunk, position }) => {
    const index = layout.findIndex(({ cells }) => cells.includes(cell));
    const ship = layout[index];
    if (ship === undefined) return !isHit;
    life[index] = (life[index] ?? 0) - 1;
    return isHit && (position ?? ship) === ship && sunk === (life[index] === 0 ? ship.length : undefined);
  });
}
