import { scoringPlayAt } from "@gridplay/client";
import {
  drawAlphabet,
  drawBoard,
  drawScores,
  drawSquares,
  type Glyphs,
  type Line,
  type Span,
  TILE_AREA,
  wordsScoredBy,
} from "@gridplay/commands";
import {
  BOARD_SIZE,
  formatSquare,
  letterOn,
  type MyScrabbleView,
  type Play,
  SQUARES,
  type Square,
} from "@gridplay/core";
import { type BoardDataOf, type BoardUi, type Gesture, moveCursor, type Picture } from "../game-ui.ts";
import type { Keys } from "../widgets/footer.ts";
import type { Input } from "../widgets/input.ts";
import { previewMove } from "./preview.ts";

type Data = BoardDataOf<"myscrabble">;

const MIDDLE = 3 * BOARD_SIZE + 3;

function indexOf({ x, y }: Square): number {
  return (y - 1) * BOARD_SIZE + x - 1;
}

/** The board with its inner lines and without, and what stands beside it. */
export function drawPictures(cells: readonly Span[], facts: readonly Line[], glyphs: Glyphs): Picture[] {
  return [false, true].map((compact) => ({
    boards: [drawBoard(cells, { glyphs, compact })],
    facts,
    legend: [],
  }));
}

/** MyScrabble's board. The cursor carries the chosen letter. */
export class MyScrabbleBoard implements BoardUi {
  readonly takesLetters = true;
  #cursor = MIDDLE;
  /** How many moves there were when the cursor last moved. A new move takes the light from an old word. */
  #movesWhenPointed: number | undefined;

  get #square(): Square {
    return SQUARES[this.#cursor] ?? { x: 1, y: 1 };
  }

  #pointedPlay({ moves }: MyScrabbleView): Play | undefined {
    return this.#movesWhenPointed === moves.length ? scoringPlayAt(moves, this.#square) : undefined;
  }

  pictures(data: Data, glyphs: Glyphs, isActive: boolean): Iterable<Picture> {
    const { view, hint } = data;
    const preview = previewMove(data, isActive ? this.#square : undefined)?.highlight;
    const hasCursor = isActive && view.phase !== "waiting";
    const pointed = isActive ? this.#pointedPlay(view) : undefined;
    const highlight = preview ?? pointed ?? (hint ? { ...hint.move, words: hint.words } : view.moves.at(-1));
    const cells = drawSquares(view.board, highlight && [highlight]).map((cell, index) => {
      if (preview && index === indexOf(preview))
        return { ...cell, text: `<${preview.letter}>`, selected: true };
      // A hint's letter must not look as if it had been played.
      const isHint = hint && !preview && index === indexOf(hint.move);
      return {
        ...cell,
        text: isHint ? `?${hint.move.letter}?` : cell.text,
        selected: hasCursor && index === this.#cursor,
      };
    });
    const facts = [...drawScores(view), ...(view.racks ? [] : [[], ...drawAlphabet()])];
    return drawPictures(cells, facts, glyphs);
  }

  isPointedAt({ view }: Data, { spot }: Input): boolean {
    return spot?.area === "board" || (view.phase === "playing" && spot?.area === TILE_AREA);
  }

  pointedWords({ view }: Data): string[] {
    return wordsScoredBy(this.#pointedPlay(view));
  }

  intent(data: Data, isActive: boolean): string | undefined {
    const { view } = data;
    const preview = previewMove(data, isActive ? this.#square : undefined);
    if (preview !== undefined || !isActive || view.turn !== view.seat) return preview?.text;
    if (letterOn(view.board, this.#square) !== undefined) return "Choose an empty square.";
    return `Choose a letter for ${formatSquare(this.#square)}.`;
  }

  keys({ view, letter }: Data): Keys {
    if (view.phase === "ended") return { arrows: "point at a word" };
    return { arrows: "square", ...(letter === undefined ? { letters: "letter" } : { enter: "play" }) };
  }

  pointAtHint({ hint }: Data): void {
    if (hint) this.#cursor = indexOf(hint.move);
  }

  handle({ view, letter }: Data, { key, spot, isRepeat }: Input): Gesture | undefined {
    this.#cursor = spot?.area === "board" ? spot.index : moveCursor(this.#cursor, key, BOARD_SIZE);
    this.#movesWhenPointed = view.moves.length;
    if (view.phase !== "playing") return undefined;
    if (key === "click" && spot?.area === TILE_AREA) return { letter: spot.letter };
    if (key === "backspace" || key === "delete") return { letter: undefined };
    const isChosen = (key === "enter" && !isRepeat) || key === "click";
    return isChosen && letter !== undefined
      ? { move: { type: "place", letter, ...this.#square } }
      : undefined;
  }
}
