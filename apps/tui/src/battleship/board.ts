import {
  describeMarks,
  dropShip,
  hintedCells,
  type ShipDrop,
  type ShipInHand,
  salvoMarks,
  takeFromDock,
  takeFromMap,
  takeNextType,
  toggleMark,
} from "@gridplay/client";
import { type Glyphs, oddsLegend, type Span, withOdds } from "@gridplay/commands";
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
import { type BoardDataOf, type BoardUi, type Gesture, moveCursor, type Picture } from "../game-ui.ts";
import type { Keys } from "../widgets/footer.ts";
import type { Input } from "../widgets/input.ts";
import { drawPictures, drawPlainCells } from "./pictures.ts";

type Data = BoardDataOf<"battleship">;

const MARK = { text: ">+<", ink: "litTile" } as const;

/** The map that the cursor is on. */
function activeSide({ phase, own }: BattleshipView): Side | undefined {
  if (phase === "setup") return own.ready ? undefined : "own";
  return phase === "playing" ? "enemy" : undefined;
}

/** Battleship's maps: the cursor carries a ship during the set-up, and aims in the battle. */
export class BattleshipBoard implements BoardUi {
  readonly takesLetters = false;
  #cursor: Cell = 0;
  /** The ship to place next. */
  #wanted: Partial<ShipInHand> = {};
  /** The ships that were taken off the map, which keep their tags until they are placed again. */
  #takenBack: readonly ShipInHand[] = [];
  /** The cells that were marked for a salvo. */
  #chosen: readonly string[] = [];

  pictures(data: Data, glyphs: Glyphs, isActive: boolean): Iterable<Picture> {
    const cellsOf = (side: Side): readonly Span[] => this.#drawCells(data, side, glyphs, isActive);
    return drawPictures(data.view, glyphs, cellsOf, data.hint && oddsLegend());
  }

  isPointedAt({ view }: Data, { spot }: Input): boolean {
    return spot !== undefined && spot.area === activeSide(view);
  }

  intent({ view, isPacing }: Data, isActive: boolean): string | undefined {
    if (isPacing && view.salvo !== undefined) return undefined;
    const { settings, turn, seat } = view;
    const marks = salvoMarks(view, this.#chosen);
    const aim = spellCell(formatCell(this.#cursor, settings), settings);
    const count = `${describeMarks(marks)}.`;
    if (!isActive) return marks.cells.length > 0 ? count : undefined;
    if (marks.shots > 0) return `${count} ${marks.move ? "Enter fires." : `Aiming at ${aim}.`}`;
    if (activeSide(view) === "enemy" && turn === seat) return `Aiming at ${aim}.`;
    const drop = this.#drop(view);
    if (drop === undefined) return undefined;
    const { ship, at, orientation } = drop.ship;
    const warning = drop.touches ? " Ships may not touch." : "";
    return `Placing the ${ship} at ${spellCell(at, settings)}, ${orientation}.${warning}`;
  }

  keys(data: Data): Keys {
    const { view } = data;
    if (view.salvo !== undefined) return this.#salvoKeys(data);
    if (activeSide(view) === "enemy") return { arrows: "aim", enter: "fire" };
    if (activeSide(view) === undefined) return {};
    if (this.#drop(view) === undefined) return { delete: "remove" };
    return { enter: "place", space: "turn", delete: "remove", f5: "next ship" };
  }

  pointAtHint({ view, hint }: Data): void {
    const [first] = hintedCells(hint);
    if (first !== undefined) this.#cursor = cellNamed(first, view.settings);
  }

  handle(data: Data, input: Input): Gesture | undefined {
    const [{ view }, { key, spot }] = [data, input];
    const { settings } = view;
    this.#cursor = spot?.index ?? moveCursor(this.#cursor, key, settings.size);
    if (view.salvo !== undefined) return data.isPacing ? undefined : this.#aimSalvo(data, input);
    const isChosen = key === "enter" || key === "click";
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

  #salvoKeys({ view, hint }: Data): Keys {
    const { cells, move } = salvoMarks(view, this.#chosen);
    const enter = move ? "fire" : "mark";
    if (hintedCells(hint).some((at) => !cells.includes(at))) return { enter, f5: "mark the hint" };
    return cells.length > 0 ? { enter, delete: "unmark" } : { enter, arrows: "aim" };
  }

  /** Enter marks until every shot has its cell, and then fires. Del takes off the mark at the cursor, or the last. */
  #aimSalvo({ view, hint }: Data, { key }: Input): Gesture | undefined {
    const { cells, move } = salvoMarks(view, this.#chosen);
    if (key === "enter" && move !== undefined) return { move };
    if (key === "f5" && hint) this.#chosen = hintedCells(hint);
    if (key === "delete" || key === "backspace") {
      const aim = formatCell(this.#cursor, view.settings);
      this.#chosen = cells.includes(aim) ? cells.filter((at) => at !== aim) : cells.slice(0, -1);
    }
    if (key !== "enter" && key !== "click" && key !== "space") return undefined;
    const toggled = toggleMark(view, cells, this.#cursor);
    this.#chosen = toggled.cells;
    return toggled.refusal === undefined ? undefined : { refusal: toggled.refusal };
  }

  /** The ship that the cursor carries, where it would come down. */
  #drop(view: BattleshipView): ShipDrop | undefined {
    const held = activeSide(view) === "own" ? takeFromDock(view, this.#wanted) : undefined;
    const { tags = [] } = this.#takenBack.find(({ ship }) => ship === held?.ship) ?? {};
    return held && dropShip(view, { ...held, tags }, this.#cursor);
  }

  #drawCells({ view, hint }: Data, side: Side, glyphs: Glyphs, isActive: boolean): readonly Span[] {
    const plain = drawPlainCells(view, side, glyphs);
    const heated = side === "enemy" && hint ? withOdds(plain, hint, hint.move.at, view.settings) : plain;
    const marks = side === "enemy" ? salvoMarks(view, this.#chosen).cells : [];
    const marked = marks.map((at) => cellNamed(at, view.settings));
    const cells = heated.map((cell, index) => (marked.includes(index) ? { ...cell, ...MARK } : cell));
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
