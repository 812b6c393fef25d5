import type { Cell } from "@gridplay/core";
import { cellsMarked, type Evidence, isOpen, spacingOf, variantsOf } from "./evidence.ts";
import { type ByLength, countByLength, LENGTHS, type Position, positionsThrough } from "./positions.ts";

/** One way in which the ships afloat can account for every wound. */
export interface Explanation {
  readonly wounded: readonly Position[];
  /** The cells of the wounded that are still to hit. */
  readonly remains: readonly Cell[];
  /** The unshot cells that the wounded keep other ships off: their remains, and any spacing round them. */
  readonly claimed: readonly Cell[];
  /** How many ships are left over: they lie wholly on unshot cells. */
  readonly unseen: ByLength;
  /** In how many ways names can be given to the wounded, where ships share a length. */
  readonly ways: number;
}

/** A position through a wound that the shots allow, with its unshot cells and those of its spacing. */
interface Cover {
  readonly position: Position;
  readonly remains: readonly Cell[];
  readonly spacing: readonly Cell[];
}

/** The covers of a wound, by the ship's length. */
function coversOf(wound: Cell, evidence: Evidence): Cover[][] {
  const isUnshot = (cell: Cell): boolean => evidence.marks[cell] === "unshot";
  return countByLength(evidence.afloat).map((ships, length) =>
    (ships > 0 && length > 1 ? positionsThrough(wound, length, evidence.size) : [])
      .filter((position) => isOpen(position, evidence))
      .map((position) => ({
        position,
        remains: position.filter(isUnshot),
        spacing: spacingOf(position, evidence).filter(isUnshot),
      })),
  );
}

/** Calls `found` with each way to cover the wounds, and says whether it got through them all in `effort` steps. */
function coverWounds(
  evidence: Evidence,
  effort: number,
  found?: (covers: readonly Cover[], claims: Int8Array, unseen: ByLength, ways: number) => void,
): boolean {
  const coversByWound: Cover[][][] = [];
  const unseen = countByLength(evidence.afloat);
  const chosen: Cover[] = [];
  /** For each cell, how many ships lie on it or keep others off it. */
  const claims = new Int8Array(evidence.marks.length);
  let steps = 0;

  function claim({ position, spacing }: Cover, change: 1 | -1): void {
    for (const cell of position) claims[cell] = (claims[cell] ?? 0) + change;
    for (const cell of spacing) claims[cell] = (claims[cell] ?? 0) + change;
  }

  function isFree({ position }: Cover): boolean {
    for (const cell of position) if (claims[cell] !== 0) return false;
    return true;
  }

  function explain(wounds: readonly Cell[], from: number, ways: number): void {
    if (++steps > effort) return;
    let next = from;
    while (next < wounds.length && claims[wounds[next] ?? 0] !== 0) next++;
    const wound = wounds[next];
    if (wound === undefined) {
      found?.(chosen, claims, unseen, ways);
      return;
    }
    coversByWound[wound] ??= coversOf(wound, evidence);
    for (const length of LENGTHS) {
      const ships = unseen[length] ?? 0;
      if (ships === 0) continue;
      unseen[length] = ships - 1;
      for (const cover of coversByWound[wound][length] ?? []) {
        if (!isFree(cover)) continue;
        claim(cover, 1);
        chosen.push(cover);
        explain(wounds, next + 1, ways * ships);
        chosen.pop();
        claim(cover, -1);
      }
      unseen[length] = ships;
    }
  }

  for (const { marks } of variantsOf(evidence)) {
    claims.set(marks.map((mark) => Number(mark === "clear")));
    explain(cellsMarked({ marks }, "wound"), 0, 1);
  }
  return steps <= effort;
}

/** Every explanation of the wounds, or undefined if listing them takes more than `effort` steps. */
export function explanationsOf(evidence: Evidence, effort: number): Explanation[] | undefined {
  // Walking through them costs far less than writing them down, so it is worth knowing first that they are few enough.
  if (!coverWounds(evidence, effort)) return undefined;
  const explanations: Explanation[] = [];
  const unshot = cellsMarked(evidence, "unshot");
  coverWounds(evidence, effort, (covers, claims, unseen, ways) => {
    const remains: Cell[] = [];
    for (const cover of covers) for (const cell of cover.remains) remains.push(cell);
    const claimed = evidence.touch ? remains : unshot.filter((cell) => claims[cell] !== 0);
    const wounded = covers.map(({ position }) => position);
    explanations.push({ wounded, remains, claimed, unseen: unseen.slice(), ways });
  });
  return explanations;
}
