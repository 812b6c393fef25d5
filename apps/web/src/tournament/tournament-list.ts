import { describeStage } from "@gridplay/client";
import { hasCode, type Tournament } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { formatRoute } from "../routes.ts";
import { button } from "../ui/controls.ts";
import { PageElement, rescueFocus } from "../ui/element.ts";
import { icon } from "../ui/icons.ts";
import { listTournament, ownTournaments, tournaments } from "./client.ts";

/** The way back, from the first screen, to the tournaments that the player has hosted or joined. */
@customElement("gp-tournament-list")
export class TournamentList extends PageElement {
  @state() private listed: readonly Tournament[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("focus", () => this.#load(), { signal: this.whileShown });
    void this.#load();
  }

  async #load(): Promise<void> {
    const read = (code: string): Promise<Tournament[]> =>
      tournaments.read(code).then(
        (tournament) => [tournament],
        (error: unknown) => {
          // The list of games says so if the server is away.
          if (hasCode(error, "no-such-tournament")) listTournament(code, false);
          return [];
        },
      );
    this.listed = (await Promise.all(ownTournaments().map(read))).flat();
  }

  #row(tournament: Tournament): TemplateResult {
    const { code, name, phase } = tournament;
    const hide = async (): Promise<void> => {
      listTournament(code, false);
      await this.#load();
      rescueFocus(document, "h1");
    };
    return html`<li class=${classMap({ over: phase === "ended" })}>
      <a href=${formatRoute({ screen: "tournament", code })}>
        <span class="badge brass" aria-hidden="true">${icon("trophy")}</span>
        <span class="about"><b>${name}</b><span>${describeStage(tournament)}</span></span>
      </a>
      ${phase === "ended" ? button({ label: `Take ${name} off this list`, icon: "close", run: hide }, "bare") : nothing}
    </li>`;
  }

  override render(): unknown {
    if (this.listed.length === 0) return nothing;
    return html`<h2>Your tournaments</h2><ul class="games">${this.listed.map((each) => this.#row(each))}</ul>`;
  }
}
