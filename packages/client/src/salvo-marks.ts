import { type BattleshipView, type Cell, checkTarget, formatCell, type Move } from "@gridplay/core";

/** The cells that a player has marked for a salvo, as they stand in one view. */
export interface SalvoMarks {
  /** Their names, in the order marked. */
  readonly cells: readonly string[];
  /** How many shots the turn has; 0 while it is not the player's turn. */
  readonly shots: number;
  /** The salvo, once every shot has its mark. */
  readonly move: Move | undefined;
}

/**
 * What is left of the chosen cells in this view. A front end keeps the chosen ones as they are when it fires:
 * each mark goes as its shot lands, and after a refusal all are still there.
 */
export function salvoMarks(view: BattleshipView, chosen: readonly string[]): SalvoMarks {
  const { settings, enemy, turn, seat, salvo = 0 } = view;
  const shots = turn === seat ? salvo : 0;
  const cells = chosen.filter((at) => checkTarget(settings, enemy.shots, at).ok).slice(0, shots);
  const isWhole = shots > 0 && cells.length === shots;
  return { cells, shots, move: isWhole ? { type: "salvo", at: cells } : undefined };
}

/** The chosen cells once a cell has been marked, or has had its mark taken off. A lone mark simply moves. */
export function toggleMark(
  view: BattleshipView,
  chosen: readonly string[],
  cell: Cell,
): { readonly cells: readonly string[]; readonly refusal?: string } {
  const { cells, shots } = salvoMarks(view, chosen);
  const name = formatCell(cell, view.settings);
  if (shots === 0) return { cells: chosen };
  if (cells.includes(name)) return { cells: cells.filter((at) => at !== name) };
  const target = checkTarget(view.settings, view.enemy.shots, name);
  if (!target.ok) return { cells, refusal: target.message };
  if (shots === 1) return { cells: [name] };
  if (cells.length < shots) return { cells: [...cells, name] };
  return { cells, refusal: `All ${shots} shots are marked. Fire, or take a mark off.` };
}

/** `3 of 5 marked`. */
export function describeMarks({ cells, shots }: SalvoMarks): string {
  return `${cells.length} of ${shots} marked`;
}
