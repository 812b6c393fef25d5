import { formatCell, type MapCell, statusesOf } from "@gridplay/core";
import type { GameReview } from "@gridplay/protocol";
import { html, nothing } from "lit";
import { mapBoard } from "./sea.ts";

/** The map and its odds before one shot of a review. */
export function reviewBoard(
  { steps, settings }: GameReview & { game: "battleship" },
  index: number,
): unknown {
  if (steps[index] === undefined) return nothing;
  const { grid, odds, best, shot } = steps[index];
  const cells = statusesOf(grid).map((status, cell): MapCell => {
    const name = formatCell(cell, settings);
    const struck = status === "waterHit" || status === "shipHit" || status === "shipDestroyed";
    return { cell, name, status, struck, ship: undefined, latest: name === shot.at };
  });
  return html`<gp-grid class="sea" .board=${mapBoard("The odds before this shot", cells, settings, { odds, best: [best.at] })}></gp-grid>
    <p class="note">Each cell's chance of a hit, in percent. The square marks the shot, and the circle the best one.</p>`;
}
