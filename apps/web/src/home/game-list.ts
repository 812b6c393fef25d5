import { describeGame } from "@gridplay/commands";
import { type GamePage, type Host, type ListedGame, messageOf, type UnreadableGame } from "@gridplay/host";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { screensOf } from "../games.ts";
import { hostAt } from "../hosts.ts";
import { formatRoute, type HostName } from "../routes.ts";
import { banner, button } from "../ui/controls.ts";
import { PageElement, rescueFocus } from "../ui/element.ts";

import { capitalised } from "../ui/messages.ts";

const PAGE_LENGTH = 6;
const WHEN = new Intl.DateTimeFormat("en", {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

/** The games that one host has, or why they cannot be listed. */
type GamesAt = Partial<GamePage> & { readonly problem?: string };

/** A server gives long lists in several pages. */
async function newestGames(host: Host, limit: number, cursor?: string): Promise<GamePage> {
  const page = await host.list({ limit, cursor });
  const missing = limit - page.games.length - page.unreadable.length;
  if (page.next === null || missing <= 0) return page;
  const { games, unreadable, next } = await newestGames(host, missing, page.next);
  return { games: [...page.games, ...games], unreadable: [...page.unreadable, ...unreadable], next };
}

/** The player's games, in this browser and on the server, to continue or to delete. */
@customElement("gp-game-list")
export class GameList extends PageElement {
  @property({ attribute: false }) hasServer = false;
  @state() private lists: Record<HostName, GamesAt> = { local: {}, server: {} };
  #limit = PAGE_LENGTH;

  override connectedCallback(): void {
    super.connectedCallback();
    // A friend or another tab may have moved meanwhile.
    addEventListener("focus", () => this.#load(), { signal: this.whileShown });
  }

  override updated(changed: Map<string, unknown>): void {
    if (changed.has("hasServer")) void this.#load();
  }

  async #load(): Promise<void> {
    const list = async (hostName: HostName): Promise<void> => {
      const games = await hostAt(hostName)
        .then((host): Promise<GamesAt> => newestGames(host, this.#limit))
        .catch((error: unknown) => ({ problem: messageOf(error) }));
      this.lists = { ...this.lists, [hostName]: games };
    };
    await Promise.all([list("local"), this.hasServer && list("server")]);
  }

  #deleteButton(hostName: HostName, id: string, name: string): TemplateResult {
    const remove = async (): Promise<void> => {
      await (await hostAt(hostName)).remove(id);
      await this.#load();
      rescueFocus(document, "gp-game-list a", "h1");
    };
    const consequence =
      "It cannot be continued or reviewed afterwards, and a running game is given up. High scores stay.";
    const ask = async (): Promise<void> =>
      (await import("../popups.ts")).askFirst("Delete this game?", consequence, {
        label: "Delete",
        run: remove,
      });
    return button({ label: `Delete ${name}`, icon: "bin", run: ask }, "bare");
  }

  #row(hostName: HostName, { id, view, updatedAt }: ListedGame): TemplateResult {
    const { title, status } = describeGame(view);
    return html`<li class=${classMap({ over: view.phase === "ended" })}>
      <a href=${formatRoute({ screen: "game", hostName, id })}>
        <span class="badge ${view.game}" aria-hidden="true">${screensOf(view.game).badge}</span>
        <span class="about">
          <b>${title}</b>
          <span>${capitalised(status)} · <time datetime=${updatedAt}>${WHEN.format(new Date(updatedAt))}</time></span>
        </span>
        ${hostName === "server" ? html`<span class="chip">Online</span>` : nothing}
      </a>
      ${this.#deleteButton(hostName, id, title)}
    </li>`;
  }

  #unreadableRow(hostName: HostName, { id, problem }: UnreadableGame): TemplateResult {
    return html`<li><p class="about">${problem}</p>${this.#deleteButton(hostName, id, "the game that cannot be opened")}</li>`;
  }

  override render(): unknown {
    const lists = Object.entries(this.lists) as [HostName, GamesAt][];
    const rows = [
      ...lists
        .flatMap(([hostName, { games = [] }]) => games.map((game) => ({ hostName, game })))
        .sort((a, b) => b.game.updatedAt.localeCompare(a.game.updatedAt))
        .map(({ hostName, game }) => this.#row(hostName, game)),
      ...lists.flatMap(([hostName, { unreadable = [] }]) =>
        unreadable.map((game) => this.#unreadableRow(hostName, game)),
      ),
    ];
    const problems = lists.flatMap(([, { problem }]) => (problem ? [banner(problem)] : []));
    if (rows.length + problems.length === 0) return nothing;
    const more = (): Promise<void> => {
      this.#limit *= 3;
      return this.#load();
    };
    return html`<h2>Your games</h2>
      ${problems}
      <ul class="games">${rows}</ul>
      ${lists.some(([, { next }]) => next) ? button({ label: "Show older games", run: more }, "quiet") : nothing}`;
  }
}
