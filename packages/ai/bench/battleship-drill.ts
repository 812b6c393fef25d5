import { allCells, type Cell, type FleetSettings, fleetOf, type Random, RULE_SETS } from "@gridplay/core";
import { type Berth, berthsOf, berthsThrough } from "../src/battleship/berths.ts";
import { type Evidence, evidenceFrom, type Report } from "../src/battleship/evidence.ts";
import { Waters } from "../src/battleship/waters.ts";

/** How a ship afloat stands. */
export interface Target {
  readonly length: number;
  readonly wounds: number;
  /** The berths that it could have, with the other ships where they truly are, and those under the aim. */
  readonly room: number;
  readonly covering: number;
  readonly isHit: boolean;
}

function throwFleet(lengths: readonly number[], size: number, random: Random): Berth[] {
  for (;;) {
    const fleet = lengths.map((length) => random.pick(berthsOf(length, size)));
    const cells = fleet.flat();
    if (new Set(cells).size === cells.length) return fleet;
  }
}

/** A game of target practice that is quick to play, and knows the truth, so that luck can be measured. */
export class Drill {
  readonly #showsSunk: boolean;
  readonly #lengths: readonly number[];
  readonly #fleet: readonly { readonly berth: Berth; readonly wounds: Cell[] }[];
  readonly #reports: Report[] = [];
  /** The cells that are neither shot nor under a ship. */
  readonly #empty: Waters;

  constructor(settings: FleetSettings, random: Random) {
    this.#showsSunk = RULE_SETS[settings.rules].showSunk;
    this.#lengths = fleetOf(settings).map(({ length }) => length);
    this.#fleet = throwFleet(this.#lengths, settings.size, random).map((berth) => ({ berth, wounds: [] }));
    this.#empty = new Waters(settings.size, allCells(settings.size));
    for (const { berth } of this.#fleet) this.#empty.toggle(berth);
  }

  get evidence(): Evidence {
    return evidenceFrom(this.#empty.size, this.#lengths, this.#reports);
  }

  #targetOf(berth: Berth, wounds: readonly Cell[], aim: Cell): Target {
    const { length } = berth;
    const waters = this.#empty;
    const [wound] = wounds;
    waters.toggle(berth);
    const places =
      wound === undefined
        ? undefined
        : berthsThrough(wound, length, waters.size).filter(
            (place) =>
              wounds.every((cell) => place.includes(cell)) && place.every((cell) => waters.has(cell)),
          );
    const room = places?.length ?? waters.room(length);
    const covering = places?.filter((place) => place.includes(aim)).length ?? waters.through(aim, length);
    waters.toggle(berth);
    return { length, wounds: wounds.length, room, covering, isHit: berth.includes(aim) };
  }

  /** Fires, and tells how each ship stood before the shot. */
  fire(cell: Cell): Target[] {
    const targets = this.#fleet
      .filter(({ berth, wounds }) => wounds.length < berth.length)
      .map(({ berth, wounds }) => this.#targetOf(berth, wounds, cell));
    const ship = this.#fleet.find(({ berth }) => berth.includes(cell));
    if (ship === undefined) this.#empty.toggle([cell]);
    const sunk = ship && ship.wounds.push(cell) === ship.berth.length ? ship.berth : undefined;
    const berth = this.#showsSunk ? sunk : undefined;
    this.#reports.push({ cell, isHit: ship !== undefined, sunk: sunk?.length, berth });
    return targets;
  }
}
