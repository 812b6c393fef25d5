import type { Memory } from "@gridplay/core";
import {
  type BattleshipMove,
  type BattleshipView,
  formatCell,
  ownMap,
  placementOf,
  type Random,
  unplacedShips,
} from "@gridplay/core";
import { hideFrom } from "./hiding.ts";
import { nemesisShots } from "./shots.ts";

/** The next move of `nemesis`, against the player of whom it has this memory. */
export function nemesisMove(view: BattleshipView, random: Random, memory: Memory): BattleshipMove {
  const { settings } = view;
  if (view.phase !== "setup") {
    const at = nemesisShots(view, view.salvo ?? 1, random, memory).map((cell) => formatCell(cell, settings));
    return view.salvo === undefined ? { type: "shoot", at: at[0] ?? "" } : { type: "salvo", at };
  }
  if (unplacedShips(view).length === 0) return { type: "begin" };
  return {
    type: "arrange",
    ships: hideFrom(memory, ownMap(view), random).map(placementOf),
  };
}
