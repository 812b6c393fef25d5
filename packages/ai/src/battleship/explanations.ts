import type { Cell } from "@gridplay/core";
import {
  cellsMarked,
  type Evidence,
  isOpen,
  isTooClose,
  type Mark,
  spacingOf,
  variantsOf,
} from "./evidence.ts";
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

/** Every explanation of the wounds, or undefined if listing them takes more than `effort` steps. */
export function explanationsOf(evidence: Evidence, effort: number): Explanation[] | undefined {
  const explanations: Explanation[] = [];
  const unseen = countByLength(evidence.afloat);
  const wounded: Position[] = [];
  const unshot = cellsMarked(evidence, "unshot");
  let steps = 0;

  function explain(marks: Mark[], wounds: readonly Cell[], ways: number): void {
    if (++steps > effort) return;
    const wound = wounds.find((cell) => marks[cell] === "wound");
    if (wound === undefined) {
      const remains: Cell[] = [];
      for (const position of wounded)
        for (const cell of position) if (evidence.marks[cell] === "unshot") remains.push(cell);
      const claimed = evidence.touch ? remains : unshot.filter((cell) => marks[cell] === "clear");
      explanations.push({ wounded: wounded.slice(), remains, claimed, unseen: unseen.slice(), ways });
      return;
    }
    for (const length of LENGTHS) {
      const ships = unseen[length] ?? 0;
      if (ships === 0) continue;
      unseen[length] = ships - 1;
      for (const position of positionsThrough(wound, length, evidence.size)) {
        if (!isOpen(position, marks) || isTooClose(position, evidence)) continue;
        const spacing = spacingOf(position, evidence).filter((cell) => marks[cell] === "unshot");
        for (const cell of spacing) marks[cell] = "clear";
        for (const cell of position) marks[cell] = "clear";
        wounded.push(position);
        explain(marks, wounds, ways * ships);
        wounded.pop();
        for (const cell of position) marks[cell] = evidence.marks[cell] ?? "clear";
        for (const cell of spacing) marks[cell] = "unshot";
      }
      unseen[length] = ships;
    }
  }

  for (const variant of variantsOf(evidence)) explain([...variant.marks], cellsMarked(variant, "wound"), 1);
  return steps > effort ? undefined : explanations;
}
