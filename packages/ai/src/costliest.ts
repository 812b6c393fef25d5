const COSTLIEST_MOVES = 3;

/** The steps that cost most, the costliest first. A step that cost less than `least` is no mistake. */
export function costliestOf<Step extends { readonly cost: number }>(
  steps: readonly Step[],
  least: number,
): Step[] {
  return steps
    .filter(({ cost }) => cost >= least)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, COSTLIEST_MOVES);
}
