import "./command-box.ts";
import { COVER_GUARD_MS, type GameSession, gameActions, turnCover } from "@gridplay/client";
import { describeGame } from "@gridplay/commands";
import { mustAct } from "@gridplay/core";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { GameAddress } from "../routes.ts";
import { banner, button, errorCard, topBar } from "../ui/controls.ts";
import { PageElement, rescueFocus } from "../ui/element.ts";
import { attempt, clearAnnouncements, closePopups } from "../ui/messages.ts";
import { clock } from "./clock.ts";
import type { PlayProps } from "./game-ui.ts";
import { toolsOf } from "./menu.ts";
import type { InTournament } from "./open-game.ts";
import { result } from "./result.ts";
import { SessionController } from "./session-controller.ts";

const TO_PUZZLES = { route: { screen: "daily" }, label: "Back to the puzzles" } as const;

type FriendGame = typeof import("../friends/friend-game.ts");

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

function propsOf(session: GameSession, words: PlayProps["words"]): PlayProps {
  const { view, log, latestPlay, hint } = session;
  const isOnTurn = mustAct(view);
  return {
    view,
    log,
    latestPlay,
    hint,
    words,
    isOnTurn,
    clock: clock(session, isOnTurn),
    move: async (move) => !session.isBusy && Boolean(await session.move(move)),
  };
}

/** Any game, from its invitation to its result and on to the next game. */
@customElement("gp-game")
export class GameScreen extends PageElement {
  @property({ attribute: false }) address!: GameAddress;
  @property({ attribute: false }) tournament: InTournament | undefined;
  @state() private friends: FriendGame | undefined;
  readonly #game = new SessionController(this);
  #stage = "";

  override firstUpdated(): void {
    if (this.address.hostName === "server")
      void attempt(async () => {
        this.friends = await import("../friends/friend-game.ts");
      });
  }

  override updated(): void {
    const { session, problem } = this.#game;
    if (!this.isConnected) return;
    if (session === undefined || problem !== undefined) {
      document.title = "Gridplay";
      if (problem !== undefined) rescueFocus(this, "main a");
      return;
    }
    const { game, view } = session;
    if (this.friends && view.settings.opponent === "friend") this.friends.callPlayer(view);
    else document.title = `${describeGame(view).title} · Gridplay`;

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
    const { session, ui, problem, words, isSlow } = this.#game;
    const { friends, tournament } = this;
    const { hostName } = this.address;
    const back = session?.view.puzzle ? TO_PUZZLES : tournament?.back;
    const waiting = `Waiting for ${hostName === "server" ? "the server" : "the game"}…`;
    const wait = html`<div class="wait" role="status">${isSlow ? html`<p>${waiting}</p>` : nothing}</div>`;
    if (problem !== undefined)
      return html`${topBar("Gridplay", [], "", back)}<main>${errorCard(problem, back)}</main>`;
    if (session === undefined || ui === undefined)
      return html`${topBar("Gridplay", [], "", back)}<main aria-busy="true"></main>${wait}`;
    const actions = gameActions(session, { inTournament: tournament !== undefined });
    const open = { session, actions, ui, hostName, tournament, showLink: friends?.showLink };
    const props = propsOf(session, words);
    const { id, view, notices = [] } = session.game;
    const { invitation } = session;
    const warnings = [...notices.map(({ message }) => message), ...(friends?.warningsOf(session) ?? [])];
    const { name, detail } = describeGame(view);
    if (session.isCovered)
      return html`${topBar(name, [], detail)}<main><gp-turn-cover .session=${session}></gp-turn-cover></main>`;
    const tools = [friends?.spectatorsTool(session), ...toolsOf(open, props)];
    return html`${topBar(tournament?.title ?? name, tools, detail, back)}
      <main aria-busy=${session.isBusy}><div class="warnings">${warnings.map(banner)}</div><div class="game ${view.game}">
        ${view.phase === "ended" ? result(open) : nothing}
        ${invitation ? friends?.invitation(invitation) : keyed(id, ui.drawForPlayer(props))}
        ${view.phase === "waiting" ? nothing : html`<gp-command .open=${open}></gp-command>`}
      </div></main>${wait}`;
  }
}
