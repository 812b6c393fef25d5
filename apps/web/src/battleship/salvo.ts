import { describeMarks, hintedCells, type SalvoMarks, salvoMarks, toggleMark } from "@gridplay/client";
import { describeSalvos } from "@gridplay/commands";
import { type BattleshipView, type Cell, cellNamed, spellCell } from "@gridplay/core";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { OpenGame } from "../game/game-ui.ts";
import { button } from "../ui/controls.ts";
import { PageElement } from "../ui/element.ts";
import type { Grid, GridData } from "../ui/grid.ts";
import { announce, attempt, clearToast, showError } from "../ui/messages.ts";
import { battle } from "./battle.ts";

/** A battle under salvo rules: the player marks a cell for each shot, and then fires them all. */
@customElement("gp-salvo-battle")
export class SalvoBattle extends PageElement {
  @property({ attribute: false }) open!: OpenGame<BattleshipView>;
  @state() private chosen: readonly string[] = [];

  get #marks(): SalvoMarks {
    return salvoMarks(this.open.view, this.chosen);
  }

  #choose(cells: readonly string[]): void {
    clearToast();
    this.chosen = cells;
    const marks = this.#marks;
    const names = marks.cells.map((at) => spellCell(at, this.open.view.settings));
    announce([describeMarks(marks), ...names].join(", "));
  }

  #toggle(cell: Cell): void {
    if (this.open.session.isBusy || !this.open.isOnTurn) return;
    const { cells, refusal } = toggleMark(this.open.view, this.chosen, cell);
    if (refusal === undefined) this.#choose(cells);
    else showError(new Error(refusal));
  }

  async #fire(): Promise<void> {
    const { move } = this.#marks;
    if (move === undefined) return;
    clearToast();
    this.#focusMap();
    await attempt(() => this.open.move(move));
  }

  /** A button that has done its work is disabled or goes, and would take the focus with it. */
  #focusMap(): void {
    this.querySelector<Grid>(".enemy gp-grid")?.focusCursor();
  }

  #markable(board: GridData): GridData {
    const { cells } = this.#marks;
    const marked = cells.map((at) => cellNamed(at, this.open.view.settings));
    const type = (_: Cell, key: string): boolean => {
      if (key.toLowerCase() !== "f") return false;
      void this.#fire();
      return true;
    };
    return {
      ...board,
      cells: board.cells.map((cell, index) =>
        marked.includes(index)
          ? { ...cell, label: `${cell.label}, marked`, look: { ...cell.look, marked: true } }
          : cell,
      ),
      gestures: { pick: (cell) => this.#toggle(cell), type },
    };
  }

  #controls(): TemplateResult {
    const marks = this.#marks;
    const { hint, isBusy } = this.open.session;
    const isAiming = marks.shots > 0 && !isBusy;
    const hinted = hintedCells(hint);
    const choose = (cells: readonly string[]) => (): void => {
      this.#choose(cells);
      this.#focusMap();
    };
    const helper = hinted.some((at) => !marks.cells.includes(at))
      ? { label: "Mark the hint", run: choose(hinted) }
      : { label: "Clear", disabled: !isAiming || marks.cells.length === 0, run: choose([]) };
    const fire = { label: "Fire", disabled: !isAiming || marks.move === undefined, run: () => this.#fire() };
    return html`<div class="salvo" role="group" aria-label="Salvo">
      <p>${isAiming ? describeMarks(marks) : nothing}</p>
      ${button(helper)}${button({ ...fire, icon: "target" }, "primary")}
    </div>`;
  }

  override render(): TemplateResult {
    const { session, view } = this.open;
    const events = session.log.map(({ event }) => event);
    return battle(this.open, {
      news: describeSalvos(events, view),
      board: (board) => this.#markable(board),
      controls: this.#controls(),
    });
  }
}
