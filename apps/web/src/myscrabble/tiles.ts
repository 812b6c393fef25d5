import {
  BOARD_SIZE,
  type Board,
  calculateScore,
  counted,
  DIRECTIONS,
  formatSquare,
  letterOn,
  type Play,
  type ScoredWord,
  SQUARES,
  type Square,
  squaresOfWord,
} from "@gridplay/core";
import { html, nothing, svg, type TemplateResult } from "lit";
import { type ClassInfo, classMap } from "lit/directives/class-map.js";
import { keyed } from "lit/directives/keyed.js";
import { styleMap } from "lit/directives/style-map.js";
import "../ui/grid.ts";
import type { GridCell, GridData } from "../ui/grid.ts";
import { icon } from "../ui/icons.ts";

const NUMBERS = Array.from({ length: BOARD_SIZE }, (_, index) => String(index + 1));

/** A letter on a square, with the words that it starts. */
export type Highlight = Pick<Play, "x" | "y" | "letter" | "words">;

/** A letter with its value. */
export function tile(letter: string, look: ClassInfo = {}): TemplateResult {
  return html`<span class="tile ${classMap(look)}">${letter} <small>${calculateScore(letter)}</small></span>`;
}

/** A scored word: an arrow for its direction, the word, and its points. */
export function wordChip({ word, direction, score }: ScoredWord): TemplateResult {
  return html`<span class="word" style=${styleMap({ "--eighths": DIRECTIONS.indexOf(direction) })}>
    ${icon("arrow")}${word}<span class="unseen">, reading ${direction},</span> <b>${score}</b>
  </span>`;
}

/** False if the first is missing. */
export function isSameSquare(a: Square | undefined, b: Square): boolean {
  return a?.x === b.x && a.y === b.y;
}

/** Arrowheads between the letters of each word, which show the way it reads. */
function arrows(lit: Highlight): TemplateResult {
  const along = ({ word, direction }: ScoredWord): unknown => {
    const eighths = DIRECTIONS.indexOf(direction);
    const reach = (word.length - 1) * (eighths % 2 === 0 ? 1 : Math.SQRT2);
    return svg`<g transform="translate(${lit.x - 0.5} ${lit.y - 0.5}) rotate(${eighths * 45})">
      ${[...word].slice(1).map((_, index) => svg`<path transform="translate(${(reach * (index + 0.5)) / (word.length - 1)})" d="M-.09-.15.13 0-.09.15z" />`)}
    </g>`;
  };
  return html`<svg class="arrows" viewBox="0 0 ${BOARD_SIZE} ${BOARD_SIZE}">${lit.words.map(along)}</svg>`;
}

/** What is drawn on a board besides its letters. */
interface Marks {
  /** Who played which letter. The last of them is marked as the latest. */
  readonly moves?: readonly Play[];
  readonly chosen?: Square | undefined;
  /** The letter whose words light up. On an empty square it is drawn as on trial. */
  readonly lit?: Highlight | undefined;
  /** The play that has just been made. */
  readonly fresh?: Play | undefined;
}

/** A board of letters, ready for `gp-grid`. */
export function letterBoard(letters: Board, { moves = [], chosen, lit, fresh }: Marks): GridData {
  const words = lit?.words.map((word) => squaresOfWord(lit, word)) ?? [];
  const cellAt = (square: Square): GridCell => {
    const placed = letterOn(letters, square);
    const letter = placed ?? (isSameSquare(lit, square) ? lit?.letter : undefined);
    const step = Math.max(
      -1,
      ...words.map((squares) => squares.findIndex((part) => isSameSquare(part, square))),
    );
    const seat = moves.find((move) => isSameSquare(move, square))?.seat;
    const latest = isSameSquare(moves.at(-1), square);
    const look = {
      lit: step >= 0,
      trial: !placed,
      fresh: isSameSquare(fresh, square),
      [`seat-${seat}`]: seat !== undefined,
    };
    const state = letter
      ? `${letter}, ${counted(calculateScore(letter), "point")}${placed ? "" : ", on trial"}`
      : "empty";
    return {
      label: `${formatSquare(square)}, ${state}${latest ? ", latest move" : ""}`,
      look: { open: !placed, latest },
      content: letter && tile(letter, look),
      style: { "--step": step },
      selected: isSameSquare(chosen, square),
    };
  };
  const points = fresh?.score
    ? html`<div class="points" style=${styleMap({ "--x": fresh.x - 1, "--y": fresh.y - 1 })}>+${fresh.score}</div>`
    : undefined;
  return {
    label: "Board",
    columns: NUMBERS,
    rows: NUMBERS,
    cells: SQUARES.map(cellAt),
    over: [lit && arrows(lit), keyed(fresh, points)],
  };
}

/** The rule that surprises people, as a picture. */
export function rulePicture(isBoatAWord = true): TemplateResult {
  const row = (word: string, fresh: number, scores: boolean): TemplateResult =>
    html`<span class="tiles" aria-hidden="true">
      ${[...word].map((letter, index) => tile(letter, { lit: scores, new: index === fresh }))}
    </span>`;
  return html`<figure class="rule">
    <figcaption>Your new letter must <em>start</em> the word.</figcaption>
    <div>${row("BOAT", 0, true)}<p>B starts ${wordChip({ word: "BOAT", direction: "right", score: calculateScore("BOAT") })}</p></div>
    <div>${row("TAOB", 3, true)}<p>Any way: ${wordChip({ word: "BOAT", direction: "left", score: calculateScore("BOAT") })}</p></div>
    <div>${row("BOAT", 3, false)}<p>T only ends it: <b>no score</b></p></div>
    ${isBoatAWord ? nothing : html`<p class="note">Only an example: BOAT is not in this word list.</p>`}
  </figure>`;
}
