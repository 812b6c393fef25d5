import "./game-list.ts";
import { GAME_TITLES, summarisePuzzles, today } from "@gridplay/commands";
import { GAMES, type GameName, levelsOf, type NewGame, type PlayerProgress } from "@gridplay/core";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { helpButton, highScoresButton, PROGRESS, SETTINGS } from "../game/buttons.ts";
import { CARDS } from "../games.ts";
import { engine, followProgress, hasPlayedOnline, hasServer } from "../hosts.ts";
import { recall, remember } from "../preferences.ts";
import { formatRoute, navigate } from "../routes.ts";
import { type ButtonSpec, button, chooseFile } from "../ui/controls.ts";
import { PageElement } from "../ui/element.ts";
import { choice } from "../ui/forms.ts";
import { icon } from "../ui/icons.ts";
import { attempt } from "../ui/messages.ts";
import { showOptions, startAtOnce } from "./new-game.ts";

function reviewFile(file: File): Promise<void> {
  return attempt(async () => navigate({ screen: "file" }, { state: await (await engine).readRecord(file) }));
}

function levelOf(game: GameName): string {
  return levelsOf(game).find((level) => level === recall(game)) ?? "normal";
}

/** A newcomer is told what the puzzles are, and everyone else how today's stand. */
function aboutPuzzles(progress: PlayerProgress | undefined): string {
  const hasTried = progress?.streak.longest || progress?.puzzles.some(({ result }) => result);
  return progress && hasTried ? summarisePuzzles(progress) : "Two a day, a few minutes each";
}

const HOSTING: ButtonSpec = {
  label: "Host a tournament",
  icon: "projector",
  run: async () => (await import("../tournament/own-tournaments.ts")).showHostForm(),
};

const EXTRAS: readonly ButtonSpec[] = [
  helpButton("How to play"),
  PROGRESS,
  highScoresButton(),
  { label: "Review a file", icon: "open", run: () => chooseFile(reviewFile) },
  SETTINGS,
];

/** The first screen: a card for each game, and the games that can be continued. */
@customElement("gp-home")
export class HomeScreen extends PageElement {
  @state() private hasServer = false;
  @state() private progress: PlayerProgress | undefined;

  override firstUpdated(): void {
    this.introduce("");
    this.listen("online", () => this.#probe(0));
    this.listen("focus", () => this.#probe(0));
    void this.#probe(hasPlayedOnline() ? Infinity : 0);
    followProgress(() => this.#lookAtPuzzles(), this.whileShown);
  }

  async #lookAtPuzzles(): Promise<void> {
    // The entry leads to the screen that says what is wrong.
    this.progress = await engine.then((host) => host.progress(today())).catch(() => undefined);
  }

  async #probe(retries: number): Promise<void> {
    this.hasServer = await hasServer({ signal: this.whileShown, retries });
  }

  #card(game: GameName): TemplateResult {
    const { picture, intro, preset } = CARDS[game];
    const title = GAME_TITLES[game];
    const options = (opponent: string): Promise<void> => showOptions(game, this.hasServer, { opponent });
    return html`<section class="card game-card" aria-labelledby=${game}>
      ${picture}
      <div class="game-card-body">
        <div class="intro">
          <div><h2 id=${game}>${title}</h2><p>${intro}</p></div>
          <button class="button primary" aria-label="Play ${title}" @click=${() => attempt(() => startAtOnce({ game, opponent: levelOf(game) } as NewGame))}>
            Play
          </button>
        </div>
        ${choice(game, { label: `The computer's level in ${title}`, values: levelsOf(game), chosen: levelOf(game), choose: (level) => remember(game, level) })}
        <div class="ways">
          ${button({ ...preset, run: () => startAtOnce(preset.request) }, "quiet")}
          ${button(this.hasServer && { label: "Play a friend", icon: "device", run: () => options("friend") }, "quiet")}
          ${button({ label: "Options", icon: "settings", run: () => options(levelOf(game)) }, "quiet")}
        </div>
      </div>
    </section>`;
  }

  #tournaments(): unknown {
    if (!this.hasServer || !hasPlayedOnline()) return nothing;
    void attempt(() => import("../tournament/own-tournaments.ts"));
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
          <span class="about"><b>Today's puzzles</b><span>${aboutPuzzles(this.progress)}</span></span>${icon("next")}
        </a>
        <nav class="extras" aria-label="More">${[this.hasServer && HOSTING, ...EXTRAS].map((action) => button(action, "quiet"))}</nav>
        ${this.#tournaments()}
        <gp-game-list></gp-game-list>
      </main>`;
  }
}
