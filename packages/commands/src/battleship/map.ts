import {
  type AnyBattleshipView,
  type BattleshipSettings,
  type CellNaming,
  type CellStatus,
  cellNamed,
  fleetDamage,
  isPractice,
  type Learned,
  labelsOf,
  type MapCell,
  mapCells,
  type Odds,
  other,
  type ShipDamage,
  type ShipName,
  type ShotHint,
  type Side,
  STATUS_NAMES,
  shipLetter,
  shipTypes,
  YOU,
} from "@gridplay/core";
import type { Drawing } from "../game-text.ts";
import { drawGrid, type Glyphs, type GridStyle, underGrid } from "../text/grid.ts";
import {
  blockWidth,
  flow,
  gap,
  type Ink,
  type Line,
  type Span,
  shorten,
  sideBySide,
  span,
  TEXT_WIDTH,
  table,
  widthOf,
  wrap,
} from "../text/line.ts";
import { describeHeat, heatLevels } from "./learned.ts";
import { ENEMY, nameOf, shipsAfloat } from "./wording.ts";

/** Between the heat map of `nemesis` and its sentences, and the least that they need beside it. */
const HEAT_GAP = 2;
const NARROWEST_TEXT = 24;
const HEATS: readonly Ink[] = ["heat0", "heat1", "heat2", "heat3", "heat4"];
const LONGEST_TITLE = 22;
const LEGEND_WIDTH = 78;

/** What there is to draw of a cell. */
type Sighting = Pick<MapCell, "status" | "struck"> & { readonly ship?: { readonly ship: ShipName } };

/** A cell in three characters, which tell its status without any colour. */
export function drawCell(
  { status, struck, ship }: Sighting,
  settings: BattleshipSettings,
  glyphs: Glyphs,
): Span {
  const letter = ship && shipLetter(ship.ship);
  switch (status) {
    case "hidden":
      return span(` ${glyphs.dot} `, status);
    case "water":
      return span(" ~ ", status);
    case "waterHit":
      return span(isPractice(settings) ? " X " : " o ", status);
    case "ship":
      return span(` ${letter} `, ship?.ship);
    case "shipHit":
      return span("[X]", status);
    case "shipDestroyed":
      return isPractice(settings) ? span("[X]", "shipHit") : span(`#${letter ?? "#"}#`, status);
    case "land":
      return span(`${glyphs.land}${struck ? "o" : glyphs.land}${glyphs.land}`, status);
  }
}

/** The cells of one of a view's maps. */
export function drawCells(view: AnyBattleshipView, side: Side, glyphs: Glyphs): Span[] {
  return mapCells(view, side).map((cell) => ({
    ...drawCell(cell, view.settings, glyphs),
    marked: cell.latest,
    spot: { area: side, index: cell.cell },
  }));
}

/** Cells with the ends of their ships rounded off, where two ships of one type might touch. */
export function withHulls(cells: readonly Span[], view: AnyBattleshipView, side: Side): readonly Span[] {
  if (shipTypes(view.fleet).length === view.fleet.length) return cells;
  return mapCells(view, side).flatMap(({ cell, name, status, ship }) => {
    const drawn = cells[cell];
    if (drawn === undefined || ship === undefined || status !== "ship") return drawn ?? [];
    if (ship.length === 1) return { ...drawn, text: `(${shipLetter(ship.ship)})` };
    const [bow, stern] = ship.orientation === "horizontal" ? ["( ", " )"] : ["/\\", "\\/"];
    const [left, right] = name === ship.cells[0] ? bow : name === ship.cells.at(-1) ? stern : "  ";
    return { ...drawn, text: `${left}${shipLetter(ship.ship)}${right}` };
  });
}

/** Rows of chances as cells with their figures in percent, in the inks of their heat. */
function drawHeat(heat: Learned["heat"]): Span[] {
  const levels = heatLevels({ heat }, HEATS.length);
  return heat.flat().map((chance, cell) => {
    const percent = chance < 0.005 ? "<1" : String(Math.round(chance * 100));
    return span(percent.padStart(2).padEnd(3), HEATS[levels[cell] ?? 0]);
  });
}

/** Cells with their chances in percent laid over those that are not yet shot, and a star on the best one or ones. */
export function withOdds(
  cells: readonly Span[],
  { odds }: Odds,
  best: string | readonly string[],
  settings: BattleshipSettings,
): Span[] {
  const [chances, heated] = [odds.flat(), drawHeat(odds)];
  const stars = [best].flat().map((at) => cellNamed(at, settings));
  return cells.map((cell, index) => {
    if (!stars.includes(index)) return chances[index] ? { ...cell, ...heated[index] } : cell;
    const figure = heated[index]?.text ?? "";
    return { ...cell, text: figure === "100" ? "***" : `${figure.slice(0, 2)}*`, ink: "fits" };
  });
}

/** Cells as a labelled map. */
export function drawMap(cells: readonly Span[], naming: CellNaming, style: GridStyle): Line[] {
  return drawGrid({ ...labelsOf(naming), cells, frame: "seaFrame" }, style);
}

/** The maps that a game has: without an opponent there is only the one to shoot at. */
export function sidesOf({ settings }: AnyBattleshipView): Side[] {
  return settings.opponent === "none" ? ["enemy"] : ["own", "enemy"];
}

/** Whose map it is, and how many of its ships are afloat. */
export function drawMapTitle(view: AnyBattleshipView, side: Side): Line {
  const seat = view.seat ?? 0;
  const name = nameOf(view, side === "own" ? seat : other(seat));
  const whole = name === YOU ? "Your fleet" : name === ENEMY ? "Enemy fleet" : `${name}'s fleet`;
  // A long name stands alone.
  const title = widthOf(whole) <= LONGEST_TITLE ? whole : shorten(name, LONGEST_TITLE);
  const count = view[side].ready ? `  ${shipsAfloat(view, side)}/${view.fleet.length} afloat` : "";
  return [span(title, "title"), span(count, "dim")];
}

function drawHull({ ship, length, life }: ShipDamage, isToPlace: boolean): Line {
  if (life === 0) return [span("#".repeat(length), "shipDestroyed"), gap(1)];
  const letters = shipLetter(ship).repeat(life ?? length);
  if (isToPlace && life === undefined) return [span(letters.toLowerCase(), "dim"), gap(1)];
  return [span(letters, ship), span("X".repeat(length - (life ?? length)), "shipHit"), gap(1)];
}

/** One side's damage in one line: a letter for each whole cell of a ship. Ships still to place are small. */
export function drawDamage(view: AnyBattleshipView, side: Side, type?: ShipName): Line {
  return fleetDamage(view, side)
    .filter(({ ship }) => type === undefined || ship === type)
    .flatMap((ship) => drawHull(ship, side === "own" && view.seat !== null));
}

/** One side's damage, with a named line for each type of ship. */
export function drawFleet(view: AnyBattleshipView, side: Side): Line[] {
  return table(shipTypes(view.fleet).map((type) => [type, drawDamage(view, side, type)]));
}

/** The entries of the legend of statuses, for those that this game can show. */
export function statusLegend(view: AnyBattleshipView, glyphs: Glyphs): Line[] {
  const { settings, fleet } = view;
  const statuses: CellStatus[] = isPractice(settings)
    ? ["water", "ship", "waterHit", "shipHit"]
    : ["hidden", "water", "waterHit", "ship", "shipHit", "shipDestroyed"];
  if (settings.map === "random") statuses.push("land");
  return statuses.map((status) => [
    drawCell({ status, struck: false, ship: fleet[0] }, settings, glyphs),
    span(` ${STATUS_NAMES[status]}`, "dim"),
  ]);
}

/** The entries of the legend of a hint's figures. */
export function oddsLegend(): Line[] {
  return [
    [span("12 ", "heat2"), span(" chance of a hit, in %", "dim")],
    [span("12*", "fits"), span(" the best shot", "dim")],
  ];
}

/** The entries of the legend of ships. */
export function shipLegend({ fleet }: AnyBattleshipView): Line[] {
  return shipTypes(fleet).map((ship) => [span(` ${shipLetter(ship)} `, ship), span(` ${ship}`, "dim")]);
}

/** The maps with their titles and damage, and the legends below. */
export function drawBattleship(view: AnyBattleshipView, { glyphs, width, hint }: Drawing<ShotHint>): Line[] {
  const maps = sidesOf(view).map((side) => {
    const cells = drawCells(view, side, glyphs);
    const shown = hint && side === "enemy" ? withOdds(cells, hint, hint.move.at, view.settings) : cells;
    const map = drawMap(shown, view.settings, { glyphs });
    return [underGrid(drawMapTitle(view, side)), ...map, underGrid(drawDamage(view, side))];
  });
  const beside = sideBySide(maps, 3);
  const legend = [statusLegend(view, glyphs), shipLegend(view), hint ? oddsLegend() : []].flatMap((entries) =>
    flow(entries, LEGEND_WIDTH, 2),
  );
  return [...(blockWidth(beside) <= width ? beside : maps.flatMap((map) => [...map, []])), ...legend];
}

/** What `nemesis` has learned: its heat map, with its sentences beside it if they fit, and else below. */
export function drawLearned(
  learned: Learned,
  { letters }: Pick<BattleshipSettings, "letters">,
  glyphs: Glyphs,
  width = TEXT_WIDTH,
): Line[] {
  if (learned.games === 0) return wrap(describeHeat(learned), width);
  const textIn = (room: number): Line[] => [
    ...learned.sentences.flatMap((sentence) => [...wrap(sentence, room), []]),
    ...wrap(span(describeHeat(learned), "dim"), room),
  ];
  const map = drawMap(
    drawHeat(learned.heat),
    { size: learned.heat.length, letters },
    { glyphs, compact: true },
  );
  const room = width - blockWidth(map) - HEAT_GAP;
  return room >= NARROWEST_TEXT ? sideBySide([map, textIn(room)], HEAT_GAP) : [...map, ...textIn(width)];
}
