import "./game/game-screen.ts";
import "./home/home-screen.ts";
import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { OWN_TOURNAMENTS, recall } from "./preferences.ts";
import { parseRoute, type Route } from "./routes.ts";
import { PageElement } from "./ui/element.ts";
import { attempt, closePopups } from "./ui/messages.ts";

const LATE_SCREENS: Partial<Record<Route["screen"], () => Promise<unknown>>> = {
  review: () => import("./review/review-screen.ts"),
  file: () => import("./review/review-screen.ts"),
  join: () => import("./friends/join-screen.ts"),
  daily: () => import("./daily/daily-screen.ts"),
  progress: () => import("./daily/progress-screen.ts"),
  watch: () => import("./watch/watch-screen.ts"),
  tournament: () => import("./tournament/tournament-screen.ts"),
};

function screenFor(route: Route): TemplateResult {
  switch (route.screen) {
    case "home":
      return html`<gp-home></gp-home>`;
    case "game":
      return html`<gp-game .address=${route}></gp-game>`;
    case "review":
      return html`<gp-review .address=${route}></gp-review>`;
    case "file":
      return html`<gp-review></gp-review>`;
    case "join":
      return html`<gp-join .code=${route.code}></gp-join>`;
    case "daily":
      return html`<gp-daily></gp-daily>`;
    case "progress":
      return html`<gp-progress></gp-progress>`;
    case "watch":
      return html`<gp-watch .code=${route.code}></gp-watch>`;
    case "tournament":
      return html`<gp-tournament .code=${route.code} .section=${route.section}></gp-tournament>`;
  }
}

/** Shows the screen that the address names. Each visit gets a new screen, so none inherits another's state. */
@customElement("gp-app")
export class App extends PageElement {
  @state() private route: Route = { screen: "home" };
  #waitForGame: AbortController | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("popstate", () => this.#follow(), { signal: this.whileShown });
    this.#follow();
  }

  #follow(): void {
    closePopups();
    scrollTo(0, 0);
    document.title = "Gridplay";
    this.route = parseRoute(location.hash);
    void attempt(async () => LATE_SCREENS[this.route.screen]?.());
    this.#followTournaments();
  }

  /** A tournament's own screen leads from game to game. Every other screen needs it done for it. */
  #followTournaments(): void {
    if (this.route.screen === "tournament") {
      this.#waitForGame?.abort();
      this.#waitForGame = undefined;
    } else if (this.#waitForGame === undefined && recall(OWN_TOURNAMENTS)) {
      this.#waitForGame = new AbortController();
      const { signal } = this.#waitForGame;
      void attempt(async () => (await import("./tournament/own-tournaments.ts")).waitForNextGame(signal));
    }
  }

  override render(): unknown {
    return keyed(this.route, screenFor(this.route));
  }
}
