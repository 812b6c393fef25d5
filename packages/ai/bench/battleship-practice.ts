import { type Cell, type FleetSettings, fleetOf, type Random, RULE_SETS } from "@gridplay/core";
import { type Evidence, evidenceFrom, type Report } from "../src/battleship/evidence.ts";
import { type Position, positionsOf } from "../src/battleship/positions.ts";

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
    const cells = fleet.flatMap((position) => position.cells);
    if (new Set(cells).size === cells.length) return fleet;
  }
}

/** A game of target practice that is quick to play, and knows the truth, so that luck can be measured. */
export class PracticeGame {
  readonly #showsSunk: boolean;
  readonly #lengths: readonly number[];
  readonly #fleet: readonly { readonly position: Position; readonly wounds: Cell[] }[];
  readonly #reports: Report[] = [];
  readonly #size: number;
  /** By cell: whether it is shot or under a ship. */
  readonly #isTaken: boolean[] = [];

  constructor(settings: FleetSettings, random: Random) {
    this.#showsSunk = RULE_SETS[settings.rules].showSunk;
    this.#lengths = fleetOf(settings).map(({ length }) => length);
    this.#fleet = drawLayout(this.#lengths, settings.size, random).map((position) => ({
      position,
      wounds: [],
    }));
    this.#size = settings.size;
    for (const { position } of this.#fleet) for (const cell of position.cells) this.#isTaken[cell] = true;
  }

  get evidence(): Evidence {
    return evidenceFrom(this.#size, this.#lengths, this.#reports);
  }

  #targetOf(position: Position, wounds: readonly Cell[], aim: Cell): Target {
    const { length, cells: own } = position;
    const places = positionsOf(length, this.#size).filter(
      ({ cells }) =>
        wounds.every((cell) => cells.includes(cell)) &&
        cells.every((cell) => !this.#isTaken[cell] || own.includes(cell)),
    );
    const covering = places.filter(({ cells }) => cells.includes(aim)).length;
    return { length, wounds: wounds.length, room: places.length, covering, isHit: own.includes(aim) };
  }

  /** Fires, and tells how each ship stood before the shot. */
  fire(cell: Cell): Target[] {
    const targets = this.#fleet
      .filter(({ position, wounds }) => wounds.length < position.length)
      .map(({ position, wounds }) => this.#targetOf(position, wounds, cell));
    const ship = this.#fleet.find(({ position }) => position.cells.includes(cell));
    this.#isTaken[cell] = true;
    const sunk = ship && ship.wounds.push(cell) === ship.position.length ? ship.position : undefined;
    const position = this.#showsSunk ? sunk : undefined;
    this.#reports.push({ cell, isHit: ship !== undefined, sunk: sunk?.length, position });
    return targets;
  }
}
