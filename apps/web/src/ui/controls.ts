import { html, nothing, type TemplateResult } from "lit";
import { formatRoute, HOME, type Route } from "../routes.ts";
import { type IconName, icon } from "./icons.ts";
import { attempt } from "./messages.ts";

/** What a button says and does. A failure is shown to the player. */
export interface ButtonSpec {
  readonly label: string;
  readonly icon?: IconName | undefined;
  readonly run: () => unknown;
  readonly disabled?: boolean;
}

/** Several of them. What is not on offer just now is `false` or undefined. */
export type Buttons = readonly (ButtonSpec | false | undefined)[];

/** How a button looks. A `captioned` one has its label under its icon. A `tool` drops it on a narrow screen, and a `bare` one on any. */
type Look = "plain" | "primary" | "quiet" | "captioned" | "tool" | "bare";

/** Marks an element as busy until its action is done, and does nothing if it is busy already. A failure is shown. */
export async function whileBusy(element: Element, action: () => unknown): Promise<void> {
  if (element.ariaBusy === "true") return;
  element.ariaBusy = "true";
  await attempt(action);
  element.ariaBusy = null;
}

/** A button that takes no second press until its action is done. Without an action there is none. */
export function button(action: Buttons[number], look: Look = "plain"): unknown {
  if (!action) return nothing;
  return html`<button
    type="button"
    class="button ${look}"
    title=${look === "tool" || look === "bare" ? action.label : nothing}
    ?disabled=${action.disabled}
    @click=${({ currentTarget }: Event) => whileBusy(currentTarget as Element, action.run)}
  >${action.icon ? icon(action.icon) : nothing}<span>${action.label}</span></button>`;
}

/** Asks the player for a file. Nothing happens if they choose none. */
export function chooseFile(use: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => input.files?.[0] && use(input.files[0]);
  input.click();
}

/** The screen that another one belongs to. */
export interface BackLink {
  readonly route: Route;
  readonly label: string;
}

/** The way back to a tournament, from a game or the projector. */
export function toStandings(code: string): BackLink {
  return { route: { screen: "tournament", code, section: "standings" }, label: "Back to the standings" };
}

/**
 * The top of every screen but the first: the way back, the title, and the screen's tools. A tool that is `false` for
 * now holds its place, so that the focus stays on its button when another comes or goes.
 */
export function topBar(title: string, tools: Buttons = [], detail = "", back?: BackLink): TemplateResult {
  return html`<header class="top-bar">
    <a class="back-link" href=${formatRoute(back?.route ?? HOME)} aria-label=${back?.label ?? "Gridplay: all games"}>
      ${icon("back")}<img src="icon.svg" alt="" width="32" height="32" />
    </a>
    <div class="titles"><h1 tabindex="-1">${title}</h1><p>${detail}</p></div>
    ${tools.map((tool) => button(tool, "tool"))}
  </header>`;
}

/** Something that the player should know, which stays in view, with what they can do about it. */
export function banner(text: string | readonly unknown[], action?: Buttons[number]): TemplateResult {
  return html`<p class="banner" role="alert">${icon("warning")}<span>${text}</span>${button(action)}</p>`;
}

/** The start of what is said while the server cannot be reached. */
export const OFFLINE = "The connection is lost. Trying again.";

/** What to say of a link that was cut short. */
export const INCOMPLETE_LINK = "That link is incomplete. Copy all of it, or ask for a new one.";

/** What a screen shows in place of what it could not load. */
export function errorCard(problem: string, back?: BackLink): TemplateResult {
  return html`<section class="card message">
    ${banner(problem)}
    <a class="button primary" href=${formatRoute(back?.route ?? HOME)}>${back?.label ?? "Back to your games"}</a>
  </section>`;
}

/** How a game has ended, or how a tournament stands. `text` goes under the headline, and `rest` beside or below both. */
export function resultCard(headline: string, isWon: boolean, text: unknown, rest: unknown): TemplateResult {
  return html`<section class="result ${isWon ? "won" : ""}" aria-labelledby="result">
    ${isWon ? html`<div class="bunting"></div>` : nothing}
    <div><h2 id="result" tabindex="-1">${headline}</h2>${text}</div>
    ${rest}
  </section>`;
}
