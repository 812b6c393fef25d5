import type { GameSession } from "@gridplay/client";
import { describeGame } from "@gridplay/commands";
import { mustAct, needsCover } from "@gridplay/core";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { loadPopups } from "../load-popups.ts";
import type { GameAddress } from "../routes.ts";
import { type Action, banner, errorCard, topBar } from "../ui/controls.ts";
import { PageElement, rescueFocus } from "../ui/element.ts";
import { announce, attempt } from "../ui/messages.ts";
import type { InTournament, OpenGame } from "./open-game.ts";
import "./command-box.ts";
import { result } from "./result.ts";
import type { PlayProps } from "./screens.ts";
import { SessionController } from "./session-controller.ts";

const TO_PUZZLES = { route: { screen: "daily" }, label: "Back to the puzzles" } as const;

/** The code that only a game against a friend needs. */
type FriendGame = typeof import("../friends/friend-game.ts");

function propsOf(session: GameSession, words: PlayProps["words"], friends?: FriendGame): PlayProps {
  const { view, log, latestPlay, hint } = session;
  const isOnTurn = mustAct(view);
  return {
    view,
    log,
    latestPlay,
    hint,
    words,
    isOnTurn,
    clock: friends?.clock(session, isOnTurn),
    move: async (move) => !session.isBusy && Boolean(await session.move(move)),
  };
}

function toolsOf(open: OpenGame, props: PlayProps): (Action | false)[] {
  const { session } = open;
  const { host, game, view } = session;
  const hint = async (): Promise<void> =>
    session.hint ? session.hideHint() : announce((await session.showHint()).text);
  const hasHints = view.phase === "playing" && view.settings.opponent !== "friend";
  return [
    hasHints && { label: "Hint", icon: "hint", run: hint },
    {
      label: "Stats",
      icon: "stats",
      run: async () => (await loadPopups()).showStats(await host.stats(game.id)),
    },
    { label: "Help", icon: "help", run: async () => (await loadPopups()).showHelp(view.game) },
    { label: "Menu", icon: "menu", run: async () => (await loadPopups()).showMenu(open, props) },
  ];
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
    if (needsCover(view)) void attempt(() => import("./turn-cover.ts"));
    if (session.isCovered) return;
    // The result appears above the boards, where neither Tab nor a screen reader would come upon it.
    if (view.phase === "ended" && document.activeElement?.closest("gp-grid"))
      (document.activeElement as HTMLElement).blur();
    rescueFocus(this, "#result", ".main-board [tabindex='0']", "h1");
  }

  override render(): TemplateResult {
    const { session, problem, words, isSlow, drawGame } = this.#game;
    const { friends, tournament } = this;
    const back = session?.view.puzzle ? TO_PUZZLES : tournament?.back;
    const waiting = `Waiting for ${this.address.hostName === "server" ? "the server" : "the game"}…`;
    const wait = html`<div class="wait" role="status">${isSlow ? html`<p>${waiting}</p>` : nothing}</div>`;
    if (problem !== undefined)
      return html`${topBar("Gridplay", [], "", back)}<main>${errorCard(problem, back)}</main>`;
    if (session === undefined)
      return html`${topBar("Gridplay", [], "", back)}<main aria-busy="true"></main>${wait}`;
    const open = { session, hostName: this.address.hostName, tournament };
    const props = propsOf(session, words, friends);
    const { id, view, invite, notices = [] } = session.game;
    const warnings = [...notices.map(({ message }) => message), ...(friends?.warningsOf(session) ?? [])];
    const { name, detail } = describeGame(view);
    if (session.isCovered)
      return html`${topBar(name, [], detail)}<main><gp-turn-cover .session=${session}></gp-turn-cover></main>`;
    const tools = [friends?.spectatorsTool(session) ?? false, ...toolsOf(open, props)];
    return html`${topBar(tournament?.title ?? name, tools, detail, back)}
      <main aria-busy=${session.isBusy}><div class="warnings">${warnings.map(banner)}</div><div class="game ${view.game}">
        ${view.phase === "ended" ? result(open) : nothing}
        ${invite === undefined ? keyed(id, drawGame?.(props)) : friends?.invitation(session.host, invite)}
        ${view.phase === "waiting" ? nothing : html`<gp-command .open=${open}></gp-command>`}
      </div></main>${wait}`;
  }
}
