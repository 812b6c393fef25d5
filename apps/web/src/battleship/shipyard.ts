import {
  type BattleshipView,
  type Cell,
  cellNamed,
  formatCell,
  type Hull,
  type Move,
  previewShip,
  shipTypes,
  turned,
  unplacedShips,
} from "@gridplay/core";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Session } from "../game/session.ts";
import { statusOf } from "../game/status.ts";
import { button } from "../ui/controls.ts";
import { MUTABLE, PageElement, rescueFocus } from "../ui/element.ts";
import { field, submitting } from "../ui/forms.ts";
import type { Gestures } from "../ui/grid.ts";
import { announce, attempt, capitalised, clearToast } from "../ui/messages.ts";
import { drag, keepFromFlinging } from "./drag.ts";
import { berthing, type Hand, lowered } from "./hand.ts";
import { mooringOf, seaBoard } from "./sea.ts";
import { mooredShip, shipArt } from "./ship-art.ts";

/** Where a player lays out their fleet, by dragging, by tapping or from the keyboard. */
@customElement("gp-shipyard")
export class Shipyard extends PageElement {
  @property(MUTABLE) session!: Session;
  @property({ attribute: false }) view!: BattleshipView;
  @state() private hand: Hand | undefined;
  @state() private pointed: Cell | undefined;
  #tagText = "";

  override willUpdate(changed: PropertyValues): void {
    if (changed.has("view") && !this.#isStillThere(this.hand))
      this.hand = this.#fromDock(unplacedShips(this.view)[0]);
    if (changed.has("hand")) this.#tagText = this.hand?.tags.join(" ") ?? "";
  }

  override updated(changed: PropertyValues): void {
    if (changed.has("view")) rescueFocus(this, "[tabindex='0']");
  }

  /** A shuffle, a command or another tab can take the ship out of the player's hand. */
  #isStillThere(hand: Hand | undefined): boolean {
    if (hand?.at === undefined) return unplacedShips(this.view).some(({ ship }) => ship === hand?.ship);
    const { at, ship, orientation } = hand;
    return this.view.own.ships.some(
      (placed) => placed.at === at && placed.ship === ship && placed.orientation === orientation,
    );
  }

  #fromDock(hull: Hull | undefined): Hand | undefined {
    return hull && { ...hull, orientation: this.hand?.orientation ?? "horizontal", tags: [], grip: 0 };
  }

  #fromMap(cell: Cell): Hand | undefined {
    const name = formatCell(cell, this.view.settings);
    const ship = this.view.own.ships.find(({ cells }) => cells.includes(name));
    return ship && { ...ship, grip: ship.cells.indexOf(name) };
  }

  /** `next` is in hand afterwards. Without it, the next ship in the dock is. */
  #move(move: Move, next?: Hand): Promise<void> {
    clearToast();
    return attempt(async () => {
      if (!(await this.session.move(move))) return;
      await this.updateComplete;
      this.hand =
        next ??
        (this.#isStillThere(this.hand) && !this.hand?.at
          ? this.hand
          : this.#fromDock(unplacedShips(this.view)[0]));
    });
  }

  #drop(cell: Cell | undefined): void {
    this.pointed = undefined;
    if (this.hand && cell !== undefined)
      void this.#move(berthing(lowered(this.hand, cell, this.view), this.hand.at, this.view));
  }

  #rotate(): void {
    const { hand, view } = this;
    if (hand === undefined) return;
    const rotated = { ...hand, orientation: turned(hand.orientation) };
    if (hand.at === undefined) {
      this.hand = rotated;
      announce(`${hand.ship}, ${rotated.orientation}`);
      return;
    }
    // It turns about the cell that it is held by, or else about any of its cells that leaves it room.
    const head = cellNamed(hand.at, view.settings);
    const step = hand.orientation === "horizontal" ? 1 : view.settings.size;
    const about = (grip: number): Hand & { at: string } =>
      lowered({ ...rotated, grip }, head + grip * step, view);
    const ways = [hand.grip, ...Array(hand.length).keys()].map(about);
    const ship = ways.find((way) => previewShip(view, way, hand.at).ok) ?? about(hand.grip);
    void this.#move(berthing(ship, hand.at, view), ship);
  }

  #drag(press: PointerEvent, hand: Hand | undefined): void {
    if (hand === undefined) return;
    drag(press, {
      start: () => {
        this.hand = hand;
      },
      over: (cell) => {
        this.pointed = cell;
      },
      drop: (cell) => this.#drop(cell),
    });
  }

  readonly #gestures: Gestures = {
    pick: (cell) => {
      const ship = this.#fromMap(cell);
      if (ship === undefined) return this.#drop(cell);
      const wasHeld = ship.at === this.hand?.at;
      this.hand = ship;
      if (wasHeld) this.#rotate();
      else announce(`${ship.ship} picked up`);
    },
    point: (cell) => {
      const isOnShip = cell !== undefined && this.#fromMap(cell) !== undefined;
      this.pointed = isOnShip ? undefined : cell;
    },
    grab: (cell, press) => this.#drag(press, this.#fromMap(cell)),
    type: (cell, key) => {
      const ship = this.#fromMap(cell);
      if (key.toLowerCase() === "r") {
        if (this.hand === undefined) this.hand = ship;
        this.#rotate();
      } else if (ship?.at && (key === "Delete" || key === "Backspace"))
        void this.#move({ type: "remove", at: ship.at });
      else return false;
      return true;
    },
  };

  #ghost(): unknown {
    const { hand, pointed, view } = this;
    if (hand === undefined || pointed === undefined) return nothing;
    const ship = lowered(hand, pointed, view);
    return mooredShip(mooringOf(ship, view.settings), {
      ghost: true,
      blocked: !previewShip(view, ship, hand.at).ok,
    });
  }

  #dock(): TemplateResult[] {
    const left = unplacedShips(this.view);
    return shipTypes(this.view.fleet).flatMap((type) => {
      const hull = this.view.fleet.find(({ ship }) => ship === type);
      const count = left.filter(({ ship }) => ship === type).length;
      if (hull === undefined) return [];
      const take = (): void => {
        this.hand = this.#fromDock(hull);
      };
      return html`<button
        type="button"
        ?disabled=${count === 0}
        aria-pressed=${this.hand?.ship === type && this.hand.at === undefined}
        @click=${take}
        @pointerdown=${(press: PointerEvent) => count > 0 && this.#drag(press, this.#fromDock(hull))}
      >${shipArt(hull)}<span>${capitalised(type)} <b>${count === 0 ? "placed" : `× ${count}`}</b></span></button>`;
    });
  }

  #chosenShip(): unknown {
    const { hand, view } = this;
    const at = hand?.at;
    if (hand === undefined || at === undefined) return nothing;
    const saveTags = (): Promise<void> => {
      const ship = { ...hand, at, tags: this.#tagText.split(/[\s,]+/).filter(Boolean) };
      return this.#move(berthing(ship, at, view), ship);
    };
    const type = (text: string): void => {
      this.#tagText = text;
    };
    return html`<form class="inline-form" @submit=${submitting(saveTags)}>
      ${field({ label: `Tags of this ${hand.ship}`, value: this.#tagText, type, placeholder: "redFleet scouts" })}
      <button class="button">Tag</button>
      ${button({ label: "Take it back", icon: "bin", run: () => this.#move({ type: "remove", at }) }, "bare")}
    </form>`;
  }

  #advice(): string {
    const { hand } = this;
    if (hand === undefined) return "Drag a ship to move it, or pick it to rotate it.";
    if (hand.at !== undefined) return `Move or rotate the ${hand.ship}.`;
    return `Pick a cell for the ${hand.ship} (${hand.orientation}).`;
  }

  override render(): TemplateResult {
    const { session, view, hand } = this;
    const board = seaBoard("Your fleet", view, "own", { held: hand?.at });
    const isComplete = unplacedShips(view).length === 0;
    const patterns = async (): Promise<void> => (await import("../popups.ts")).showPatterns(session);
    return html`${statusOf(session, this.#advice())}
      <div class="table main-board" ?data-repeats=${hand?.at !== undefined} @touchmove=${keepFromFlinging}>
        <gp-grid class="sea" .board=${{ ...board, over: this.#ghost(), gestures: this.#gestures }}></gp-grid>
      </div>
      <section class="dock card" aria-label="Dock">
        ${button(
          {
            label: isComplete ? "Start the battle" : "Quick start",
            icon: "target",
            run: () => this.#move({ type: "quickStart" }),
          },
          "primary",
        )}
        <div class="dock-tools" data-repeats>
          ${button({ label: "Rotate", icon: "rotate", disabled: hand === undefined, run: () => this.#rotate() })}
          ${button({ label: "Shuffle", icon: "shuffle", run: () => this.#move({ type: "shuffle" }) })}
          ${button({ label: "Clear", icon: "bin", run: () => this.#move({ type: "arrange", ships: [] }) })}
          ${button({ label: "Patterns", icon: "pattern", run: patterns })}
        </div>
        ${this.#chosenShip()}
        <div class="slips" @touchmove=${keepFromFlinging}>${this.#dock()}</div>
        <ul class="note keys" aria-label="Keys">
          <li><kbd>Arrows</kbd> move</li><li><kbd>Enter</kbd> places or picks up</li>
          <li><kbd>R</kbd> rotates</li><li><kbd>Delete</kbd> takes back</li>
        </ul>
      </section>`;
  }
}
