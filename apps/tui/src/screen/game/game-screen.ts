import {
  describeGame,
  describeRematch,
  describeTurn,
  describeWordList,
  drawLearned,
  LEARNED_TITLE,
  type Line,
  learnedAfter,
  type Reply,
  type Show,
  span,
  wordsOfGame,
  wordsScoredBy,
} from "@gridplay/commands";
import { isPlay, type SeenEvent, whyNoRematch } from "@gridplay/core";
import type { Game, Learned } from "@gridplay/host";
import { CommandLine, GameSession, Glossary, meaningsOf, turnCover } from "@gridplay/session";
import { exportGame } from "../../export.ts";
import { GAME_UIS } from "../../games.ts";
import { handoverOf, invitationOf } from "../../links.ts";
import type { OpenGame } from "../../lobby.ts";
import { drawMeanings } from "../../meanings.ts";
import { describeConnection, describeError } from "../../messages.ts";
import { WordCheck } from "../../word-check.ts";
import { type App, PATIENCE_MS, type Screen } from "../app.ts";
import type { Board, BoardData } from "../board.ts";
import type { FooterEntry, KeyHint } from "../footer.ts";
import type { Input } from "../input.ts";
import { LinkScreen } from "../link.ts";
import type { Panel, Size } from "../panel.ts";
import { confirmPaste } from "../paste.ts";
import { type Button, Popup, tell } from "../popup.ts";
import { showHelp, showHighScores, showStats } from "../reference.ts";
import { ReviewScreen } from "../review.ts";
import type { Extras } from "../terminal.ts";
import { CommandBox } from "./command-box.ts";
import { CoverScreen } from "./cover-screen.ts";
import { GameOverPopup } from "./game-over.ts";
import { GameLayout } from "./layout.ts";
import type { Log } from "./log.ts";
import { shortcutsOf } from "./shortcuts.ts";

/** How long the log keeps a place for a meaning. */
const MEANING_WAIT_MS = 10_000;

/** A game on the screen: its boards, its log and the command box, and the focus between box and board. */
export class GameScreen implements Screen {
  readonly panel: Panel;
  readonly #app: App;
  readonly #server: string | undefined;
  readonly #session: GameSession;
  readonly #commandLine: CommandLine;
  readonly #glossary: Glossary;
  readonly #box: CommandBox;
  readonly #layout: GameLayout;
  readonly #log: Log;
  readonly #words: WordCheck;
  #board: Board;
  /** Under covers each player has a board: even its cursor tells where a ship was put. */
  #otherBoard: Board | undefined;
  #focus: "box" | "board" = "box";
  #isHovered = false;
  #isOpen = false;
  /** Whether a request has been on its way for long enough to say so. */
  #isSlow = false;

  constructor(app: App, { host, server, game }: OpenGame, notices: readonly string[] = []) {
    this.#app = app;
    this.#server = server;
    this.#session = new GameSession(host, game, { pace: () => app.pace });
    this.#commandLine = new CommandLine(this.#session);
    this.#glossary = new Glossary(meaningsOf(host), () => app.refresh());
    this.#box = new CommandBox(this.#commandLine, (line) => this.run(line));
    this.#board = GAME_UIS[game.view.game].newBoard();
    this.#words = new WordCheck(host, () => app.refresh());
    this.#layout = new GameLayout(app.body);
    this.panel = this.#layout.panel;
    this.#log = this.#layout.log;
    for (const notice of notices) this.#log.add(notice, "notice");
  }

  start(): void {
    this.#isOpen = true;
    this.#session.subscribe({
      onChange: () => this.#app.refresh(),
      onEvent: (event, text) => {
        this.#logEvent(event, text);
        void this.#explain(wordsScoredBy(event));
      },
      onSettled: (previous, events) => {
        if (events.some(isPlay)) this.#logSummary();
        this.#settle(previous);
      },
      onConnection: (trouble) => {
        if (trouble === undefined) this.#words.forget();
        this.#log.add(describeConnection(trouble), trouble ? "notice" : "good");
      },
      onError: (error) => this.#log.add(describeError(error), "bad"),
      onLost: (error) => {
        this.#app.close(this);
        tell(this.#app, "The game has gone", describeError(error));
      },
    });
    this.#settle(undefined);
  }

  /** Runs a line as if it had been typed. */
  run(line: string): void {
    void this.#answer(this.#commandLine.submit(line));
  }

  dispose(): void {
    this.#isOpen = false;
    this.#session.close();
  }

  update(size: Size): Extras | undefined {
    const isActive = this.#focus === "board" || this.#isHovered;
    const pictures = this.#board.pictures(this.#data, this.#app.glyphs, isActive);
    const pointed = (isActive && this.#board.pointedWords?.(this.#data)) || [];
    this.#log.footnote = drawMeanings(this.#glossary.known(pointed));
    const captions = { title: describeGame(this.#session.view).title, status: this.#status(isActive) };
    if (!this.#layout.update(pictures, captions, size)) return undefined;
    const { commandBox } = this.#layout;
    const { line, caret } = this.#box.draw(Number(commandBox.element.width), this.#focus === "box");
    const { x, y } = commandBox.show([line]).origin;
    return { caret: this.#focus === "box" ? { x: x + caret, y } : undefined };
  }

  keys(): FooterEntry[] {
    const { view, isPacing, game } = this.#session;
    const typing = this.#focus === "box" ? this.#box.keys() : undefined;
    if (typing !== undefined) return typing;
    if (isPacing) return [["space", "skip"]];
    const way: KeyHint[] = this.#focus === "box" ? [["tab", "to the board"]] : this.#board.keys(this.#data);
    const link: KeyHint[] = invitationOf(this.#server, game) ? [["f3", "invitation"]] : [];
    const back: KeyHint[] = this.#focus === "board" ? [["tab", "to the box"]] : [];
    const isBoardInUse = view.phase === "setup" || view.phase === "playing" || wordsOfGame(view).length > 0;
    return [...(isBoardInUse ? way : link), ...shortcutsOf(view), ...back, ["escape", "menu"]];
  }

  handle(input: Input): void {
    const { key } = input;
    const shortcut = shortcutsOf(this.#session.view).find(([name]) => name === key);
    if (shortcut !== undefined) {
      // Held down, a key would go on to what it means in the next phase.
      if (!input.isRepeat || shortcut[1] === "shuffle") this.run(shortcut[1]);
    } else if (key === "f3") this.#showInvitation();
    else if (this.#log.handle(input)) return;
    else if (input.at === undefined) this.#handleKey(input);
    else {
      this.#isHovered = this.#board.isPointedAt(this.#data, input);
      if (this.#isHovered) this.#handleOnBoard(input);
      if (key === "click" && !this.#isHovered) this.#session.skip();
      if (key === "click" && (this.#isHovered || this.#layout.commandBox.contains(input.at)))
        this.#focus = this.#isHovered ? "board" : "box";
    }
  }

  #handleKey(input: Input): void {
    const { key, isRepeat } = input;
    const box = this.#box;
    this.#isHovered = false;
    if (key === "escape") {
      if (!box.isEmpty || box.letter !== undefined) box.clear();
      else if (this.#session.isPacing) this.#session.skip();
      else if (!isRepeat) this.#app.close(this);
    } else if (key === "paste") {
      this.#focus = "box";
      this.#app.uncover(this);
      confirmPaste(this.#app, input.text ?? "");
    } else if (key === "ctrl+d" && box.isEmpty) this.#app.quit();
    else if (key === "space" && box.isEmpty && this.#session.isPacing) this.#session.skip();
    else if (key === "text") {
      box.handle(input);
      // A lone letter stays with the word board, where the cursor gives its square.
      const isTile = this.#board.takesLetters && box.editor.text.toUpperCase() === box.letter;
      if (!isTile) this.#focus = "box";
    } else if (this.#focus === "board") {
      if (key === "tab" || key === "shift+tab") this.#focus = "box";
      else if (key === "space" && !box.isEmpty) this.#handleKey({ key: "text", text: " " });
      else this.#handleOnBoard(input);
    } else if (key === "shift+tab" || (box.isEmpty && ["tab", "left", "right"].includes(key)))
      this.#focus = "board";
    else if (key === "enter" && box.isEmpty && (isRepeat || this.#session.isPacing)) this.#session.skip();
    else box.handle(input);
  }

  get #data(): BoardData {
    const { view, hint, isPacing } = this.#session;
    return {
      view,
      hint,
      isPacing,
      letter: this.#box.letter,
      typed: this.#box.editor.text,
      isWord: this.#words.isWord,
    };
  }

  #handleOnBoard(input: Input): void {
    const gesture = this.#board.handle(this.#data, input);
    if (gesture === undefined) return;
    if ("move" in gesture) void this.#answer(this.#session.move(gesture.move));
    if ("refusal" in gesture) this.#log.add(gesture.refusal, "bad");
    if (this.#board.takesLetters) this.#box.clear();
    if ("letter" in gesture) this.#box.editor.text = gesture.letter ?? "";
  }

  #status(isBoardActive: boolean): Line {
    const { view, trouble, game } = this.#session;
    if (this.#session.hasUnsentMove)
      return [span("No connection. Your move will be sent when it is back.", "notice")];
    if (trouble !== undefined) return [span("No connection. Trying again.", "notice")];
    if (this.#isSlow && this.#session.isBusy && !this.#session.isPacing)
      return [span("Waiting for an answer...", "notice")];
    const isUnsaved = game.notices?.some(({ code }) => code === "unsaved");
    const intent = this.#board.intent(this.#data, isBoardActive);
    const turn = view.phase === "setup" && intent !== undefined ? intent : describeTurn(view);
    return [
      span(isUnsaved ? "Not saved! " : "", "notice"),
      span(turn, "title"),
      span(intent !== undefined && intent !== turn ? ` ${intent}` : ""),
    ];
  }

  /** What follows from a game's new version, or from opening it. */
  #settle(previous: Game | undefined): void {
    const { id, view, notices = [] } = this.#session.game;
    const isNewGame = id !== previous?.id;
    if (isNewGame && previous !== undefined) {
      this.#board = GAME_UIS[view.game].newBoard();
      this.#otherBoard = undefined;
      this.#log.clear();
      this.#app.uncover(this);
    }
    const isNewPhase = isNewGame || view.phase !== previous?.view.phase;
    const { top } = this.#app;
    if (isNewPhase && previous !== undefined && (top instanceof LinkScreen || top instanceof CoverScreen))
      this.#app.uncover(this);

    const advice = isNewPhase ? GAME_UIS[view.game].firstAdvice(view) : undefined;
    if (advice !== undefined) this.#log.add(advice, "dim");
    const wordList = isNewGame ? describeWordList(view) : undefined;
    if (wordList !== undefined) this.#log.add(wordList, "notice");
    for (const { code, message } of notices) {
      if (isNewGame || !previous?.notices?.some((told) => told.code === code))
        this.#log.add(message, "notice");
    }
    if (isNewGame) this.#showInvitation();
    if (isNewPhase && view.phase === "ended") this.#showGameOver();
    if (this.#session.isCovered) this.#cover(view.seat !== previous?.view.seat);
  }

  #logEvent(event: SeenEvent, text: string | undefined): void {
    const { view } = this.#session;
    const ink = event.type === "ended" ? "title" : GAME_UIS[view.game].inkOf(event, view);
    if (text !== undefined) this.#log.add(text, ink);
  }

  #logSummary(): void {
    const { view, log } = this.#session;
    const events = log.map(({ event }) => event);
    const summary = GAME_UIS[view.game].summaryOf?.(events, view);
    if (summary !== undefined) this.#log.add(summary, "title");
  }

  #cover(isNextPlayer: boolean): void {
    const session = this.#session;
    const ui = GAME_UIS[session.view.game];
    if (isNextPlayer) [this.#board, this.#otherBoard] = [this.#otherBoard ?? ui.newBoard(), this.#board];
    const lift = (): void => {
      // The log's notes and refusals may name ships too, so it starts again from the game's events.
      this.#log.clear();
      for (const { event, text } of session.log) this.#logEvent(event, text);
      this.#logSummary();
      const hasPlayed = session.log.some(({ event }) => isPlay(event) && event.seat === session.view.seat);
      const advice = hasPlayed ? undefined : ui.firstAdvice(session.view);
      if (advice !== undefined) this.#log.add(advice, "dim");
      for (const { message } of session.game.notices ?? []) this.#log.add(message, "notice");
      this.#box.clear();
      // In the box, a second Enter fires no shot.
      [this.#focus, this.#isHovered] = ["box", false];
      this.#app.uncover(this);
      session.uncover();
    };
    this.#app.uncover(this);
    this.#app.open(
      new CoverScreen(this.#app, turnCover(session), { lift, leave: () => this.#app.close(this) }),
    );
  }

  /** Shows what a request gives besides its events, or why it was refused. */
  async #answer(request: Promise<Reply>): Promise<void> {
    const { top } = this.#app;
    const timer = setTimeout(() => {
      this.#isSlow = true;
      this.#app.refresh();
    }, PATIENCE_MS);
    try {
      const { note, show } = await request;
      if (!this.#isOpen) return;
      // Only a command that works takes the end of the game out of view.
      if (top instanceof GameOverPopup) this.#app.close(top);
      if (note !== undefined) this.#log.add(note);
      // An answer that is too long for the log gets a pop-up too.
      if (note?.includes("\n") && !this.#log.canShow(note)) tell(this.#app, "", note);
      if (show !== undefined) await this.#show(show);
    } catch (error) {
      this.#log.add(describeError(error), "bad");
    } finally {
      clearTimeout(timer);
      this.#isSlow &&= this.#session.isBusy;
    }
    this.#app.refresh();
  }

  async #show(show: Show): Promise<void> {
    const app = this.#app;
    const { host, game, view } = this.#session;
    if (show.kind === "help") showHelp(app, view.game, show.topic);
    if (show.kind === "hint") {
      this.#board.pointAtHint(this.#data);
      void this.#explain(wordsScoredBy(show.hint));
    }
    if (show.kind === "stats") showStats(app, show.stats);
    if (show.kind === "memory")
      app.open(
        new Popup(app, {
          title: LEARNED_TITLE,
          body: (width) => drawLearned(show.learned, show, app.glyphs, width),
        }),
      );
    if (show.kind === "highscores") await showHighScores(app, host, show.by, view);
    if (show.kind === "review")
      app.open(
        new ReviewScreen(
          app,
          (onProgress) => host.review(game.id, onProgress),
          this.#glossary,
          () => describeRematch(this.#session.view),
        ),
      );
    if (show.kind === "export") this.#log.add(await exportGame(show), "good");
    if (show.kind === "handover") app.open(new LinkScreen(app, handoverOf(this.#server, show.code)));
    if (show.kind === "exit") app.quit();
  }

  async #explain(words: readonly string[]): Promise<void> {
    if (words.length === 0) return;
    await this.#log.addLater(this.#glossary.within(MEANING_WAIT_MS, words).then(drawMeanings));
    this.#app.refresh();
  }

  /** Every word of the game, over the pop-up of its end. */
  #showWords(): void {
    const words = wordsOfGame(this.#session.view);
    this.#showGameOver();
    const body = (): Line[] => drawMeanings(this.#glossary.known(words));
    this.#app.open(new Popup(this.#app, { title: "The words of this game", body }));
  }

  #showInvitation(): void {
    const invitation = invitationOf(this.#server, this.#session.game);
    if (invitation !== undefined) this.#app.open(new LinkScreen(this.#app, invitation));
  }

  #showGameOver(): void {
    let learned: Learned | undefined;
    void learnedAfter(this.#session.host, this.#session.view).then((answer) => {
      learned = answer;
      this.#app.refresh();
    });
    const game = {
      learned: () => learned,
      view: () => this.#session.view,
      wasOnBoard: this.#focus === "board" && !this.#isHovered,
      typingKeys: () => this.#box.keys(),
      type: (input: Input) => this.#handleKey(input),
    };
    this.#focus = "box";
    const buttons = (): Button[] => [
      ...(whyNoRematch(this.#session.view) ? [] : [{ label: "Rematch", press: () => this.run("rematch") }]),
      ...(this.#session.view.ending === "cancelled"
        ? []
        : [{ label: "Review", press: () => this.run("review") }]),
      ...(wordsOfGame(this.#session.view).length > 0
        ? [{ label: "Words", press: () => this.#showWords() }]
        : []),
      { label: "See the board" },
      { label: "Menu", press: () => this.#app.close(this) },
    ];
    this.#app.open(new GameOverPopup(this.#app, game, buttons));
  }
}
