import {
  type CellNaming,
  cellNamed,
  columnOf,
  type Hull,
  type Orientation,
  type Placement,
  rowOf,
  type ShipName,
  shipLetter,
} from "@gridplay/core";
import { html, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { type ClassInfo, classMap } from "lit/directives/class-map.js";

type Place = Pick<Placement, "at" | "orientation">;

/* Ships are seen from above, with the bow to the right. A cell is 100 units square. */

function hull(end: number, beam: number): SVGTemplateResult {
  const outline = (inset: number): string => {
    const [top, bottom] = [50 - beam + inset, 50 + beam - inset];
    const [stern, bow] = [7 + inset, end - 4 - inset * 2.2];
    return `M${stern + 26} ${top}H${end - 92}Q${bow - 30} ${top} ${bow} 50Q${bow - 30} ${bottom} ${end - 92} ${bottom}H${stern + 26}C${stern - 8} ${bottom} ${stern - 8} ${top} ${stern + 26} ${top}z`;
  };
  return svg`<path class="hull" d=${outline(0)} /><path class="deck" d=${outline(8)} />`;
}

/** `aim` is 1 for ahead and -1 for astern. */
function turret(x: number, aim: number, barrels: string): SVGTemplateResult {
  return svg`<g transform="translate(${x} 50) scale(${aim} 1)">
    <path class="gun" d=${barrels} /><path class="steel" d="M-4-14H6l8 7V7L6 14H-4a14 14 0 0 1 0-28z" />
  </g>`;
}

const ONE_BARREL = "M10 0h26";
const TWO_BARRELS = "M10-5h26M10 5h26";
const THREE_BARRELS = "M10-8h26M10 0h30M10 8h26";

function bridge(x: number, width: number, funnels: number): SVGTemplateResult {
  const stacks = Array.from({ length: funnels }, (_, index) => x + 16 + index * 24);
  return svg`<rect class="steel" x=${x} y="33" width=${width} height="34" rx="9" />
    <path class="glass" d="M${x + width - 12} 41q6 9 0 18" />
    ${stacks.map((cx) => svg`<circle class="funnel" cx=${cx} cy="50" r="7" />`)}`;
}

function plane(x: number): SVGTemplateResult {
  return svg`<path class="plane" transform="translate(${x} 57)" d="M22 0 8-4-4-19h-6l5 15h-8l-5-6h-3l2 10-2 10h3l5-6h8l-5 15h6L8 4z" />`;
}

/** A submarine of one cell has room for a hatch and its letter. */
const SMALL_SUBMARINE = svg`<path class="hull" d="M5 30h8l16 20-16 20H5z" />
  <path class="hull" d="M10 50Q24 22 50 22H68C106 22 106 78 68 78H50Q24 78 10 50z" />
  <path class="deck" d="M20 50Q31 29 50 29H68C97 29 97 71 68 71H50Q31 71 20 50z" />
  <circle class="steel" cx="41" cy="50" r="8" />`;

const DRAWINGS: Record<ShipName, (end: number) => SVGTemplateResult> = {
  "aircraft carrier": (end) => svg`
    <path class="hull" d="M8 24H70L92 10H${end - 130}l26 12H${end - 22}l16 14V64l-16 14H${end - 120}l-22 12H84L64 76H8z" />
    <path class="deck" d="M16 32H73L95 18H${end - 132}l26 12H${end - 26}l12 10V60l-12 10H${end - 122}l-22 12H87L67 68H16z" />
    <path class="runway" d="M${end - 170} 50H${end - 24}" />
    ${[135, 215, 295].map(plane)}
    <rect class="steel" x="222" y="12" width="84" height="20" rx="6" /><circle class="funnel" cx="244" cy="22" r="5" />`,
  battleship: (end) => svg`${hull(end, 38)}${bridge(140, 96, 2)}
    ${turret(116, -1, THREE_BARRELS)}${turret(end - 84, 1, THREE_BARRELS)}${turret(end - 136, 1, THREE_BARRELS)}`,
  cruiser: (end) => svg`${hull(end, 33)}${bridge(74, end / 2 - 56, end > 200 ? 2 : 1)}
    ${turret(end - (end > 200 ? 98 : 62), 1, TWO_BARRELS)}`,
  destroyer: (end) =>
    end > 200
      ? svg`${hull(end, 30)}${bridge(126, 76, 2)}${turret(104, -1, ONE_BARREL)}${turret(end - 72, 1, ONE_BARREL)}`
      : svg`${hull(end, 30)}${bridge(72, 46, 1)}${turret(end - 62, 1, ONE_BARREL)}`,
  submarine: (end) =>
    end === 100
      ? SMALL_SUBMARINE
      : svg`
    <path class="hull" d="M8 24h12l20 26-20 26H8zM${end - 76} 14h14l8 36-8 36h-14z" />
    <path class="hull" d="M14 50Q50 22 110 22H${end - 46}C${end + 6} 22 ${end + 6} 78 ${end - 46} 78H110Q50 78 14 50z" />
    <path class="deck" d="M30 50Q60 30 110 30H${end - 46}C${end - 6} 30 ${end - 6} 70 ${end - 46} 70H110Q60 70 30 50z" />
    <path class="steel" d="M136 50q16-13 52-13c20 0 20 26 0 26q-36 0-52-13z" />
    ${[100, 120, 184, end - 62].map((cx) => svg`<circle class="funnel" cx=${cx} cy="50" r="5" />`)}`,
};

/** A ship lying across, with its type's letter on the stern. The letter is upright once the ship has `orientation`. */
export function shipArt({ ship, length }: Hull, orientation: Orientation = "horizontal"): TemplateResult {
  const letter = shipLetter(ship);
  // An attribute, since WebKit turns SVG text about the wrong point when CSS turns it.
  const placing = `translate(${ship === "submarine" ? 68 : 45} 50) rotate(${orientation === "vertical" ? -90 : 0})`;
  return html`<svg class="ship-art type-${letter}" viewBox="0 0 ${length * 100} 100" aria-hidden="true" style="--length: ${length}">
    ${DRAWINGS[ship](length * 100)}
    <text y="14" transform=${placing}>${letter}</text>
  </svg>`;
}

/** The style that puts a picture on a cell. */
export function onCell(name: string, naming: CellNaming): string {
  const cell = cellNamed(name, naming);
  return `--x: ${columnOf(cell, naming.size)}; --y: ${rowOf(cell, naming.size)}`;
}

/** A ship, laid over its cells. */
export function shipOnBoard(ship: Hull & Place, naming: CellNaming, looks: ClassInfo = {}): TemplateResult {
  const { at, length, orientation } = ship;
  return html`<div class="ship ${classMap({ ...looks, [orientation]: true })}" style="${onCell(at, naming)}; --length: ${length}">${shipArt(ship, orientation)}</div>`;
}
