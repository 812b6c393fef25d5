import "./game/game-screen.ts";
import "./home/home-screen.ts";
import { html, render, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { hasPlayedOnline } from "./hosts.ts";
import { hostNameOf, parseRoute, type Route } from "./routes.ts";
import { attempt, closePopups, setTitle, showError } from "./ui/messages.ts";

/** The screen for a route, and the loading of its script, which the first two do not need. */
function screenFor(route: Route): [screen: TemplateResult, script?: Promise<unknown>] {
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

/** Loads the reminders for a player who has played on the server, or is about to. */
function followServer(): void {
  if (hasPlayedOnline() || hostNameOf(parseRoute(location.hash)) === "server")
    void attempt(() => import("./friends/reminder.ts"));
}

/** Shows in an element the screen that the address names. Each visit gets a new screen, with no state of the last. */
export function showScreens(root: HTMLElement): void {
  const show = (): void => {
    closePopups();
    scrollTo(0, 0);
    setTitle({ screen: "" });
    const route = parseRoute(location.hash);
    const [screen, script] = screenFor(route);
    render(keyed(route, screen), root);
    script?.catch(showError);
    followServer();
  };
  addEventListener("popstate", show);
  addEventListener("storage", followServer);
  addEventListener("gridplay:restored", followServer);
  show();
}
