import {
  dropShip,
  type ShipDrop,
  type ShipInHand,
  stillInHand,
  takeFromDock,
  takeFromMap,
  turnInHand,
  turnOnMap,
} from "@gridplay/client";
import {
  type BattleshipView,
  type Cell,
  cellNamed,
  type Move,
  mayTouch,
  needsCover,
  shipTypes,
  unplacedShips,
} from "@gridplay/core";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { type OpenGame, statusLine } from "../game/game-ui.ts";
import { button } from "../ui/controls.ts";
import { PageElement, rescueFocus } from "../ui/element.ts";
import { field, submitting } from "../ui/forms.ts";
import { cellOf, type Gestures } from "../ui/grid.ts";
import { announce, attempt, capitalised, clearToast } from "../ui/messages.ts";
import { seaBoard, seaTitle } from "./sea.ts";
import { shipArt, shipOnBoard } from "./ship-art.ts";

/** The pop-ups of the patterns and of the ships, which a first game does not load. */
export const fleetDialogs = (): Promise<typeof import("./fleet-dialogs.ts")> => import("./fleet-dialogs.ts");

/** A press that moves less than this is a tap. */
const SLACK_PIXELS = 6;
const SAME_MOMENT_MS = 5;

/** Where a player lays out their fleet, by dragging, by tapping or from the keyboard. */
@customElement("gp-fleet-editor")
export class FleetEditor extends PageElement {
  @property({ attribute: false }) open!: OpenGame<BattleshipView>;
  @state() private held: ShipInHand | undefined;
  @state() private pointed: Cell | undefined;
  /** Tags that have been typed for a placed ship, and not yet saved. */
  #typed: { readonly ship: ShipDrop["ship"]; readonly text: string } | undefined;
  #savingTags: Promise<void> | undefined;
  #isDragging = false;

  private get view(): BattleshipView {
    return this.open.view;
  }

  override willUpdate(changed: PropertyValues): void {
    if (this.#savingTags === undefined && this.#typed?.ship.at !== this.held?.at) this.#typed = undefined;
    if (changed.has("open") && changed.get("open")?.view !== this.view) {
      this.held = stillInHand(this.view, this.held);
      rescueFocus(this, "[tabindex='0']");
    }
  }

  #fromDock(ship?: ShipInHand["ship"]): ShipInHand | undefined {
    return takeFromDock(this.view, { ship, orientation: this.held?.orientation });
  }

  /** Saves the tags that have been typed. If they are refused, they stay to be mended while their ship is held. */
  #saveTags(): Promise<void> | undefined {
    const typed = this.#typed;
    if (typed === undefined || this.#savingTags) return this.#savingTags;
    const ship = { ...typed.ship, grip: 0, tags: typed.text.split(/[\s,]+/).filter(Boolean) };
    const save = async (): Promise<void> => {
      try {
        await this.open.move(dropShip(this.view, ship, cellNamed(ship.at, this.view.settings)).move);
        await this.updateComplete;
        if (this.#typed === typed) this.#typed = undefined;
      } finally {
        this.#savingTags = undefined;
      }
    };
    this.#savingTags = save();
    return this.#savingTags;
  }

  /** Saves any typed tags, and then plans a move and makes it. The plan's `ship` is then in hand, or else one from the dock. */
  #move(plan: () => { readonly move: Move; readonly ship?: ShipInHand } | undefined): Promise<void> {
    clearToast();
    return attempt(async () => {
      await this.#saveTags();
      const { move, ship } = plan() ?? {};
      if (move === undefined || !(await this.open.move(move))) return;
      await this.updateComplete;
      this.held = ship ?? this.#fromDock(this.held?.at === undefined ? this.held?.ship : undefined);
    });
  }

  #play(move: Move): Promise<void> {
    return this.#move(() => ({ move }));
  }

  #drop(cell: Cell | undefined): void {
    this.pointed = undefined;
    if (cell !== undefined)
      void this.#move(() => this.held && { move: dropShip(this.view, this.held, cell).move });
  }

  get #placed(): ShipDrop["ship"] | undefined {
    return this.held?.at === undefined ? undefined : { ...this.held, at: this.held.at };
  }

  #rotate(): void {
    if (this.#placed) void this.#move(() => this.#placed && turnOnMap(this.view, this.#placed));
    else if (this.held) {
      this.held = turnInHand(this.held);
      announce(`${this.held.ship}, ${this.held.orientation}`);
    }
  }

  /** Follows a mouse, a finger or a pen from a press on a ship. If it stays put, only a click follows. */
  #drag(press: PointerEvent, held: ShipInHand | undefined): void {
    if (held === undefined || !press.isPrimary || press.button !== 0) return;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const under = ({ x, y }: PointerEvent): Cell | undefined => cellOf(document.elementFromPoint(x, y));
    const move = (event: PointerEvent): void => {
      const hasMoved = Math.hypot(event.x - press.x, event.y - press.y) >= SLACK_PIXELS;
      if (hasMoved && !this.#isDragging) [this.#isDragging, this.held] = [true, held];
      if (this.#isDragging) this.pointed = under(event);
    };
    const release = (event: PointerEvent): void => {
      listening.abort();
      if (!this.#isDragging) return;
      this.#isDragging = false;
      // A pointer that is let go near where it was pressed also clicks, at the same moment.
      const swallow = (click: MouseEvent): void => {
        if (click.timeStamp - event.timeStamp < SAME_MOMENT_MS) click.stopPropagation();
      };
      addEventListener("click", swallow, { capture: true, once: true });
      this.#drop(event.type === "pointerup" ? under(event) : undefined);
    };
    addEventListener("pointermove", move, options);
    addEventListener("pointerup", release, options);
    addEventListener("pointercancel", release, options);
  }

  /** Without this Chrome takes a quick drag for a fling, and the next tap only stops that. */
  #keepFromFlinging(event: TouchEvent): void {
    if (this.#isDragging && event.cancelable) event.preventDefault();
  }

  readonly #gestures: Gestures = {
    pick: (cell) => {
      const ship = takeFromMap(this.view, cell);
      if (ship === undefined) return this.#drop(cell);
      void attempt(() => this.#saveTags());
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
        void this.#play({ type: "remove", at: ship.at });
      else return false;
      return true;
    },
  };

  #ghost(): unknown {
    const { held, pointed, view } = this;
    if (held === undefined || pointed === undefined) return nothing;
    const { ship, fits } = dropShip(view, held, pointed);
    return shipOnBoard(ship, view.settings, { ghost: true, blocked: !fits });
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
    const ship = this.#placed;
    if (ship === undefined) return nothing;
    const save = (): Promise<void> => attempt(() => this.#saveTags());
    const value = this.#typed?.ship.at === ship.at ? this.#typed.text : ship.tags.join(" ");
    return html`<form class="inline-form" @submit=${submitting(save)} @change=${save}>
      ${field({ label: `Tags of this ${ship.ship}`, value, type: (text) => (this.#typed = { ship, text }), placeholder: "redFleet scouts" })}
      <button class="button">Tag</button>
      ${button({ label: "Take it back", icon: "bin", run: () => this.#play({ type: "remove", at: ship.at }) }, "bare")}
    </form>`;
  }

  #advice(): string {
    const { held } = this;
    if (held === undefined) return "Drag a ship to move it, or pick it to rotate it.";
    if (held.at !== undefined) return `Move or rotate the ${held.ship}.`;
    const lie = held.length > 1 ? ` (${held.orientation})` : "";
    const { settings, names, seat } = this.view;
    const pick = settings.opponent === "hotseat" ? `${names[seat]}, pick` : "Pick";
    return `${pick} a cell for the ${held.ship}${lie}.${mayTouch(settings) ? "" : " Ships may not touch."}`;
  }

  override render(): TemplateResult {
    const { open, view, held } = this;
    const board = seaBoard(seaTitle(view, "own"), view, "own", { held: held?.at });
    const start = unplacedShips(view).length === 0 ? "Start the battle" : "Quick start";
    const patterns = async (): Promise<void> => {
      await this.#saveTags();
      await (await fleetDialogs()).showPatterns(this.open);
    };
    return html`${statusLine(open, this.#advice())}
      <div class="play-area main-board" ?data-repeats=${held?.at !== undefined} @touchmove=${this.#keepFromFlinging}>
        <gp-grid class="sea" .board=${{ ...board, over: this.#ghost(), gestures: this.#gestures }}></gp-grid>
      </div>
      <section class="dock card" aria-label="Dock">
        ${button({ label: start, icon: "target", run: () => this.#play({ type: "quickStart" }) }, "primary")}
        <div class="dock-tools" data-repeats>
          ${button({ label: "Rotate", icon: "rotate", disabled: held === undefined, run: () => this.#rotate() })}
          ${button({ label: "Shuffle", icon: "shuffle", run: () => this.#play({ type: "shuffle" }) })}
          ${button({ label: "Clear", icon: "bin", run: () => this.#play({ type: "arrange", ships: [] }) })}
          ${needsCover(view) ? nothing : button({ label: "Patterns", icon: "pattern", run: patterns })}
        </div>
        ${this.#chosenShip()}
        <div class="dock-ships" @touchmove=${this.#keepFromFlinging}>${this.#dock()}</div>
        <ul class="note keys" aria-label="Keys">
          <li><kbd>Arrows</kbd> move</li><li><kbd>Enter</kbd> places or picks up</li>
          <li><kbd>R</kbd> rotates</li><li><kbd>Delete</kbd> takes back</li>
        </ul>
      </section>`;
  }
}
