import type { Coach, GameWords } from "@gridplay/client";
import type { Clue, Glyphs, Ink, Line } from "@gridplay/commands";
import {
  type Cell,
  columnOf,
  type GameName,
  type Hint,
  type LaidLetter,
  type Move,
  type NewGame,
  rowOf,
  type SeenEvent,
  type SpectatorView,
  type View,
} from "@gridplay/core";
import type { Keys } from "./widgets/footer.ts";
import type { Input } from "./widgets/input.ts";

/** A way into a game from the menu. */
export interface MenuEntry {
  /** What is typed to choose it. */
  readonly word: string;
  readonly label: string;
  readonly remark: string;
  readonly request: NewGame;
  /** Whether the screen starts it at once, without the form. */
  readonly isPreset?: boolean;
}

/** All that the terminal knows about one game. */
export interface GameUi<GameView extends View = View, Watched extends SpectatorView = SpectatorView> {
  readonly menu: readonly MenuEntry[];
  /** Its commands that also work in the menu, where they start a game. */
  readonly startCommands: readonly string[];
  /** The paragraph of the help about the keys and the mouse on its board. */
  readonly keysHelp: string;
  newBoard(): BoardUi;
  /** What a spectator is shown, from the roomiest picture to the tightest. */
  watchedPictures(view: Watched, glyphs: Glyphs): Iterable<Picture>;
  /** Whether its review follows one player's moves, and not both players'. */
  readonly reviewsOnePlayer: boolean;
  /** The function keys that only this game has, each with the command that it types just now. */
  shortcuts(view: GameView): Keys;
  /** What the log says at the start of a phase. */
  firstAdvice(view: GameView): string | undefined;
  /** The same for a person in line mode, if the prompt does not say enough. */
  lineAdvice?(view: GameView): string | undefined;
  /** What the log says to sum up the events so far, after some plays. */
  summaryOf?(events: readonly SeenEvent[], view: GameView): string | undefined;
  /** The colour of an event in the log, if it stands out. */
  inkOf(event: SeenEvent, view: GameView): Ink | undefined;
}

/** All that a board is told. */
export interface BoardData {
  readonly view: View;
  readonly hint: Hint | undefined;
  readonly clue: Clue | undefined;
  readonly coach: Pick<Coach, "isOn" | "coaching">;
  /** The letters of this turn that have been laid, and are not played yet. */
  readonly laid: readonly LaidLetter[];
  /** Whether plays are still being shown, so that the view is not the one to move in. */
  readonly isPacing: boolean;
  /** The letter that is typed, or has been entered and waits for its square. */
  readonly letter: string | undefined;
  /** What the command box holds. */
  readonly typed: string;
  readonly words: Pick<GameWords, "get">;
}

/** The same, as one game's board sees it. */
export type BoardDataOf<Name extends GameName> = BoardData & {
  readonly view: { readonly game: Name };
  readonly hint: { readonly game: Name } | undefined;
};

/** What the player did on a board. */
export type Gesture =
  | { readonly move: Move }
  /** The same as typing this. */
  | { readonly line: string }
  /** These letters lie on the board, and this one or none is in hand. */
  | { readonly laid: readonly LaidLetter[]; readonly letter?: string | undefined }
  | { readonly refusal: string };

/** One way to draw a game. */
export interface Picture {
  /** One board, or two that lie side by side. */
  readonly boards: readonly (readonly Line[])[];
  /** What goes beside a lone board. Two maps carry theirs with them. */
  readonly facts?: readonly Line[];
  /** Groups of entries, each of which starts a line. */
  readonly legend: readonly (readonly Line[])[];
  /** What goes below a lone board and its log, across them both. */
  readonly notes?: readonly Line[];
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
  /** Whether a whole turn lies on the board, and waits for Enter. */
  isReady?(data: BoardData): boolean;
  /** The scored words that the cursor has been put on. */
  pointedWords?(data: BoardData): string[];
  /** The keys that work while the board has the focus. */
  keys(data: BoardData): Keys;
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
