import { describeGame, describeTurn, gap, type Line, type Show, span } from "@gridplay/commands";
import { spellCell, unplacedShips, type View } from "@gridplay/core";
import type { Game } from "@gridplay/host";
import { exportGame, handoverOf, invitationOf } from "../../errands.ts";
import type { Sitting } from "../../lobby.ts";
import type { KeyHint } from "../chrome.ts";
import type { Input } from "../input.ts";
import { LinkScene } from "../link.ts";
import { showHelp, showHighScores, showStats } from "../pages.ts";
import { tell } from "../popup.ts";
import { ReviewScene } from "../review.ts";
import type { Scene, Stage } from "../stage.ts";
import type { Frame, Size } from "../terminal.ts";
import type { Board } from "./board.ts";
import { CommandBox } from "./command-box.ts";
import { finaleOf } from "./finale.ts";
import { layOut } from "./layout.ts";
import { Log } from "./log.ts";
import { Match } from "./match.ts";
import { SeaBoard } from "./sea-board.ts";
import { WordBoard } from "./word-board.ts";

type Shortcut = readonly [key: string, command: string];

const REFERENCE: readonly Shortcut[] = [
  ["F1", "help"],
  ["F2", "stats"],
];

/** The function keys type these commands. */
function shortcutsOf(view: View): readonly Shortcut[] {
  if (view.phase === "ended") return [["F3", "rematch"], ["F4", "review"], ...REFERENCE];
  if (view.phase === "playing")
    return view.settings.opponent === "friend" ? REFERENCE : [...REFERENCE, ["F3", "hint"]];
  if (view.phase !== "setup" || view.game !== "battleship" || view.own.ready) return REFERENCE;
  return [
    ["F3", "shuffle"],
    ["F4", view.own.ships.length < view.fleet.length ? "quickStart" : "begin"],
    ...REFERENCE,
  ];
}

function firstAdvice(view: View): string | undefined {
  if (view.game === "battleship" && view.phase === "setup" && unplacedShips(view).length > 0)
    return "Place your ships: with the mouse, with Tab and the arrow keys, or with put. Or type quickStart to begin at once.";
  if (view.phase !== "playing") return undefined;
  if (view.game === "myscrabble")
    return "Your letter must start a word of four or more letters, in any direction. Type a letter, then its square: 47 is column 4, row 7.";
  const example = spellCell("b4", view.settings);
  return `Type a cell such as ${example}, click on it, or press Tab and aim with the arrow keys.`;
}

/** A game on the screen: its boards, its log and the command box, and the focus between box and board. */
export class GameScene implements Scene {
  readonly #stage: Stage;
  readonly #match: Match;
  readonly #box: CommandBox;
  readonly #log = new Log();
  #board: Board;
  #focus: "box" | "board" = "box";
  #isHovered = false;
  #isOpen = false;

  constructor(stage: Stage, sitting: Sitting, notices: readonly string[] = []) {
    this.#stage = stage;
    const audience = {
      onChange: () => stage.refresh(),
      onSettled: (previous: Game) => this.#settle(previous),
      onNote: (note: string) => this.#note(note),
      onShow: (show: Show) => (this.#isOpen ? this.#show(show) : undefined),
      onLost: (reason: string) => this.#leave(reason),
    };
    this.#match = new Match(sitting, this.#log, audience, stage.pace);
    this.#box = new CommandBox(this.#match, audience.onChange);
    this.#board = this.#newBoard();
    for (const notice of notices) this.#match.say(notice, "notice");
  }

  start(): void {
    this.#isOpen = true;
    this.#match.follow();
    void this.#box.listen();
    this.#settle(undefined);
  }

  /** Runs a line as if it had been typed. */
  run(line: string): void {
    this.#match.run(line);
  }

  dispose(): void {
    this.#isOpen = false;
    this.#match.close();
    this.#box.close();
  }

  draw(size: Size): Frame | undefined {
    const { glyphs } = this.#stage;
    const isActive = this.#focus === "board" || this.#isHovered;
    const captions = {
      title: describeGame(this.#match.view).title,
      status: this.#status(isActive),
      log: (room: Size) => this.#log.draw(room),
    };
    const layout = layOut(
      this.#board.pictures(glyphs, isActive),
      captions,
      { ...size, height: size.height - 1 },
      glyphs,
    );
    if (layout === undefined) return undefined;
    const { line, caret } = this.#box.draw(layout.width, this.#focus === "box");
    return {
      lines: [...layout.lines, [gap(layout.left), ...line]],
      caret: this.#focus === "box" ? { x: layout.left + caret, y: layout.lines.length } : undefined,
    };
  }

  keys(): KeyHint[] {
    const { view, isPacing, sitting } = this.#match;
    if (this.#box.candidates.length > 0) return this.#box.candidates.map((candidate) => [candidate, ""]);
    if (this.#focus === "box" && !this.#box.isEmpty)
      return [
        ["Enter", "run"],
        ["Tab", "complete"],
        ["Up/Down", "history"],
        ["Esc", "clear"],
      ];
    if (isPacing) return [["Space", "skip"]];
    const way: KeyHint[] = this.#focus === "box" ? [["Tab", "to the board"]] : this.#board.keys();
    const link: KeyHint[] = invitationOf(sitting) ? [["F3", "invitation"]] : [];
    const back: KeyHint[] = this.#focus === "board" ? [["Tab", "to the box"]] : [];
    const isBoardInUse = view.phase === "setup" || view.phase === "playing";
    return [...(isBoardInUse ? way : link), ...shortcutsOf(view), ...back, ["Esc", "menu"]];
  }

  handle(input: Input): void {
    const { key, spot } = input;
    const shortcut = shortcutsOf(this.#match.view).find(([name]) => name.toLowerCase() === key);
    if (shortcut !== undefined) {
      // Held down, a key would go on to what it means in the next phase.
      if (!input.isRepeat || shortcut[1] === "shuffle") this.#match.run(shortcut[1]);
    } else if (key === "f3") this.#showInvitation();
    else if (this.#log.handle(input)) return;
    else if (input.at === undefined) this.#handleKey(input);
    else {
      this.#isHovered = this.#board.isPointedAt(input);
      if (this.#isHovered) this.#board.handle(input);
      if (key === "click" && !this.#isHovered) this.#match.hurry();
      if (key === "click" && (this.#isHovered || spot?.area === "box"))
        this.#focus = this.#isHovered ? "board" : "box";
    }
  }

  #handleKey(input: Input): void {
    const { key, isRepeat } = input;
    const box = this.#box;
    this.#isHovered = false;
    if (key === "escape") {
      if (!box.isEmpty || box.letter !== undefined) box.clear();
      else if (this.#match.isPacing) this.#match.hurry();
      else if (!isRepeat) this.#stage.close(this);
    } else if (key === "ctrl+d" && box.isEmpty) this.#stage.quit();
    else if (key === "space" && box.isEmpty && this.#match.isPacing) this.#match.hurry();
    else if (key === "text") {
      box.handle(input);
      // A lone letter stays with the word board, where the cursor gives its square.
      const isTile = this.#match.view.game === "myscrabble" && box.editor.text.toUpperCase() === box.letter;
      if (!isTile) this.#focus = "box";
    } else if (this.#focus === "board") {
      if (key === "tab" || key === "backtab") this.#focus = "box";
      else if (key === "space" && !box.isEmpty) this.#handleKey({ key: "text", text: " " });
      else this.#board.handle(input);
    } else if (key === "backtab" || (box.isEmpty && ["tab", "left", "right"].includes(key)))
      this.#focus = "board";
    else if (key === "enter" && box.isEmpty && (isRepeat || this.#match.isPacing)) this.#match.hurry();
    else box.handle(input);
  }

  #newBoard(): Board {
    return this.#match.view.game === "battleship"
      ? new SeaBoard(this.#match)
      : new WordBoard(this.#match, this.#box);
  }

  #status(isBoardActive: boolean): Line {
    const { view, trouble, sitting } = this.#match;
    if (trouble !== undefined) return [span("No connection. Trying again.", "notice")];
    const isUnsaved = sitting.game.notices?.some(({ code }) => code === "unsaved");
    const intent = isBoardActive ? this.#board.intent() : undefined;
    const turn = view.phase === "setup" && intent !== undefined ? intent : describeTurn(view);
    return [
      span(isUnsaved ? "Not saved! " : "", "notice"),
      span(turn, "title"),
      span(intent !== undefined && intent !== turn ? ` ${intent}` : ""),
    ];
  }

  /** What follows from a game's new version, or from opening it. */
  #settle(previous: Game | undefined): void {
    if (!this.#isOpen) return;
    const match = this.#match;
    const { id, view, notices = [] } = match.sitting.game;
    const isNewGame = id !== previous?.id;
    this.#box.askAfresh();
    if (isNewGame) this.#board = this.#newBoard();
    const isNewPhase = isNewGame || view.phase !== previous?.view.phase;
    if (isNewPhase && previous !== undefined && this.#stage.top instanceof LinkScene)
      this.#stage.uncover(this);
    if (isNewGame && previous !== undefined) this.#stage.uncover(this);

    const advice = isNewPhase ? firstAdvice(view) : undefined;
    if (advice !== undefined) match.say(advice, "dim");
    for (const { code, message } of notices) {
      if (isNewGame || !previous?.notices?.some((told) => told.code === code)) match.say(message, "notice");
    }
    if (isNewGame) this.#showInvitation();
    if (isNewPhase && view.phase === "ended") this.#showFinale();
  }

  /** An answer that is too long for the log gets a pop-up too. */
  #note(note: string): void {
    this.#match.say(note);
    if (this.#isOpen && note.includes("\n") && !this.#log.canShow(note)) tell(this.#stage, "", note);
  }

  async #show(show: Show): Promise<void> {
    const stage = this.#stage;
    const { sitting, view } = this.#match;
    if (show.kind === "help") showHelp(stage, view.game, show.topic);
    if (show.kind === "stats") showStats(stage, show.stats);
    if (show.kind === "highscores")
      await showHighScores(
        stage,
        sitting.host,
        show.by,
        view.game === "battleship" ? view.settings : undefined,
      );
    if (show.kind === "review")
      stage.open(new ReviewScene(stage, (onProgress) => sitting.host.review(sitting.game.id, onProgress)));
    if (show.kind === "export") this.#match.say(await exportGame(show), "good");
    if (show.kind === "handover") stage.open(new LinkScene(stage, handoverOf(sitting, show.code)));
    if (show.kind === "exit") stage.quit();
  }

  #showInvitation(): void {
    const invitation = invitationOf(this.#match.sitting);
    if (invitation !== undefined) this.#stage.open(new LinkScene(this.#stage, invitation));
  }

  #showFinale(): void {
    const match = this.#match;
    this.#focus = "box";
    const buttons = [
      { label: "Rematch", press: () => match.run("rematch") },
      ...(match.view.ending === "cancelled" ? [] : [{ label: "Review", press: () => match.run("review") }]),
      { label: "See the board" },
      { label: "Menu", press: () => this.#stage.close(this) },
    ];
    this.#stage.open(finaleOf(this.#stage, match, buttons));
  }

  #leave(reason: string): void {
    if (!this.#isOpen) return;
    this.#stage.close(this);
    tell(this.#stage, "The game has gone", reason);
  }
}
