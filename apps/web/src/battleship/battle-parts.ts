/* What a player's battle and a spectator's have alike. */

import type { LogLine } from "@gridplay/client";
import { type AnyBattleshipView, fleetDamage, type Seat, type ShipDamage, type Side } from "@gridplay/core";
import { html, type TemplateResult } from "lit";
import { type ClassInfo, classMap } from "lit/directives/class-map.js";
import { shipArt } from "./ship-art.ts";

function damageOf(damage: ShipDamage): TemplateResult {
  const { ship, length, life } = damage;
  const state = life === undefined ? "afloat" : life === 0 ? "sunk" : `${life} of ${length} cells whole`;
  const pips = Array.from(
    { length },
    (_, index) => html`<i class=${classMap({ gone: index >= (life ?? length) })}></i>`,
  );
  return html`<li class=${classMap({ wreck: life === 0, unknown: life === undefined })} title="${ship}: ${state}">
    ${shipArt(damage)}<span class="pips">${pips}</span><span class="unseen">${ship}: ${state}</span>
  </li>`;
}

/** The ships of one map, with their damage. */
export function fleetList(view: AnyBattleshipView, side: Side, title: string): TemplateResult {
  return html`<ul class="fleet" aria-label="Ships: ${title}">${fleetDamage(view, side).map(damageOf)}</ul>`;
}

/** The log, with the shots of the seat that is not `own` set in. */
export function shotLog(log: readonly LogLine[], own: Seat): TemplateResult {
  const lines = log.map(({ text, event }) => {
    const looks: ClassInfo =
      event.type === "shot" ? { [event.result]: true, theirs: event.seat !== own } : {};
    return html`<li class=${classMap(looks)}>${text}</li>`;
  });
  return html`<section class="log card">
    <h2 id="log">Log</h2>
    <div class="scroller" tabindex="0" role="group" aria-labelledby="log">${lines.length > 0 ? html`<ol>${lines}</ol>` : html`<p class="note">No shots yet.</p>`}</div>
  </section>`;
}
