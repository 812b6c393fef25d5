/* How the page tells of what needs the player on the server: a line on every screen, the tab's title, and notifications. */

import "./reminder.css";
import { OverviewSession, type Reminder, type Target } from "@gridplay/client";
import { formatTimeLeft } from "@gridplay/commands";
import { html, nothing, render } from "lit";
import { formatRoute, navigate, parseRoute, type Route } from "../routes.ts";
import { serverPlace } from "../server.ts";
import { button } from "../ui/controls.ts";
import { announce, closePopups, setTitle, showError } from "../ui/messages.ts";
import { playSound } from "../ui/sound.ts";
import { notify } from "./notifications.ts";

const TICK_MS = 500;
const LAST_CALL_MS = 15_000;
/** The height that the line takes at the foot of the window. */
const LINE_PIXELS = 62;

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

const line = document.createElement("gp-reminder");
/** The reminder that the player has closed. It shows again when its text changes, and in a clock's last seconds. */
let closedText: string | undefined;
let tick: ReturnType<typeof setTimeout> | undefined;

/** The line that leads to what needs the player. */
function lineFor(reminder: Reminder): unknown {
  const left = reminder.timeLeft();
  const isUrgent = left !== null && left <= LAST_CALL_MS;
  if (reminder.text === closedText && !isUrgent) return nothing;
  const go = async (): Promise<void> => {
    await reminder.accept?.();
    const route = routeTo(reminder);
    if (formatRoute(route) === location.hash) closePopups();
    else navigate(route);
  };
  const close = (): void => {
    closedText = reminder.text;
    update();
  };
  return html`<aside aria-label="Waiting for you">
    <p>${reminder.text}</p>
    ${left === null ? nothing : html`<b role="timer">${formatTimeLeft(left)}</b>`}
    ${button({ label: reminder.label, run: go }, "primary")}
    ${button(!isUrgent && { label: "Not now", icon: "close", run: close }, "bare")}
  </aside>`;
}

/** The line goes into the topmost pop-up, since nothing outside that can be pressed. */
function update(): void {
  const { reminder, reminders } = overview;
  const parent = [...document.querySelectorAll("dialog")].at(-1) ?? document.body;
  if (line.parentNode !== parent) parent.append(line);
  line.classList.toggle("unscrolled", scrollY < LINE_PIXELS);
  render(reminder && lineFor(reminder), line);
  setTitle({ needs: reminders[0]?.title ?? "" });
  clearTimeout(tick);
  if (reminder) tick = setTimeout(update, TICK_MS);
}

function remind({ id, title, text }: Reminder): void {
  // If the browser will not notify, the tab's title still tells.
  notify(title, text).catch(() => {});
  if (id === idInView()) return;
  closedText = undefined;
  announce(text);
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
new MutationObserver(update).observe(document.body, { childList: true });
void overview.add(serverPlace);
