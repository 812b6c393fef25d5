import { describeListed } from "@gridplay/commands";
import {
  type GamePage,
  gamesOf,
  type Host,
  hasCode,
  type ListedGame,
  messageOf,
  type UnreadableGame,
} from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { screensOf } from "../games.ts";
import { DATA_CLEARED, hasPlayedOnline, hostAt, onEngineNews, RETRY_MS } from "../hosts.ts";
import { loadPopups } from "../load-popups.ts";
import { formatRoute, type HostName } from "../routes.ts";
import { banner, button } from "../ui/controls.ts";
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

/** The games that one host has, or why they cannot be listed. */
type GamesAt = Partial<GamePage> & { readonly problem?: string };

/** The newest games, and every older one that is still running. */
async function recentGames(host: Host, shown: number): Promise<GamePage> {
  const newest = await gamesOf(host, { limit: Math.max(shown, LOOKED_AT) });
  if (newest.next === null) return newest;
  const older = await gamesOf(host, { unfinished: true, cursor: newest.next });
  return { ...newest, games: [...newest.games, ...older.games] };
}

/** The player's games, in this browser and on the server, to continue or to delete. */
@customElement("gp-game-list")
export class GameList extends PageElement {
  @state() private lists: Record<HostName, GamesAt> = { local: {}, server: {} };
  @state() private shown = PAGE_LENGTH;
  @state() private wasCleared = false;
  #retry: ReturnType<typeof setTimeout> | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    // A friend or another tab may have moved meanwhile.
    addEventListener("focus", () => this.#load(), { signal: this.whileShown });
    const cleared = (): Promise<void> => {
      this.wasCleared = true;
      return this.#load();
    };
    onEngineNews("restored", () => this.#load(), this.whileShown);
    onEngineNews("cleared", cleared, this.whileShown);
    void this.#load();
  }

  async #load(): Promise<void> {
    await Promise.all([this.#list("local"), hasPlayedOnline() && this.#list("server")]);
  }

  async #list(hostName: HostName): Promise<void> {
    const games = await hostAt(hostName)
      .then((host): Promise<GamesAt> => recentGames(host, this.shown))
      .catch((error: unknown) => {
        if (hostName === "local" || !hasCode(error, "unavailable")) return { problem: messageOf(error) };
        clearTimeout(this.#retry);
        this.#retry = setTimeout(() => this.isConnected && this.#list(hostName), RETRY_MS);
        return { problem: SERVER_AWAY };
      });
    this.lists = { ...this.lists, [hostName]: games };
  }

  #deleteButton(hostName: HostName, id: string, name: string, about = ""): TemplateResult {
    const remove = async (): Promise<void> => {
      await (await hostAt(hostName)).remove(id);
      await this.#list(hostName);
      rescueFocus(document, "gp-game-list a", "h1");
    };
    const consequence = `${about}It cannot be continued or reviewed afterwards. High scores stay.`;
    const ask = async (): Promise<void> =>
      (await loadPopups()).askFirst("Delete this game?", consequence, {
        label: "Delete",
        run: remove,
      });
    return button({ label: `Delete ${name}`, icon: "bin", run: ask }, "bare");
  }

  #row(hostName: HostName, game: ListedGame): TemplateResult {
    const { id, view, updatedAt } = game;
    const { title, status } = describeListed(game);
    const isLost = view.settings.opponent === "friend" && view.phase === "playing";
    return html`<li class=${classMap({ over: view.phase === "ended" })}>
      <a href=${formatRoute({ screen: "game", hostName, id })}>
        <span class="badge ${view.game}" aria-hidden="true">${screensOf(view.game).badge}</span>
        <span class="about">
          <b>${title}</b>
          <span>${capitalised(status)} · <time datetime=${updatedAt}>${WHEN.format(new Date(updatedAt))}</time></span>
        </span>
        ${hostName === "server" ? html`<span class="chip">Online</span>` : nothing}
      </a>
      ${this.#deleteButton(hostName, id, title, `${title} (${status}). ${isLost ? "Your friend wins it. " : ""}`)}
    </li>`;
  }

  #unreadableRow(hostName: HostName, { id, problem }: UnreadableGame): TemplateResult {
    return html`<li><p class="about">${problem}</p>${this.#deleteButton(hostName, id, "the game that cannot be opened")}</li>`;
  }

  override render(): unknown {
    const lists = Object.entries(this.lists) as [HostName, GamesAt][];
    const all = lists
      .flatMap(([hostName, { games = [] }]) => games.map((game) => ({ hostName, game })))
      .sort((a, b) => b.game.updatedAt.localeCompare(a.game.updatedAt));
    const rows = [
      ...all.slice(0, this.shown).map(({ hostName, game }) => this.#row(hostName, game)),
      ...lists.flatMap(([hostName, { unreadable = [] }]) =>
        unreadable.map((game) => this.#unreadableRow(hostName, game)),
      ),
    ];
    const problems = lists.flatMap(([, { problem }]) => (problem ? [banner(problem)] : []));
    if (this.wasCleared) problems.push(banner(DATA_CLEARED));
    if (rows.length + problems.length === 0) return nothing;
    const more = (): Promise<void> => {
      this.shown *= 3;
      return this.#load();
    };
    return html`<h2>Your games</h2>
      ${problems}
      <ul class="games">${rows}</ul>
      ${all.length > this.shown || lists.some(([, { next }]) => next) ? button({ label: "Show older games", run: more }, "quiet") : nothing}`;
  }
}
