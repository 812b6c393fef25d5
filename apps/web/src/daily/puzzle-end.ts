import { shareLines } from "@gridplay/commands";
import { isPlay, type View } from "@gridplay/core";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { type OpenGame, openReview } from "../game/open-game.ts";
import type { GamePopups } from "../game/screens.ts";
import { screensOf } from "../games.ts";
import { showGame } from "../hosts.ts";
import { button } from "../ui/controls.ts";
import { copyButton } from "../ui/copy.ts";
import { showDialog } from "../ui/dialog.ts";
import { PageElement } from "../ui/element.ts";
import { attempt } from "../ui/messages.ts";

/** The lines that tell how a puzzle went, to copy or to send. */
export function showShare(view: View): void {
  const lines = shareLines(view, "emoji");
  const text = lines.join("\n");
  // Closing the system's own pop-up counts as a failure there.
  const send = (): Promise<void> => navigator.share({ text }).catch(() => {});
  showDialog(
    "Share your result",
    () => html`<div class="copy shared-lines">
        <textarea id="shared" readonly aria-label="Your result" rows=${lines.length + 1} .value=${text}></textarea>
        <div class="buttons end">
          ${"share" in navigator ? button({ label: "Send", run: send }) : nothing}${copyButton("Copy", "shared")}
        </div>
      </div>
      <p class="note">These lines give nothing of the puzzle away.</p>`,
  );
}

/** What can be done after a daily puzzle. */
@customElement("gp-puzzle-end")
export class PuzzleEnd extends PageElement {
  @property({ attribute: false }) open!: OpenGame;
  @state() private popups: GamePopups | undefined;

  override firstUpdated(): void {
    void attempt(async () => (this.popups = await screensOf(this.open.session.view.game).popups()));
  }

  override render(): TemplateResult {
    const { view, host, log } = this.open.session;
    const again = async (): Promise<void> =>
      showGame("local", (await host.create({ game: view.game, daily: view.settings.daily })).id);
    const review = { label: "Review", icon: "review", run: () => openReview(this.open) } as const;
    const lesson =
      this.popups?.afterPuzzle?.(view) ?? (log.some(({ event }) => isPlay(event)) ? review : undefined);
    return html`${button({ label: "Share", icon: "copy", run: () => showShare(view) }, "primary")}
      ${this.popups && lesson ? button(lesson) : nothing}
      ${button({ label: "Try again", icon: "rotate", run: again })}`;
  }
}
