import { describeGame, GAME_TITLES } from "@gridplay/commands";
import type { View } from "@gridplay/core";
import type { GameSession } from "@gridplay/session";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { screensOf } from "../games.ts";
import type { GameAddress } from "../routes.ts";
import { type Action, banner, deadEnd, topBar } from "../ui/controls.ts";
import { PageElement, rescueFocus } from "../ui/element.ts";
import { announce, attempt } from "../ui/messages.ts";
import type { OpenGame } from "./open-game.ts";
import "./command-box.ts";
import { result } from "./result.ts";
import type { Table } from "./screens.ts";
import { SessionController } from "./session-controller.ts";

const OFFLINE = "The connection is lost. Trying again: no move will be missed.";
const SEAT_UNSAVED =
  "This browser cannot save your seat. If you close the page, you cannot come back to this game.";

const popups = (): Promise<typeof import("../popups.ts")> => import("../popups.ts");

function isSettingUp(view: View): boolean {
  return screensOf(view.game).isSettingUp?.(view) ?? false;
}

function tableOf(session: GameSession): Table {
  const { view, log, latestPlay, hint, isOnTurn, host } = session;
  return {
    view,
    log,
    latestPlay,
    hint,
    isOnTurn: isOnTurn || isSettingUp(view),
    move: async (move) => !session.isBusy && Boolean(await session.move(move)),
    isWord: async (word) => (await host.word(word)).valid,
  };
}

function toolsOf(open: OpenGame): Action[] {
  const { session } = open;
  const { host, game, view } = session;
  const hint = async (): Promise<void> =>
    session.hint ? session.hideHint() : announce((await session.showHint()).text);
  const hasHints = view.phase === "playing" && view.settings.opponent !== "friend";
  return [
    ...(hasHints ? [{ label: "Hint", icon: "hint", run: hint } as const] : []),
    { label: "Stats", icon: "stats", run: async () => (await popups()).showStats(await host.stats(game.id)) },
    { label: "Help", icon: "help", run: async () => (await popups()).showHelp(view.game) },
    { label: "Menu", icon: "menu", run: async () => (await popups()).showMenu(open, tableOf(session)) },
  ];
}

/** Any game, from its invitation to its result and on to the next game. */
@customElement("gp-game")
export class GameScreen extends PageElement {
  @property({ attribute: false }) address!: GameAddress;
  @state() private friends: typeof import("../friends/links.ts") | undefined;
  readonly #game = new SessionController(this);
  #stage = "";

  override firstUpdated(): void {
    if (this.address.hostName === "server")
      void attempt(async () => {
        this.friends = await import("../friends/links.ts");
      });
  }

  override updated(): void {
    if (this.#game.session === undefined || !this.isConnected) return;
    const { game, view, isOnTurn } = this.#game.session;
    const isAwaited = view.settings.opponent === "friend" && (isOnTurn || isSettingUp(view));
    document.title = `${isAwaited ? "● Your turn · " : ""}${GAME_TITLES[view.game]} · Gridplay`;

    const stage = `${game.id} ${view.phase} ${isSettingUp(view)}`;
    if (stage === this.#stage) return;
    this.#stage = stage;
    scrollTo(0, 0);
    // The result appears above the boards, where neither Tab nor a screen reader would come upon it.
    if (view.phase === "ended" && document.activeElement?.closest("gp-grid"))
      (document.activeElement as HTMLElement).blur();
    rescueFocus(this, "#result", ".main-board [tabindex='0']", "h1");
  }

  override render(): TemplateResult {
    const { session, problem = session?.lost?.message } = this.#game;
    if (problem !== undefined) return html`${topBar("Gridplay")}<main>${deadEnd(problem)}</main>`;
    if (session === undefined) return html`${topBar("Gridplay")}<main aria-busy="true"></main>`;
    const open = { session, hostName: this.address.hostName };
    const { id, view, invite, notices = [] } = session.game;
    const warnings = [
      ...notices.map(({ message }) => message),
      ...(session.trouble ? [OFFLINE] : []),
      ...(this.friends?.isSeatUnsaved() ? [SEAT_UNSAVED] : []),
    ];
    const { name, detail } = describeGame(view);
    return html`${topBar(name, toolsOf(open), detail)}
      <main aria-busy=${session.isBusy}><div class="warnings">${warnings.map(banner)}</div><div class="game ${view.game}">
        ${view.phase === "ended" ? result(open) : nothing}
        ${invite === undefined ? keyed(id, screensOf(view.game).table(tableOf(session))) : this.friends?.invitation(invite)}
        ${view.phase === "waiting" ? nothing : html`<gp-command .open=${open}></gp-command>`}
      </div></main>`;
  }
}
