import { type BattleshipView, type Cell, type Move, shipTypes, unplacedShips } from "@gridplay/core";
import {
  dropShip,
  grippedCell,
  type ShipInHand,
  stillInHand,
  takeFromDock,
  takeFromMap,
  turnInHand,
  turnOnMap,
} from "@gridplay/session";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Table } from "../game/screens.ts";
import { statusLine } from "../game/status.ts";
import { button } from "../ui/controls.ts";
import { PageElement, rescueFocus } from "../ui/element.ts";
import { field, submitting } from "../ui/forms.ts";
import type { Gestures } from "../ui/grid.ts";
import { announce, attempt, capitalised, clearToast } from "../ui/messages.ts";
import { drag, keepFromFlinging } from "./drag.ts";
import { drawnShipOf, seaBoard } from "./sea.ts";
import { shipArt, shipOnBoard } from "./ship-art.ts";

/** Where a player lays out their fleet, by dragging, by tapping or from the keyboard. */
@customElement("gp-fleet-editor")
export class FleetEditor extends PageElement {
  @property({ attribute: false }) table!: Table<BattleshipView>;
  @state() private held: ShipInHand | undefined;
  @state() private pointed: Cell | undefined;
  #tagText = "";

  private get view(): BattleshipView {
    return this.table.view;
  }

  override willUpdate(changed: PropertyValues): void {
    if (changed.has("table") && changed.get("table")?.view !== this.view) {
      this.held = stillInHand(this.view, this.held);
      rescueFocus(this, "[tabindex='0']");
    }
    if (changed.has("held")) this.#tagText = this.held?.tags.join(" ") ?? "";
  }

  #fromDock(ship?: ShipInHand["ship"]): ShipInHand | undefined {
    return takeFromDock(this.view, { ship, orientation: this.held?.orientation });
  }

  /** `next` is in hand afterwards. Without it, a ship from the dock is. */
  #move(move: Move, next?: ShipInHand): Promise<void> {
    clearToast();
    return attempt(async () => {
      if (!(await this.table.move(move))) return;
      await this.updateComplete;
      this.held = next ?? this.#fromDock(this.held?.at === undefined ? this.held?.ship : undefined);
    });
  }

  #drop(cell: Cell | undefined): void {
    this.pointed = undefined;
    if (this.held && cell !== undefined) void this.#move(dropShip(this.view, this.held, cell).move);
  }

  #rotate(): void {
    const { held, view } = this;
    if (held?.at !== undefined) {
      const { move, ship } = turnOnMap(view, { ...held, at: held.at });
      void this.#move(move, ship);
    } else if (held) {
      this.held = turnInHand(held);
      announce(`${held.ship}, ${this.held.orientation}`);
    }
  }

  #drag(press: PointerEvent, held: ShipInHand | undefined): void {
    if (held === undefined) return;
    drag(press, {
      start: () => (this.held = held),
      over: (cell) => (this.pointed = cell),
      drop: (cell) => this.#drop(cell),
    });
  }

  readonly #gestures: Gestures = {
    pick: (cell) => {
      const ship = takeFromMap(this.view, cell);
      if (ship === undefined) return this.#drop(cell);
      const wasHeld = ship.at === this.held?.at;
      this.held = ship;
      if (wasHeld) this.#rotate();
      else announce(`${ship.ship} picked up`);
    },
    point: (cell) => {
      const isOnShip = cell !== undefined && takeFromMap(this.view, cell) !== undefined;
      this.pointed = isOnShip ? undefined : cell;
    },
    grab: (cell, press) => this.#drag(press, takeFromMap(this.view, cell)),
    type: (cell, key) => {
      const ship = takeFromMap(this.view, cell);
      if (key.toLowerCase() === "r") {
        if (this.held === undefined) this.held = ship;
        this.#rotate();
      } else if (ship?.at && (key === "Delete" || key === "Backspace"))
        void this.#move({ type: "remove", at: ship.at });
      else return false;
      return true;
    },
  };

  #ghost(): unknown {
    const { held, pointed, view } = this;
    if (held === undefined || pointed === undefined) return nothing;
    const { ship, fits } = dropShip(view, held, pointed);
    return shipOnBoard(drawnShipOf(ship, view.settings), { ghost: true, blocked: !fits });
  }

  #dock(): TemplateResult[] {
    const left = unplacedShips(this.view);
    return shipTypes(this.view.fleet).flatMap((type) => {
      const hull = this.view.fleet.find(({ ship }) => ship === type);
      const count = left.filter(({ ship }) => ship === type).length;
      if (hull === undefined) return [];
      return html`<button
        type="button"
        ?disabled=${count === 0}
        aria-pressed=${this.held?.ship === type && this.held.at === undefined}
        @click=${() => (this.held = this.#fromDock(type))}
        @pointerdown=${(press: PointerEvent) => count > 0 && this.#drag(press, this.#fromDock(type))}
      >${shipArt(hull)}<span>${capitalised(type)} <b>${count === 0 ? "placed" : `× ${count}`}</b></span></button>`;
    });
  }

  #chosenShip(): unknown {
    const { held, view } = this;
    const at = held?.at;
    if (held === undefined || at === undefined) return nothing;
    const saveTags = (): Promise<void> => {
      const ship = { ...held, at, tags: this.#tagText.split(/[\s,]+/).filter(Boolean) };
      return this.#move(dropShip(view, ship, grippedCell(view, ship)).move, ship);
    };
    return html`<form class="inline-form" @submit=${submitting(saveTags)}>
      ${field({ label: `Tags of this ${held.ship}`, value: this.#tagText, type: (text) => (this.#tagText = text), placeholder: "redFleet scouts" })}
      <button class="button">Tag</button>
      ${button({ label: "Take it back", icon: "bin", run: () => this.#move({ type: "remove", at }) }, "bare")}
    </form>`;
  }

  #advice(): string {
    const { held } = this;
    if (held === undefined) return "Drag a ship to move it, or pick it to rotate it.";
    if (held.at !== undefined) return `Move or rotate the ${held.ship}.`;
    return `Pick a cell for the ${held.ship} (${held.orientation}).`;
  }

  override render(): TemplateResult {
    const { table, view, held } = this;
    const board = seaBoard("Your fleet", view, "own", { held: held?.at });
    const isComplete = unplacedShips(view).length === 0;
    const patterns = async (): Promise<void> => (await import("./popups.ts")).showPatterns(table);
    return html`${statusLine(table, this.#advice())}
      <div class="table main-board" ?data-repeats=${held?.at !== undefined} @touchmove=${keepFromFlinging}>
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
          ${button({ label: "Rotate", icon: "rotate", disabled: held === undefined, run: () => this.#rotate() })}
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
