import { describeStage, newTournamentForm, TournamentSession } from "@gridplay/client";
import { hasCode, retry, type Tournament } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { OWN_TOURNAMENTS, recallList, setListed } from "../preferences.ts";
import { formatRoute, navigate } from "../routes.ts";
import { tournaments } from "../server.ts";
import { button } from "../ui/controls.ts";
import { showDialog } from "../ui/dialog.ts";
import { PageElement, rescueFocus } from "../ui/element.ts";
import { formControls, submitting } from "../ui/forms.ts";
import { icon } from "../ui/icons.ts";
import { announce } from "../ui/messages.ts";

const MOST_KEPT = 4;

/** What every organiser wants to choose. The rest is folded away. */
const IN_VIEW = ["title", "game", "format", "clock"];

/** Puts a tournament on the first screen, or takes it off. */
export function listTournament(code: string, isListed: boolean): void {
  setListed(OWN_TOURNAMENTS, code, isListed, MOST_KEPT);
}

/** The pop-up that creates a tournament, and then goes to it. */
export function showHostForm(): void {
  const typed = new Map<string, string>();
  showDialog("Host a tournament", (dialog) => {
    const { fields, request } = newTournamentForm({ text: (key) => typed.get(key) });
    const set = (key: string, value: string): unknown => dialog.change(() => typed.set(key, value));
    const inView = fields.filter(({ key }) => IN_VIEW.includes(key));
    const folded = fields.filter(({ key }) => !IN_VIEW.includes(key));
    const host = async (): Promise<void> =>
      navigate({ screen: "tournament", code: (await tournaments.create(request)).code });
    return html`<form class="options host-form" @submit=${submitting(() => dialog.change(host))}>
      ${formControls(inView, set)}
      <details><summary>More settings</summary>${formControls(folded, set)}</details>
      <div class="buttons pinned"><button class="button primary">Create and invite</button></div>
    </form>`;
  });
}

async function waitIn(code: string, signal: AbortSignal): Promise<void> {
  const opening = await retry(() => tournaments.read(code), { signal }).catch(() => undefined);
  if (!opening?.you?.name) return;
  const session = new TournamentSession(tournaments, opening, { pauseMs: 0 });
  signal.addEventListener("abort", () => session.close());
  session.subscribe({
    onGame: (id) => {
      if (id === null) return;
      navigate({ screen: "tournament", code });
      announce("Your game begins.");
    },
  });
}

/** Until the signal aborts, takes the player to any new game of their tournaments, since its clock runs at once. */
export function waitForNextGame(signal: AbortSignal): void {
  for (const code of recallList(OWN_TOURNAMENTS)) void waitIn(code, signal);
}

/** The way back, from the first screen, to the tournaments that the player has hosted or joined. */
@customElement("gp-tournament-list")
export class TournamentList extends PageElement {
  @state() private listed: readonly Tournament[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen("focus", () => this.#load());
    void this.#load();
  }

  async #load(): Promise<void> {
    const read = (code: string): Promise<Tournament | []> =>
      tournaments.read(code).catch((error: unknown) => {
        // The list of games says so if the server is away.
        if (hasCode(error, "no-such-tournament")) listTournament(code, false);
        return [];
      });
    this.listed = (await Promise.all(recallList(OWN_TOURNAMENTS).map(read))).flat();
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
