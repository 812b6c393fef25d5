import { formatShip } from "@gridplay/commands";
import {
  type BattleshipView,
  counted,
  findShips,
  fitLayout,
  fleetOf,
  layoutOf,
  type ShipName,
  shipTypes,
  tagsInUse,
} from "@gridplay/core";
import { freePatternName, type Pattern, unwrapOrRefuse } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import type { OpenGame } from "../game/game-ui.ts";
import { engine } from "../hosts.ts";
import { button } from "../ui/controls.ts";
import { askFirst, type Dialog, showDialog } from "../ui/dialog.ts";
import { field, submitting } from "../ui/forms.ts";
import { shipArt, shipOnBoard } from "./ship-art.ts";

function picture(pattern: Pattern): TemplateResult {
  const { size, ships } = pattern;
  const drawn = ships.map((placed) => {
    const hull = fleetOf(pattern).find(({ ship }) => ship === placed.ship);
    return hull && shipOnBoard({ ...placed, ...hull }, { size, letters: "rows" });
  });
  return html`<div class="sea thumbnail" aria-hidden="true">
    <div class="surface" style="--size: ${size}"><div class="layer">${drawn}</div></div>
  </div>`;
}

/** The layouts that a player has kept, each with its picture. */
export async function showPatterns({ view, move }: OpenGame<BattleshipView>): Promise<void> {
  const host = await engine;
  const state = { patterns: await host.patterns(), name: "" };
  const save = async (): Promise<void> => {
    const saved = await host.savePattern(state.name.trim() || (await freePatternName(host)), layoutOf(view));
    [state.name, state.patterns] = ["", await host.patterns()];
    if (saved.unsaved)
      throw new Error(`Nothing can be saved here, so ${saved.name} is kept only until you leave.`);
  };
  const item = (pattern: Pattern, dialog: Dialog): TemplateResult => {
    const { name, rules, size, ships } = pattern;
    const load = async (): Promise<void> => {
      await move({ type: "arrange", ships: unwrapOrRefuse(fitLayout(pattern, view)) });
      dialog.close();
    };
    const remove = async (): Promise<void> => {
      await host.deletePattern(name);
      state.patterns = await host.patterns();
    };
    const asking = {
      question: `Delete ${name}?`,
      consequence: "The pattern is gone for good.",
      label: "Delete",
    };
    const run = (): void => askFirst(asking, () => dialog.change(remove));
    return html`<li>
      ${picture(pattern)}
      <div class="about"><b>${name}</b><span>${rules} ${size}x${size}, ${counted(ships.length, "ship")}</span></div>
      <div class="buttons">
        ${view.phase === "setup" && !view.own.ready ? button({ label: "Load", run: () => dialog.change(load) }) : nothing}
        ${button({ label: `Delete ${name}`, icon: "bin", run }, "bare")}
      </div>
    </li>`;
  };
  showDialog("Patterns", (dialog) => {
    const { patterns, name } = state;
    const none = html`<p class="empty">You have saved no patterns yet.</p>`;
    return html`<form class="inline-form" @submit=${submitting(() => dialog.change(save))}>
        ${field({ label: "Keep your present layout as", value: name, type: (text) => (state.name = text), placeholder: "a name, if you like" })}
        <button class="button primary">Save</button>
      </form>
      ${patterns.length === 0 ? none : html`<ul class="patterns">${patterns.map((pattern) => item(pattern, dialog))}</ul>`}`;
  });
}

/** A player's own ships in the order placed, to be narrowed down by type and by tag. */
export function showShipList(view: BattleshipView): void {
  const [types, tags] = [new Set<ShipName>(), new Set<string>()];
  showDialog("Your ships", (dialog) => {
    if (view.own.ships.length === 0) return html`<p class="empty">You have placed no ships.</p>`;
    const filters = (label: string, values: readonly string[], chosen: Set<string>): unknown => {
      const toggle = (value: string): unknown =>
        dialog.change(() => chosen.delete(value) || chosen.add(value));
      const chip = (value: string): TemplateResult =>
        html`<button type="button" class="chip" aria-pressed=${chosen.has(value)} @click=${() => toggle(value)}>${value}</button>`;
      if (values.length === 0) return nothing;
      return html`<fieldset class="choice"><legend>${label}</legend><div class="chips">${values.map(chip)}</div></fieldset>`;
    };
    const ships = findShips(view, [...types], [...tags]);
    return html`${filters("Any of these types", shipTypes(view.own.ships), types)}
      ${filters("All of these tags", tagsInUse(view), tags)}
      <ul class="ship-list">
        ${ships.map((ship) => html`<li><span>${shipArt(ship)}</span>${formatShip(ship, view.settings)}</li>`)}
      </ul>
      <p class="note" role="status">${ships.length === 0 ? "None of your ships matches." : ""}</p>`;
  });
}
