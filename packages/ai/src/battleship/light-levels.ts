import {
  type AnyLevel,
  allCells,
  type BattleshipMove,
  type BattleshipView,
  type Cell,
  checkTarget,
  columnOf,
  createRandom,
  formatCell,
  neighboursOf,
  type Random,
  rowOf,
  type ShotHint,
} from "@gridplay/core";
import { cellsMarked, type Evidence, evidenceOf, withMisses } from "./evidence.ts";
import { checkSupported } from "./positions.ts";

/**
 * Chooses the next shot of a salvo, knowing where the others are aimed but not what they will find.
 * It may give up once no other cell can hit.
 */
export type SalvoAim = (aimed: readonly Cell[]) => Cell | undefined;

/** How a level fires. */
export interface Shooter {
  /** The cells that it likes best for a single shot. Chance settles the tie. */
  shots(evidence: Evidence): readonly Cell[];
  /** Prepares to aim one salvo. */
  salvo(evidence: Evidence, random: Random): SalvoAim;
}

/** The levels that count nothing. They are apart from the others, so that a page's first game loads only these. */
export const LIGHT_SHOOTERS = { easy: simpleShooter(easyShots), normal: simpleShooter(normalShots) };

/** In a salvo, it takes the shots that it has aimed already for misses. */
function simpleShooter(shots: Shooter["shots"]): Shooter {
  return { shots, salvo: (evidence, random) => (aimed) => random.pick(shots(withMisses(evidence, aimed))) };
}

/** The wounds that are worth following: not those that a wreck owns however it lies. */
function freshWounds(evidence: Evidence): Cell[] {
  return cellsMarked(evidence, "wound").filter(
    (cell) => !evidence.wrecks.some((positions) => positions.every(({ cells }) => cells.includes(cell))),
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
function easyShots(evidence: Evidence): Cell[] {
  const beside = besideWounds(evidence, freshWounds(evidence));
  return beside.length > 0 ? beside : cellsMarked(evidence, "unshot");
}

/** 0 or 1: a cell's colour on a checkerboard. */
export function colourOf(cell: Cell, size: number): number {
  return (rowOf(cell, size) + columnOf(cell, size)) % 2;
}

/** `normal`: follows a line of hits, and otherwise hunts on the colour that has fewer cells left. */
function normalShots(evidence: Evidence): Cell[] {
  const wounds = freshWounds(evidence);
  const ends = endsOfLines(evidence, wounds);
  if (ends.length > 0) return ends;
  const beside = besideWounds(evidence, wounds);
  if (beside.length > 0) return beside;

  const { size, marks } = evidence;
  const colours: [Cell[], Cell[]] = [[], []];
  const unshot = cellsMarked(evidence, "unshot");
  for (const cell of unshot) {
    const hasRoom = neighboursOf(cell, size).some((neighbour) => marks[neighbour] === "unshot");
    if (hasRoom) colours[colourOf(cell, size)]?.push(cell);
  }
  const [light, dark] = colours;
  if (light.length === dark.length) return light.length > 0 ? [...light, ...dark] : unshot;
  return light.length < dark.length ? light : dark;
}

/** The cells of this turn's salvo. Shots that are left when no cell can hold a ship go into the water. */
export function chooseSalvo(view: BattleshipView, plan: Shooter["salvo"], random: Random): Cell[] {
  const { settings, enemy, salvo = 1 } = view;
  const evidence = evidenceOf(view);
  const worthwhile = Math.min(salvo, cellsMarked(evidence, "unshot").length);
  const aim = plan(evidence, random);
  const aimed: Cell[] = [];
  while (aimed.length < worthwhile) {
    const cell = aim(aimed);
    if (cell === undefined) break;
    aimed.push(cell);
  }
  const isSpare = (cell: Cell): boolean =>
    !aimed.includes(cell) && checkTarget(settings, enemy.shots, formatCell(cell, settings)).ok;
  while (aimed.length < salvo) aimed.push(random.pick(allCells(settings.size).filter(isSpare)));
  return aimed;
}

/** The move that fires at these cells. Without salvo rules there is only one. */
export function firingAt(cells: readonly Cell[], { settings, salvo }: BattleshipView): ShotHint["move"] {
  const at = cells.map((cell) => formatCell(cell, settings));
  return salvo === undefined ? { type: "shoot", at: at[0] ?? "" } : { type: "salvo", at };
}

/** The move of a level that draws its fleet evenly. */
export function shooterMove(view: BattleshipView, shooter: Shooter, random: Random): BattleshipMove {
  checkSupported(view);
  if (view.phase === "setup") return { type: "quickStart" };
  if (view.salvo !== undefined) return firingAt(chooseSalvo(view, shooter.salvo, random), view);
  return firingAt([random.pick(shooter.shots(evidenceOf(view)))], view);
}

/** The move of `easy` or `normal`; undefined for any other level. */
export function lightMove(view: BattleshipView, level: AnyLevel, seed: string): BattleshipMove | undefined {
  if (level !== "easy" && level !== "normal") return undefined;
  return shooterMove(view, LIGHT_SHOOTERS[level], createRandom(seed));
}
