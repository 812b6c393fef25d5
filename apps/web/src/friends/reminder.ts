/* How the page tells of what needs the player on the server: a line on every screen, the tab's title, and notifications. */

import "./reminder.css";
import { OverviewSession, type Reminder, type Target } from "@gridplay/client";
import { formatTimeLeft } from "@gridplay/commands";
import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { formatRoute, navigate, parseRoute, type Route } from "../routes.ts";
import { serverPlace } from "../server.ts";
import { button } from "../ui/controls.ts";
import { PageElement } from "../ui/element.ts";
import { announce, closePopups, setTitle, showError } from "../ui/messages.ts";
import { playSound } from "../ui/sound.ts";
import { notify } from "./notifications.ts";

const TICK_MS = 500;
const LAST_CALL_MS = 15_000;

function idInView(): string | undefined {
  const route = parseRoute(location.hash);
  // On a phone, a pop-up hides the game and its clock.
  if (route.screen === "game") return document.querySelector("dialog") ? undefined : route.id;
  return route.screen === "tournament" && (route.section ?? "standings") === "standings"
    ? route.code
    : undefined;
}

/** The player's games with others and their tournaments on the server. */
export const overview = new OverviewSession(idInView);

function routeTo({ kind, id }: Target): Route {
  return kind === "game" ? { screen: kind, hostName: "server", id } : { screen: kind, code: id };
}

/** The line that leads to what needs the player, unless they are looking at it. */
@customElement("gp-reminder")
export class ReminderLine extends PageElement {
  /** The text that the player has closed. The line is back with the next news, and for a clock's last seconds. */
  @state() closed: string | undefined;
  #tick: ReturnType<typeof setTimeout> | undefined;

  override render(): unknown {
    const { reminder } = overview;
    clearTimeout(this.#tick);
    if (reminder === undefined) return nothing;
    this.#tick = setTimeout(() => this.requestUpdate(), TICK_MS);
    const left = reminder.timeLeft();
    const isUrgent = left !== null && left <= LAST_CALL_MS;
    if (reminder.text === this.closed && !isUrgent) return nothing;
    const go = async (): Promise<void> => {
      await reminder.accept?.();
      const route = routeTo(reminder);
      if (formatRoute(route) === location.hash) closePopups();
      else navigate(route);
    };
    return html`<aside aria-label="Waiting for you">
      <p>${reminder.text}</p>
      ${left === null ? nothing : html`<b role="timer">${formatTimeLeft(left)}</b>`}
      ${button({ label: reminder.label, run: go }, "primary")}
      ${button(!isUrgent && { label: "Not now", icon: "close", run: () => (this.closed = reminder.text) }, "bare")}
    </aside>`;
  }
}

const line = new ReminderLine();

/** The line goes into the topmost pop-up, since nothing outside that can be pressed. */
function placeLine(): void {
  const parent = [...document.querySelectorAll("dialog")].at(-1) ?? document.body;
  if (line.parentNode !== parent) parent.append(line);
  line.requestUpdate();
}

function update(): void {
  setTitle({ needs: overview.reminders[0]?.title ?? "" });
  line.requestUpdate();
}

function remind({ id, title, text }: Reminder): void {
  // The title still tells, if the browser will not.
  notify(title, text).catch(() => {});
  if (id === idInView()) return;
  line.closed = undefined;
  announce(`${text}.`);
  playSound("hurry");
}

/** A projector stays as it is, since a whole room is looking at it. Back leads to whatever else the player was doing. */
function takeToGame(game: Target): void {
  const route = parseRoute(location.hash);
  if (route.screen === "tournament" && route.section === "projector") return;
  navigate(routeTo(game), { replace: route.screen === "tournament" });
  // The screen that goes wipes what it has announced.
  setTimeout(() => announce("Your game in the tournament has begun."));
}

overview.subscribe({
  onChange() {
    update();
    dispatchEvent(new Event("gridplay:overview"));
  },
  onReminder: remind,
  onTournamentGame: takeToGame,
  onError: showError,
});
addEventListener("popstate", update);
new MutationObserver(placeLine).observe(document.body, { childList: true });
placeLine();
void overview.add(serverPlace);
