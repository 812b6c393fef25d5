import { scoringPlayAt } from "@gridplay/client";
import { describeLetters, describeWordList, wordsScoredBy } from "@gridplay/commands";
import {
  alphabetOf,
  EMPTY,
  foldWidth,
  hintedLetters,
  isSameSquare,
  latestTurn,
  lettersToUndo,
  type MyScrabbleView,
  moveOfLetters,
  type Play,
  SQUARES,
  type Square,
  scoreTurn,
  totalScore,
  turnsOf,
  turnsSinceOwn,
  withLetter,
} from "@gridplay/core";
import { unwrapOrRefuse } from "@gridplay/protocol";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { type OpenGame, statusLine, withConsent } from "../game/game-ui.ts";
import { type Buttons, button } from "../ui/controls.ts";
import { PageElement } from "../ui/element.ts";
import { type Gestures, type Grid, type GridData, shortcutOf } from "../ui/grid.ts";
import { attempt, clearToast, showError, spoken } from "../ui/messages.ts";
import {
  chooseLetter,
  chooseSquare,
  chosenIn,
  type Draft,
  isComplete,
  lay,
  takeBack,
  usesOfRack,
} from "./draft.ts";
import { meaningCard } from "./meanings.ts";
import { coachNote, letterKeys, scoreCards, turnItems, verdict } from "./panels.ts";
import { rulePicture } from "./rule-picture.ts";
import { type Highlight, letterBoard } from "./tiles.ts";

/** On a phone, the picture of the rule may be out of sight below the letters. */
const FIRST_ADVICE = {
  original: "To score, start a word of four letters or more.",
  double: "Start a word of four letters or more. Later turns have two letters, so one can prepare it.",
};

/** What the player asks to see: a word on the board, a turn in the list of moves, or the turn that the coach would have played. */
type Asked = { readonly play?: Play; readonly turn?: number; readonly isMissed?: boolean };

type Change = (draft: Draft) => Draft;

/** The list of moves is one stop for Tab, and the arrow keys move within it. */
function stepThroughMoves(event: KeyboardEvent): void {
  const moves = [...(event.currentTarget as Element).querySelectorAll("button")];
  const at = moves.indexOf(event.target as HTMLButtonElement);
  const next = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: moves.length - 1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  moves[next]?.focus();
}

/** The board before the player's last turn, with other letters laid on it. */
function boardBefore(view: MyScrabbleView, lit: readonly Highlight[]): GridData {
  const gone = turnsSinceOwn(view).flat();
  const board = gone.reduce((letters, square) => withLetter(letters, square, EMPTY), view.board);
  return letterBoard(board, { game: { ...view, moves: view.moves.slice(0, -gone.length) }, lit });
}

/** A game of MyScrabble: the scores, the board, the letters to choose from and the moves so far. */
@customElement("gp-word-game")
export class WordGame extends PageElement {
  @property({ attribute: false }) open!: OpenGame<MyScrabbleView>;
  @state() private draft: Draft = { laid: [] };
  @state() private asked: Asked = {};
  /** The places on the rack that have been tapped, the latest first. */
  #tapped: readonly number[] = [];
  /** What the player has done while the last move was being answered. */
  #ahead: Change[] = [];
  #pointedCell: number | undefined;

  private get view(): MyScrabbleView {
    return this.open.view;
  }

  /** The letters that a hint suggests. */
  get #hinted(): Highlight[] {
    const { hint } = this.open.session;
    return hint?.game === "myscrabble" ? hintedLetters(hint) : [];
  }

  /** The laid letters with their words; undefined until the word list has loaded. */
  get #scored(): readonly Play[] | undefined {
    const { words } = this.open;
    const plays = words && scoreTurn(this.view, this.draft.laid, words);
    return plays?.ok ? plays.value : undefined;
  }

  override firstUpdated(): void {
    this.listen("keydown", (event) => {
      // With Alt it is AltGr, which on a Polish keyboard writes ż.
      const isUndo = (event.ctrlKey || event.metaKey) && !event.altKey && shortcutOf(event) === "z";
      if (!isUndo || event.repeat || document.querySelector("dialog, #command:focus")) return;
      event.preventDefault();
      if (this.draft.laid.length > 0) this.#change(takeBack);
      else void attempt(() => unwrapOrRefuse(lettersToUndo(this.view, this.view.seat)) && this.#undo());
    });
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("open")) return;
    const { session, clue, coach } = this.open;
    const { laid, isBusy } = session;
    // A hint and the command box lay letters too, and a play takes them away.
    if (laid !== this.draft.laid) [this.draft, this.asked] = [{ laid }, {}];
    if (clue !== changed.get("open")?.clue || (this.asked.isMissed && !coach.coaching)) this.asked = {};
    if (!isBusy) for (const change of this.#ahead.splice(0)) this.#change(change);
  }

  #change(change: Change): void {
    const { session, isOnTurn } = this.open;
    this.asked = {};
    if (session.isBusy) {
      this.#ahead.push(change);
      session.skip();
    } else if (isOnTurn)
      try {
        this.draft = change(this.draft);
        clearToast();
        session.lay(this.draft.laid);
      } catch (error) {
        showError(error);
      }
  }

  /** The board takes the keys, so that they go on working after a click on a button. */
  #focusBoard(): void {
    this.querySelector<Grid>("gp-grid")?.focusCursor();
  }

  #undo(): Promise<void> {
    const undo = (): Promise<unknown> => this.open.session.move({ type: "undo" });
    return withConsent(this.view, "Take back your turn?", "Take it back", undo);
  }

  async #play(): Promise<void> {
    if (isComplete(this.view, this.draft)) await this.open.move(moveOfLetters(this.draft.laid));
  }

  #explain(play: Play | undefined): void {
    this.asked = { play };
    // Below a result, the board may lie where the card comes up.
    this.querySelector("gp-grid")?.scrollIntoView({ block: "nearest" });
  }

  #pick(square: Square, isEnter: boolean): void {
    const { view, draft, asked } = this;
    const play = scoringPlayAt(view.moves, square);
    const isLaid = draft.laid.some((laid) => isSameSquare(laid, square));
    if (asked.isMissed) this.asked = {};
    else if (play) this.#explain(play === asked.play ? undefined : play);
    // A lone letter need not be picked up to be moved, so a second tap plays it.
    else if (isLaid && (isEnter || view.lettersLeft === 1)) void attempt(() => this.#play());
    // An early Enter must not play on a board that has not been seen.
    else if (!isEnter || !this.open.session.isBusy)
      this.#change((now) => chooseSquare(this.view, now, square));
  }

  readonly #gestures: Gestures = {
    pick: (cell, key) => SQUARES[cell] && this.#pick(SQUARES[cell], key === "Enter"),
    point: (cell) => {
      const { laid, square, letter } = this.draft;
      // A tile that appears under a resting mouse is not being pointed at, nor is one on the way to a square.
      const isPassing = cell === this.#pointedCell || laid.length > 0 || square || letter;
      this.#pointedCell = cell;
      if (isPassing || this.asked.isMissed) return;
      const pointed = cell === undefined ? undefined : SQUARES[cell];
      this.asked = { play: pointed && scoringPlayAt(this.view.moves, pointed) };
    },
    write: (cell, text) => {
      const square = SQUARES[cell];
      if (square) this.#change((now) => lay(this.view, now, foldWidth(text), square));
    },
    type: (cell, key) => {
      const square = SQUARES[cell];
      if (key === "Escape" && (this.asked.play || this.asked.isMissed)) this.asked = {};
      else if (key === "Escape") this.#change(() => ({ laid: [] }));
      else if (key === "Backspace" || key === "Delete") this.#change((now) => takeBack(now, square));
      else return false;
      return true;
    },
  };

  /** A tile that is in use goes back on the rack. */
  #chooseTile(letter: string, place: number): void {
    this.#focusBoard();
    this.#change((draft) => {
      const rack = this.view.racks?.[this.view.seat];
      const use = rack?.[place] === letter ? usesOfRack(rack, draft, this.#tapped)[place] : undefined;
      const others = this.#tapped.filter((other) => other !== place);
      this.#tapped = use ? others : [place, ...others];
      if (use === undefined) return chooseLetter(this.view, draft, letter);
      return use === "held" ? { laid: draft.laid } : takeBack(draft, use);
    });
  }

  #tray(): TemplateResult {
    const { view, draft, open } = this;
    const { isMissed } = this.asked;
    const words = this.#scored?.flatMap((play) => play.words);
    const points = totalScore(words ?? []);
    const fromBoard = (run: () => unknown) => (): unknown => {
      this.#focusBoard();
      return run();
    };
    const clear = fromBoard(() => this.#change(() => ({ laid: [] })));
    const undo = fromBoard(() => this.#undo());
    const back: Buttons[number] =
      draft.laid.length > 0
        ? { label: "Clear", icon: "close", run: clear }
        : lettersToUndo(view, view.seat).ok && { label: "Undo", icon: "undo", run: undo };
    const place = {
      label: points > 0 ? `Place for ${points}` : "Place",
      disabled: !isComplete(view, draft) || isMissed,
      run: fromBoard(() => this.#play()),
    };
    const show = {
      label: isMissed ? "Back" : "Show",
      icon: isMissed ? "close" : "eye",
      run: () => (this.asked = { isMissed: !isMissed }),
    } as const;
    const advice = isMissed ? "The board before your last turn." : verdict(view, draft, words);
    const laid =
      draft.laid.length > 0 ? html`<span class="unseen">${describeLetters(draft.laid)}. </span>` : nothing;
    return html`<section class="tray card ${classMap({ waiting: !open.isOnTurn })}" aria-label="Your move">
      ${letterKeys(view, draft, this.#tapped, (letter, at) => this.#chooseTile(letter, at))}
      <div class="verdict">
        <p ${spoken()}>${open.isOnTurn ? [laid, advice] : nothing}</p>
        ${button(back, "captioned")}${button(place, "primary")}
      </div>
      ${open.coach.isOn ? coachNote(view, open.coach, show) : nothing}
    </section>`;
  }

  #moves(): TemplateResult {
    const stop = this.asked.turn ?? turnsOf(this.view).length - 1;
    const frame = (text: TemplateResult, turn: number): TemplateResult => {
      const ask = (event: Event): void => {
        if (event instanceof PointerEvent && event.type !== "click" && event.pointerType !== "mouse") return;
        this.asked = event.type === "pointerleave" || event.type === "blur" ? {} : { turn };
      };
      return html`<button
        type="button"
        class="move"
        tabindex=${turn === stop ? 0 : -1}
        @pointerenter=${ask} @pointerleave=${ask} @focus=${ask} @click=${ask} @blur=${ask}
      >${text}</button>`;
    };
    return html`<h2>Moves</h2>
      <div class="scroller"><ol reversed @keydown=${stepThroughMoves}>${turnItems(this.view, frame)}</ol></div>`;
  }

  /** The letters that the player has asked about, with their words. */
  get #shown(): readonly Highlight[] | undefined {
    const { play, turn, isMissed } = this.asked;
    if (isMissed) return this.open.coach.coaching?.missed;
    return turn === undefined ? play && [play] : turnsOf(this.view)[turn];
  }

  #board(): GridData {
    const { view, draft, open } = this;
    const shown = this.#shown;
    if (shown && this.asked.isMissed) return boardBefore(view, shown);
    const bare = draft.laid.map((laid) => ({ ...laid, words: [] }));
    // Beside a clue the latest words are not lit, since they would draw the eye from it.
    const own = bare.length > 0 || open.clue ? (this.#scored ?? bare) : latestTurn(view);
    return letterBoard(view.board, {
      game: view,
      chosen: [chosenIn(view, draft).square],
      clue: open.clue?.squares,
      lit: shown ? [...shown, ...bare] : own,
      isFresh: open.session.latestPlay !== undefined,
    });
  }

  override render(): TemplateResult {
    const { view, open, asked } = this;
    const { moves, settings } = view;
    const hinted = this.#hinted;
    const suggested = hinted.map((laid) => SQUARES.findIndex((square) => isSameSquare(laid, square))).at(-1);
    const explained = wordsScoredBy(...(asked.turn === undefined ? (this.#shown ?? hinted) : []));
    const close = asked.play && (() => (this.asked = {}));
    const list = describeWordList(view);
    const composes = /[^A-Z]/.test(alphabetOf(view.tiles));
    return html`${statusLine(open, open.session.log.some(({ event }) => event.type === "placed") ? undefined : (list ?? FIRST_ADVICE[settings.rules]))}
      ${scoreCards(view)}
      <div class="play-area main-board">
        <gp-grid class="felt ${classMap({ earlier: asked.isMissed ?? false })}" .board=${{ ...this.#board(), suggested, composes, gestures: this.#gestures }}></gp-grid>
        <gp-meanings class="unseen" .words=${explained.length > 0 ? explained : wordsScoredBy(...latestTurn(view))} .game=${view} .isSpoken=${true}></gp-meanings>
      </div>
      ${view.phase === "playing" ? this.#tray() : nothing}
      <section class="log card">
        ${meaningCard(explained, view, close)}
        ${moves.length > 0 ? this.#moves() : nothing}
        ${turnsOf(view).length < 3 ? rulePicture(settings.rules, view, open.words) : nothing}
        ${list && moves.length > 0 ? html`<p class="note">${list}</p>` : nothing}
      </section>`;
  }
}
