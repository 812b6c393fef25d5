import { GAME_TITLES } from "@gridplay/commands";
import { GAMES, type GameName, LEVELS } from "@gridplay/core";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { screensOf } from "../games.ts";
import { engine, hasServer, startGame } from "../hosts.ts";
import { preference, remember } from "../preferences.ts";
import { navigate } from "../routes.ts";
import { type Action, button, chooseFile, radioGroup } from "../ui/controls.ts";
import { PageElement } from "../ui/element.ts";
import { attempt } from "../ui/messages.ts";
import "./game-list.ts";

const popups = (): Promise<typeof import("../popups.ts")> => import("../popups.ts");

function reviewFile(file: File): Promise<void> {
  return attempt(async () => navigate({ screen: "file" }, { state: await (await engine).readRecord(file) }));
}

const EXTRAS: readonly Action[] = [
  { label: "How to play", icon: "help", run: async () => (await popups()).showHelp() },
  { label: "High scores", icon: "trophy", run: async () => (await popups()).showHighScores() },
  { label: "Review a file", icon: "open", run: () => chooseFile(reviewFile) },
  { label: "Settings", icon: "settings", run: async () => (await popups()).showSettings() },
];

/** The first screen: a card for each game, and the games that can be continued. */
@customElement("gp-home")
export class HomeScreen extends PageElement {
  @state() private hasServer = false;

  override async firstUpdated(): Promise<void> {
    this.hasServer = await hasServer();
  }

  #card(game: GameName): TemplateResult {
    const { cover, pitch, preset } = screensOf(game).card;
    const title = GAME_TITLES[game];
    const options = async (given?: Record<string, string>): Promise<void> =>
      (await popups()).showOptions(game, this.hasServer, given);
    return html`<section class="card game-card" aria-labelledby=${game}>
      ${cover()}
      <div class="game-card-body">
        <div class="pitch">
          <div><h2 id=${game}>${title}</h2><p>${pitch}</p></div>
          <button class="button primary" aria-label="Play ${title}" @click=${() => attempt(() => startGame({ game, opponent: preference(game) }))}>
            Play
          </button>
        </div>
        ${radioGroup({
          legend: `The computer's level in ${title}`,
          name: game,
          values: LEVELS,
          chosen: preference(game),
          choose: (level) => remember(game, level),
        })}
        <div class="ways">
          ${button({ ...preset, run: () => startGame(preset.request) }, "quiet")}
          ${this.hasServer ? button({ label: "Play a friend", icon: "device", run: () => options({ opponent: "friend" }) }, "quiet") : nothing}
          ${button({ label: "Options", icon: "settings", run: () => options() }, "quiet")}
        </div>
      </div>
    </section>`;
  }

  override render(): TemplateResult {
    return html`<header class="masthead">
        <div class="bunting"></div>
        <h1 tabindex="-1"><img src="icon.svg" alt="" width="64" height="64" />Gridplay</h1>
        <p>Two games of squares, and an opponent that never peeks.</p>
      </header>
      <main class="home">
        <div class="game-cards">${GAMES.map((game) => this.#card(game))}</div>
        <nav class="extras" aria-label="More">${EXTRAS.map((action) => button(action, "quiet"))}</nav>
        <gp-game-list .hasServer=${this.hasServer}></gp-game-list>
      </main>`;
  }
}
