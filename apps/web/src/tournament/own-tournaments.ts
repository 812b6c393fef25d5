import { newTournamentForm, type TournamentRow } from "@gridplay/client";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { overview } from "../friends/reminder.ts";
import { formatRoute, navigate } from "../routes.ts";
import { tournaments } from "../server.ts";
import { button } from "../ui/controls.ts";
import { offer, showDialog } from "../ui/dialog.ts";
import { PageElement } from "../ui/element.ts";
import { formControls, submitting } from "../ui/forms.ts";
import { icon } from "../ui/icons.ts";
import { capitalised } from "../ui/messages.ts";

/** Ended tournaments are left out beyond so many rows. */
const MOST_SHOWN = 4;

/** The pop-up that creates a tournament, and then goes to it. */
export function showHostForm(): void {
  const typed = new Map<string, string>();
  showDialog("Host a tournament", (dialog) => {
    const { fields, request } = newTournamentForm({ text: (key) => typed.get(key) });
    const set = (key: string, value: string): unknown => dialog.change(() => typed.set(key, value));
    const inView = fields.filter(({ advanced }) => !advanced);
    const folded = fields.filter(({ advanced }) => advanced);
    const host = async (): Promise<void> =>
      navigate({ screen: "tournament", code: (await tournaments.create(request)).code });
    return html`<form class="options host-form" @submit=${submitting(() => dialog.change(host))}>
      ${formControls(inView, set)}
      <details><summary>More settings</summary>${formControls(folded, set)}</details>
      <div class="buttons pinned"><button class="button primary">Create and invite</button></div>
    </form>`;
  });
}

function row({ id, title, status, isOver, removal }: TournamentRow): TemplateResult {
  return html`<li class=${classMap({ over: isOver })}>
    <a href=${formatRoute({ screen: "tournament", code: id })}>
      <span class="badge brass" aria-hidden="true">${icon("trophy")}</span>
      <span class="about"><b>${title}</b><span>${capitalised(status)}</span></span>
    </a>
    ${button(
      offer(removal, "close", () => document.querySelector("h1")?.focus()),
      "bare",
    )}
  </li>`;
}

/** The way back, from the first screen, to the tournaments that the player has hosted or joined. */
@customElement("gp-tournament-list")
export class TournamentList extends PageElement {
  override firstUpdated(): void {
    this.listen("gridplay:overview", () => this.requestUpdate());
  }

  override render(): unknown {
    const rows = overview.tournaments.filter(({ isOver }, index) => !isOver || index < MOST_SHOWN);
    return rows.length > 0 ? html`<h2>Your tournaments</h2><ul class="games">${rows.map(row)}</ul>` : nothing;
  }
}
