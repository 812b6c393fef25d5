import { WatchSession } from "@gridplay/client";
import { describeWatched } from "@gridplay/commands";
import { isPlay, SEATS, type Seat } from "@gridplay/core";
import { messageOf, readWatchCode } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { clock } from "../friends/clock.ts";
import { spectator } from "../friends/server.ts";
import { download } from "../game/export.ts";
import type { GameWatching, SpectatorProps } from "../game/screens.ts";
import { screensOf } from "../games.ts";
import { retryLater } from "../hosts.ts";
import { loadPopups } from "../load-popups.ts";
import "../review/review-screen.ts";
import { type BackLink, banner, button, errorCard, INCOMPLETE_LINK, topBar } from "../ui/controls.ts";
import { PageElement, rescueFocus } from "../ui/element.ts";
import { announce } from "../ui/messages.ts";
import { playSound } from "../ui/sound.ts";

const OFFLINE = "The connection is lost. Trying again: you will miss nothing.";

/** A game as its spectators see it: live, and at the end in full, with each player's review. */
@customElement("gp-watch")
export class WatchScreen extends PageElement {
  @property({ attribute: false }) code = "";
  @property({ attribute: false }) back: BackLink | undefined;
  @state() private session: WatchSession | undefined;
  @state() private problem: string | undefined;
  @state() private reviewed: Seat | undefined;
  #watching: GameWatching | undefined;
  #latestPlay: SpectatorProps["latestPlay"];

  override firstUpdated(): void {
    if (readWatchCode(this.code) === undefined) this.problem = INCOMPLETE_LINK;
    else void this.#open();
  }

  override updated(): void {
    if (this.reviewed !== undefined || !this.isConnected) return;
    if (this.session) document.title = `${describeWatched(this.session.view).title} · Gridplay`;
    rescueFocus(this, "#result", "h1");
  }

  async #open(): Promise<void> {
    const { whileShown } = this;
    try {
      const session = await WatchSession.open(spectator, this.code);
      if (whileShown.aborted) return session.close();
      whileShown.addEventListener("abort", () => session.close());
      const screens = screensOf(session.view.game);
      this.#watching = await screens.watching();
      session.subscribe((lines) => {
        for (const { text } of lines) announce(text);
        const latest = lines.findLast(({ event }) => isPlay(event))?.event;
        if (latest) playSound(screens.soundOf(latest));
        this.#latestPlay = latest ?? this.#latestPlay;
        this.requestUpdate();
      });
      [this.session, this.problem] = [session, undefined];
    } catch (error) {
      this.problem = messageOf(error);
      retryLater(error, whileShown, () => this.#open());
    }
  }

  #status(session: WatchSession): TemplateResult {
    const news = session.log.at(-1)?.text ?? "";
    return html`<div class="status">
      <p class="turn">${describeWatched(session.view).status}</p>
      ${keyed(news, html`<p class="news">${news}</p>`)}
      ${clock(session)}
    </div>`;
  }

  #result({ view, log }: WatchSession): TemplateResult {
    const movers = SEATS.filter((seat) => log.some(({ event }) => isPlay(event) && event.seat === seat));
    const review = (seat: Seat): TemplateResult =>
      button({ label: `Review ${view.names[seat]}`, icon: "review", run: () => (this.reviewed = seat) });
    return html`<section class="result ${view.winner === null ? "" : "won"}" aria-labelledby="result">
      ${view.winner === null ? nothing : html`<div class="bunting"></div>`}
      <div><h2 id="result" tabindex="-1">${describeWatched(view).status}</h2></div>
      <div class="buttons">
        ${movers.map(review)}
        ${button({ label: "Export", icon: "save", run: async () => download(await spectator.record(this.code)) })}
      </div>
    </section>`;
  }

  override render(): TemplateResult {
    const { session, back, code, reviewed } = this;
    const problem = session?.lost?.message ?? this.problem;
    if (problem !== undefined || session === undefined)
      return html`${topBar("Watching", [], "", back)}
        <main aria-busy=${problem === undefined}>${problem && errorCard(problem, back)}</main>`;
    if (reviewed !== undefined) {
      const watched = {
        player: session.view.names[reviewed],
        review: spectator.review.bind(spectator, code, reviewed),
        close: () => (this.reviewed = undefined),
      };
      return html`<gp-review .watched=${watched} .back=${back}></gp-review>`;
    }
    const { view, log, trouble } = session;
    const help = async (): Promise<void> => (await loadPopups()).showHelp(view.game);
    return html`${topBar("Watching", [{ label: "Help", icon: "help", run: help }], describeWatched(view).title, back)}
      <main>
        <div class="warnings">${trouble && banner(OFFLINE)}</div>
        <div class="game watched ${view.game}">
          ${view.phase === "ended" ? this.#result(session) : this.#status(session)}
          ${this.#watching?.drawGame({ view, log, latestPlay: this.#latestPlay })}
        </div>
      </main>`;
  }
}
