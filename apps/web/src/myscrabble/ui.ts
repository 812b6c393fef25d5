import { parSteps } from "@gridplay/commands";
import type { MyScrabbleSpectatorView, Play } from "@gridplay/core";
import type { GameReview } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import type { GameUi, SpectatorProps } from "../game/game-ui.ts";
import { showSettings } from "../home/settings.ts";
import { showParLine } from "./par-line.ts";
import { letterBoard, rulePicture } from "./tiles.ts";
import { moveText, scoreCards } from "./word-game.ts";

function drawForReview({ steps }: GameReview & { game: "myscrabble" }, index: number): unknown {
  if (steps[index] === undefined) return nothing;
  const { board, play, best } = steps[index];
  return html`<gp-grid class="felt" .board=${letterBoard(board, { lit: play, chosen: best })}></gp-grid>
    <p class="note">The dashed tile is the move, and the ring marks the best square.</p>`;
}

function watchedBoard({ board, moves }: MyScrabbleSpectatorView, fresh?: Play): TemplateResult {
  return html`<gp-grid class="felt" .board=${letterBoard(board, { moves, lit: moves.at(-1), fresh })}></gp-grid>`;
}

function moveList({ moves, names }: MyScrabbleSpectatorView): TemplateResult {
  return html`<h2 id="moves">Moves</h2>
    <div class="scroller" tabindex="0" role="group" aria-labelledby="moves">
      <ol>${moves.map((play) => html`<li class="move seat-${play.seat}">${moveText(play, names)}</li>`)}</ol>
    </div>`;
}

function drawForSpectator({ view, latestPlay }: SpectatorProps<MyScrabbleSpectatorView>): TemplateResult {
  return html`${scoreCards(view)}
    <div class="play-area main-board">${watchedBoard(view, latestPlay?.type === "placed" ? latestPlay : undefined)}</div>
    <section class="log card">${view.moves.length > 0 ? moveList(view) : rulePicture()}</section>`;
}

/** MyScrabble's boards, and its part in the pop-ups. */
export const MYSCRABBLE_UI: GameUi<"myscrabble"> = {
  soundOf: (event) => (event.type !== "placed" ? undefined : event.score > 0 ? "word" : "tile"),
  drawForPlayer: (props) => html`<gp-word-game .props=${props}></gp-word-game>`,
  drawForSpectator,
  drawForProjector: (view) => [watchedBoard(view)],
  gamesOnProjector: 6,
  drawForReview,
  howToPlay: [
    "Choose a square and a letter, in either order. The words that it would start light up before you place it. The arrow beside Place takes back your last letter, except against a friend; the game is then unranked.",
    "On the board the `arrow keys` move. Type a letter to try it there, `Enter` to place it, or `Escape` to take it back.",
    "Point at a scored word, or tap it, to see what it means.",
  ],
  helpPicture: () => rulePicture(),
  showParLine: (view) => showParLine(parSteps(view)),
  moreOptions: {
    topic: "word list",
    label: "Choose a word list in the settings",
    icon: "settings",
    run: showSettings,
  },
};
