import type { CommandLine, GameSession } from "@gridplay/client";
import { wordsOfGame } from "@gridplay/commands";
import { foldWidth, type Move } from "@gridplay/core";
import { GAME_UIS } from "../../games.ts";
import type { App } from "../../widgets/app.ts";
import type { BoardData, BoardUi } from "../../widgets/board.ts";
import type { KeyHint } from "../../widgets/footer.ts";
import type { Input, Point } from "../../widgets/input.ts";
import { confirmPaste } from "../../widgets/paste.ts";
import { WordCheck } from "../../word-check.ts";
import { CommandBox } from "./command-box.ts";

/** What the keys and the mouse can ask of a game's screen. */
interface GameActions {
  run(line: string): void;
  move(move: Move): void;
  refuse(reason: string): void;
  /** Closes whatever lies over the game. */
  uncover(): void;
  leave(): void;
  isOnBox(point: Point): boolean;
}

/** The command box and the board, and which of the two gets a key. */
export class GameControls {
  readonly box: CommandBox;
  readonly words: WordCheck;
  board: BoardUi;
  focus: "box" | "board" = "box";
  isHovered = false;
  readonly #app: App;
  readonly #session: GameSession;
  readonly #actions: GameActions;
  /** Under covers each player has a board: even its cursor tells where a ship was put. */
  #otherBoard: BoardUi | undefined;

  constructor(app: App, session: GameSession, commandLine: CommandLine, actions: GameActions) {
    this.#app = app;
    this.#session = session;
    this.#actions = actions;
    this.box = new CommandBox(commandLine, actions.run);
    this.words = new WordCheck(session.host, () => app.refresh());
    this.board = this.#newBoard();
  }

  get isBoardActive(): boolean {
    return this.focus === "board" || this.isHovered;
  }

  get data(): BoardData {
    const { view, hint, isPacing } = this.#session;
    const { letter, editor } = this.box;
    const isWord = (word: string): boolean | undefined => this.words.isWord(word, view.puzzle && "built-in");
    return { view, hint, isPacing, letter, typed: editor.text, isWord };
  }

  /** The keys of the board, or the one that leads there; none if there is nothing to do on it. */
  boardKeys(): KeyHint[] {
    const { view } = this.#session;
    if (view.phase !== "setup" && view.phase !== "playing" && wordsOfGame(view).length === 0) return [];
    return this.focus === "box" ? [["tab", "to the board"]] : this.board.keys(this.data);
  }

  /** For the next game. */
  resetBoards(): void {
    [this.board, this.#otherBoard] = [this.#newBoard(), undefined];
  }

  /** For the next player at this terminal. */
  swapBoards(): void {
    [this.board, this.#otherBoard] = [this.#otherBoard ?? this.#newBoard(), this.board];
  }

  focusBox(): void {
    [this.focus, this.isHovered] = ["box", false];
  }

  handle(input: Input): void {
    if (input.at === undefined) this.#handleKey(input);
    else this.#handleMouse(input, input.at);
  }

  #newBoard(): BoardUi {
    return GAME_UIS[this.#session.view.game].newBoard();
  }

  #handleMouse(input: Input, at: Point): void {
    this.isHovered = this.board.isPointedAt(this.data, input);
    if (this.isHovered) this.#handleOnBoard(input);
    if (input.key !== "click") return;
    if (this.isHovered) this.focus = "board";
    else this.#session.skip();
    if (this.#actions.isOnBox(at)) this.focus = "box";
  }

  #handleKey(input: Input): void {
    const { key, isRepeat } = input;
    const [box, session] = [this.box, this.#session];
    this.isHovered = false;
    if (key === "escape") {
      if (!box.isEmpty || box.letter !== undefined) box.clear();
      else if (session.isPacing) session.skip();
      else if (!isRepeat) this.#actions.leave();
    } else if (key === "paste") {
      this.focus = "box";
      this.#actions.uncover();
      confirmPaste(this.#app, input.text ?? "");
    } else if (key === "ctrl+d" && box.isEmpty) this.#app.quit();
    else if (key === "space" && box.isEmpty && session.isPacing) session.skip();
    else if (key === "text") {
      box.handle(input);
      // A lone letter stays with the word board, where the cursor gives its square.
      const isTile = this.board.takesLetters && foldWidth(box.editor.text).toUpperCase() === box.letter;
      if (!isTile) this.focus = "box";
    } else if (this.focus === "board") {
      if (key === "tab" || key === "shift+tab") this.focus = "box";
      else if (key === "space" && !box.isEmpty) this.#handleKey({ key: "text", text: " " });
      else this.#handleOnBoard(input);
    } else if (key === "shift+tab" || (box.isEmpty && ["tab", "left", "right"].includes(key)))
      this.focus = "board";
    else if (key === "enter" && box.isEmpty && (isRepeat || session.isPacing)) session.skip();
    else box.handle(input);
  }

  #handleOnBoard(input: Input): void {
    const gesture = this.board.handle(this.data, input);
    if (gesture === undefined) return;
    if ("move" in gesture) this.#actions.move(gesture.move);
    if ("refusal" in gesture) this.#actions.refuse(gesture.refusal);
    if (this.board.takesLetters) this.box.clear();
    if ("letter" in gesture) this.box.editor.text = gesture.letter ?? "";
  }
}
