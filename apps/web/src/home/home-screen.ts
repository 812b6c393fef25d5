import { newGameForm } from "@gridplay/client";
import { GAME_TITLES } from "@gridplay/commands";
import { GAMES, type GameName, levelsOf } from "@gridplay/core";
import type { NewGame } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { screensOf } from "../games.ts";
import { engine, hasPlayedOnline, hasServer, RETRY_MS, startGame } from "../hosts.ts";
import { loadPopups } from "../load-popups.ts";
import { formKey, HAS_SEEN_PUZZLES, preference, recall, remember } from "../preferences.ts";
import { formatRoute, navigate } from "../routes.ts";
import { OWN_TOURNAMENTS } from "../server-address.ts";
import { type Action, button, chooseFile, radioGroup } from "../ui/controls.ts";
import { PageElement, rescueFocus } from "../ui/element.ts";
import { icon } from "../ui/icons.ts";
import { attempt } from "../ui/messages.ts";
import "./game-list.ts";

const NAME_FIELDS = ["name", "second"];

/** Starts a game as its form would with these settings, under the names that were last typed there. */
function startAtOnce({ game, ...settings }: NewGame): Promise<void> {
  const given = new Map(Object.entries(settings).map(([key, value]) => [key, String(value)]));
  const text = (key: string): string | undefined =>
    NAME_FIELDS.includes(key) ? recall(formKey(game, key)) : given.get(key);
  return startGame(newGameForm(game, { text, canInvite: false }).request);
}

function reviewFile(file: File): Promise<void> {
  return attempt(async () => navigate({ screen: "file" }, { state: await (await engine).readRecord(file) }));
}

const HOSTING: Action = {
  label: "Host a tournament",
  icon: "projector",
  run: async () => (await import("../tournament/host-form.ts")).showHostForm(),
};

const EXTRAS: readonly Action[] = [
  { label: "How to play", icon: "help", run: async () => (await loadPopups()).showHelp() },
  { label: "Progress", icon: "review", run: () => navigate({ screen: "progress" }) },
  { label: "High scores", icon: "trophy", run: async () => (await loadPopups()).showHighScores() },
  { label: "Review a file", icon: "open", run: () => chooseFile(reviewFile) },
  { label: "Settings", icon: "settings", run: async () => (await loadPopups()).showSettings() },
];

/** The first screen: a card for each game, and the games that can be continued. */
@customElement("gp-home")
export class HomeScreen extends PageElement {
  @state() private hasServer = false;
  @state() private puzzles = "Two a day, a few minutes each";
  #retry: ReturnType<typeof setTimeout> | undefined;

  override firstUpdated(): void {
    rescueFocus(this, "h1");
    for (const event of ["focus", "online"])
      addEventListener(event, () => this.#probe(), { signal: this.whileShown });
    addEventListener("focus", () => this.#lookAtPuzzles(), { signal: this.whileShown });
    void this.#probe();
    void this.#lookAtPuzzles();
  }

  /** A newcomer has no puzzles to tell of, and is spared the code. */
  async #lookAtPuzzles(): Promise<void> {
    if (!recall(HAS_SEEN_PUZZLES)) return;
    const summary = import("../daily/daily-screen.ts").then(({ summariseToday }) => summariseToday());
    // The entry leads to the screen that says what is wrong.
    this.puzzles = await summary.catch(() => this.puzzles);
  }

  async #probe(): Promise<void> {
    clearTimeout(this.#retry);
    this.hasServer = await hasServer();
    if (!this.hasServer && hasPlayedOnline() && this.isConnected)
      this.#retry = setTimeout(() => this.#probe(), RETRY_MS);
  }

  #card(game: GameName): TemplateResult {
    const { picture, intro, preset } = screensOf(game).card;
    const title = GAME_TITLES[game];
    const options = async (opponent: string): Promise<void> =>
      (await loadPopups()).showOptions(game, this.hasServer, { opponent });
    return html`<section class="card game-card" aria-labelledby=${game}>
      ${picture()}
      <div class="game-card-body">
        <div class="intro">
          <div><h2 id=${game}>${title}</h2><p>${intro}</p></div>
          <button class="button primary" aria-label="Play ${title}" @click=${() => attempt(() => startAtOnce({ game, opponent: preference(game) } as NewGame))}>
            Play
          </button>
        </div>
        ${radioGroup({
          legend: `The computer's level in ${title}`,
          name: game,
          values: levelsOf(game),
          chosen: preference(game),
          choose: (level) => remember(game, level),
        })}
        <div class="ways">
          ${button({ ...preset, run: () => startAtOnce(preset.request) }, "quiet")}
          ${this.hasServer ? button({ label: "Play a friend", icon: "device", run: () => options("friend") }, "quiet") : nothing}
          ${button({ label: "Options", icon: "settings", run: () => options(preference(game)) }, "quiet")}
        </div>
      </div>
    </section>`;
  }

  #tournaments(): unknown {
    if (!this.hasServer || !recall(OWN_TOURNAMENTS)) return nothing;
    void attempt(() => import("../tournament/tournament-list.ts"));
    return html`<gp-tournament-list></gp-tournament-list>`;
  }

  override render(): TemplateResult {
    return html`<header class="home-header">
        <div class="bunting"></div>
        <h1 tabindex="-1"><img src="icon.svg" alt="" width="64" height="64" />Gridplay</h1>
        <p>Two games of squares, and an opponent that never peeks.</p>
      </header>
      <main class="home">
        <div class="game-cards">${GAMES.map((game) => this.#card(game))}</div>
        <a class="card today" href=${formatRoute({ screen: "daily" })}>
          <span class="badge" aria-hidden="true">${new Date().getDate()}</span>
          <span class="about"><b>Today's puzzles</b><span>${this.puzzles}</span></span>${icon("next")}
        </a>
        <nav class="extras" aria-label="More">${[...(this.hasServer ? [HOSTING] : []), ...EXTRAS].map((action) => button(action, "quiet"))}</nav>
        ${this.#tournaments()}
        <gp-game-list></gp-game-list>
      </main>`;
  }
}
