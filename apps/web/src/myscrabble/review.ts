import type { GameReview } from "@gridplay/protocol";
import { html, nothing } from "lit";
import { letterBoard } from "./tiles.ts";

/** The board before one move of a review. */
export function reviewBoard({ steps }: GameReview & { game: "myscrabble" }, index: number): unknown {
  if (steps[index] === undefined) return nothing;
  const { board, play, best } = steps[index];
  return html`<gp-grid class="felt" .board=${letterBoard(board, { lit: play, chosen: best })}></gp-grid>
    <p class="note">The dashed tile is the move, and the ring marks the best square.</p>`;
}
