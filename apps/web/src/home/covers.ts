import { html, type TemplateResult } from "lit";
import { type Mooring, mooredShip } from "../battleship/ship-art.ts";
import { tile } from "../myscrabble/tiles.ts";
import { variables } from "../ui/element.ts";

/* The pictures on the first screen are made of the games' own pieces. */

const SHIPS: readonly Mooring[] = [
  { ship: "aircraft carrier", length: 5, x: 1, y: 2, orientation: "horizontal" },
  { ship: "cruiser", length: 2, x: 2, y: 4, orientation: "horizontal" },
  { ship: "battleship", length: 4, x: 5, y: 3, orientation: "horizontal" },
  { ship: "submarine", length: 3, x: 6, y: 1, orientation: "horizontal" },
  { ship: "destroyer", length: 3, x: 5, y: 5, orientation: "horizontal" },
];

const SEA = [
  "??????????",
  "??.o......",
  "?...X..o.?",
  "?.o...XX..",
  "?....o..??",
  "??......??",
  "??????????",
];
const SEA_LOOKS: Record<string, string> = { "?": "is-hidden", o: "is-waterHit", X: "is-shipHit" };

/** Capitals are part of a word that has scored. */
const LETTERS = [
  "...n...u..",
  ".e...r..q.",
  "..GRID..t.",
  ".a..PLAY..",
  "..w....z..",
  "....e...s.",
  "..........",
];

function cover(
  kind: string,
  rows: readonly string[],
  cell: (sign: string) => unknown,
  under?: unknown,
): TemplateResult {
  return html`<div class="cover ${kind}" aria-hidden="true">
    <div class="surface" .style=${variables({ size: 10 })}>
      <div class="layer">${under}</div>
      <div class="cover-cells">${[...rows.join("")].map(cell)}</div>
    </div>
  </div>`;
}

export function seaCover(): TemplateResult {
  const cell = (sign: string): TemplateResult => html`<div class="cell ${SEA_LOOKS[sign] ?? ""}"></div>`;
  return cover(
    "sea",
    SEA,
    cell,
    SHIPS.map((ship) => mooredShip(ship)),
  );
}

export function wordCover(): TemplateResult {
  const piece = (sign: string): unknown =>
    sign !== "." ? tile(sign.toUpperCase(), sign < "a" ? "lit" : "") : "";
  return cover("felt", LETTERS, (sign) => html`<div class="cell">${piece(sign)}</div>`);
}
