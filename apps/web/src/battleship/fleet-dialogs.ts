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
import { styleMap } from "lit/directives/style-map.js";
import type { PlayProps } from "../game/game-ui.ts";
import { engine } from "../hosts.ts";
import { button } from "../ui/controls.ts";
import { type Dialog, showDialog } from "../ui/dialog.ts";
import { field, submitting } from "../ui/forms.ts";
import { drawnShipOf } from "./sea.ts";
import { shipArt, shipOnBoard } from "./ship-art.ts";

function picture(pattern: Pattern): TemplateResult {
  const { size, ships } = pattern;
  const drawn = ships.map((placed) => {
    const hull = fleetOf(pattern).find(({ ship }) => ship === placed.ship);
    return hull && shipOnBoard(drawnShipOf({ ...placed, ...hull }, { size, letters: "rows" }));
  });
  return html`<div class="sea thumbnail" aria-hidden="true">
    <div class="surface" style=${styleMap({ "--size": size })}><div class="layer">${drawn}</div></div>
  </div>`;
}

/** The layouts that a player has kept, each with its picture. */
export async function showPatterns({ view, move }: PlayProps<BattleshipView>): Promise<void> {
  const host = await engine;
  const state = { patterns: await host.patterns(), name: "", aboutToDelete: "" };
  const save = async (): Promise<void> => {
    const saved = await host.savePattern(state.name.trim() || (await freePatternName(host)), layoutOf(view));
    [state.name, state.patterns] = ["", await host.patterns()];
    if (saved.unsaved)
      throw new Error(`Nothing can be saved here, so ${saved.name} is kept only until you leave.`);
  };
  // The first press only asks.
  const remove = async (name: string): Promise<void> => {
    if (state.aboutToDelete === name) await host.deletePattern(name);
    state.aboutToDelete = state.aboutToDelete === name ? "" : name;
    state.patterns = await host.patterns();
  };
  const item = (pattern: Pattern, dialog: Dialog): TemplateResult => {
    const { name, rules, size, ships } = pattern;
    const load = async (): Promise<void> => {
      await move({ type: "arrange", ships: unwrapOrRefuse(fitLayout(pattern, view)) });
      dialog.close();
    };
    const bin = { icon: "bin", run: () => dialog.change(() => remove(name)) } as const;
    return html`<li>
      ${picture(pattern)}
      <div class="about"><b>${name}</b><span>${rules} ${size}x${size}, ${counted(ships.length, "ship")}</span></div>
      <div class="buttons">
        ${view.phase === "setup" && !view.own.ready ? button({ label: "Load", run: () => dialog.change(load) }) : nothing}
        ${state.aboutToDelete === name ? button({ ...bin, label: "Really delete" }) : button({ ...bin, label: `Delete ${name}` }, "bare")}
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

function filters<Value extends string>(
  label: string,
  values: Value[],
  chosen: Set<Value>,
  dialog: Dialog,
): unknown {
  const toggle = (value: Value): unknown => dialog.change(() => chosen.delete(value) || chosen.add(value));
  const chips = values.map(
    (value) =>
      html`<button type="button" class="chip" aria-pressed=${chosen.has(value)} @click=${() => toggle(value)}>${value}</button>`,
  );
  return values.length === 0
    ? nothing
    : html`<fieldset class="choice"><legend>${label}</legend><div class="chips">${chips}</div></fieldset>`;
}

/** A player's own ships in the order placed, to be narrowed down by type and by tag. */
export function showShipList(view: BattleshipView): void {
  const [types, tags] = [new Set<ShipName>(), new Set<string>()];
  showDialog("Your ships", (dialog) => {
    if (view.own.ships.length === 0) return html`<p class="empty">You have placed no ships.</p>`;
    const ships = findShips(view, [...types], [...tags]);
    return html`${filters("Any of these types", shipTypes(view.own.ships), types, dialog)}
      ${filters("All of these tags", tagsInUse(view), tags, dialog)}
      <ul class="ship-list">
        ${ships.map((ship) => html`<li><span>${shipArt(ship)}</span>${formatShip(ship, view.settings)}</li>`)}
      </ul>
      <p class="note" role="status">${ships.length === 0 ? "None of your ships matches." : ""}</p>`;
  });
}
