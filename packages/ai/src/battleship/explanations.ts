import type { Cell } from "@gridplay/core";
import { cellsMarked, type Evidence, isOpen, variantsOf } from "./evidence.ts";
import {
  type ByLength,
  countByLength,
  fitsBeside,
  LENGTHS,
  type Position,
  positionsThrough,
} from "./positions.ts";

/** One way in which the ships afloat can account for every wound. */
export interface Explanation {
  readonly wounded: readonly Position[];
  /** How many ships are left over: they lie wholly on unshot cells. */
  readonly unseen: ByLength;
  /** In how many ways names can be given to the wounded, where ships share a length. */
  readonly ways: number;
}

/** Every explanation of the wounds, or undefined if listing them takes more than `effort` steps. */
export function explanationsOf(evidence: Evidence, effort: number): Explanation[] | undefined {
  const explanations: Explanation[] = [];
  let steps = 0;
  for (const variant of variantsOf(evidence)) {
    const covers: Position[][] = [];
    const explain = (wounds: readonly Cell[], soFar: Explanation): void => {
      if (++steps > effort) return;
      const [wound] = wounds;
      if (wound === undefined) {
        explanations.push(soFar);
        return;
      }
      covers[wound] ??= LENGTHS.flatMap((length) => positionsThrough(wound, length, variant.size)).filter(
        (position) => isOpen(position, variant),
      );
      const { wounded, unseen, ways } = soFar;
      for (const position of covers[wound]) {
        const ships = unseen[position.length] ?? 0;
        if (ships === 0 || !fitsBeside(position, wounded, variant.touch)) continue;
        const left = wounds.filter((cell) => !position.cells.includes(cell));
        explain(left, {
          wounded: [...wounded, position],
          unseen: unseen.with(position.length, ships - 1),
          ways: ways * ships,
        });
      }
    };
    explain(cellsMarked(variant, "wound"), { wounded: [], unseen: countByLength(variant.afloat), ways: 1 });
  }
  return steps <= effort ? explanations : undefined;
}
