import { scoringPlayAt } from "@gridplay/client";
import {
  describeLastTurn,
  describeReach,
  drawAlphabet,
  drawBoard,
  drawScores,
  drawSquares,
  type Glyphs,
  type Line,
  playableLetters,
  type Span,
  span,
  specialLetters,
  TILE_AREA,
  wordsScoredBy,
} from "@gridplay/commands";
import {
  BOARD_SIZE,
  formatSquare,
  isSameSquare,
  latestTurn,
  letterOn,
  type MyScrabbleView,
  mustAct,
  type Play,
  pickUpLetter,
  SQUARES,
  type Square,
} from "@gridplay/core";
import { type BoardDataOf, type BoardUi, type Gesture, moveCursor, type Picture } from "../game-ui.ts";
import type { Keys } from "../widgets/footer.ts";
import type { Input } from "../widgets/input.ts";
import { previewTurn } from "./preview.ts";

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

/** The coach's two lines. They keep their rows while there is nothing to say, so that the screen stays still. */
function drawCoaching({ view, coach: { isOn, coaching } }: Data): Line[] {
  if (!isOn) return [];
  if (coaching === undefined) return [[], []];
  const [reach, lastTurn] = [describeReach(coaching, view), describeLastTurn(coaching, view)];
  const lines = [span(lastTurn ?? "", coaching.missed.length > 0 ? "notice" : "good"), span(reach, "title")];
  return lines.map((part, row) => [span(row === (lastTurn ? 0 : 1) ? "Coach: " : "       ", "dim"), part]);
}

/** Where some presses of + and - lead from a letter, round and round those that may be played. */
function stepLetter(view: MyScrabbleView, from: string | undefined, signs: string): string | undefined {
  const letters = playableLetters(view);
  return [...signs].reduce((letter, sign) => {
    const place = letters.indexOf(letter ?? "");
    return letters.at(sign === "+" ? (place + 1) % letters.length : Math.max(place, 0) - 1);
  }, from);
}

/** MyScrabble's board. The cursor carries the chosen letter, and laid letters stand in angle brackets. */
export class MyScrabbleBoard implements BoardUi {
  readonly takesLetters = true;
  #cursor = MIDDLE;
  /** How many moves there were when the cursor last moved. A new move ends the highlighting of an older word. */
  #movesWhenPointed: number | undefined;

  get #square(): Square {
    return SQUARES[this.#cursor] ?? { x: 1, y: 1 };
  }

  #pointedPlay({ moves }: MyScrabbleView): Play | undefined {
    return this.#movesWhenPointed === moves.length ? scoringPlayAt(moves, this.#square) : undefined;
  }

  #preview(data: Data, isActive: boolean): ReturnType<typeof previewTurn> {
    return previewTurn(data, isActive ? this.#square : undefined);
  }

  pictures(data: Data, glyphs: Glyphs, isActive: boolean): Iterable<Picture> {
    const { view, laid, clue, letter: held } = data;
    const { plays, next } = this.#preview(data, isActive) ?? {};
    // The laid letters stay in view beside one that would be refused.
    const meant = plays ?? laid.map((letter) => ({ ...letter, words: [] }));
    const pointed = isActive ? this.#pointedPlay(view) : undefined;
    const lit = plays ?? (pointed ? [pointed] : clue ? [] : latestTurn(view));
    const cursor = next ?? (isActive && view.phase !== "waiting" ? this.#square : undefined);
    const cells = drawSquares(view.board, lit).map((cell, index): Span => {
      const isHere = (square: Square): boolean => indexOf(square) === index;
      const selected = cursor && isHere(cursor);
      const letter = meant.find(isHere)?.letter;
      if (letter) return { ...cell, text: `<${letter}>`, ink: "fits", selected };
      if (!clue?.squares.some(isHere) || cell.ink === "litTile") return { ...cell, selected };
      return { ...cell, text: `(${cell.text[1]})`, ink: "heat2", selected };
    });
    const tiles = [...drawScores(view, meant), ...(view.racks ? [] : [[], ...drawAlphabet(view.tiles)])];
    const facts = tiles.map((line) =>
      line.map((part) =>
        held && !view.racks && part.spot?.letter === held ? { ...part, selected: true } : part,
      ),
    );
    return drawPictures(cells, facts, glyphs).map((picture) => ({ ...picture, notes: drawCoaching(data) }));
  }

  isPointedAt({ view }: Data, { spot }: Input): boolean {
    return spot?.area === "board" || (view.phase === "playing" && spot?.area === TILE_AREA);
  }

  pointedWords({ view }: Data): string[] {
    return wordsScoredBy(this.#pointedPlay(view));
  }

  intent(data: Data, isActive: boolean): string | undefined {
    const { view } = data;
    const preview = this.#preview(data, isActive);
    if (preview !== undefined || !isActive || view.turn !== view.seat) return preview?.text;
    if (letterOn(view.board, this.#square) === undefined)
      return `Choose a letter for ${formatSquare(this.#square)}.`;
    // After a turn the cursor rests on its letter, which is no mistake.
    return this.#movesWhenPointed === view.moves.length ? "Choose an empty square." : undefined;
  }

  isReady({ view, laid, letter, typed }: Data): boolean {
    return mustAct(view) && laid.length === view.lettersLeft && letter === undefined && typed === "";
  }

  keys(data: Data): Keys {
    const { view, letter } = data;
    if (view.phase === "ended") return { arrows: "point at a word" };
    const plusOrMinus = specialLetters(view.tiles).length > 0 && !this.isReady(data) && "letter";
    if (letter !== undefined)
      return { arrows: "square", plusOrMinus, enter: view.lettersLeft === 1 ? "play" : "lay" };
    return { arrows: "square", plusOrMinus, letters: !plusOrMinus && !this.isReady(data) && "letter" };
  }

  pointAtHint({ hint }: Data): void {
    if (hint) this.#cursor = indexOf(hint.move);
  }

  handle({ view, letter, laid }: Data, { key, text, spot }: Input): Gesture | undefined {
    this.#cursor = spot?.area === "board" ? spot.index : moveCursor(this.#cursor, key, BOARD_SIZE);
    this.#movesWhenPointed = view.moves.length;
    if (view.phase !== "playing") return undefined;
    if (key === "click" && spot?.area === TILE_AREA) return { laid, letter: spot.letter };
    if (text !== undefined) return { laid, letter: stepLetter(view, letter, text) };
    const under = laid.find((square) => isSameSquare(square, this.#square));
    if (["backspace", "delete", "rightclick"].includes(key))
      return { laid: letter === undefined ? pickUpLetter(laid, under) : laid };
    if (letter === undefined)
      return key === "click" && under ? { laid: pickUpLetter(laid, under), letter: under.letter } : undefined;
    return key === "enter" || key === "click"
      ? { line: `${letter} ${formatSquare(this.#square)}` }
      : undefined;
  }
}
