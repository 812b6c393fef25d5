import "./game-list.ts";
import { describePuzzles, GAME_TITLES, today } from "@gridplay/commands";
import { GAMES, type GameName, levelsOf, type NewGame } from "@gridplay/core";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { helpButton, highScoresButton, SETTINGS } from "../game/open-game.ts";
import { CARDS } from "../games.ts";
import { engine, hasPlayedOnline, hasServer } from "../hosts.ts";
import { HAS_SEEN_PUZZLES, OWN_TOURNAMENTS, preference, recall, remember } from "../preferences.ts";
import { formatRoute, navigate } from "../routes.ts";
import { type ButtonSpec, button, chooseFile, radioGroup } from "../ui/controls.ts";
import { PageElement, rescueFocus } from "../ui/element.ts";
import { icon } from "../ui/icons.ts";
import { attempt } from "../ui/messages.ts";
import { showOptions, startAtOnce } from "./new-game.ts";

function reviewFile(file: File): Promise<void> {
  return attempt(async () => navigate({ screen: "file" }, { state: await (await engine).readRecord(file) }));
}

const HOSTING: ButtonSpec = {
  label: "Host a tournament",
  icon: "projector",
  run: async () => (await import("../tournament/own-tournaments.ts")).showHostForm(),
};

const EXTRAS: readonly ButtonSpec[] = [
  helpButton("How to play"),
  { label: "Progress", icon: "review", run: () => navigate({ screen: "progress" }) },
  highScoresButton(),
  { label: "Review a file", icon: "open", run: () => chooseFile(reviewFile) },
  SETTINGS,
];

/** The first screen: a card for each game, and the games that can be continued. */
@customElement("gp-home")
export class HomeScreen extends PageElement {
  @state() private hasServer = false;
  @state() private puzzles = "Two a day, a few minutes each";

  override firstUpdated(): void {
    rescueFocus(this, "h1");
    this.listen("online", () => this.#probe(0));
    this.listen("focus", () => Promise.all([this.#probe(0), this.#lookAtPuzzles()]));
    void this.#probe(hasPlayedOnline() ? Infinity : 0);
    void this.#lookAtPuzzles();
  }

  /** A newcomer is told what the puzzles are, and everyone else how today's stand. */
  async #lookAtPuzzles(): Promise<void> {
    if (!recall(HAS_SEEN_PUZZLES)) return;
    // The entry leads to the screen that says what is wrong.
    const progress = await engine.then((host) => host.progress(today())).catch(() => undefined);
    if (progress) this.puzzles = describePuzzles(progress).summary;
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
          ${button(this.hasServer && { label: "Play a friend", icon: "device", run: () => options("friend") }, "quiet")}
          ${button({ label: "Options", icon: "settings", run: () => options(preference(game)) }, "quiet")}
        </div>
      </div>
    </section>`;
  }

  #tournaments(): unknown {
    if (!this.hasServer || !recall(OWN_TOURNAMENTS)) return nothing;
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
          <span class="about"><b>Today's puzzles</b><span>${this.puzzles}</span></span>${icon("next")}
        </a>
        <nav class="extras" aria-label="More">${[this.hasServer && HOSTING, ...EXTRAS].map((action) => button(action, "quiet"))}</nav>
        ${this.#tournaments()}
        <gp-game-list></gp-game-list>
      </main>`;
  }
}
