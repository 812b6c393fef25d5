import {
  allCells,
  type BattleshipSettings,
  type Cell,
  fleetOf,
  type Random,
  RULE_SETS,
} from "@gridplay/core";
import { type Berth, berthsOf, berthsThrough, LENGTHS, tallyLengths } from "../src/battleship/berths.ts";
import { type Evidence, evidenceFrom, type Report } from "../src/battleship/evidence.ts";
import { Waters } from "../src/battleship/waters.ts";

/**
 * One ship's share of a shot's luck. With the other ships where they truly are, each berth left to this one
 * is as likely as any other, so `surprise`, the hit or miss less its chance, is exactly 0 on average.
 */
export interface Stroke {
  readonly surprise: number;
  /** What decides how many shots a hit on this ship is worth. */
  readonly features: readonly number[];
}

/** A ship afloat, and the berths that it could have for all that the shots and the other ships show. */
interface Target {
  readonly berth: Berth;
  readonly wounds: number;
  readonly room: number;
  readonly covering: number;
}

/** How many numbers describe how a game stands, and a stroke of luck. */
export const STANDING_FEATURES = 15;
export const STROKE_FEATURES = 10;

function throwFleet(lengths: readonly number[], size: number, random: Random): Berth[] {
  for (;;) {
    const fleet = lengths.map((length) => random.pick(berthsOf(length, size)));
    const cells = fleet.flat();
    if (new Set(cells).size === cells.length) return fleet;
  }
}

/** Roughly the most shots that it can take to find a ship. */
function horizonOf({ berth, room }: Target): number {
  return 1 + room / (1.6 + 0.87 * berth.length);
}

const SLICES = [0.1, 0.3, 0.5, 0.7, 0.9];

/** Roughly the chance that all of these ships are found within so many shots. */
function foundWithin(shots: number, targets: readonly Target[]): number {
  let chance = 1;
  for (const target of targets) {
    const left = Math.max(0, 1 - shots / horizonOf(target));
    chance *= 1 - left * (0.6 + 0.4 * left);
  }
  return chance;
}

/** Roughly how many shots it takes to find all of these ships. */
function huntFor(targets: readonly Target[]): number {
  const horizon = Math.max(0, ...targets.map(horizonOf));
  return (
    SLICES.reduce((sum, slice) => sum + 1 - foundWithin(slice * horizon, targets), 0) *
    (horizon / SLICES.length)
  );
}

/** A game of target practice that is quick to play, and knows the truth, so that it can measure luck. */
export class Drill {
  readonly #size: number;
  readonly #showsSunk: boolean;
  readonly #lengths: readonly number[];
  readonly #fleet: readonly Berth[];
  readonly #reports: Report[] = [];
  readonly #struck = new Set<Cell>();
  /** The cells that are neither shot nor under a ship. */
  readonly #empty: Waters;
  readonly #isEmpty: boolean[];

  constructor(settings: Pick<BattleshipSettings, "rules" | "size">, random: Random) {
    this.#size = settings.size;
    this.#showsSunk = RULE_SETS[settings.rules].showSunk;
    this.#lengths = fleetOf(settings).map(({ length }) => length);
    this.#fleet = throwFleet(this.#lengths, this.#size, random);
    const taken = this.#fleet.flat();
    this.#isEmpty = allCells(this.#size).map((cell) => !taken.includes(cell));
    this.#empty = new Waters(
      this.#size,
      allCells(this.#size).filter((cell) => this.#isEmpty[cell]),
    );
  }

  get evidence(): Evidence {
    return evidenceFrom(this.#size, this.#lengths, this.#reports);
  }

  #targetOf(berth: Berth, aim: Cell): Target[] {
    const { length } = berth;
    const wounds = berth.filter((cell) => this.#struck.has(cell));
    const [wound] = wounds;
    if (wounds.length === length) return [];
    if (wound === undefined) {
      this.#empty.toggle(berth);
      const target = {
        berth,
        wounds: 0,
        room: this.#empty.room(length),
        covering: this.#empty.through(aim, length),
      };
      this.#empty.toggle(berth);
      return [target];
    }
    const places = berthsThrough(wound, length, this.#size).filter(
      (place) =>
        wounds.every((cell) => place.includes(cell)) &&
        place.every((cell) => this.#isEmpty[cell] || berth.includes(cell)),
    );
    const covering = places.filter((place) => place.includes(aim)).length;
    return [{ berth, wounds: wounds.length, room: places.length, covering }];
  }

  /** Fires. It tells how things stood before the shot, in numbers that predict the misses to come, and its luck. */
  fire(cell: Cell): { readonly isHit: boolean; readonly standing: number[]; readonly strokes: Stroke[] } {
    const targets = this.#fleet.flatMap((berth) => this.#targetOf(berth, cell));
    const unseen = targets.filter(({ wounds }) => wounds === 0);
    const hunt = huntFor(unseen);
    const tally = tallyLengths(unseen.map(({ berth }) => berth.length));
    const chased = targets.filter(({ wounds }) => wounds > 0);
    const standing = [
      hunt / 10,
      ...LENGTHS.map((length) => (tally[length] ?? 0) / 2),
      ...LENGTHS.map((length) => (unseen.find(({ berth }) => berth.length === length)?.room ?? 0) / 80),
      chased.length,
      chased.reduce((sum, { room }) => sum + 1 - 1 / room, 0),
      chased.reduce((sum, { berth, wounds }) => sum + berth.length - wounds, 0) / 4,
      chased.filter(({ wounds }) => wounds === 1).length,
      this.#struck.size / 50,
      this.#size / 10,
    ];
    const strokes = targets
      .filter(({ covering, room }) => covering > 0 && covering < room)
      .map((target) => {
        const { berth, wounds, room, covering } = target;
        const features = [
          wounds > 0 ? 0 : (hunt - huntFor(unseen.filter((other) => other !== target))) / 5,
          wounds > 0 ? 1 : 0,
          wounds === 1 ? 1 : 0,
          berth.length / 4,
          berth.length === 2 ? 1 : 0,
          covering / berth.length,
          covering / room,
          room / 100,
          unseen.length / 4,
          hunt / 20,
        ];
        return { surprise: (berth.includes(cell) ? 1 : 0) - covering / room, features };
      });
    return { isHit: this.#strike(cell), standing, strokes };
  }

  #strike(cell: Cell): boolean {
    this.#struck.add(cell);
    const berth = this.#fleet.find((cells) => cells.includes(cell));
    if (berth === undefined) this.#empty.toggle([cell]);
    this.#isEmpty[cell] = false;
    const sunk = berth?.every((part) => this.#struck.has(part)) ? berth : undefined;
    const isHit = berth !== undefined;
    this.#reports.push({ cell, isHit, sunk: sunk?.length, berth: this.#showsSunk ? sunk : undefined });
    return isHit;
  }
}
