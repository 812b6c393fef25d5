import type { Glyphs, Line } from "@gridplay/commands";
import type { Hint } from "@gridplay/core";
import { type Cell, columnOf, type GameName, type Move, rowOf, type View } from "@gridplay/core";
import type { KeyHint } from "./footer.ts";
import type { Input } from "./input.ts";

/** All that a board is told. */
export interface BoardData {
  readonly view: View;
  readonly hint: Hint | undefined;
  /** Whether plays are still being shown, so that the view is not the one to move in. */
  readonly isPacing: boolean;
  /** The letter that is typed, or has been entered and waits for its square. */
  readonly letter: string | undefined;
  /** What the command box holds. */
  readonly typed: string;
  /** Whether the game's word list has a word; undefined while that is being found out. */
  isWord(word: string): boolean | undefined;
}

/** The same, as one game's board sees it. */
export type BoardDataOf<Name extends GameName> = BoardData & {
  readonly view: { readonly game: Name };
  readonly hint: { readonly game: Name } | undefined;
};

/** What the player did on a board: made a move, picked up a letter or put it back, or tried what cannot be done. */
export type Gesture =
  { readonly move: Move } | { readonly letter: string | undefined } | { readonly refusal: string };

/** One way to draw a game. */
export interface Picture {
  /** One board, or two that lie side by side. */
  readonly boards: readonly (readonly Line[])[];
  /** What goes beside a lone board. Two maps carry theirs with them. */
  readonly facts?: readonly Line[];
  /** Groups of entries, each of which starts a line. */
  readonly legend: readonly (readonly Line[])[];
  /** Whether it is worth its room only if the log still gets plenty. */
  readonly needsLongLog?: boolean;
}

/** A game's boards, with their cursor. They know no rule: they draw data, and report gestures. */
export interface BoardUi {
  /** Whether a letter typed on the board is for its cursor, and not the start of a command. */
  readonly takesLetters: boolean;
  /** From the roomiest picture to the tightest. The cursor shows while the board is active. */
  pictures(data: BoardData, glyphs: Glyphs, isActive: boolean): Iterable<Picture>;
  /** Whether the mouse is on something that the board can act on. */
  isPointedAt(data: BoardData, input: Input): boolean;
  /** What is about to be done, if that needs saying. */
  intent(data: BoardData, isActive: boolean): string | undefined;
  /** The scored words that the cursor has been put on. */
  pointedWords?(data: BoardData): string[];
  /** The keys that work while the board has the focus. */
  keys(data: BoardData): KeyHint[];
  /** Moves the cursor to the move that the hint names. */
  pointAtHint(data: BoardData): void;
  handle(data: BoardData, input: Input): Gesture | undefined;
}

/** Where a key takes a cursor on a square grid. It stops at the edges. */
export function moveCursor(cell: Cell, key: string, size: number): Cell {
  const across = { left: -1, right: 1, home: -size, end: size }[key] ?? 0;
  const down = { up: -1, down: 1 }[key] ?? 0;
  const within = (index: number): number => Math.max(0, Math.min(index, size - 1));
  return within(rowOf(cell, size) + down) * size + within(columnOf(cell, size) + across);
}
