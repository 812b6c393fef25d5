import type { Glyphs, Ink } from "@gridplay/commands";
import type { SeenEvent, SpectatorView, View } from "@gridplay/core";
import type { NewGame } from "@gridplay/protocol";
import type { BoardUi, Picture } from "./widgets/board.ts";

/** A function key, and the command that it types. */
export type Shortcut = readonly [key: "f1" | "f2" | "f3" | "f4", command: string];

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
  /** The function keys that only this game has, and that work just now. */
  shortcuts(view: GameView): readonly Shortcut[];
  /** What the log says at the start of a phase. */
  firstAdvice(view: GameView): string | undefined;
  /** What the log says to sum up the events so far, after some plays. */
  summaryOf?(events: readonly SeenEvent[], view: GameView): string | undefined;
  /** The colour of an event in the log, if it stands out. */
  inkOf(event: SeenEvent, view: GameView): Ink | undefined;
}
