import {
  BOARD_SIZE,
  type Board,
  calculateScore,
  counted,
  DIRECTIONS,
  ENGLISH_TILES,
  formatSquare,
  isSameSquare,
  languageOf,
  latestTurn,
  letterOn,
  type MyScrabbleView,
  type Play,
  type ScoredWord,
  SQUARES,
  type Square,
  squaresOfWord,
} from "@gridplay/core";
import { html, nothing, svg, type TemplateResult } from "lit";
import { type ClassInfo, classMap } from "lit/directives/class-map.js";
import { repeat } from "lit/directives/repeat.js";
import "../ui/grid.ts";
import type { GridCell, GridData } from "../ui/grid.ts";
import { icon } from "../ui/icons.ts";

const NUMBERS = Array.from({ length: BOARD_SIZE }, (_, index) => String(index + 1));
/** How much of a square the arrowheads in a column are raised, so that they neither hide an accent nor pass for one. */
const ABOVE_ACCENTS = 0.08;

/** A letter on a square, with the words that it starts. */
export type Highlight = Pick<Play, "x" | "y" | "letter" | "words">;

/** What a game's letters are worth, and their language: a view or a review. */
export interface Lettering extends Pick<MyScrabbleView, "tiles"> {
  readonly wordList: Pick<MyScrabbleView["wordList"], "language" | "words">;
}

/** For tiles that belong to no game. */
export const ENGLISH: Lettering = { tiles: ENGLISH_TILES, wordList: {} };

/** A letter, with its value if its game is known. */
export function tile(letter: string, game?: Lettering, look: ClassInfo = {}): TemplateResult {
  return html`<span class="tile ${classMap(look)}" lang=${game ? languageOf(game.wordList) : nothing}>${letter} <small>${game && calculateScore(letter, game)}</small></span>`;
}

/** A tile as a screen reader names it. */
export function tileLabel(letter: string, game: Lettering): string {
  return `${letter}, ${counted(calculateScore(letter, game), "point")}`;
}

/** Text in a game's language. If that runs from right to left, what is around it keeps its order. */
export function inLanguage(text: string, { wordList }: Lettering): TemplateResult {
  return html`<bdi lang=${languageOf(wordList)}>${text}</bdi>`;
}

/** A scored word: an arrow for its direction, the word, and its points. */
export function wordChip({ word, direction, score }: ScoredWord, game: Lettering): TemplateResult {
  return html`<span class="word" style="--eighths: ${DIRECTIONS.indexOf(direction)}">
    ${icon("arrow")}${inLanguage(word, game)}<span class="unseen">, reading ${direction}, for</span> <b>${score}</b>
  </span>`;
}

/** Arrowheads between the letters of each word, which show the way it reads. */
function arrows(lit: Highlight): TemplateResult {
  const along = ({ word, direction }: ScoredWord): unknown => {
    const eighths = DIRECTIONS.indexOf(direction);
    const reach = (word.length - 1) * (eighths % 2 === 0 ? 1 : Math.SQRT2);
    const lift = eighths % 4 === 2 ? ABOVE_ACCENTS : 0;
    return svg`<g transform="translate(${lit.x - 0.5} ${lit.y - 0.5 - lift}) rotate(${eighths * 45})">
      ${[...word].slice(1).map((_, index) => svg`<path transform="translate(${(reach * (index + 0.5)) / (word.length - 1)})" d="M-.09-.15.13 0-.09.15z" />`)}
    </g>`;
  };
  return html`<svg class="arrows" viewBox="0 0 ${BOARD_SIZE} ${BOARD_SIZE}">${lit.words.map(along)}</svg>`;
}

/** What is drawn on a board besides its letters. */
interface Marks {
  /** Who played which letter, and which of them make up the latest turn. */
  readonly game: Lettering & Pick<MyScrabbleView, "settings" | "moves">;
  readonly chosen?: readonly (Square | undefined)[];
  /** Where a hint says to look. */
  readonly clue?: readonly Square[] | undefined;
  /** The letters whose words light up. On an empty square one is drawn as laid, and not yet played. */
  readonly lit: readonly Highlight[];
  /** Whether the latest turn has just been played. */
  readonly isFresh?: boolean;
}

function points({ x, y, score }: Play): unknown {
  return score > 0 ? html`<div class="points" style="--x: ${x - 1}; --y: ${y - 1}">+${score}</div>` : nothing;
}

/** A board of letters, ready for `gp-grid`. */
export function letterBoard(letters: Board, marked: Marks): GridData {
  const { game, chosen = [], clue = [], lit, isFresh = false } = marked;
  const words = lit.flatMap((start) => start.words.map((word) => squaresOfWord(start, word)));
  const turn = latestTurn(game);
  const cellAt = (square: Square): GridCell => {
    const isHere = (other: Square): boolean => isSameSquare(other, square);
    const placed = letterOn(letters, square);
    const letter = placed ?? lit.find(isHere)?.letter;
    const step = Math.max(-1, ...words.map((squares) => squares.findIndex(isHere)));
    const seat = game.moves.find(isHere)?.seat;
    const marks = { open: !placed, latest: turn.some(isHere), clue: clue.some(isHere) };
    const look = { lit: step >= 0, unplayed: !placed, fresh: isFresh && marks.latest };
    const state = letter ? `${tileLabel(letter, game)}${placed ? "" : ", laid"}` : "empty";
    return {
      label: `${formatSquare(square)}, ${state}${marks.latest ? ", latest move" : ""}${marks.clue ? ", hinted" : ""}`,
      look: marks,
      content: letter && tile(letter, game, { ...look, [`seat-${seat}`]: seat !== undefined }),
      style: `--step: ${step}`,
      selected: chosen.some((ringed) => isSameSquare(ringed, square)),
    };
  };
  return {
    label: "Board",
    columns: NUMBERS,
    rows: NUMBERS,
    cells: SQUARES.map(cellAt),
    over: [lit.map(arrows), repeat(isFresh ? turn : [], formatSquare, points)],
  };
}
