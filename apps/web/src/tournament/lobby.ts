import {
  describePlace,
  describeStage,
  describeTournament,
  formatRank,
  ownStanding,
  type TournamentSession,
  tournamentActions,
  winnersOf,
} from "@gridplay/client";
import { counted } from "@gridplay/core";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { linkBox, showLink } from "../friends/links.ts";
import { notificationChoice } from "../friends/notifications.ts";
import { helpButton, SETTINGS } from "../game/buttons.ts";
import { isSeatUnsaved, recall, remember } from "../preferences.ts";
import { HOME, navigate } from "../routes.ts";
import { type ButtonSpec, banner, button, OFFLINE, resultCard, topBar } from "../ui/controls.ts";
import { offer, showActions } from "../ui/dialog.ts";
import { ScreenElement } from "../ui/element.ts";
import { field, submitting } from "../ui/forms.ts";
import { capitalised } from "../ui/messages.ts";
import { entrants, rounds, standingsTable } from "./standings.ts";

const NO_NAME = "Type your name first, so that the others know who you are.";
const PLACE_UNSAVED =
  "This browser cannot save your place. If you close the page, you cannot come back to it.";

/** A tournament between games: how it stands, what happens next, and what the player or the organiser can do. */
@customElement("gp-lobby")
export class Lobby extends ScreenElement {
  @property({ attribute: false, hasChanged: () => true }) session!: TournamentSession;
  #name = recall("name") ?? "";

  override updated(): void {
    const { tournament } = this.session;
    this.introduce(`${describeStage(tournament)} · ${tournament.name}`, "h2[tabindex]");
  }

  async #join(): Promise<void> {
    const name = this.#name.trim();
    if (name === "") throw new Error(NO_NAME);
    await tournamentActions(this.session).join?.(name);
    remember("name", name);
    this.problem = undefined;
  }

  #joinForm(look: string): TemplateResult {
    return html`<form class="inline-form" @submit=${submitting(() => this.orProblem(() => this.#join()))}>
        ${field({ label: "Your name", value: this.#name, type: (name) => (this.#name = name) })}
        <button class="button ${look}">Join</button>
      </form>
      ${this.problem && banner(this.problem)}`;
  }

  /** All that someone who has just scanned the code needs. */
  #welcome(): TemplateResult {
    const { tournament } = this.session;
    return html`<section class="card message welcome">
      <div class="bunting"></div>
      <h2 tabindex="-1">${tournament.name}</h2>
      <p><b>${describeTournament(tournament)}</b></p>
      ${this.#joinForm("primary")}
      <p class="note">${describeStage(tournament)}. You need no account.</p>
    </section>`;
  }

  #stage(): TemplateResult {
    const { tournament } = this.session;
    const { code, phase, game, standings, you } = tournament;
    const { start, addComputer, join, comeBack, pause, resume } = tournamentActions(this.session);
    const own = ownStanding(tournament);
    const isRanked =
      phase === "playing" && own?.status !== "removed" && standings.some(({ points }) => points > 0);
    const text = html`<p role="status">${describePlace(tournament)}</p>
      ${own && isRanked ? html`<p><b>You are ${formatRank(own.rank)}, with ${counted(own.points, "point")}.</b></p>` : nothing}`;
    const levels = addComputer.map((level) => offer({ ...level, label: capitalised(level.label) }));
    const adding = "Add a computer";
    const toGame = { label: "Back to your game", run: () => navigate({ screen: "tournament", code }) };
    const buttons = [
      button(offer(start), "primary"),
      button(
        start && levels.length > 0 && { label: adding, icon: "plus", run: () => showActions(adding, levels) },
      ),
      button(game ? toGame : offer(comeBack), "primary"),
      button(offer(resume, "next") ?? offer(pause, "pause"), resume ? "primary" : "plain"),
    ];
    const rest = html`${buttons.some((each) => each !== nothing) ? html`<div class="buttons">${buttons}</div>` : nothing}
      ${join && phase === "playing" && !you?.organiser ? html`<div class="latecomer">${this.#joinForm("primary")}</div>` : nothing}`;
    return resultCard(describeStage(tournament), winnersOf(tournament).length > 0, text, rest);
  }

  #joinToo(): TemplateResult {
    return html`<section class="card"><h2>Will you play too?</h2>${this.#joinForm("plain")}</section>`;
  }

  #waiting(): TemplateResult {
    const { tournament } = this.session;
    const { join } = tournamentActions(this.session);
    const invitation = html`<section class="card">
      <h2>Invite the players</h2>
      ${linkBox(this.session.link)}
      <div class="buttons">${button(this.#toProjector("Show it on a projector"))}</div>
    </section>`;
    const meanwhile = html`<section class="card">
      <h2>While you wait</h2>
      <p>Keep Gridplay open, on any of its screens. It takes you to each of your games.</p>
      ${notificationChoice({ offered: true })}
      <div class="buttons">${button(helpButton("How to play", tournament.settings.game))}</div>
    </section>`;
    return html`${tournament.you?.organiser ? invitation : nothing}
      <div class="column">
        ${entrants(this.session)}
        ${join ? this.#joinToo() : tournament.you?.removed ? nothing : meanwhile}
      </div>`;
  }

  #toProjector(label: string): ButtonSpec {
    const { code } = this.session.tournament;
    const run = (): void => navigate({ screen: "tournament", code, section: "projector" });
    return { label, icon: "projector", run };
  }

  #showMenu(): void {
    const { session } = this;
    const { handover, leave, allow, end, deletion } = tournamentActions(session);
    const isInView = session.tournament.phase === "waiting" && session.tournament.you?.organiser;
    showActions("Menu", [
      !isInView && { label: "Share the link", icon: "copy", run: () => showLink(session.link) },
      offer(handover, "device", showLink),
      offer(leave, "close"),
      ...allow.map((action) => offer(action, "plus")),
      offer(end, "trophy"),
      offer(deletion, "bin", () => navigate(HOME, { replace: true })),
      SETTINGS,
    ]);
  }

  #body(): TemplateResult {
    const { session } = this;
    const { phase, round, you } = session.tournament;
    return html`<div class="lobby">
      ${this.#stage()}
      ${phase === "waiting" ? this.#waiting() : nothing}
      ${phase === "playing" ? [rounds(session), standingsTable(session)] : nothing}
      ${phase === "playing" && you?.organiser && tournamentActions(session).join ? this.#joinToo() : nothing}
      ${phase === "ended" && round > 0 ? [standingsTable(session), rounds(session)] : nothing}
    </div>`;
  }

  override render(): TemplateResult {
    const { tournament, trouble } = this.session;
    const tools: ButtonSpec[] = [
      this.#toProjector("Projector"),
      helpButton("Help", tournament.settings.game),
      { label: "Menu", icon: "menu", run: () => this.#showMenu() },
    ];
    const { phase, you } = tournament;
    const isNew = phase === "waiting" && !(you?.organiser || you?.name || you?.moved || you?.removed);
    return html`${isNew ? topBar("A tournament", tools) : topBar(tournament.name, tools, describeTournament(tournament))}
      <main>
        <div class="warnings">${trouble && banner(OFFLINE)}${isSeatUnsaved() ? banner(PLACE_UNSAVED) : nothing}</div>
        ${isNew ? this.#welcome() : this.#body()}
      </main>`;
  }
}
