import { type Cell, columnOf, neighboursOf, type Random, rowOf } from "@gridplay/core";
import { cellsMarked, type Evidence } from "./evidence.ts";

/** The wounds that are worth following: not those that a wreck owns however it lies. */
function freshWounds(evidence: Evidence): Cell[] {
  return cellsMarked(evidence, "wound").filter(
    (cell) => !evidence.wrecks.some((positions) => positions.every((position) => position.includes(cell))),
  );
}

function besideWounds({ size, marks }: Evidence, wounds: readonly Cell[]): Cell[] {
  return wounds.flatMap((wound) => neighboursOf(wound, size)).filter((cell) => marks[cell] === "unshot");
}

/** The cells that would lengthen a line of two or more wounds. */
function endsOfLines({ size, marks }: Evidence, wounds: readonly Cell[]): Cell[] {
  return wounds.flatMap((wound) => {
    const neighbours = neighboursOf(wound, size);
    return neighbours.filter((cell) => {
      const opposite = 2 * wound - cell;
      return marks[cell] === "unshot" && neighbours.includes(opposite) && wounds.includes(opposite);
    });
  });
}

/** `easy`: fires anywhere, and pokes around a hit with no eye for lines. */
export function easyShot(evidence: Evidence, random: Random): Cell {
  const beside = besideWounds(evidence, freshWounds(evidence));
  return random.pick(beside.length > 0 ? beside : cellsMarked(evidence, "unshot"));
}

/** 0 or 1: a cell's colour on a checkerboard. */
export function colourOf(cell: Cell, size: number): number {
  return (rowOf(cell, size) + columnOf(cell, size)) % 2;
}

/** `normal`: follows a line of hits, and otherwise hunts on the colour that has fewer cells left. */
export function normalShot(evidence: Evidence, random: Random): Cell {
  const wounds = freshWounds(evidence);
  const ends = endsOfLines(evidence, wounds);
  if (ends.length > 0) return random.pick(ends);
  const beside = besideWounds(evidence, wounds);
  if (beside.length > 0) return random.pick(beside);

  const { size, marks } = evidence;
  const colours: [Cell[], Cell[]] = [[], []];
  const unshot = cellsMarked(evidence, "unshot");
  for (const cell of unshot) {
    const hasRoom = neighboursOf(cell, size).some((neighbour) => marks[neighbour] === "unshot");
    if (hasRoom) colours[colourOf(cell, size)]?.push(cell);
  }
  const [light, dark] = colours;
  if (light.length === dark.length) return random.pick(light.length > 0 ? [...light, ...dark] : unshot);
  return random.pick(light.length < dark.length ? light : dark);
}
