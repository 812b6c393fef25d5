import type { Random } from "@gridplay/core";
import type { Evidence } from "../evidence.ts";
import { idOf, type Position } from "../positions.ts";

/** A map on which one draw after another lays its ships. */
export interface Placer {
  /** Starts a new draw. */
  clear(): void;
  /** Lays a wounded ship, unless it collides with another. */
  lay(position: Position, id: number): boolean;
  /**
   * Lays a ship on one of each list of positions, and writes their ids into `fleet` from `first` on. It gives the
   * weight that makes up for any bias in the choice, or 0 if they did not fit.
   */
  layUnseen(ships: readonly (readonly Position[])[], fleet: Int16Array, first: number): number;
}

/** Throws each ship anywhere, and drops the draw if two collide. It needs no tables, which suits a small sample. */
export class TouchingPlacer implements Placer {
  readonly #random: Random;
  /** For each cell, the last draw that put a ship on it. */
  readonly #stamps: Int32Array;
  #draw = 0;

  constructor({ marks }: Evidence, random: Random) {
    this.#random = random;
    this.#stamps = new Int32Array(marks.length);
  }

  clear(): void {
    this.#draw++;
  }

  lay(position: Position): boolean {
    for (const cell of position) {
      if (this.#stamps[cell] === this.#draw) return false;
      this.#stamps[cell] = this.#draw;
    }
    return true;
  }

  layUnseen(ships: readonly (readonly Position[])[], fleet: Int16Array, first: number): number {
    let ship = first;
    for (const positions of ships) {
      const position = this.#random.pick(positions);
      if (!this.lay(position)) return 0;
      fleet[ship++] = idOf(position);
    }
    return 1;
  }
}
