import { describeGame } from "@gridplay/commands";
import { needsCover, other, type View, whyNoRematch } from "@gridplay/core";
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
const UNSENT = "The connection is lost. Your move will be sent as soon as it is back.";
const SEAT_UNSAVED =
  "This browser cannot save your seat. If you close the page, you cannot come back to this game.";

const popups = (): Promise<typeof import("../popups.ts")> => import("../popups.ts");

function isSettingUp(view: View): boolean {
  return screensOf(view.game).isSettingUp?.(view) ?? false;
}

/** What a friend is waiting for, to go first in the tab's title. */
function callOf({ view, isOnTurn }: GameSession): string {
  const { settings, rematch, seat } = view;
  if (settings.opponent !== "friend") return "";
  if (isOnTurn || isSettingUp(view)) return "● Your turn · ";
  return rematch.offeredBy === other(seat) && rematch.id === null && !whyNoRematch(view)
    ? "● Rematch? · "
    : "";
}

function tableOf(session: GameSession, words: Table["words"]): Table {
  const { view, log, latestPlay, hint, isOnTurn } = session;
  return {
    view,
    log,
    latestPlay,
    hint,
    words,
    isOnTurn: isOnTurn || isSettingUp(view),
    move: async (move) => !session.isBusy && Boolean(await session.move(move)),
  };
}

function toolsOf(open: OpenGame, table: Table): Action[] {
  const { session } = open;
  const { host, game, view } = session;
  const hint = async (): Promise<void> =>
    session.hint ? session.hideHint() : announce((await session.showHint()).text);
  const hasHints = view.phase === "playing" && view.settings.opponent !== "friend";
  return [
    ...(hasHints ? [{ label: "Hint", icon: "hint", run: hint } as const] : []),
    { label: "Stats", icon: "stats", run: async () => (await popups()).showStats(await host.stats(game.id)) },
    { label: "Help", icon: "help", run: async () => (await popups()).showHelp(view.game) },
    { label: "Menu", icon: "menu", run: async () => (await popups()).showMenu(open, table) },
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
    const { session, problem } = this.#game;
    if (!this.isConnected) return;
    if (session === undefined || problem !== undefined) {
      document.title = "Gridplay";
      if (problem !== undefined) rescueFocus(this, "main a");
      return;
    }
    const { game, view } = session;
    document.title = `${callOf(session)}${describeGame(view).title} · Gridplay`;

    const stage = `${game.id} ${view.phase} ${isSettingUp(view)} ${session.isCovered}`;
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
    const { session, problem, words, isSlow, drawTable } = this.#game;
    const waiting = `Waiting for ${this.address.hostName === "server" ? "the server" : "the game"}…`;
    const wait = html`<div class="wait" role="status">${isSlow ? html`<p>${waiting}</p>` : nothing}</div>`;
    if (problem !== undefined) return html`${topBar("Gridplay")}<main>${deadEnd(problem)}</main>`;
    if (session === undefined) return html`${topBar("Gridplay")}<main aria-busy="true"></main>${wait}`;
    const open = { session, hostName: this.address.hostName };
    const table = tableOf(session, words);
    const { id, view, invite, notices = [] } = session.game;
    const warnings = [
      ...notices.map(({ message }) => message),
      ...(session.trouble ? [session.hasUnsentMove ? UNSENT : OFFLINE] : []),
      ...(this.friends?.isSeatUnsaved() ? [SEAT_UNSAVED] : []),
    ];
    const { name, detail } = describeGame(view);
    if (session.isCovered)
      return html`${topBar(name, [], detail)}<main><gp-turn-cover .session=${session}></gp-turn-cover></main>`;
    return html`${topBar(name, toolsOf(open, table), detail)}
      <main aria-busy=${session.isBusy}><div class="warnings">${warnings.map(banner)}</div><div class="game ${view.game}">
        ${view.phase === "ended" ? result(open) : nothing}
        ${invite === undefined ? keyed(id, drawTable?.(table)) : this.friends?.invitation(invite)}
        ${view.phase === "waiting" ? nothing : html`<gp-command .open=${open}></gp-command>`}
      </div></main>${wait}`;
  }
}
