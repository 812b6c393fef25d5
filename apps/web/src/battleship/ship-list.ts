import { formatShip } from "@gridplay/commands";
import { type BattleshipView, findShips, type ShipName, shipTypes, tagsInUse } from "@gridplay/core";
import { html, nothing } from "lit";
import { type Dialog, showDialog } from "../ui/dialog.ts";
import { shipArt } from "./ship-art.ts";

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
