import { allCells, type Cell, type FleetSettings, fleetOf, type Random, RULE_SETS } from "@gridplay/core";
import { type Evidence, evidenceFrom, type Report } from "../src/battleship/evidence.ts";
import { OpenCells } from "../src/battleship/open-cells.ts";
import { type Position, positionsOf, positionsThrough } from "../src/battleship/positions.ts";

/** How a ship afloat stands. */
export interface Target {
  readonly length: number;
  readonly wounds: number;
  /** The positions that it could have, with the other ships where they truly are, and those under the aim. */
  readonly room: number;
  readonly covering: number;
  readonly isHit: boolean;
}

function drawLayout(lengths: readonly number[], size: number, random: Random): Position[] {
  for (;;) {
    const fleet = lengths.map((length) => random.pick(positionsOf(length, size)));
    const cells = fleet.flat();
    if (new Set(cells).size === cells.length) return fleet;
  }
}

/** A game of target practice that is quick to play, and knows the truth, so that luck can be measured. */
export class PracticeGame {
  readonly #showsSunk: boolean;
  readonly #lengths: readonly number[];
  readonly #fleet: readonly { readonly position: Position; readonly wounds: Cell[] }[];
  readonly #reports: Report[] = [];
  /** The cells that are neither shot nor under a ship. */
  readonly #empty: OpenCells;

  constructor(settings: FleetSettings, random: Random) {
    this.#showsSunk = RULE_SETS[settings.rules].showSunk;
    this.#lengths = fleetOf(settings).map(({ length }) => length);
    this.#fleet = drawLayout(this.#lengths, settings.size, random).map((position) => ({
      position,
      wounds: [],
    }));
    this.#empty = new OpenCells(settings.size, allCells(settings.size));
    for (const { position } of this.#fleet) this.#empty.toggle(position);
  }

  get evidence(): Evidence {
    return evidenceFrom(this.#empty.size, this.#lengths, this.#reports);
  }

  #targetOf(position: Position, wounds: readonly Cell[], aim: Cell): Target {
    const { length } = position;
    const open = this.#empty;
    const [wound] = wounds;
    open.toggle(position);
    const places =
      wound === undefined
        ? undefined
        : positionsThrough(wound, length, open.size).filter(
            (place) => wounds.every((cell) => place.includes(cell)) && place.every((cell) => open.has(cell)),
          );
    const room = places?.length ?? open.count(length);
    const covering = places?.filter((place) => place.includes(aim)).length ?? open.through(aim, length);
    open.toggle(position);
    return { length, wounds: wounds.length, room, covering, isHit: position.includes(aim) };
  }

  /** Fires, and tells how each ship stood before the shot. */
  fire(cell: Cell): Target[] {
    const targets = this.#fleet
      .filter(({ position, wounds }) => wounds.length < position.length)
      .map(({ position, wounds }) => this.#targetOf(position, wounds, cell));
    const ship = this.#fleet.find(({ position }) => position.includes(cell));
    if (ship === undefined) this.#empty.toggle([cell]);
    const sunk = ship && ship.wounds.push(cell) === ship.position.length ? ship.position : undefined;
    const position = this.#showsSunk ? sunk : undefined;
    this.#reports.push({ cell, isHit: ship !== undefined, sunk: sunk?.length, position });
    return targets;
  }
}
