import "../review/review-screen.ts";
import { type LogLine, WatchSession } from "@gridplay/client";
import { describeNews, describeWatched, isNotable } from "@gridplay/commands";
import { isPlay, SEATS, type Seat, type SpectatorView } from "@gridplay/core";
import { readCode } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { helpButton } from "../game/buttons.ts";
import { clock } from "../game/clock.ts";
import type { GameUi, WatchedGame } from "../game/game-ui.ts";
import { loadUi } from "../games.ts";
import { navigate, parseRoute } from "../routes.ts";
import { spectator } from "../server.ts";
import {
  type BackLink,
  banner,
  button,
  INCOMPLETE_LINK,
  OFFLINE,
  resultCard,
  topBar,
} from "../ui/controls.ts";
import { ScreenElement } from "../ui/element.ts";
import { downloadRecord } from "../ui/export.ts";
import { announce, clearAnnouncements } from "../ui/messages.ts";
import { playSound } from "../ui/sound.ts";

/** A game as its spectators see it: live, and at the end in full, with each player's review. */
@customElement("gp-watch")
export class WatchScreen extends ScreenElement {
  @property({ attribute: false }) code = "";
  @property({ attribute: false }) back: BackLink | undefined;
  @state() private session: WatchSession | undefined;
  /** A review has an entry of its own in the browser's history, at the game's address, so that Back leads to the game. */
  readonly #reviewed = SEATS.find((seat) => seat === history.state?.reviewed);
  #ui: GameUi | undefined;
  #latestPlay: WatchedGame["latestPlay"];

  override firstUpdated(): void {
    if (readCode(this.code, "watch") === undefined) this.problem = INCOMPLETE_LINK;
    else void this.#open();
  }

  override updated(): void {
    const view = this.problem === undefined && this.session?.view;
    if (this.#reviewed === undefined) this.introduce(view ? describeWatched(view).title : "", "#result");
  }

  async #open(): Promise<void> {
    const opening = await this.load(async () => {
      const update = await spectator.events(this.code, { after: 0 });
      this.#ui = await loadUi(update.view.game);
      return update;
    });
    if (opening === undefined) return;
    this.session = this.draws(new WatchSession(spectator, this.code, opening));
    this.session.subscribe({
      onLines: (lines, isRenamed) => (isRenamed ? clearAnnouncements() : this.#tell(lines, opening.view)),
    });
  }

  #tell(lines: readonly LogLine[], view: SpectatorView): void {
    for (const { text } of lines) announce(text);
    const plays = lines.map(({ event }) => event).filter(isPlay);
    const latest = plays.at(-1);
    if (latest) playSound(this.#ui?.soundOf(plays.findLast((play) => isNotable(play, view)) ?? latest));
    this.#latestPlay = latest ?? this.#latestPlay;
  }

  #status(session: WatchSession): TemplateResult {
    const latest = session.log.at(-1);
    const news = latest && describeNews(latest, session.view);
    return html`<div class="status">
      <p class="turn">${describeWatched(session.view).status}</p>
      ${keyed(news, html`<p class="news">${news}</p>`)}
      ${clock(session)}
    </div>`;
  }

  #result({ view, log, rematch }: WatchSession): TemplateResult {
    const movers = SEATS.filter((seat) => log.some(({ event }) => isPlay(event) && event.seat === seat));
    const review = (reviewed: Seat): unknown => {
      const run = (): void => navigate(parseRoute(location.hash), { state: { reviewed } });
      return button({ label: `Review ${view.names[reviewed]}`, icon: "review", run });
    };
    const buttons = html`<div class="buttons">
      ${button(rematch !== undefined && { label: "Watch the rematch", run: () => navigate({ screen: "watch", code: rematch }) }, "primary")}
      ${movers.map(review)}
      ${button({ label: "Export", icon: "save", run: async () => downloadRecord(await spectator.record(this.code)) })}
    </div>`;
    return resultCard(describeWatched(view).status, view.winner !== null, nothing, buttons);
  }

  override render(): TemplateResult {
    const [{ session, back, code }, reviewed] = [this, this.#reviewed];
    if (this.problem !== undefined || session === undefined) return this.placeholder("Watching", back);
    if (reviewed !== undefined) {
      const watched = {
        player: session.view.names[reviewed],
        review: spectator.review.bind(spectator, code, reviewed),
      };
      const toGame = { route: parseRoute(location.hash), label: "Back to the game" };
      return html`<gp-review .watched=${watched} .back=${toGame}></gp-review>`;
    }
    const { view, log, trouble } = session;
    const { title, figures } = describeWatched(view);
    return html`${topBar("Watching", [helpButton("Help", view.game, view)], title, back)}
      <main>
        <div class="warnings">${trouble && banner(`${OFFLINE} You will miss nothing.`)}</div>
        <div class="game watched ${view.game}">
          ${view.phase === "ended" ? this.#result(session) : this.#status(session)}
          ${this.#ui?.drawForSpectator({ view, log, figures, latestPlay: this.#latestPlay })}
        </div>
      </main>`;
  }
}
