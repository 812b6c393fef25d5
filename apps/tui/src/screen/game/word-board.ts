import {
  drawAlphabet,
  drawBoard,
  drawScores,
  drawSquares,
  type Glyphs,
  type Highlight,
  TILE_AREA,
} from "@gridplay/commands";
import {
  BOARD_SIZE,
  formatSquare,
  letterOn,
  type MyScrabbleView,
  SQUARES,
  type Square,
} from "@gridplay/core";
import type { KeyHint } from "../chrome.ts";
import type { Input } from "../input.ts";
import type { Board } from "./board.ts";
import type { CommandBox } from "./command-box.ts";
import { moveCursor } from "./cursor.ts";
import type { Picture } from "./layout.ts";
import type { Match } from "./match.ts";

const MIDDLE = 3 * BOARD_SIZE + 3;

/** MyScrabble's board. The cursor carries the letter that the command box holds. */
export class WordBoard implements Board {
  readonly #match: Match;
  readonly #box: CommandBox;
  #cursor = MIDDLE;

  constructor(match: Match, box: CommandBox) {
    this.#match = match;
    this.#box = box;
  }

  get #view(): MyScrabbleView {
    const { view } = this.#match;
    if (view.game !== "myscrabble") throw new TypeError("This board needs a MyScrabble game.");
    return view;
  }

  get #square(): Square {
    return SQUARES[this.#cursor] ?? { x: 1, y: 1 };
  }

  *pictures(glyphs: Glyphs, isActive: boolean): Iterable<Picture> {
    const view = this.#view;
    const { letter } = this.#box;
    const hasCursor = isActive && view.phase === "playing";
    const isCarried = letter !== undefined && letterOn(view.board, this.#square) === undefined;
    const cells = drawSquares(view.board, this.#highlight()).map((cell, index) =>
      hasCursor && index === this.#cursor
        ? { ...cell, text: isCarried ? `<${letter}>` : cell.text, selected: true }
        : cell,
    );
    const panel = [...drawScores(view), ...(view.racks ? [] : [[], ...drawAlphabet()])];
    for (const compact of [false, true])
      yield { boards: drawBoard(cells, { glyphs, compact }), panel, legend: [] };
  }

  isPointedAt({ spot }: Input): boolean {
    return this.#view.phase === "playing" && (spot?.area === "board" || spot?.area === TILE_AREA);
  }

  intent(): string | undefined {
    const { turn, seat, board } = this.#view;
    if (turn !== seat) return undefined;
    if (letterOn(board, this.#square) !== undefined) return "Choose an empty square.";
    const { letter } = this.#box;
    const square = formatSquare(this.#square);
    return letter === undefined ? `Choose a letter for ${square}.` : `${letter} on ${square}?`;
  }

  keys(): KeyHint[] {
    return [
      ["Arrows", "square"],
      ["A-Z", "letter"],
      ["Enter", "play"],
    ];
  }

  handle({ key, spot, isRepeat }: Input): void {
    this.#cursor = spot?.area === "board" ? spot.index : moveCursor(this.#cursor, key, BOARD_SIZE);
    if (key === "click" && spot?.area === TILE_AREA) this.#box.editor.text = String.fromCharCode(spot.index);
    if (key === "backspace" || key === "delete") this.#box.clear();
    const { letter } = this.#box;
    const isChosen = (key === "enter" && !isRepeat) || (key === "click" && spot?.area === "board");
    if (!isChosen || letter === undefined) return;
    this.#match.play({ type: "place", letter, ...this.#square });
    this.#box.clear();
  }

  #highlight(): Highlight | undefined {
    const { hint } = this.#match;
    return hint?.game === "myscrabble" ? { ...hint.move, words: hint.words } : this.#view.moves.at(-1);
  }
}
