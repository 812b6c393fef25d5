import { allCells, claimedCells, createRandom } from "@gridplay/core";
import { expect, it } from "vitest";
import { evidenceFrom } from "./evidence.ts";
import { ALL_LENGTHS, positionsOf } from "./positions.ts";
import { Room } from "./room.ts";

it.each([
  [6, 0.7, true],
  [9, 0.8, false],
  [10, 0.6, true],
  [10, 1, false],
])(
  "counts what a list of positions has, at size %i with a share of %d open (touching: %s)",
  (size, share, touch) => {
    const random = createRandom("waters");
    const shots = allCells(size).filter(() => random.next() >= share);
    const misses = shots.map((cell) => ({ cell, isHit: false }));
    const room = new Room(evidenceFrom(size, [3, 2], misses, touch));
    const ship = random.pick(room.unshot[3]);
    const claimed = claimedCells(ship, { rules: "classic", size, touch });
    for (const length of ALL_LENGTHS) {
      const all = positionsOf(length, size);
      const open = all.filter(({ cells }) => !cells.some((cell) => shots.includes(cell)));
      const left = open.filter(({ cells }) => !cells.some((cell) => claimed.includes(cell)));
      expect(room.count(length)).toBe(open.length);
      expect(room.countLostTo(ship, length)).toBe(open.length - left.length);
      room.lay(ship);
      expect(all.filter((position) => room.has(position)).map(({ id }) => id)).toEqual(
        left.map(({ id }) => id),
      );
      room.lift();
    }
  },
);
