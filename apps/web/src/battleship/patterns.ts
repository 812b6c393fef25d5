import { type BattleshipView, counted, fitLayout, fleetOf, layoutOf } from "@gridplay/core";
import { freePatternName, granted, type Pattern } from "@gridplay/host";
import { html, nothing, type TemplateResult } from "lit";
import type { Session } from "../game/session.ts";
import { engine } from "../hosts.ts";
import { button } from "../ui/controls.ts";
import { type Dialog, showDialog } from "../ui/dialog.ts";
import { variables } from "../ui/element.ts";
import { field, submitting } from "../ui/forms.ts";
import { mooringOf } from "./sea.ts";
import { mooredShip } from "./ship-art.ts";

function picture(pattern: Pattern): TemplateResult {
  const { size, ships } = pattern;
  const moored = ships.map((placed) => {
    const hull = fleetOf(pattern).find(({ ship }) => ship === placed.ship);
    return hull && mooredShip(mooringOf({ ...placed, ...hull }, { size, letters: "rows" }));
  });
  return html`<div class="sea thumbnail" aria-hidden="true">
    <div class="surface" .style=${variables({ size })}><div class="layer">${moored}</div></div>
  </div>`;
}

class PatternShelf {
  patterns: Pattern[] = [];
  #name = "";
  #doomed: string | undefined;
  readonly #session: Session;
  readonly #view: BattleshipView;

  constructor(session: Session, view: BattleshipView) {
    this.#session = session;
    this.#view = view;
  }

  async #save(): Promise<void> {
    await engine.savePattern(this.#name.trim() || (await freePatternName(engine)), layoutOf(this.#view));
    this.#name = "";
    this.patterns = await engine.patterns();
  }

  async #load(pattern: Pattern, dialog: Dialog): Promise<void> {
    await this.#session.move({ type: "arrange", ships: granted(fitLayout(pattern, this.#view)) });
    dialog.close();
  }

  /** The first press only asks. */
  async #delete(name: string): Promise<void> {
    if (this.#doomed === name) await engine.deletePattern(name);
    this.#doomed = this.#doomed === name ? undefined : name;
    this.patterns = await engine.patterns();
  }

  #item(pattern: Pattern, dialog: Dialog): TemplateResult {
    const { name, rules, size, ships } = pattern;
    const canLoad = this.#view.phase === "setup" && !this.#view.own.ready;
    const remove = { icon: "bin", run: () => dialog.change(() => this.#delete(name)) } as const;
    return html`<li>
      ${picture(pattern)}
      <div class="about"><b>${name}</b><span>${rules} ${size}x${size}, ${counted(ships.length, "ship")}</span></div>
      <div class="buttons">
        ${canLoad ? button({ label: "Load", run: () => dialog.change(() => this.#load(pattern, dialog)) }) : nothing}
        ${this.#doomed === name ? button({ ...remove, label: "Really delete" }) : button({ ...remove, label: `Delete ${name}` }, "bare")}
      </div>
    </li>`;
  }

  draw(dialog: Dialog): TemplateResult {
    const type = (name: string): void => {
      this.#name = name;
    };
    return html`<form class="inline-form" @submit=${submitting(() => dialog.change(() => this.#save()))}>
        ${field({ label: "Keep your present layout as", value: this.#name, type, placeholder: "a name, if you like" })}
        <button class="button primary">Save</button>
      </form>
      ${
        this.patterns.length === 0
          ? html`<p class="empty">You have saved no patterns yet.</p>`
          : html`<ul class="patterns">${this.patterns.map((pattern) => this.#item(pattern, dialog))}</ul>`
      }`;
  }
}

/** The layouts that a player has kept, each with its picture. */
export async function showPatterns(session: Session): Promise<void> {
  const { view } = session.game;
  if (view.game !== "battleship") return;
  const shelf = new PatternShelf(session, view);
  shelf.patterns = await engine.patterns();
  showDialog("Patterns", (dialog) => shelf.draw(dialog));
}
