import {
  calculateScore,
  checkSquare,
  counted,
  formatSquare,
  letterOn,
  type MyScrabbleView,
  type Play,
  parseLetter,
  type ScoredWord,
  SEATS,
  type Seat,
  SQUARES,
  type Square,
  TILES,
  totalScore,
} from "@gridplay/core";
import { unwrapOrRefuse } from "@gridplay/host";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import type { Table } from "../game/screens.ts";
import { statusLine } from "../game/status.ts";
import { button } from "../ui/controls.ts";
import { PageElement } from "../ui/element.ts";
import type { Gestures } from "../ui/grid.ts";
import { attempt, clearToast } from "../ui/messages.ts";
import { previewWords } from "./preview.ts";
import { type Highlight, isSameSquare, letterBoard, rulePicture, tile, wordChip } from "./tiles.ts";

const ALPHABET = [...new Set(TILES)];
/** On a phone, the picture of this rule is out of sight below the letters. */
const FIRST_ADVICE = "To score, start a word of four letters or more.";

/** A move that is being put together. `words` is there once the host has judged it. */
interface Draft {
  readonly square?: Square | undefined;
  readonly letter?: string | undefined;
  readonly words?: readonly ScoredWord[];
}

/** A game of MyScrabble: the scores, the board, the letters to choose from and the moves so far. */
@customElement("gp-word-table")
export class WordTable extends PageElement {
  @property({ attribute: false }) table!: Table<MyScrabbleView>;
  @state() private draft: Draft = {};
  @state() private pointed: Play | undefined;

  private get view(): MyScrabbleView {
    return this.table.view;
  }

  override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get("table");
    if (before === undefined) return;
    if (before.view.moves.length !== this.view.moves.length || this.view.phase === "ended") {
      this.draft = {};
      this.pointed = undefined;
    }
    const { hint } = this.table;
    if (hint !== before.hint && hint && "words" in hint)
      this.draft = {
        square: { x: hint.move.x, y: hint.move.y },
        letter: hint.move.letter,
        words: hint.words,
      };
  }

  #try(square: Square | undefined, letter: string | undefined): void {
    if (!this.table.isOnTurn) return;
    clearToast();
    this.pointed = undefined;
    void attempt(async () => {
      const { board, racks, seat } = this.view;
      const draft = {
        square: square && unwrapOrRefuse(checkSquare(board, square)),
        letter: letter && unwrapOrRefuse(parseLetter(letter, racks?.[seat])),
      };
      this.draft = draft;
      if (draft.square === undefined || draft.letter === undefined) return;
      const words = await previewWords(this.table, board, draft.square, draft.letter);
      if (this.draft === draft) this.draft = { ...draft, words };
    });
  }

  async #place(): Promise<void> {
    const { square, letter } = this.draft;
    if (square && letter) await this.table.move({ type: "place", letter, ...square });
  }

  readonly #gestures: Gestures = {
    pick: (cell) => {
      const { square, letter } = this.draft;
      const picked = SQUARES[cell];
      if (picked && letter && isSameSquare(square, picked)) void attempt(() => this.#place());
      else this.#try(picked, letter);
    },
    type: (cell, key) => {
      if (["Escape", "Backspace", "Delete"].includes(key)) this.draft = {};
      else if ([...key].length === 1) this.#try(SQUARES[cell], key);
      else return false;
      return true;
    },
  };

  #player(seat: Seat): TemplateResult {
    const { names, scores, turn, racks, winner } = this.view;
    return html`<div class="player ${classMap({ [`seat-${seat}`]: true, active: turn === seat || winner === seat })}">
      <span class="name">${names[seat]}</span>
      <b class="score">${scores[seat]}<span class="unseen"> points</span></b>
      ${racks && html`<span class="rack"><span class="unseen">Rack: </span>${[...racks[seat]].join(" ")}</span>`}
    </div>`;
  }

  #verdict(): unknown {
    const { square, letter, words } = this.draft;
    if (!this.table.isOnTurn) return nothing;
    if (square === undefined)
      return letter ? `Choose a square for ${letter}.` : "Choose a square, then a letter.";
    if (letter === undefined) return `Type or choose a letter for ${formatSquare(square)}.`;
    if (words === undefined) return nothing;
    return words.length === 0
      ? html`<span><b class="letter">${letter}</b> starts no word here.</span>`
      : words.map(wordChip);
  }

  #tray(): TemplateResult {
    const { racks, seat } = this.view;
    const { square, letter, words = [] } = this.draft;
    const letters = racks ? [...racks[seat]] : ALPHABET;
    const key = (offered: string, index: number): TemplateResult => html`<button
      type="button"
      aria-label="${offered}, ${counted(calculateScore(offered), "point")}"
      aria-pressed=${index === letters.indexOf(letter ?? "")}
      @click=${() => this.#try(square, offered)}
    >${tile(offered)}</button>`;
    const points = totalScore(words);
    const place = async (): Promise<void> => {
      // The button is about to be disabled, which would drop the focus.
      this.querySelector<HTMLElement>("gp-grid [tabindex='0']")?.focus({ preventScroll: true });
      await this.#place();
    };
    return html`<section class="tray card ${classMap({ waiting: !this.table.isOnTurn })}" aria-label="Your move">
      <div class="letters ${classMap({ alphabet: !racks })}" role="group" aria-label="Letters">${letters.map(key)}</div>
      <div class="verdict">
        <p role="status">${this.#verdict()}</p>
        ${button({ label: points > 0 ? `Place for ${points}` : "Place", disabled: !(square && letter), run: place }, "primary")}
      </div>
    </section>`;
  }

  #moveLine(play: Play): TemplateResult {
    const point = (pointed: Play | undefined) => (): void => {
      this.pointed = pointed;
    };
    const hover = (event: PointerEvent): void => {
      if (event.pointerType === "mouse") this.pointed = event.type === "pointerenter" ? play : undefined;
    };
    return html`<li><button
      type="button"
      class="move seat-${play.seat}"
      @pointerenter=${hover} @pointerleave=${hover} @focus=${point(play)} @click=${point(play)} @blur=${point(undefined)}
    >
      <span class="name">${this.view.names[play.seat]}</span>
      <span class="where"><b class="letter">${play.letter}</b> on ${formatSquare(play)}</span>
      <span class="words">${play.words.map(wordChip)}</span>
    </button></li>`;
  }

  #lit(): Highlight | undefined {
    const { square, letter, words = [] } = this.draft;
    if (this.pointed) return this.pointed;
    return square && letter && !letterOn(this.view.board, square)
      ? { ...square, letter, words }
      : this.view.moves.at(-1);
  }

  override render(): TemplateResult {
    const { view, table } = this;
    const { moves, phase } = view;
    const fresh = table.latestPlay?.type === "placed" ? table.latestPlay : undefined;
    const board = letterBoard(view.board, { moves, chosen: this.draft.square, lit: this.#lit(), fresh });
    return html`${statusLine(table, moves.length === 0 ? FIRST_ADVICE : undefined)}
      <div class="players">${SEATS.map((seat) => this.#player(seat))}</div>
      <div class="table main-board">
        <gp-grid class="felt" .board=${{ ...board, gestures: phase === "playing" ? this.#gestures : {} }}></gp-grid>
      </div>
      ${phase === "playing" ? this.#tray() : nothing}
      <section class="log card">
        ${moves.length > 0 ? html`<h2>Moves</h2><div class="scroller"><ol>${moves.map((play) => this.#moveLine(play))}</ol></div>` : nothing}
        ${moves.length < 3 ? rulePicture() : nothing}
      </section>`;
  }
}
