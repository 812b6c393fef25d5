import type { MyScrabbleSpectatorView, Play } from "@gridplay/core";
import { html, type TemplateResult } from "lit";
import type { GameWatching } from "../game/screens.ts";
import { moveText, scoreCards } from "./game-parts.ts";
import { letterBoard, rulePicture } from "./tiles.ts";

function board({ board, moves }: MyScrabbleSpectatorView, fresh?: Play): TemplateResult {
  return html`<gp-grid class="felt" .board=${letterBoard(board, { moves, lit: moves.at(-1), fresh })}></gp-grid>`;
}

function moveList({ moves, names }: MyScrabbleSpectatorView): TemplateResult {
  return html`<h2 id="moves">Moves</h2>
    <div class="scroller" tabindex="0" role="group" aria-labelledby="moves">
      <ol>${moves.map((play) => html`<li class="move seat-${play.seat}">${moveText(play, names)}</li>`)}</ol>
    </div>`;
}

/** MyScrabble as its spectators see it. */
export const MYSCRABBLE_WATCHING: GameWatching<"myscrabble"> = {
  drawGame: ({ view, latestPlay }) => html`${scoreCards(view)}
    <div class="play-area main-board">${board(view, latestPlay?.type === "placed" ? latestPlay : undefined)}</div>
    <section class="log card">${view.moves.length > 0 ? moveList(view) : rulePicture()}</section>`,
  drawBoards: (view) => [board(view)],
  gamesOnProjector: 6,
};
