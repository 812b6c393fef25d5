import { COVER_GUARD_MS, type GameSession, turnCover } from "@gridplay/client";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { button } from "../ui/controls.ts";
import { PageElement, rescueFocus } from "../ui/element.ts";
import { clearAnnouncements, closePopups } from "../ui/messages.ts";

/** Takes the place of a game while the device goes from one player to the other. */
@customElement("gp-turn-cover")
export class TurnCoverElement extends PageElement {
  @property({ attribute: false }) session!: GameSession;
  @state() private isGuarded = true;

  override firstUpdated(): void {
    closePopups();
    clearAnnouncements();
    // Not the button: the key that fired the last shot may be pressed again.
    rescueFocus(this, "h2");
    setTimeout(() => (this.isGuarded = false), COVER_GUARD_MS);
  }

  override render(): TemplateResult {
    const { news, request, action } = turnCover(this.session);
    const lift = { label: action, disabled: this.isGuarded, run: () => this.session.uncover() };
    return html`<section class="card message">
      <div id="last-turn">${news.map((text) => html`<p>${text}</p>`)}</div>
      <h2 tabindex="-1" aria-describedby="last-turn">${request}</h2>
      ${button(lift, "primary")}
    </section>`;
  }
}
