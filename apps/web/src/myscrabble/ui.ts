import { parSteps, wordsOfPar } from "@gridplay/commands";
import {
  counted,
  latestTurn,
  type MyScrabbleSpectatorView,
  type MyScrabbleView,
  withLetter,
} from "@gridplay/core";
import type { GameReview } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import type { GameUi, SpectatorProps } from "../game/game-ui.ts";
import { button } from "../ui/controls.ts";
import { showDialog } from "../ui/dialog.ts";
import { meaningList } from "./meanings.ts";
import { scoreCards, turnItems } from "./scores.ts";
import { letterBoard, rulePicture, tile } from "./tiles.ts";
import "./word-game.ts";

function drawForReview({ steps, settings }: GameReview & { game: "myscrabble" }, index: number): unknown {
  if (steps[index] === undefined) return nothing;
  const { board, play, best } = steps[index];
  const game = { settings, moves: steps.slice(0, index).map((step) => step.play) };
  return html`<gp-grid class="felt" .board=${letterBoard(board, { game, lit: [play], chosen: best })}></gp-grid>
    <p class="note">The dashed tile is the move, and the ring marks the best square.</p>`;
}

function watchedBoard(game: MyScrabbleSpectatorView, isFresh = false): TemplateResult {
  return html`<gp-grid class="felt" .board=${letterBoard(game.board, { game, lit: latestTurn(game), isFresh })}></gp-grid>`;
}

function moveList(view: MyScrabbleSpectatorView): TemplateResult {
  return html`<h2 id="moves">Moves</h2>
    <div class="scroller" tabindex="0" role="group" aria-labelledby="moves">
      <ol reversed>${turnItems(view, (text) => html`<div class="move">${text}</div>`)}</ol>
    </div>`;
}

function drawForSpectator({ view, latestPlay }: SpectatorProps<MyScrabbleSpectatorView>): TemplateResult {
  return html`${scoreCards(view)}
    <div class="play-area main-board">${watchedBoard(view, latestPlay !== undefined)}</div>
    <section class="log card">${view.moves.length > 0 ? moveList(view) : rulePicture(view.settings.rules)}</section>`;
}

/** The line that reaches a puzzle's par, one letter at a time. */
function showParLine(view: MyScrabbleView): void {
  const steps = parSteps(view);
  let index = 0;
  const letters = steps.map(({ play }) => play.letter);
  showDialog(
    "Par's line",
    (dialog) => {
      const step = steps[index];
      if (step === undefined) return undefined;
      const { board, play, number, total, text } = step;
      const go = (by: number) => (): unknown =>
        dialog.change(() => (index = Math.min(Math.max(index + by, 0), steps.length - 1)));
      const moves = steps.slice(0, number).map((made) => made.play);
      return html`<div class="par-line">
        <gp-grid class="felt" .board=${letterBoard(withLetter(board, play, play.letter), { game: { ...view, moves }, lit: [play], isFresh: true })}></gp-grid>
        <div class="step">
          <div class="stepper" data-repeats>
            ${button({ label: "Previous step", icon: "back", run: go(-1) }, "bare")}
            <h3>Step ${number} of ${steps.length}: ${counted(total, "point")}</h3>
            ${button({ label: "Next step", icon: "next", run: go(1) }, "bare")}
          </div>
          <div class="order" aria-hidden="true">${letters.map((letter, at) => tile(letter, { lit: at === index, spent: at < index }))}</div>
          <div role="status"><p><b>${text}</b></p>${meaningList(wordsOfPar([step]))}</div>
        </div>
      </div>`;
    },
    "wide",
  );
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
    "Choose a square and a letter, in either order. With two letters a turn lay both, whichever first: the better order is played. Their words light up, and Place confirms. Tap a laid letter to move it, or its gap in the rack to take it back.",
    "On the board the `arrow keys` move. Type a letter to lay it there, `Enter` on it to confirm, `Backspace` to take one back, or `Escape` for both. `Ctrl+Z` is Undo.",
    "Hint says where to look, and Answer then lays the move. Undo takes back your last turn, except against a friend. Either makes the game unranked. The coach does not, and the Menu turns it off.",
    "Point at a scored word, or tap it, to see what it means.",
  ],
  helpPicture: () => rulePicture("double"),
  showParLine,
  moreOptions: {
    topic: "word list",
    label: "Choose a word list in the settings",
    icon: "settings",
    run: async () => (await import("../home/settings.ts")).showSettings(),
  },
};
