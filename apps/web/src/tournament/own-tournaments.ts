import { describeStage, type FormField, newTournamentForm, TournamentSession } from "@gridplay/client";
import { hasCode, retry, type Tournament } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { repeat } from "lit/directives/repeat.js";
import { OWN_TOURNAMENTS, recall, remember } from "../preferences.ts";
import { formatRoute, navigate } from "../routes.ts";
import { tournaments } from "../server.ts";
import { button } from "../ui/controls.ts";
import { showDialog } from "../ui/dialog.ts";
import { PageElement, rescueFocus } from "../ui/element.ts";
import { formControl, submitting } from "../ui/forms.ts";
import { icon } from "../ui/icons.ts";
import { announce } from "../ui/messages.ts";

const MOST_KEPT = 4;

/** What every organiser wants to choose. The rest is folded away. */
const IN_VIEW = ["title", "game", "format", "clock"];

/** The codes of the tournaments that this browser has hosted or joined, the latest first. */
function ownTournaments(): string[] {
  return recall(OWN_TOURNAMENTS)?.split(" ").filter(Boolean) ?? [];
}

/** Puts a tournament on the first screen, or takes it off. */
export function listTournament(code: string, isListed: boolean): void {
  const others = ownTournaments().filter((each) => each !== code);
  remember(OWN_TOURNAMENTS, (isListed ? [code, ...others] : others).slice(0, MOST_KEPT).join(" "));
}

/** The pop-up that creates a tournament, and then goes to it. */
export function showHostForm(): void {
  const typed = new Map<string, string>();
  showDialog("Host a tournament", (dialog) => {
    const { fields, request } = newTournamentForm({ text: (key) => typed.get(key) });
    const draw = (spec: FormField): TemplateResult =>
      formControl(spec, (value) => dialog.change(() => typed.set(spec.key, value)));
    const controls = (inView: boolean): unknown =>
      repeat(
        fields.filter(({ key }) => IN_VIEW.includes(key) === inView),
        ({ key }) => key,
        draw,
      );
    const host = async (): Promise<void> =>
      navigate({ screen: "tournament", code: (await tournaments.create(request)).code });
    return html`<form class="options host-form" @submit=${submitting(() => dialog.change(host))}>
      ${controls(true)}
      <details><summary>More settings</summary>${controls(false)}</details>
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
  for (const code of ownTournaments()) void waitIn(code, signal);
}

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
