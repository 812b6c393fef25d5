import { describeGame, GAME_TITLES } from "@gridplay/commands";
import type { View } from "@gridplay/core";
import { hasCode, messageOf } from "@gridplay/host";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { battle } from "../battleship/battle.ts";
import "../battleship/shipyard.ts";
import { hostAt } from "../hosts.ts";
import "../myscrabble/word-table.ts";
import type { GameAddress } from "../routes.ts";
import { banner, deadEnd, topBar } from "../ui/controls.ts";
import { PageElement, rescueFocus } from "../ui/element.ts";
import { toolsOf } from "./actions.ts";
import "./command-box.ts";
import { Session } from "./session.ts";

const RETRY_MS = 2000;
const OFFLINE = "The connection is lost. Trying again: no move will be missed.";
const SEAT_UNSAVED =
  "This browser cannot save your seat. If you close the page, you cannot come back to this game.";

type Friends = typeof import("../friends/links.ts") & typeof import("../friends/server.ts");

function isPlacingShips(view: View): boolean {
  return view.game === "battleship" && view.phase === "setup" && !view.own.ready;
}

/** A game of either kind, from its invitation to its result. */
@customElement("gp-game")
export class GameScreen extends PageElement {
  @property({ attribute: false }) address!: GameAddress;
  @state() private problem: string | undefined;
  #session: Session | undefined;
  #friends: Friends | undefined;
  #stage = "";

  override firstUpdated(): void {
    void this.#open(this.whileShown);
  }

  async #open(signal: AbortSignal): Promise<void> {
    const { place, id } = this.address;
    if (signal.aborted) return;
    try {
      if (place === "server")
        this.#friends = {
          ...(await import("../friends/links.ts")),
          ...(await import("../friends/server.ts")),
        };
      const host = await hostAt(place);
      const opening = await host.events(id, { after: 0 });
      this.#session = new Session(host, place, opening, () => this.requestUpdate(), signal);
      this.problem = undefined;
      this.requestUpdate();
    } catch (error) {
      const isGone = hasCode(error, "no-such-game");
      this.problem = isGone
        ? "This game is not here: it was deleted, or belongs to another browser."
        : messageOf(error);
      if (hasCode(error, "unavailable")) setTimeout(() => this.#open(signal), RETRY_MS);
    }
  }

  override updated(): void {
    if (this.#session === undefined || !this.isConnected) return;
    const { game, isOnTurn } = this.#session;
    const { view } = game;
    const isAwaited = view.settings.opponent === "friend" && (isOnTurn || isPlacingShips(view));
    document.title = `${isAwaited ? "● Your turn · " : ""}${GAME_TITLES[view.game]} · Gridplay`;

    const stage = `${view.phase} ${isPlacingShips(view)}`;
    if (stage === this.#stage) return;
    this.#stage = stage;
    scrollTo(0, 0);
    // The result appears above the boards, where neither Tab nor a screen reader would come upon it.
    if (view.phase === "ended" && document.activeElement?.closest("gp-grid"))
      (document.activeElement as HTMLElement).blur();
    rescueFocus(this, "#result", ".main-board [tabindex='0']", "h1");
  }

  override render(): TemplateResult {
    const session = this.#session;
    const problem = this.problem ?? session?.lost;
    if (problem !== undefined) return html`${topBar("Gridplay")}<main>${deadEnd(problem)}</main>`;
    if (session === undefined) return html`${topBar("Gridplay")}<main aria-busy="true"></main>`;
    const { view, notices = [] } = session.game;
    const warnings = [
      ...notices.map(({ message }) => message),
      ...(session.isOffline ? [OFFLINE] : []),
      ...(this.#friends?.isSeatUnsaved() ? [SEAT_UNSAVED] : []),
    ];
    const [title = "", ...details] = describeGame(view).title.split(": ");
    return html`${topBar(title, toolsOf(session), details.join(": "))}
      <main aria-busy=${session.isBusy}><div class="warnings">${warnings.map(banner)}</div><div class="game ${view.game}">
        ${this.#table(session)}
        ${view.phase === "waiting" ? nothing : html`<gp-command .session=${session}></gp-command>`}
      </div></main>`;
  }

  #table(session: Session): unknown {
    const { view, invite } = session.game;
    if (invite !== undefined) return this.#friends?.invitation(invite);
    if (view.game === "myscrabble")
      return html`<gp-word-table .session=${session} .view=${view}></gp-word-table>`;
    if (isPlacingShips(view)) return html`<gp-shipyard .session=${session} .view=${view}></gp-shipyard>`;
    return battle(session, view);
  }
}
