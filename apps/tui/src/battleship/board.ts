import {
  drawCells,
  drawDamage,
  drawFleet,
  drawMap,
  drawMapTitle,
  type Glyphs,
  type Line,
  oddsLegend,
  type Span,
  shipLegend,
  sidesOf,
  statusLegend,
  underGrid,
  withHulls,
  withOdds,
} from "@gridplay/commands";
import {
  type BattleshipView,
  type Cell,
  cellNamed,
  formatCell,
  type Side,
  shipLetter,
  spellCell,
  turned,
} from "@gridplay/core";
import {
  dropShip,
  type ShipDrop,
  type ShipInHand,
  takeFromDock,
  takeFromMap,
  takeNextType,
} from "@gridplay/session";
import { type Board, type BoardDataOf, type Gesture, moveCursor, type Picture } from "../screen/board.ts";
import type { KeyHint } from "../screen/footer.ts";
import type { Input } from "../screen/input.ts";

type Data = BoardDataOf<"battleship">;

/** The map that the cursor is on. */
function activeSide({ phase, own }: BattleshipView): Side | undefined {
  if (phase === "setup") return own.ready ? undefined : "own";
  return phase === "playing" ? "enemy" : undefined;
}

/** Battleship's maps: the cursor carries a ship during the set-up, and aims in the battle. */
export class BattleshipBoard implements Board {
  readonly takesLetters = false;
  #cursor: Cell = 0;
  /** The ship to place next. */
  #wanted: Partial<ShipInHand> = {};
  /** The ships that were taken off the map, which keep their tags until they are placed again. */
  #takenBack: readonly ShipInHand[] = [];

  *pictures(data: Data, glyphs: Glyphs, isActive: boolean): Iterable<Picture> {
    const { view } = data;
    const maps = sidesOf(view).map((side) => ({
      side,
      cells: this.#drawCells(data, side, glyphs, isActive),
    }));
    for (const compact of [false, true]) {
      const grids = maps.map(({ side, cells }) => ({
        side,
        grid: drawMap(cells, view.settings, { glyphs, compact }),
      }));
      const legend = data.hint ? oddsLegend() : statusLegend(view, glyphs);
      const [only, second] = grids;
      if (only !== undefined && second === undefined) {
        yield {
          boards: [only.grid],
          facts: [drawMapTitle(view, only.side), ...drawFleet(view, only.side)],
          legend: [legend],
        };
        continue;
      }
      const pair = (fleet: (side: Side) => Line[]): Line[][] =>
        grids.map(({ side, grid }) => [
          underGrid(drawMapTitle(view, side)),
          ...grid,
          ...fleet(side).map(underGrid),
        ]);
      yield { boards: pair((side) => drawFleet(view, side)), legend: [legend], isLuxury: true };
      yield { boards: pair((side) => [drawDamage(view, side)]), legend: [legend, shipLegend(view)] };
    }
  }

  isPointedAt({ view }: Data, { spot }: Input): boolean {
    return spot !== undefined && spot.area === activeSide(view);
  }

  intent({ view }: Data, isActive: boolean): string | undefined {
    if (!isActive) return undefined;
    const { settings, turn, seat } = view;
    if (activeSide(view) === "enemy" && turn === seat)
      return `Aiming at ${spellCell(formatCell(this.#cursor, settings), settings)}.`;
    const held = this.#drop(view)?.ship;
    return held && `Placing the ${held.ship} at ${spellCell(held.at, settings)}, ${held.orientation}.`;
  }

  keys({ view }: Data): KeyHint[] {
    if (activeSide(view) === "enemy")
      return [
        ["arrows", "aim"],
        ["enter", "fire"],
      ];
    if (activeSide(view) === undefined) return [];
    if (this.#drop(view) === undefined) return [["delete", "remove"]];
    return [
      ["enter", "place"],
      ["space", "turn"],
      ["delete", "remove"],
      ["f5", "next ship"],
    ];
  }

  pointAtHint({ view, hint }: Data): void {
    if (hint) this.#cursor = cellNamed([hint.move.at].flat()[0] ?? "", view.settings);
  }

  handle({ view }: Data, { key, spot, isRepeat }: Input): Gesture | undefined {
    const { settings } = view;
    this.#cursor = spot?.index ?? moveCursor(this.#cursor, key, settings.size);
    const isChosen = (key === "enter" && !isRepeat) || key === "click";
    if (activeSide(view) === "enemy" && isChosen)
      return { move: { type: "shoot", at: formatCell(this.#cursor, settings) } };
    if (activeSide(view) !== "own") return undefined;

    const under = takeFromMap(view, this.#cursor);
    if (under?.at !== undefined && ["delete", "backspace", "click"].includes(key)) {
      this.#wanted = under;
      this.#takenBack = [under, ...this.#takenBack];
      this.#cursor = cellNamed(under.at, settings);
      return { move: { type: "remove", at: under.at } };
    }
    const { orientation = "horizontal" } = this.#wanted;
    if (key === "space" || key === "rightclick")
      this.#wanted = { ...this.#wanted, orientation: turned(orientation) };
    const drop = this.#drop(view);
    if (drop !== undefined && key === "f5") this.#wanted = takeNextType(view, drop.ship) ?? {};
    if (drop === undefined || !isChosen) return undefined;
    this.#wanted = { ship: drop.ship.ship, orientation };
    const placed = this.#takenBack.find(({ ship }) => drop.fits && ship === drop.ship.ship);
    this.#takenBack = this.#takenBack.filter((ship) => ship !== placed);
    return { move: drop.move };
  }

  /** The ship that the cursor carries, where it would come down. */
  #drop(view: BattleshipView): ShipDrop | undefined {
    const held = activeSide(view) === "own" ? takeFromDock(view, this.#wanted) : undefined;
    const { tags = [] } = this.#takenBack.find(({ ship }) => ship === held?.ship) ?? {};
    return held && dropShip(view, { ...held, tags }, this.#cursor);
  }

  #drawCells({ view, hint }: Data, side: Side, glyphs: Glyphs, isActive: boolean): readonly Span[] {
    const plain = withHulls(drawCells(view, side, glyphs), view, side);
    const cells = side === "enemy" && hint ? withOdds(plain, hint, hint.move.at, view.settings) : plain;
    if (!isActive || side !== activeSide(view)) return cells;
    // On a placed ship the cursor shows that ship, which can be taken back, and not the next one on top of it.
    const drop = takeFromMap(view, this.#cursor) ? undefined : this.#drop(view);
    return cells.map((cell, index) => {
      if (!drop?.cells.includes(index)) return { ...cell, selected: index === this.#cursor };
      const letter = shipLetter(drop.ship.ship);
      const text = drop.fits ? `<${letter}>` : `!${letter}!`;
      return { ...cell, text, ink: drop.fits ? "fits" : "misfits", marked: index === this.#cursor };
    });
  }
}
