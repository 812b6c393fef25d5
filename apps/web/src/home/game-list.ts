import { GameList, type GameRow } from "@gridplay/client";
import { messageOf } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { CARDS } from "../games.ts";
import { DATA_CLEARED, followProgress, hasPlayedOnline, hostAt, tellEngineNews } from "../hosts.ts";
import { SERVER } from "../preferences.ts";
import { formatRoute, type HostName } from "../routes.ts";
import { banner, button } from "../ui/controls.ts";
import { offer } from "../ui/dialog.ts";
import { PageElement, rescueFocus } from "../ui/element.ts";
import { capitalised } from "../ui/messages.ts";

const PAGE_LENGTH = 6;
const LOOKED_AT = 40;
const SERVER_AWAY = "The server does not answer, so your online games are not listed. Trying again.";
const WHEN = new Intl.DateTimeFormat("en", {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

function row({ id, server, game, title, status, isWanted, deletion }: GameRow): TemplateResult {
  const onDone = (): void => {
    rescueFocus(document, "gp-game-list a", "h1");
    tellEngineNews("deleted");
  };
  const bin = button(offer(deletion, "bin", onDone), "bare");
  if (game === undefined) return html`<li><p class="about">${status}</p>${bin}</li>`;
  const { view, updatedAt } = game;
  return html`<li class=${classMap({ over: view.phase === "ended" && !isWanted, wanted: isWanted })}>
    <a href=${formatRoute({ screen: "game", hostName: server ? "server" : "local", id })}>
      <span class="badge ${view.game}" aria-hidden="true">${CARDS[view.game].badge}</span>
      <span class="about">
        <b>${title}</b>
        <span>${capitalised(status)} · <time datetime=${updatedAt}>${WHEN.format(new Date(updatedAt))}</time></span>
      </span>
      ${server && html`<span class="chip">Online</span>`}
    </a>
    ${bin}
  </li>`;
}

/** The player's games, in this browser and on the server, to continue or to delete. */
@customElement("gp-game-list")
export class GameListElement extends PageElement {
  @state() private shown = PAGE_LENGTH;
  @state() private wasCleared = false;
  /** Why a host's code could not be loaded. */
  @state() private failure: string | undefined;
  readonly #list = this.draws(new GameList());

  override firstUpdated(): void {
    this.listen("gridplay:cleared", () => (this.wasCleared = true));
    this.listen("gridplay:overview", () => this.#load());
    followProgress(() => this.#load(), this.whileShown);
  }

  async #load(): Promise<void> {
    const filter = { newest: Math.max(this.shown, LOOKED_AT) };
    const load = async (hostName: HostName, server?: string): Promise<void> =>
      this.#list.load({ host: await hostAt(hostName), server }, filter);
    const loading = Promise.all([load("local"), hasPlayedOnline() && load("server", SERVER)]);
    this.failure = await loading.then(() => undefined, messageOf);
  }

  override render(): unknown {
    const { rows, problems, hasOlder } = this.#list;
    const listed = rows.filter(({ game }, index) => index < this.shown || game === undefined);
    const warnings = [
      this.failure,
      ...problems.map(({ server, isRetrying, message }) => (server && isRetrying ? SERVER_AWAY : message)),
      this.wasCleared && DATA_CLEARED,
    ].flatMap((text) => (text ? banner(text) : []));
    if (listed.length + warnings.length === 0) return nothing;
    const more = (): Promise<void> => {
      this.shown *= 3;
      return this.#load();
    };
    return html`<h2>Your games</h2>
      ${warnings}
      <ul class="games">${listed.map(row)}</ul>
      ${button((listed.length < rows.length || hasOlder) && { label: "Show older games", run: more }, "quiet")}`;
  }
}
