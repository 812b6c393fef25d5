import { html, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";

/** A picture for the first screen, made of a game's own pieces: a cell for each sign in the rows. */
export function cardPicture(
  kind: string,
  rows: readonly string[],
  cell: (sign: string) => unknown,
  under?: unknown,
): TemplateResult {
  return html`<div class="card-picture ${kind}" aria-hidden="true">
    <div class="surface" style=${styleMap({ "--size": 10 })}>
      <div class="layer">${under}</div>
      <div class="card-picture-cells">${[...rows.join("")].map(cell)}</div>
    </div>
  </div>`;
}
