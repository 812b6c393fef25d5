import { scoringPlayAt } from "@gridplay/client";
import { describeWordList, wordsScoredBy } from "@gridplay/commands";
import {
  calculateScore,
  checkSquare,
  counted,
  foldWidth,
  formatSquare,
  isPlay,
  letterOn,
  lettersToUndo,
  type MyScrabbleView,
  type Pair,
  type Play,
  parseLetter,
  type ScoredWord,
  type Seat,
  SQUARES,
  type Square,
  TILES,
  totalScore,
  wordsFrom,
} from "@gridplay/core";
import { unwrapOrRefuse } from "@gridplay/protocol";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { type PlayProps, statusLine } from "../game/game-ui.ts";
import { button } from "../ui/controls.ts";
import { PageElement } from "../ui/element.ts";
import type { Gestures, Grid } from "../ui/grid.ts";
import { attempt, clearToast } from "../ui/messages.ts";
import { meaningBubble, meaningList } from "./meanings.ts";
import { type Highlight, isSameSquare, letterBoard, rulePicture, tile, wordChip } from "./tiles.ts";

const ALPHABET = [...new Set(TILES)];
/** On a phone, the picture of this rule is out of sight below the letters. */
const FIRST_ADVICE = "To score, start a word of four letters or more.";

/** How long the meanings of the words just played lie over the board, unless the player goes on sooner. */
const NEWS_MS = 7000;

/** A move that is being put together. */
interface Draft {
  readonly square?: Square | undefined;
  readonly letter?: string | undefined;
}

/** Both players' scores and racks. A puzzle has its par in place of the second. */
export function scoreCards(view: Omit<MyScrabbleView, "seat">): TemplateResult {
  const { names, scores, turn, racks, winner, puzzle } = view;
  const card = (seat: Seat): TemplateResult =>
    html`<div class="player ${classMap({ [`seat-${seat}`]: true, active: turn === seat || winner === seat })}">
      <span class="name">${names[seat]}</span>
      <b class="score">${scores[seat]}<span class="unseen"> points</span></b>
      ${racks && html`<span class="rack"><span class="unseen">Rack: </span>${[...racks[seat]].join(" ")}</span>`}
    </div>`;
  const par = puzzle && html`<div class="player par"><b>Par</b><b class="score">${puzzle.par}</b></div>`;
  return html`<div class="players">${card(0)}${par ?? card(1)}</div>`;
}

/** One line of the list of moves: who played what, and its words with their meanings. */
export function moveText(play: Play, names: Pair<string>): TemplateResult {
  return html`<span class="name">${names[play.seat]}</span>
    <span class="where"><b class="letter">${play.letter}</b> on ${formatSquare(play)}</span>
    <span class="words">${play.words.map(wordChip)}</span>
    ${meaningList(wordsScoredBy(play))}`;
}

/** The list of moves is one stop for Tab, and the arrow keys move within it. */
function stepThroughMoves(event: KeyboardEvent): void {
  const moves = [...(event.currentTarget as Element).querySelectorAll("button")];
  const at = moves.indexOf(event.target as HTMLButtonElement);
  const next = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: moves.length - 1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  moves[next]?.focus();
}

/** A game of MyScrabble: the scores, the board, the letters to choose from and the moves so far. */
@customElement("gp-word-game")
export class WordGame extends PageElement {
  @property({ attribute: false }) props!: PlayProps<MyScrabbleView>;
  @state() private draft: Draft = {};
  @state() private pointed: Play | undefined;
  /** The plays that have been made since the player last chose a square or a letter. */
  @state() private news: readonly Play[] = [];
  #newsTimer: ReturnType<typeof setTimeout> | undefined;
  #pointedCell: number | undefined;

  private get view(): MyScrabbleView {
    return this.props.view;
  }

  /** The play that a hint suggests. */
  get #hinted(): Highlight | undefined {
    const { hint } = this.props;
    return hint && "words" in hint ? { ...hint.move, words: hint.words } : undefined;
  }

  override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get("props");
    if (before === undefined) return;
    if (before.view.moves.length !== this.view.moves.length || this.view.phase === "ended") {
      this.draft = {};
      this.pointed = undefined;
    }
    const { hint, latestPlay } = this.props;
    if (latestPlay !== before.latestPlay)
      this.#tellOf(latestPlay?.type === "placed" ? latestPlay : undefined);
    const hinted = hint === before.hint ? undefined : this.#hinted;
    if (hinted) this.draft = { square: { x: hinted.x, y: hinted.y }, letter: hinted.letter };
  }

  #tellOf(play: Play | undefined): void {
    // The computer's reply comes too soon for the player's own word to have been read, so both stay.
    this.news = play ? [...this.news.slice(-1), play] : [];
    clearTimeout(this.#newsTimer);
    this.#newsTimer = setTimeout(() => (this.news = []), NEWS_MS);
  }

  #scoringPlayAt(cell: number | undefined): Play | undefined {
    const square = cell === undefined ? undefined : SQUARES[cell];
    return square && scoringPlayAt(this.view.moves, square);
  }

  /** The plays whose meanings lie over the board: the one pointed at, a hint until it is passed over, or the news. */
  get #explained(): readonly Highlight[] {
    const { square, letter } = this.draft;
    const hinted = this.#hinted;
    if (this.pointed) return [this.pointed];
    return hinted && isSameSquare(square, hinted) && letter === hinted.letter ? [hinted] : this.news;
  }

  #try(square: Square | undefined, letter: string | undefined): void {
    if (!this.props.isOnTurn) return;
    clearToast();
    this.news = [];
    this.pointed = undefined;
    void attempt(() => {
      const { board, racks, seat } = this.view;
      this.draft = {
        square: square && unwrapOrRefuse(checkSquare(board, square)),
        letter: letter && unwrapOrRefuse(parseLetter(letter, racks?.[seat])),
      };
    });
  }

  /** The words that the draft would start; undefined until the word list has loaded. */
  get #words(): readonly ScoredWord[] | undefined {
    const { square, letter } = this.draft;
    const { view, words } = this.props;
    return square && letter && words ? wordsFrom(view.board, square, letter, words) : undefined;
  }

  /** The board takes the keys, so that they go on working after a click on a button. */
  #focusBoard(): void {
    this.querySelector<Grid>("gp-grid")?.focusCursor();
  }

  async #place(): Promise<void> {
    const { square, letter } = this.draft;
    if (square && letter) await this.props.move({ type: "place", letter, ...square });
  }

  readonly #gestures: Gestures = {
    pick: (cell) => {
      const { square, letter } = this.draft;
      const picked = SQUARES[cell];
      this.pointed = this.#scoringPlayAt(cell);
      if (this.pointed) return;
      if (picked && letter && isSameSquare(square, picked)) void attempt(() => this.#place());
      else this.#try(picked, letter);
    },
    point: (cell) => {
      // A tile that appears under a resting mouse is not being pointed at.
      if (cell !== this.#pointedCell) this.pointed = this.#scoringPlayAt(cell);
      this.#pointedCell = cell;
    },
    type: (cell, key) => {
      if (["Escape", "Backspace", "Delete"].includes(key))
        [this.draft, this.news, this.pointed] = [{}, [], undefined];
      else if ([...key].length === 1) this.#try(SQUARES[cell], foldWidth(key));
      else return false;
      return true;
    },
  };

  #verdict(): unknown {
    const { square, letter } = this.draft;
    const words = this.#words;
    if (!this.props.isOnTurn) return nothing;
    if (square === undefined)
      return letter ? `Choose a square for ${letter}.` : "Choose a square, then a letter.";
    if (letter === undefined) return `Type or choose a letter for ${formatSquare(square)}.`;
    if (words === undefined) return "The word list is loading. You can place the letter all the same.";
    return words.length === 0
      ? html`<span><b class="letter">${letter}</b> starts no word here.</span>`
      : words.map(wordChip);
  }

  #tray(): TemplateResult {
    const { racks, seat } = this.view;
    const { square, letter } = this.draft;
    const letters = racks ? [...racks[seat]] : ALPHABET;
    const choose = (offered: string): void => {
      this.#try(square, offered);
      this.#focusBoard();
    };
    const key = (offered: string, index: number): TemplateResult => html`<button
      type="button"
      aria-label="${offered}, ${counted(calculateScore(offered), "point")}"
      aria-pressed=${index === letters.indexOf(letter ?? "")}
      @click=${() => choose(offered)}
    >${tile(offered)}</button>`;
    const points = totalScore(this.#words ?? []);
    const place = async (): Promise<void> => {
      this.#focusBoard();
      await this.#place();
    };
    const undo = (): Promise<boolean> => {
      this.#focusBoard();
      return this.props.move({ type: "undo" });
    };
    return html`<section class="tray card ${classMap({ waiting: !this.props.isOnTurn })}" aria-label="Your move">
      <div class="letters ${classMap({ alphabet: !racks })}" role="group" aria-label="Letters">${letters.map(key)}</div>
      <div class="verdict">
        <p role="status">${this.#verdict()}</p>
        ${lettersToUndo(this.view, seat).ok ? button({ label: "Undo", icon: "undo", run: undo }, "bare") : nothing}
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
      tabindex=${play === (this.pointed ?? this.view.moves.at(-1)) ? 0 : -1}
      @pointerenter=${hover} @pointerleave=${hover} @focus=${point(play)} @click=${point(play)} @blur=${point(undefined)}
    >${moveText(play, this.view.names)}</button></li>`;
  }

  #lit(): Highlight | undefined {
    const { square, letter } = this.draft;
    if (this.pointed) return this.pointed;
    return square && letter && !letterOn(this.view.board, square)
      ? { ...square, letter, words: this.#words ?? [] }
      : this.view.moves.at(-1);
  }

  override render(): TemplateResult {
    const { view, props } = this;
    const { moves, phase } = view;
    const explained = this.#explained;
    const reason = this.pointed ? "pointed" : explained === this.news ? "news" : "hint";
    const fresh = props.latestPlay?.type === "placed" ? props.latestPlay : undefined;
    const board = letterBoard(view.board, { moves, chosen: this.draft.square, lit: this.#lit(), fresh });
    const hinted = this.#hinted;
    const suggested = hinted && SQUARES.findIndex((square) => isSameSquare(hinted, square));
    const list = describeWordList(view);
    return html`${statusLine(props, props.log.some(({ event }) => isPlay(event)) ? undefined : (list ?? FIRST_ADVICE))}
      ${scoreCards(view)}
      <div class="play-area main-board">
        <gp-grid class="felt" .board=${{ ...board, over: [board.over, meaningBubble(explained, reason)], suggested, gestures: this.#gestures }}></gp-grid>
        <p class="unseen" role="status">${meaningList(wordsScoredBy(...explained))}</p>
      </div>
      ${phase === "playing" ? this.#tray() : nothing}
      <section class="log card">
        ${moves.length > 0 ? html`<h2>Moves</h2><div class="scroller"><ol @keydown=${stepThroughMoves}>${moves.map((play) => this.#moveLine(play))}</ol></div>` : nothing}
        ${moves.length < 3 ? rulePicture(props.words?.has("BOAT") ?? !list) : nothing}
        ${list && moves.length > 0 ? html`<p class="note">${list}</p>` : nothing}
      </section>`;
  }
}
