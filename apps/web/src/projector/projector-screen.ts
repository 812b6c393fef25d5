import "./projector-screen.css";
import "./live-boards.ts";
import {
  describeStage,
  describeTournament,
  type TournamentSession,
  tournamentActions,
} from "@gridplay/client";
import type { Tournament } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { qrCode } from "../friends/links.ts";
import { navigate } from "../routes.ts";
import { type BackLink, type Buttons, banner, button, OFFLINE } from "../ui/controls.ts";
import { offer } from "../ui/dialog.ts";
import { PageElement } from "../ui/element.ts";
import { fitted } from "./fitted.ts";
import { ranking } from "./ranking.ts";
import { joining, podium } from "./stages.ts";

const PAGE_MS = 9000;
const LEADERS = 3;

function toggleFullScreen(): Promise<void> {
  return document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
}

/** A tournament for a projector: who has joined, then the standings and the live boards, then the winner. */
@customElement("gp-projector")
export class ProjectorScreen extends PageElement {
  @property({ attribute: false, hasChanged: () => true }) session!: TournamentSession;
  @property({ attribute: false }) back!: BackLink;
  /** How often the lists that are too long have turned a page. */
  @state() private turns = 0;
  @state() private isHeld = false;
  #stageShown = "";

  /** Each round, and the end, begin at the first page. */
  override willUpdate(): void {
    const stage = describeStage(this.session.tournament);
    if (stage !== this.#stageShown) [this.#stageShown, this.turns] = [stage, 0];
  }

  override firstUpdated(): void {
    const turning = setInterval(() => this.isHeld || this.turns++, PAGE_MS);
    this.onLeave(() => clearInterval(turning));
    document.addEventListener("visibilitychange", () => this.#stayAwake(), { signal: this.whileShown });
    void this.#stayAwake();
    this.introduce(this.session.tournament.name);
  }

  /** Keeps the screen on, since nobody touches the laptop behind a projector. Plain HTTP, a hidden tab or a low battery gets no lock. */
  async #stayAwake(): Promise<void> {
    const lock = await navigator.wakeLock?.request().catch(() => undefined);
    this.onLeave(() => lock?.release());
  }

  #tools(): TemplateResult {
    const { code, phase, game } = this.session.tournament;
    const { start, resume } = tournamentActions(this.session);
    const hold = (): unknown => (this.isHeld = !this.isHeld);
    const tools: Buttons = [
      phase !== "waiting" && {
        label: this.isHeld ? "Turn the pages again" : "Hold this page",
        icon: this.isHeld ? "next" : "pause",
        run: hold,
      },
      document.fullscreenEnabled && { label: "Full screen", icon: "expand", run: toggleFullScreen },
      { label: this.back.label, icon: "close", run: () => navigate(this.back.route) },
    ];
    const play = { label: "Play your game", run: () => navigate({ screen: "tournament", code }) };
    return html`<nav aria-label="Tools">
      ${button(offer(start) ?? offer(resume, "next"), "primary")}
      ${game ? button(play, "primary") : nothing}
      ${tools.map((tool) => button(tool, "bare"))}
    </nav>`;
  }

  #stage(tournament: Tournament): TemplateResult {
    if (tournament.phase === "waiting") return joining(tournament, this.session.link);
    if (tournament.phase === "ended") return podium(tournament, this.turns);
    return html`<main class="round-view">
      ${ranking("Standings", tournament.standings, this.turns, LEADERS)}
      <gp-live-boards .tournament=${tournament} .turns=${this.turns}></gp-live-boards>
    </main>`;
  }

  override render(): TemplateResult {
    const { tournament, trouble } = this.session;
    const { link } = this.session.link;
    const isPlaying = tournament.phase === "playing";
    return html`<header>
        <img src="icon.svg" alt="" />
        <div class="titles"><h1 tabindex="-1">${fitted(tournament.name)}</h1><p>${fitted(describeTournament(tournament))}</p></div>
        ${trouble && banner(OFFLINE)}
        ${this.#tools()}
        ${isPlaying ? html`<p class="round" role="status">${fitted(describeStage(tournament))}</p>${guard([link], () => qrCode(link))}` : nothing}
      </header>
      ${isPlaying ? nothing : html`<div class="bunting"></div>`}
      ${this.#stage(tournament)}`;
  }
}
