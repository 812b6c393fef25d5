import {
  type AnyBattleshipView,
  type BattleshipView,
  type Cell,
  type CellNaming,
  type CellStatus,
  cellNamed,
  clearedCells,
  columnOf,
  formatPercent,
  isLocated,
  labelsOf,
  type MapCell,
  mapCells,
  other,
  rowOf,
  type Shot,
  type Side,
  STATUS_NAMES,
  spellCell,
} from "@gridplay/core";
import { html, nothing, svg, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import "../ui/grid.ts";
import type { GridCell, GridData } from "../ui/grid.ts";
import { onCell, shipOnBoard } from "./ship-art.ts";

/** Each cell's chance of a hit, and the cells to mark as the best. */
interface HeatMap {
  readonly odds: readonly (readonly number[])[];
  readonly best: readonly string[];
}

/** Land as islands: each cell is a round patch, grown together with its neighbours and roughened. */
function islands(cells: readonly MapCell[], size: number): unknown {
  const isLand = (cell: Cell): boolean => cells[cell]?.status === "land";
  const patches = cells
    .filter(({ status }) => status === "land")
    .map(({ cell }) => {
      const [x, y] = [columnOf(cell, size), rowOf(cell, size)];
      const [east, south] = [x < size - 1 && isLand(cell + 1), isLand(cell + size)];
      const start = `M${x + 0.4} ${y + 0.4}`;
      const patch = (width: number, height: number): string => `${start}h${width}v${height}h${-width}z`;
      if (east && south && isLand(cell + size + 1)) return patch(1.2, 1.2);
      return patch(east ? 1.2 : 0.2, 0.2) + patch(0.2, south ? 1.2 : 0.2);
    })
    .join("");
  if (patches === "") return nothing;
  return html`<svg class="islands" viewBox="0 0 ${size * 100} ${size * 100}">
    <filter id="coast" filterUnits="userSpaceOnUse"><feTurbulence type="fractalNoise" baseFrequency="0.014" numOctaves="2" /><feDisplacementMap in="SourceGraphic" scale="30" xChannelSelector="R" yChannelSelector="G" /></filter>
    <g filter="url(#coast)">
      ${["surf", "shore", "rock"].map((layer) => svg`<path class=${layer} d=${patches} transform="scale(100)" />`)}
    </g>
  </svg>`;
}

function gridCell({ name, status, ship, struck, latest }: MapCell, naming: CellNaming): GridCell {
  const words = [
    spellCell(name, naming),
    STATUS_NAMES[status],
    ship?.ship,
    status === "land" && struck && STATUS_NAMES.waterHit,
    latest && "latest shot",
  ];
  return { label: words.filter(Boolean).join(", "), look: { [`is-${status}`]: true, struck, latest } };
}

function heated(cells: readonly MapCell[], naming: CellNaming, { odds, best }: HeatMap): GridCell[] {
  const chances = odds.flat();
  const open = chances.filter((chance) => chance > 0);
  // The colours span this map's own range, and only its top glows, or an opening would look all alike.
  const [coldest, hottest] = [Math.min(...open) * 0.8, Math.max(...open)];
  return cells.map((mapCell) => {
    const cell = gridCell(mapCell, naming);
    const chance = chances[mapCell.cell] ?? 0;
    if (mapCell.struck || (mapCell.status === "water" && chance === 0)) return cell;
    const heat = Math.max((chance - coldest) / (hottest - coldest) || 0, 0) ** 2.5;
    const isBest = best.includes(mapCell.name);
    return {
      label: `${cell.label}, ${formatPercent(chance)} chance${isBest ? ", best shot" : ""}`,
      look: { ...cell.look, heat: true, hot: heat > 0.55, best: isBest },
      content: Math.round(chance * 100),
      style: `--heat: ${heat}`,
    };
  });
}

/** The cells and the land of a map, without its ships. */
export function mapBoard(
  label: string,
  cells: readonly MapCell[],
  naming: CellNaming,
  heat?: HeatMap,
): GridData {
  return {
    label,
    ...labelsOf(naming),
    cells: heat ? heated(cells, naming, heat) : cells.map((cell) => gridCell(cell, naming)),
    under: islands(cells, naming.size),
  };
}

/** What is laid over a map for the moment. */
interface Extras {
  readonly heat?: HeatMap | undefined;
  /** The shot that has just landed here. */
  readonly fresh?: Shot | undefined;
  /** The head of a ship to draw as picked up. */
  readonly held?: string | undefined;
}

/** Whose map it is. Two people at one device are called by their names. */
export function seaTitle({ settings, names, seat }: BattleshipView, side: Side): string {
  const isShared = settings.opponent === "hotseat";
  if (side === "own") return `${isShared ? `${names[seat]}'s` : "Your"} fleet`;
  return `${isShared ? `${names[other(seat)]}'s` : "Enemy"} waters`;
}

/** One of a view's two maps, with its ships. */
export function seaBoard(label: string, view: AnyBattleshipView, side: Side, extras: Extras = {}): GridData {
  const { settings } = view;
  const { heat, fresh, held } = extras;
  const board = mapBoard(label, mapCells(view, side), settings, heat);
  const ships = [...view[side].ships].filter(isLocated).map((ship) =>
    shipOnBoard(ship, settings, {
      wreck: ship.life === 0,
      sinking: fresh?.result === "sunk" && ship.cells.includes(fresh.at),
      held: ship.at === held,
    }),
  );
  const impact =
    fresh && html`<div class="impact ${fresh.result}" style=${onCell(fresh.at, settings)}></div>`;
  const suggested = heat?.best.map((at) => cellNamed(at, settings))[0];
  const cleared = clearedCells(settings, view[side].shots);
  const cells = board.cells.map((cell, index) =>
    cleared.includes(index) ? { ...cell, look: { ...cell.look, cleared: true } } : cell,
  );
  return { ...board, cells, suggested, under: [board.under, ships], over: keyed(fresh, impact) };
}

/** Says which colour and symbol is which, for the statuses that this game can show. */
export function legend(map: BattleshipView["settings"]["map"]): TemplateResult {
  const statuses = (Object.keys(STATUS_NAMES) as CellStatus[]).filter(
    (status) => status !== "land" || map === "random",
  );
  return html`<ul class="legend" aria-label="Legend">
    ${statuses.map((status) => html`<li><span class="swatch"><span class="cell is-${status}"></span></span>${STATUS_NAMES[status]}</li>`)}
  </ul>`;
}
