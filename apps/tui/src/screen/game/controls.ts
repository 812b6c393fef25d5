import { type Coach, CommandLine, type GameSession } from "@gridplay/client";
import { fit, span, typedLetter, widthOf, wordsOfGame } from "@gridplay/commands";
import { type Move, mustAct } from "@gridplay/core";
import type { BoardData, BoardUi } from "../../game-ui.ts";
import { GAME_UIS } from "../../games.ts";
import type { App, Screen } from "../../widgets/app.ts";
import type { Box } from "../../widgets/box.ts";
import type { Footer, Keys } from "../../widgets/footer.ts";
import type { Input } from "../../widgets/input.ts";
import { LineEditor } from "../../widgets/line-editor.ts";
import type { Log } from "../../widgets/log.ts";
import { confirmPaste } from "../../widgets/popup.ts";

/** The keys that step through the letters. Several may come at once. */
const STEPS = /^[+-]+$/;

/** What the keys and the mouse need of a game's screen. */
export interface ControlledScreen extends Screen {
  readonly app: App;
  readonly session: GameSession;
  readonly log: Log;
  readonly coach: Coach;
  run(line: string): void;
  move(move: Move): void;
}

/** The row in which commands are typed. Its prompt, history and completion are the command line's. */
class CommandBox {
  readonly editor = new LineEditor();
  readonly commandLine: CommandLine;
  /** The ways in which the line could go on, after a Tab that found several. */
  #candidates: readonly string[] = [];
  readonly #screen: ControlledScreen;

  constructor(screen: ControlledScreen) {
    this.commandLine = new CommandLine(screen.session);
    this.#screen = screen;
  }

  get isEmpty(): boolean {
    return this.editor.text === "";
  }

  /** The letter that the box holds, if it holds no more. */
  get typedLetter(): string | undefined {
    const { view } = this.#screen.session;
    return "tiles" in view ? typedLetter(this.editor.text, view.tiles) : undefined;
  }

  /** The letter that is typed, or has been entered and waits for its square. */
  get letter(): string | undefined {
    return this.typedLetter ?? this.commandLine.letter;
  }

  /** Empties the box, and forgets a letter that waits for its square. */
  clear(): void {
    this.editor.text = "";
    this.#candidates = [];
    this.commandLine.cancel();
  }

  draw(width: number, hasFocus: boolean): Box {
    const prompt = `${this.commandLine.prompt}> `;
    const { line, caret } = this.editor.draw(width - widthOf(prompt));
    const text = this.isEmpty && !hasFocus ? [span("just type, or press Tab", "dim")] : line;
    const spot = { area: "box", index: 0 };
    const shown = fit([span(prompt, hasFocus ? "code" : "dim"), ...text], width).map((part) => ({
      ...part,
      spot,
    }));
    return { lines: [shown], caret: hasFocus ? { x: widthOf(prompt) + caret, y: 0 } : undefined };
  }

  /** Its keys, or its candidates, while something is being typed. */
  keys(): Footer | undefined {
    if (this.#candidates.length > 0) return { notes: this.#candidates.map((text) => span(text, "code")) };
    return this.isEmpty ? undefined : { enter: "run", tab: "complete", upOrDown: "history", escape: "clear" };
  }

  handle(input: Input): void {
    const { editor } = this;
    const { text, head } = editor;
    const step = ({ up: 1, down: -1 } as const)[input.key];
    this.#candidates = [];
    if (input.key === "enter") {
      editor.text = "";
      this.#screen.run(text);
    } else if (input.key === "tab") {
      ({ line: editor.head, candidates: this.#candidates } = this.commandLine.complete(head));
    } else if (step !== undefined) editor.text = this.commandLine.recall(step, text);
    else editor.handle(input);
    // Only a line with parameters can name a pattern.
    if (input.text?.includes("/") || input.key === "tab") void this.commandLine.prepareCompletion();
  }
}

/** The command box and the board, and which of the two gets a key. */
export class GameControls {
  readonly box: CommandBox;
  board: BoardUi;
  focus: "box" | "board" = "box";
  isHovered = false;
  readonly #screen: ControlledScreen;
  /** In a hotseat game each player has their own board, since even the cursor tells where a ship was put. */
  #otherBoard: BoardUi | undefined;
  /** Whether the last key was typed text. If not, the next letter that is typed replaces the one in hand. */
  #isTyping = false;

  constructor(screen: ControlledScreen) {
    this.#screen = screen;
    this.box = new CommandBox(screen);
    this.board = this.#newBoard();
  }

  get isBoardActive(): boolean {
    return this.focus === "board" || this.isHovered;
  }

  get data(): BoardData {
    const { session, coach } = this.#screen;
    const { view, hint, clue, laid, isPacing, words } = session;
    const { letter, editor } = this.box;
    return { view, hint, clue, coach, laid, isPacing, letter, typed: editor.text, words };
  }

  /** Whether Enter plays what lies on the board. */
  get isReady(): boolean {
    return this.board.isReady?.(this.data) ?? false;
  }

  /** The keys of the board, or the one that leads there; none if there is nothing to do on it. */
  boardKeys(): Keys {
    const { view } = this.#screen.session;
    if (view.phase !== "setup" && view.phase !== "playing" && wordsOfGame(view).length === 0) return {};
    const keys = this.focus === "box" ? { tab: "to the board" } : this.board.keys(this.data);
    return this.isReady ? { enter: "play", ...(this.focus === "board" && keys) } : keys;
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
    else this.#handleMouse(input);
    if (input.key !== "hover") this.#isTyping = input.key === "text" && !STEPS.test(input.text ?? "");
  }

  #newBoard(): BoardUi {
    return GAME_UIS[this.#screen.session.view.game].newBoard();
  }

  #handleMouse(input: Input): void {
    this.isHovered = this.board.isPointedAt(this.data, input);
    if (this.isHovered) this.#handleOnBoard(input);
    if (input.key !== "click") return;
    if (this.isHovered) this.focus = "board";
    else if (input.spot?.area === "button") this.#screen.run("");
    else this.#screen.session.skip();
    if (input.spot?.area === "box") this.focus = "box";
  }

  #handleKey(input: Input): void {
    const { key } = input;
    const [box, { app, session }] = [this.box, this.#screen];
    const isEmptyLine =
      box.isEmpty &&
      (this.focus === "box" || (this.board.takesLetters && !box.letter && mustAct(session.view)));
    this.isHovered = false;
    if (key === "escape") {
      if (!box.isEmpty || box.letter !== undefined) box.clear();
      else if (session.isPacing) session.skip();
      else if (session.laid.length > 0) session.lay([]);
      else app.close(this.#screen);
    } else if (key === "paste") {
      this.focus = "box";
      app.uncover(this.#screen);
      confirmPaste(app, input.text ?? "");
    } else if (key === "ctrl+d" && box.isEmpty) app.quit();
    else if (key === "space" && box.isEmpty && session.isPacing) session.skip();
    else if (key === "text") this.#handleText(input);
    else if (key === "enter" && isEmptyLine) {
      if (session.isPacing) session.skip();
      else this.#screen.run("");
    } else if (this.focus === "board") {
      if (key === "tab" || key === "shift+tab") this.focus = "box";
      else if (key === "space" && !box.isEmpty) this.#handleKey({ key: "text", text: " " });
      else this.#handleOnBoard(input);
    } else if (key === "shift+tab" || (box.isEmpty && ["tab", "left", "right"].includes(key)))
      this.focus = "board";
    else box.handle(input);
  }

  #handleText(input: Input): void {
    const [{ box, board }, { text = "" }] = [this, input];
    const canChoose = board.takesLetters && this.#screen.session.view.phase === "playing";
    if (canChoose && STEPS.test(text) && (box.isEmpty || box.typedLetter)) {
      this.focus = "board";
      this.#handleOnBoard(input);
      return;
    }
    const isInHand = this.focus === "board" && !this.#isTyping && box.letter !== undefined;
    if (isInHand && /^(\p{L}\p{M}*|#)$/u.test(text)) box.clear();
    box.handle(input);
    // A lone letter stays with the word board, where the cursor gives its square.
    if (box.typedLetter === undefined) this.focus = "box";
  }

  #handleOnBoard(input: Input): void {
    const gesture = this.board.handle(this.data, input);
    if (gesture === undefined) return;
    if ("move" in gesture) this.#screen.move(gesture.move);
    if ("refusal" in gesture) this.#screen.log.add(gesture.refusal, "bad");
    if (this.board.takesLetters) this.box.clear();
    if ("line" in gesture) this.#screen.run(gesture.line);
    if (!("laid" in gesture)) return;
    this.#screen.session.lay(gesture.laid);
    this.box.editor.text = gesture.letter ?? "";
  }
}
