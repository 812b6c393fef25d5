import { html, nothing, type TemplateResult } from "lit";
import { formatRoute, HOME, type Route } from "../routes.ts";
import { type IconName, icon } from "./icons.ts";
import { attempt, capitalised } from "./messages.ts";

/** A phone also counts quick taps on neighbouring cells as a double tap. */
const SAME_SPOT_PIXELS = 20;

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

/** A choice of one value among a few. */
interface RadioGroup<Value> {
  readonly legend: string;
  /** The name of its radio buttons, which no other choice on the page may have. */
  readonly name: string;
  readonly values: readonly Value[];
  readonly chosen: Value;
  readonly choose: (value: Value) => void;
  readonly label?: (value: Value) => string;
  readonly note?: string;
}

/** Radio buttons that are drawn as one row of segments. */
export function radioGroup<Value extends string | number>(spec: RadioGroup<Value>): TemplateResult {
  const { legend, name, values, chosen, choose, label = (value) => capitalised(String(value)), note } = spec;
  return html`<fieldset class="choice">
    <legend>${legend}</legend>
    <div class="segments">
      ${values.map(
        (value) => html`<label>
          <input type="radio" name=${name} .checked=${value === chosen} @change=${() => choose(value)} />
          <span>${label(value)}</span>
        </label>`,
      )}
    </div>
    ${note ? html`<p class="note">${note}</p>` : nothing}
  </fieldset>`;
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

/** What to say of a link that was cut short. */
export const INCOMPLETE_LINK = "That link is incomplete. Copy all of it, or ask for a new one.";

/** What a screen shows in place of what it could not load. */
export function errorCard(problem: string, back?: BackLink): TemplateResult {
  return html`<section class="card message">
    ${banner(problem)}
    <a class="button primary" href=${formatRoute(back?.route ?? HOME)}>${back?.label ?? "Back to your games"}</a>
  </section>`;
}

function swallow(event: Event): void {
  if (event.target instanceof Element && event.target.closest("[data-repeats]")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Makes a double click, or Enter held down, one action, except inside an element marked `data-repeats`. */
export function ignoreRepeats(): void {
  let last = { x: 0, y: 0 };
  const onClick = (click: MouseEvent): void => {
    if (click.detail > 1 && Math.hypot(click.x - last.x, click.y - last.y) < SAME_SPOT_PIXELS) swallow(click);
    last = click;
  };
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && swallow(event), {
    capture: true,
  });
}
