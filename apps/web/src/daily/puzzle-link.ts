import { describeOwnTask, openOwnPuzzle } from "@gridplay/commands";
import type { View } from "@gridplay/core";
import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { engine, showGame } from "../hosts.ts";
import { rulePicture } from "../myscrabble/rule-picture.ts";
import { button } from "../ui/controls.ts";
import { showDialog } from "../ui/dialog.ts";
import { rescueFocus, ScreenElement } from "../ui/element.ts";

/** Whoever comes by a link may never have played. */
function explainTask(view: View): void {
  if (view.game !== "myscrabble" || view.moves.length > 0) return;
  const { closed } = showDialog(
    "Find the hidden words",
    ({ close }) => html`<p>${describeOwnTask(view)}</p>
      ${rulePicture(view.settings.rules, view)}
      <div class="buttons pinned">${button({ label: "Start", run: close }, "primary")}</div>`,
  );
  void closed.then(() => rescueFocus(document, ".main-board [tabindex='0']"));
}

/** Leads from a puzzle's link to its game in this browser, or says what is wrong with the link. */
@customElement("gp-puzzle-link")
export class PuzzleLinkScreen extends ScreenElement {
  @property({ attribute: false }) code = "";

  override async firstUpdated(): Promise<void> {
    const game = await this.load(async () => openOwnPuzzle(await engine, this.code));
    if (!this.isConnected) return;
    if (game === undefined) return rescueFocus(this, "main a");
    showGame("local", game.id, { replace: true });
    explainTask(game.view);
  }

  override render(): TemplateResult {
    return this.placeholder("A puzzle");
  }
}
