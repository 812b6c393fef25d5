import "./command-box.ts";
import {
  COVER_GUARD_MS,
  Coach,
  GameSession,
  GameWords,
  gameActions,
  isAboutList,
  turnCover,
  waitsForList,
} from "@gridplay/client";
import { describeEnd, describeGame } from "@gridplay/commands";
import { mustAct, type SeenEvent } from "@gridplay/core";
import { type Game, hasCode } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { loadUi } from "../games.ts";
import { DATA_CLEARED, hostAt } from "../hosts.ts";
import { preference, remember, SERVER } from "../preferences.ts";
import { formatRoute, type GameAddress } from "../routes.ts";
import { banner, button, topBar, toStandings } from "../ui/controls.ts";
import { PageElement, rescueFocus, ScreenElement } from "../ui/element.ts";
import { announce, attempt, clearAnnouncements, closePopups, setTitle, showError } from "../ui/messages.ts";
import { playSound } from "../ui/sound.ts";
import { clock } from "./clock.ts";
import type { GameUi, PlayProps } from "./game-ui.ts";
import { type OpenGame, toolsOf, withConsent } from "./open-game.ts";
import { result } from "./result.ts";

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

function propsOf({ session, coach }: OpenGame, words: PlayProps["words"]): PlayProps {
  const { view, log, latestPlay, hint, clue, laid, isBusy } = session;
  const isOnTurn = mustAct(view) && !waitsForList(session);
  return {
    view,
    log,
    latestPlay,
    hint,
    clue,
    coach,
    laid,
    words,
    isOnTurn,
    isBusy,
    clock: clock(session, isOnTurn),
    move: async (move) => !session.isBusy && Boolean(await session.move(move)),
    lay: (letters) => session.lay(letters),
    undo: () =>
      withConsent(view, "Take back your turn?", "Take it back", () => session.move({ type: "undo" })),
    hurry: () => session.skip(),
  };
}

/** Any game, from its invitation to its result and on to the next game. */
@customElement("gp-game")
export class GameScreen extends ScreenElement {
  @property({ attribute: false }) address!: GameAddress;
  @state() private session: GameSession | undefined;
  @state() private friends: typeof import("../friends/friend-game.ts") | undefined;
  /** Whether the host has been keeping the player waiting. */
  @state() private isSlow = false;
  #ui: GameUi | undefined;
  #coach: Coach | undefined;
  #words: GameWords | undefined;
  #slowTimer: ReturnType<typeof setTimeout> | undefined;
  #stage = "";

  override connectedCallback(): void {
    super.connectedCallback();
    this.whileShown.addEventListener("abort", clearAnnouncements);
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
    const coach = new Coach(session, COACH_PREFERENCE, () => this.requestUpdate());
    [this.session, this.#coach] = [session, coach];
    this.#words = new GameWords(session, () => this.requestUpdate());
    session.subscribe({
      onError: showError,
      onLost: ({ message }) => this.#fail(message),
      // A server may have come back with the game's list.
      onConnection: (trouble) => trouble ?? attempt(() => this.#reopen()),
      onEvent: (event, text) => {
        playSound(this.#ui?.soundOf(event));
        if (text !== undefined) announce(text);
      },
      onSettled: (previous, events) => this.#settled(session, previous, events),
    });
    // The coach has the computer's script to load, which the board does not wait for.
    await this.updateComplete;
    coach.refresh();
    this.listen("storage", () => coach.refresh());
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
    this.#coach?.refresh();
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
    if (!this.isConnected) return;
    if (session === undefined || problem !== undefined) {
      setTitle({ screen: "" });
      if (problem !== undefined) rescueFocus(this, "main a");
      return;
    }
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
    const [ui, coach] = [this.#ui, this.#coach];
    const day = session?.view.settings.daily;
    const code = session?.tournament?.id;
    const back = day
      ? ({ route: { screen: "daily", day }, label: "Back to the puzzles" } as const)
      : code
        ? toStandings(code)
        : undefined;
    const waiting = `Waiting for ${this.address.hostName === "server" ? "the server" : "the game"}…`;
    const wait = html`<div class="wait" role="status">${isSlow ? html`<p>${waiting}</p>` : nothing}</div>`;
    if (this.problem !== undefined) return this.placeholder("Gridplay", back);
    if (!session || !ui || !coach) return html`${this.placeholder("Gridplay", back)}${wait}`;
    const actions = gameActions(session);
    const open = { session, actions, ui, coach };
    const props = propsOf(open, this.#words?.get());
    const { id, view, notices = [] } = session.game;
    const { invitation } = session;
    const warnings = [
      ...notices.map((notice) =>
        banner(notice.message, !session.server && isAboutList(notice) && ui.wordList?.choose),
      ),
      ...(friends?.warningsOf(session) ?? []).map((warning) => banner(warning)),
    ];
    const { name, detail } = describeGame(view);
    if (session.isCovered)
      return html`${topBar(name, [], detail)}<main><gp-turn-cover .session=${session}></gp-turn-cover></main>`;
    return html`${topBar(name, toolsOf(open, props), detail, back)}
      <main aria-busy=${session.isBusy}><div class="warnings">${warnings}</div><div class="game ${view.game}">
        ${view.phase === "ended" ? result(open) : nothing}
        ${invitation ? friends?.invitation(invitation) : keyed(id, ui.drawForPlayer(props))}
        ${view.phase === "waiting" ? nothing : html`<gp-command .open=${open}></gp-command>`}
      </div></main>${wait}`;
  }
}
