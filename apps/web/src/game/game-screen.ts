import "./command-box.ts";
import { COVER_GUARD_MS, Coach, GameSession, isAboutList, turnCover, waitsForList } from "@gridplay/client";
import { describeEnd, describeGame, describeRematch } from "@gridplay/commands";
import { mustAct, type SeenEvent } from "@gridplay/core";
import { type Game, hasCode } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { loadUi } from "../games.ts";
import { DATA_CLEARED, hostAt } from "../hosts.ts";
import { preference, remember, SERVER } from "../preferences.ts";
import { formatRoute, type GameAddress } from "../routes.ts";
import { type BackLink, banner, button, resultCard, topBar, toStandings } from "../ui/controls.ts";
import { PageElement, rescueFocus, ScreenElement } from "../ui/element.ts";
import { announce, attempt, clearAnnouncements, closePopups, setTitle, showError } from "../ui/messages.ts";
import { playSound } from "../ui/sound.ts";
import { nextSteps, toolsOf } from "./buttons.ts";
import type { GameUi, OpenGame } from "./game-ui.ts";

/** How long a shot or a letter stays the latest news before the next is shown. */
const PAUSE_MS = { steady: 700, fast: 20 } as const;
const SLOW_MS = 1000;
const GONE = "This game is not here: it was deleted, or belongs to another browser.";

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

const COACH_PREFERENCE = {
  get isCoachOn(): boolean {
    return preference("coach") === "on";
  },
  set isCoachOn(isOn: boolean) {
    remember("coach", isOn ? "on" : "off");
  },
};

/** How the game ended, and what can be done next. */
function result(open: OpenGame): TemplateResult {
  const { outcome, headline, details } = describeEnd(open.view);
  const rematch = describeRematch(open.view);
  const text = [...details, ...(rematch ? [html`<b>${rematch}</b>`] : [])].map(
    (line) => html`<p>${line}</p>`,
  );
  const buttons = nextSteps(open).map((step, index) => button(step, index === 0 ? "primary" : "plain"));
  const rest = html`<div class="buttons">${buttons}</div>${open.ui.drawForResult(open)}`;
  return resultCard(headline, outcome === "won", text, rest);
}

/** The screen that a game belongs to, if that is not the first. */
function backFrom({ view, tournament }: GameSession): BackLink | undefined {
  const day = view.settings.daily;
  if (day) return { route: { screen: "daily", day }, label: "Back to the puzzles" };
  return tournament && toStandings(tournament.id);
}

/** Any game, from its invitation to its result and on to the next game. */
@customElement("gp-game")
export class GameScreen extends ScreenElement {
  @property({ attribute: false }) address!: GameAddress;
  @state() private session: GameSession | undefined;
  @state() private friends: typeof import("../friends/friend-game.ts") | undefined;
  /** Whether the host has been keeping the player waiting. */
  @state() private isSlow = false;
  // These two are there once the session is.
  #ui!: GameUi;
  #coach!: Coach;
  #slowTimer: ReturnType<typeof setTimeout> | undefined;
  #stage = "";

  override firstUpdated(): void {
    this.onLeave(clearAnnouncements);
    void this.#open();
    if (this.address.hostName === "server")
      void attempt(async () => (this.friends = await import("../friends/friend-game.ts")));
    else {
      this.listen("gridplay:word-list", () => attempt(() => this.#reopen()));
      this.listen("gridplay:cleared", () => this.#fail(DATA_CLEARED));
    }
  }

  async #open(): Promise<void> {
    const { hostName, id } = this.address;
    const opened = await this.load(async () => {
      const host = await hostAt(hostName);
      const opening = await host.events(id, { after: 0 }).catch((error: unknown) => {
        throw hasCode(error, "no-such-game") ? new Error(GONE) : error;
      });
      this.#ui = await loadUi(opening.view.game);
      return { host, opening };
    });
    if (opened === undefined) return;
    const server = hostName === "server" ? SERVER : undefined;
    const pace = (): number => (document.hidden ? 0 : PAUSE_MS[preference("pace")]);
    const session = this.draws(new GameSession(opened.host, opened.opening, { pace, server, page: SERVER }));
    this.session = session;
    this.#coach = new Coach(session, COACH_PREFERENCE, () => this.requestUpdate());
    session.subscribe({
      onError: showError,
      onLost: ({ message }) => this.#fail(message),
      // A server may have come back with the game's list.
      onConnection: (trouble) => trouble ?? attempt(() => this.#reopen()),
      onEvent: (event, text) => {
        playSound(this.#ui.soundOf(event));
        if (text !== undefined) announce(text);
      },
      onSettled: (previous, events) => this.#settled(session, previous, events),
    });
    // The coach has the computer's script to load, which the board does not wait for.
    await this.updateComplete;
    this.#coach.refresh();
    this.listen("storage", () => this.#coach.refresh());
  }

  #fail(problem: string): void {
    this.session?.close();
    closePopups();
    this.problem = problem;
  }

  /** A game whose word list was missing may have it now, or another that can take its place. */
  async #reopen(): Promise<void> {
    const { session } = this;
    if (!session?.game.notices?.some(isAboutList) || this.problem !== undefined) return;
    const game = await session.host.open(session.game.id);
    // Moves that were made meanwhile reach the session by themselves.
    if (game.version === session.game.version) session.game = game;
    session.hideHint();
    this.#coach.refresh();
  }

  #settled(session: GameSession, previous: Game, events: readonly SeenEvent[]): void {
    const { id, view } = session.game;
    if (events.some(({ type }) => type === "ended")) {
      playSound(describeEnd(view).outcome === "lost" ? "lost" : "won");
      this.friends?.goOnToStandings(session, this.whileShown);
    }
    if (id === previous.id) return;
    clearAnnouncements();
    // The screen stays, and with it the focus. Back passes over the game before, which may have been deleted.
    history.replaceState(null, "", formatRoute({ ...this.address, screen: "game", id }));
    closePopups();
  }

  override willUpdate(): void {
    const { session } = this;
    if (session === undefined || (session.isBusy && !session.isPacing))
      this.#slowTimer ??= setTimeout(() => (this.isSlow = true), SLOW_MS);
    else {
      clearTimeout(this.#slowTimer);
      [this.#slowTimer, this.isSlow] = [undefined, false];
    }
  }

  override updated(): void {
    const { session, problem } = this;
    if (problem !== undefined) this.introduce("", "main a");
    if (session === undefined || problem !== undefined || !this.isConnected) return;
    const { game, view } = session;
    setTitle({ screen: describeGame(view).title });

    const stage = `${game.id} ${view.phase} ${view.phase === "setup" && mustAct(view)} ${session.isCovered}`;
    if (stage === this.#stage) return;
    this.#stage = stage;
    scrollTo(0, 0);
    if (session.isCovered) return;
    // The result appears above the boards, where neither Tab nor a screen reader would come upon it.
    if (view.phase === "ended" && document.activeElement?.closest("gp-grid"))
      (document.activeElement as HTMLElement).blur();
    rescueFocus(this, "#result", ".main-board [tabindex='0']", "h1");
  }

  override render(): TemplateResult {
    const { session, friends, isSlow } = this;
    const back = session && backFrom(session);
    const waiting = `Waiting for ${this.address.hostName === "server" ? "the server" : "the game"}…`;
    const wait = html`<div class="wait" role="status">${isSlow ? html`<p>${waiting}</p>` : nothing}</div>`;
    if (this.problem !== undefined) return this.placeholder("Gridplay", back);
    if (session === undefined) return html`${this.placeholder("Gridplay")}${wait}`;
    const { id, view, notices = [] } = session.game;
    const { name, detail } = describeGame(view);
    if (session.isCovered)
      return html`${topBar(name, [], detail)}<main><gp-turn-cover .session=${session}></gp-turn-cover></main>`;
    const open: OpenGame = {
      session,
      view,
      clue: session.clue,
      ui: this.#ui,
      coach: this.#coach,
      words: session.words.get(),
      isOnTurn: mustAct(view) && !waitsForList(session.game),
      move: async (move) => !session.isBusy && Boolean(await session.move(move)),
    };
    const warnings = notices.map((notice) =>
      banner(notice.message, !session.server && isAboutList(notice) && open.ui.wordList?.choose),
    );
    return html`${topBar(name, toolsOf(open), detail, back)}
      <main aria-busy=${session.isBusy}>
        <div class="warnings">${warnings}${friends?.warningsOf(session)}</div>
        <div class="game ${view.game}">
          ${view.phase === "ended" ? result(open) : nothing}
          ${session.invitation ? friends?.invitation(session.invitation) : keyed(id, open.ui.drawForPlayer(open))}
          ${view.phase === "waiting" ? nothing : html`<gp-command .open=${open}></gp-command>`}
        </div>
      </main>${wait}`;
  }
}
