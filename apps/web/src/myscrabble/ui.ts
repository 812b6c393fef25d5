import { latestTurn, type MyScrabbleSpectatorView, turnsOf } from "@gridplay/core";
import type { GameReview } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import type { GameUi, WatchedGame } from "../game/game-ui.ts";
import { rulePicture } from "./rule-picture.ts";
import { ENGLISH, letterBoard } from "./tiles.ts";
import "./word-game.ts";
import { puzzleWords } from "./meanings.ts";
import { scoreCards, turnItems } from "./panels.ts";

function drawForReview(review: GameReview & { game: "myscrabble" }, index: number): unknown {
  const { steps, settings } = review;
  if (steps[index] === undefined) return nothing;
  const { board, play, best, bestTurn = [best] } = steps[index];
  const moves = steps.map((step) => step.play);
  const game = { ...review, moves: moves.slice(0, index) };
  // The first letter of two is judged by the word that it prepares.
  const turn = turnsOf({ settings, moves }).find((plays) => plays.includes(play)) ?? [];
  const lit = turn.slice(turn.indexOf(play));
  return html`<gp-grid class="felt" .board=${letterBoard(board, { game, lit, chosen: bestTurn })}></gp-grid>
    <p class="note">Dashed tiles are played. Rings mark the best squares.</p>`;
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

function drawForSpectator({ view, latestPlay }: WatchedGame<MyScrabbleSpectatorView>): TemplateResult {
  return html`${scoreCards(view)}
    <div class="play-area main-board">${watchedBoard(view, latestPlay !== undefined)}</div>
    <section class="log card">${view.moves.length > 0 ? moveList(view) : rulePicture(view.settings.rules, view)}</section>`;
}

/** MyScrabble's boards, and its part in the pop-ups. */
export const MYSCRABBLE_UI: GameUi<"myscrabble"> = {
  soundOf: (event) => (event.type !== "placed" ? undefined : event.score > 0 ? "word" : "tile"),
  drawForPlayer: (open) => html`<gp-word-game .open=${open}></gp-word-game>`,
  drawForSpectator,
  drawForResult: ({ view }) => puzzleWords(view),
  drawForProjector: (view) => [watchedBoard(view)],
  gamesOnProjector: 6,
  drawForReview,
  howToPlay: [
    "Choose a square and a letter, in either order. With two letters a turn lay both, whichever first: the better order is played. Their words light up, and Place confirms. Tap one of two laid letters to move it, or a gap in the rack to take its letter back.",
    "On the board the `arrow keys` move. Type a letter to lay it there, `Enter` on it to confirm, `Backspace` to take one back, or `Escape` for both. `Ctrl+Z` is Undo.",
    "Hint says where to look, and Answer then lays the move. Undo takes back your last turn, except against a friend. Either makes the game unranked. The coach does not, and the Menu turns it off.",
    "Point at a scored word, or tap it, to see what it means.",
  ],
  helpPicture: (view) => rulePicture("double", view ?? ENGLISH),
  showParLine: async (view) => (await import("./par-line.ts")).showParLine(view),
  wordList: {
    choose: {
      label: "Choose a word list",
      icon: "settings",
      run: async () => (await import("./word-list.ts")).showWordList(),
    },
    note: async () => (await import("./word-list.ts")).NEXT_LIST,
  },
};
