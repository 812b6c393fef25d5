import { parSteps, wordsOfPar } from "@gridplay/commands";
import { counted, type MyScrabbleView, withLetter } from "@gridplay/core";
import { html } from "lit";
import { button } from "../ui/controls.ts";
import { type Dialog, showDialog } from "../ui/dialog.ts";
import { meaningList } from "./meanings.ts";
import { letterBoard, tile } from "./tiles.ts";

/** The line that reaches a puzzle's par, one letter at a time. */
export function showParLine(view: MyScrabbleView): void {
  const steps = parSteps(view);
  let index = 0;
  const letters = steps.map(({ play }) => play.letter);
  const body = (dialog: Dialog): unknown => {
    const step = steps[index];
    if (step === undefined) return undefined;
    const { board, play, number, total, text } = step;
    const go = (by: number) => (): unknown => dialog.change(() => (index += steps[index + by] ? by : 0));
    const game = { ...view, moves: steps.slice(0, number).map((made) => made.play) };
    return html`<div class="par-line">
      <gp-grid class="felt" .board=${letterBoard(withLetter(board, play, play.letter), { game, lit: [play], isFresh: true })}></gp-grid>
      <div class="step">
        <div class="stepper" data-repeats>
          ${button({ label: "Previous step", icon: "back", run: go(-1) }, "bare")}
          <h3>Step ${number} of ${steps.length}: ${counted(total, "point")}</h3>
          ${button({ label: "Next step", icon: "next", run: go(1) }, "bare")}
        </div>
        <div class="order" aria-hidden="true">${letters.map((letter, at) => tile(letter, view, { lit: at === index, spent: at < index }))}</div>
        <div role="status"><p><b>${text}</b></p>${meaningList(wordsOfPar([step]), view)}</div>
      </div>
    </div>`;
  };
  showDialog("Par's line", body, "wide");
}
