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
  sideBySide,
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
  columnOf,
  formatCell,
  type Hull,
  mapCells,
  type Orientation,
  previewShip,
  rowOf,
  type ShipName,
  type ShipRequest,
  type Side,
  shipLetter,
  shipTypes,
  spanOf,
  spellCell,
  turned,
  unplacedShips,
} from "@gridplay/core";
import type { KeyHint } from "../chrome.ts";
import type { Input } from "../input.ts";
import type { Board } from "./board.ts";
import { moveCursor } from "./cursor.ts";
import type { Picture } from "./layout.ts";
import type { Match } from "./match.ts";

/** Battleship's maps: the cursor carries a ship during the set-up, and aims in the battle. */
export class SeaBoard implements Board {
  readonly #match: Match;
  #cursor: Cell = 0;
  #orientation: Orientation = "horizontal";
  /** The type to place next, with the tags that it had if it was taken back. */
  #wanted: { readonly ship: ShipName; readonly tags?: readonly string[] } | undefined;

  constructor(match: Match) {
    this.#match = match;
  }

  get #view(): BattleshipView {
    const { view } = this.#match;
    if (view.game !== "battleship") throw new TypeError("These maps need a Battleship game.");
    return view;
  }

  /** The map that the cursor is on. */
  get #side(): Side | undefined {
    const { phase, own } = this.#view;
    if (phase === "setup") return own.ready ? undefined : "own";
    return phase === "playing" ? "enemy" : undefined;
  }

  *pictures(glyphs: Glyphs, isActive: boolean): Iterable<Picture> {
    const view = this.#view;
    const maps = sidesOf(view).map((side) => ({ side, cells: this.#drawCells(side, glyphs, isActive) }));
    for (const compact of [false, true]) {
      const grids = maps.map(({ side, cells }) => ({
        side,
        grid: drawMap(cells, view.settings, { glyphs, compact }),
      }));
      const legend = this.#match.hint ? oddsLegend() : statusLegend(view, glyphs);
      const [only, second] = grids;
      if (only !== undefined && second === undefined) {
        yield {
          boards: only.grid,
          panel: [drawMapTitle(view, only.side), ...drawFleet(view, only.side)],
          legend: [legend],
        };
        continue;
      }
      const pair = (fleet: (side: Side) => Line[]): Line[] =>
        sideBySide(
          grids.map(({ side, grid }) => [
            underGrid(drawMapTitle(view, side)),
            ...grid,
            ...fleet(side).map(underGrid),
          ]),
          4,
        );
      yield { boards: pair((side) => drawFleet(view, side)), legend: [legend], isLuxury: true };
      yield { boards: pair((side) => [drawDamage(view, side)]), legend: [legend, shipLegend(view)] };
    }
  }

  isPointedAt({ spot }: Input): boolean {
    return spot !== undefined && spot.area === this.#side;
  }

  intent(): string | undefined {
    const { settings, turn, seat } = this.#view;
    if (this.#side === "enemy" && turn === seat)
      return `Aiming at ${spellCell(formatCell(this.#cursor, settings), settings)}.`;
    const inHand = this.#inHand();
    return (
      inHand &&
      `Placing the ${inHand.hull.ship} at ${spellCell(inHand.request.at, settings)}, ${this.#orientation}.`
    );
  }

  keys(): KeyHint[] {
    if (this.#side === "enemy")
      return [
        ["Arrows", "aim"],
        ["Enter", "fire"],
      ];
    if (this.#side === undefined) return [];
    if (this.#inHand() === undefined) return [["Del", "remove"]];
    return [
      ["Enter", "place"],
      ["Space", "turn"],
      ["Del", "remove"],
      ["F5", "next ship"],
    ];
  }

  handle(input: Input): void {
    const { key, spot, isRepeat } = input;
    const { settings } = this.#view;
    const isPointed = spot !== undefined && this.isPointedAt(input);
    this.#cursor = isPointed ? spot.index : moveCursor(this.#cursor, key, settings.size);
    const isChosen = (key === "enter" && !isRepeat) || (key === "click" && isPointed);
    if (this.#side === "enemy" && isChosen)
      this.#match.play({ type: "shoot", at: formatCell(this.#cursor, settings) });
    if (this.#side !== "own") return;

    const under = mapCells(this.#view, "own")[this.#cursor]?.ship;
    const inHand = this.#inHand();
    if (key === "space" || key === "rightclick") this.#orientation = turned(this.#orientation);
    else if (key === "f5") this.#takeNextType();
    else if (
      under !== undefined &&
      (key === "delete" || key === "backspace" || (key === "click" && isChosen))
    ) {
      this.#wanted = under;
      this.#orientation = under.orientation;
      this.#cursor = cellNamed(under.at, settings);
      this.#match.play({ type: "remove", at: under.at });
    } else if (inHand !== undefined && isChosen) {
      this.#wanted = { ship: inHand.hull.ship };
      this.#match.play({ type: "put", ...inHand.request });
    }
  }

  #takeNextType(): void {
    const types = shipTypes(unplacedShips(this.#view));
    const held = this.#inHand()?.hull.ship;
    const ship = held && types[(types.indexOf(held) + 1) % types.length];
    this.#wanted = ship && { ship };
  }

  /** The ship that the cursor carries. Near an edge it is pushed back onto the map. */
  #inHand(): { readonly hull: Hull; readonly cells: Cell[]; readonly request: ShipRequest } | undefined {
    const { settings } = this.#view;
    const left = this.#side === "own" ? unplacedShips(this.#view) : [];
    const wanted = left.find(({ ship }) => ship === this.#wanted?.ship);
    const hull = wanted ?? left[0];
    if (hull === undefined) return undefined;
    const orientation = this.#orientation;
    const { size } = settings;
    const overhang =
      (orientation === "horizontal" ? columnOf : rowOf)(this.#cursor, size) + hull.length - size;
    const head = this.#cursor - Math.max(0, overhang) * (orientation === "horizontal" ? 1 : size);
    const request = {
      ship: hull.ship,
      at: formatCell(head, settings),
      orientation,
      tags: wanted && this.#wanted?.tags,
    };
    return { hull, cells: spanOf(head, hull.length, orientation, size), request };
  }

  #drawCells(side: Side, glyphs: Glyphs, isActive: boolean): readonly Span[] {
    const view = this.#view;
    const { hint } = this.#match;
    const plain = withHulls(drawCells(view, side, glyphs), view, side);
    const cells =
      side === "enemy" && hint?.game === "battleship"
        ? withOdds(plain, hint, hint.move.at, view.settings)
        : plain;
    if (!isActive || side !== this.#side) return cells;
    // On a placed ship the cursor shows that ship, which can be taken back, and not the next one on top of it.
    const inHand = mapCells(view, side)[this.#cursor]?.ship ? undefined : this.#inHand();
    const fits = inHand !== undefined && previewShip(view, inHand.request).ok;
    return cells.map((cell, index) => {
      if (!inHand?.cells.includes(index)) return { ...cell, selected: index === this.#cursor };
      const letter = shipLetter(inHand.hull.ship);
      return {
        ...cell,
        text: fits ? `<${letter}>` : `!${letter}!`,
        ink: fits ? "fits" : "misfits",
        marked: index === this.#cursor,
      };
    });
  }
}
