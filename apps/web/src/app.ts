import "./game/game-screen.ts";
import "./home/home-screen.ts";
import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { hasPlayedOnline } from "./hosts.ts";
import { hostNameOf, parseRoute, type Route } from "./routes.ts";
import { PageElement } from "./ui/element.ts";
import { attempt, closePopups, setTitle, showError } from "./ui/messages.ts";

/** The screen for a route, and for any but the first two the code that brings it to life. */
function screenFor(route: Route): [screen: TemplateResult, code?: Promise<unknown>] {
  switch (route.screen) {
    case "home":
      return [html`<gp-home></gp-home>`];
    case "game":
      return [html`<gp-game .address=${route}></gp-game>`];
    case "review":
      return [html`<gp-review .address=${route}></gp-review>`, import("./review/review-screen.ts")];
    case "file":
      return [html`<gp-review></gp-review>`, import("./review/review-screen.ts")];
    case "join":
      return [html`<gp-join .code=${route.code}></gp-join>`, import("./friends/join-screen.ts")];
    case "daily":
      return [html`<gp-daily .day=${route.day}></gp-daily>`, import("./daily/daily-screen.ts")];
    case "maker":
      return [html`<gp-maker></gp-maker>`, import("./daily/maker-screen.ts")];
    case "puzzle":
      return [html`<gp-puzzle-link .code=${route.code}></gp-puzzle-link>`, import("./daily/puzzle-link.ts")];
    case "progress":
      return [html`<gp-progress></gp-progress>`, import("./daily/progress-screen.ts")];
    case "watch":
      return [html`<gp-watch .code=${route.code}></gp-watch>`, import("./watch/watch-screen.ts")];
    case "tournament":
      return [
        html`<gp-tournament .code=${route.code} .section=${route.section}></gp-tournament>`,
        import("./tournament/tournament-screen.ts"),
      ];
  }
}

/** Shows the screen that the address names. Each visit gets a new screen, so none inherits another's state. */
@customElement("gp-app")
export class App extends PageElement {
  @state() private screen: unknown;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen("popstate", () => this.#follow());
    this.listen("storage", () => this.#followServer());
    this.listen("gridplay:restored", () => this.#followServer());
    this.#follow();
  }

  #follow(): void {
    closePopups();
    scrollTo(0, 0);
    setTitle({ screen: "" });
    const route = parseRoute(location.hash);
    const [screen, code] = screenFor(route);
    this.screen = keyed(route, screen);
    code?.catch(showError);
    this.#followServer();
  }

  /** Whoever plays on the server, or is about to, is told on every screen of what needs them there. */
  #followServer(): void {
    if (hasPlayedOnline() || hostNameOf(parseRoute(location.hash)) === "server")
      void attempt(() => import("./friends/reminder.ts"));
  }

  override render(): unknown {
    return this.screen;
  }
}
