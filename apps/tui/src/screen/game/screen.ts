import { Coach, GameSession, Glossary, gameActions, present } from "@gridplay/client";
import {
  ASCII,
  costOfHelp,
  describeGame,
  type Line,
  type Reply,
  span,
  specialLetters,
  wordsScoredBy,
} from "@gridplay/commands";
import { isPlay, type Move } from "@gridplay/core";
import type { Game } from "@gridplay/protocol";
import { exportGame } from "../../files.ts";
import { GAME_UIS } from "../../games.ts";
import { describeConnection, describeError, drawMeanings, WATCHED } from "../../messages.ts";
import type { ToGame } from "../../places.ts";
import { isForTournament } from "../../tournament/commands.ts";
import { type App, PATIENCE_MS, type Screen } from "../../widgets/app.ts";
import type { Box, Size } from "../../widgets/box.ts";
import type { Footer, Keys } from "../../widgets/footer.ts";
import { layOutGame } from "../../widgets/game-layout.ts";
import type { Input } from "../../widgets/input.ts";
import { Log } from "../../widgets/log.ts";
import { closeWithError, showReport, tell } from "../../widgets/popup.ts";
import { shareScreen } from "../share.ts";
import { GameControls } from "./controls.ts";
import { drawStatus, Narrator } from "./narrator.ts";
import { coverScreen, gameOverPopup, popupsOver } from "./popups.ts";

/** For how many of the screen's steps the end of a tournament's game stays in view. */
const END_STEPS = 12;
const REFERENCE: Keys = { f1: "help", f2: "stats" };
const NO_LETTERS = "Some letters show as ?, since the locale is not UTF-8. Start again with LANG=C.UTF-8.";
const PLAY_BUTTON: Line = [
  span(" "),
  { ...span("[Play]", "code"), selected: true, spot: { area: "button", index: 0 } },
];

/** A game on the screen: its boards, its log and the command box. */
export class GameScreen implements Screen {
  readonly app: App;
  readonly session: GameSession;
  readonly glossary: Glossary;
  readonly coach: Coach;
  readonly controls: GameControls;
  readonly log: Log;
  readonly #narrator: Narrator;
  readonly #firstLine: string | undefined;
  /** Whether a request has been on its way for long enough to say so. */
  #isSlow = false;
  #coverScreen: Screen | undefined;

  /** The log begins with the `notices`. */
  constructor(app: App, to: ToGame, notices: readonly string[] = []) {
    this.app = app;
    this.log = new Log(app.glyphs);
    const { preferences } = app.places;
    const options = { server: to.server, page: preferences.page, pace: () => app.pace };
    this.session = new GameSession(to.host, to.game, options);
    this.glossary = new Glossary(this.session, app.refresh);
    this.coach = new Coach(this.session, preferences, app.refresh);
    this.controls = new GameControls(this);
    this.#narrator = new Narrator(this.log, this.session);
    this.#firstLine = to.line;
    for (const notice of notices) this.log.add(notice, "notice");
  }

  subject(): string {
    return this.session.game.id;
  }

  /** Goes to the game's tournament, if it has one, and types a line there. */
  toStandings(line?: string): void {
    const { tournament } = this.session;
    if (tournament) this.app.navigator.goTo(tournament, line);
  }

  start(): void {
    this.session.subscribe({
      onEvent: (event, text) => {
        this.#narrator.tellEvent(event, text);
        this.#explain(wordsScoredBy(event));
      },
      onSettled: (previous, events) => {
        if (events.some(isPlay)) this.#narrator.sumUp();
        if (events.some(({ type }) => type === "renamed")) this.#narrator.retell();
        this.#settle(previous);
      },
      onConnection: (trouble) => this.log.add(describeConnection(trouble), trouble ? "notice" : "good"),
      onError: (error) => this.log.add(describeError(error), "bad"),
      onLost: (error) => closeWithError(this.app, this, "The game has gone", error),
    });
    this.coach.refresh();
    this.#settle(undefined);
    if (this.#firstLine !== undefined) this.run(this.#firstLine);
  }

  timeLeft(): number | null {
    return this.session.timeLeft();
  }

  draw(size: Size): Box | undefined {
    const { board, box, data, focus, isBoardActive, isReady } = this.controls;
    const pointed = (isBoardActive && board.pointedWords?.(data)) || [];
    this.log.footnote = drawMeanings(this.glossary.known(pointed));
    const { title, detail } = describeGame(data.view);
    const intent = board.intent(data, isBoardActive);
    // Every game of a tournament can be watched, and its round is the better use of the room.
    const isWatched = data.view.watched && intent === undefined && !data.view.inTournament;
    const around = {
      glyphs: this.app.glyphs,
      log: this.log,
      title,
      shortTitle: data.view.tournament ? title : detail,
      status: [...drawStatus(this.session, intent, this.#isSlow), ...(isReady ? PLAY_BUTTON : [])],
      remark: isWatched ? WATCHED : undefined,
      drawLastLine: (width: number) => box.draw(width, focus === "box"),
    };
    return layOutGame(board.pictures(data, this.app.glyphs, isBoardActive), around, size);
  }

  keys(): Footer {
    const { view, isPacing, invitation, laid, clue } = this.session;
    const { focus, box } = this.controls;
    const typing = focus === "box" ? box.keys() : undefined;
    if (typing !== undefined) return typing;
    if (isPacing) return { space: "skip" };
    const shortcuts = this.#shortcuts();
    const cost = costOfHelp(view);
    const warning = cost ? ` (${cost.word})` : "";
    const isOverStandings = this.app.screens.at(-2)?.subject !== undefined;
    const leave = isOverStandings ? "standings" : view.puzzle ? "back" : "menu";
    return {
      ...this.controls.boardKeys(),
      ...(invitation && { f3: "invitation" }),
      ...shortcuts,
      ...(shortcuts.f3 === "hint" && { f3: clue ? "show the move" : `hint${warning}` }),
      ...(shortcuts.f4 === "undo" && { f4: laid.length > 0 ? "pick up" : `undo${warning}` }),
      ...(focus === "board" && { tab: "to the box" }),
      escape: laid.length > 0 || box.letter ? "clear" : leave,
    };
  }

  handle(input: Input): void {
    const command = this.#shortcuts()[input.key as keyof Keys];
    if (command === "hint") void this.#answer(this.session.showHint());
    else if (command) this.run(command);
    else if (input.key === "f3") this.#showInvitation();
    else if (!this.log.handle(input)) this.controls.handle(input);
  }

  run(line: string): void {
    if (this.session.tournament && isForTournament(line)) this.toStandings(line);
    else void this.#answer(this.controls.box.commandLine.submit(line));
  }

  move(move: Move): void {
    void this.#answer(this.session.move(move));
  }

  /** The function keys that work just now, each with the command that it types. */
  #shortcuts(): Keys {
    const { view, laid } = this.session;
    const { hasHints, rematch, hasShare, hasReview } = gameActions(this.session);
    const own = { ...GAME_UIS[view.game].shortcuts(view), ...(laid.length > 0 && { f4: "undo" }) };
    if (view.phase !== "ended")
      return hasHints ? { ...REFERENCE, f3: "hint", ...own } : { ...own, ...REFERENCE };
    return { f3: rematch ? "rematch" : hasShare && "share", f4: hasReview && "review", ...REFERENCE };
  }

  /** What follows from a game's new version, or from opening it. */
  #settle(previous: Game | undefined): void {
    const [app, { id, view }] = [this.app, this.session.game];
    const earlier = id === previous?.id ? previous : undefined;
    const isNewPhase = view.phase !== earlier?.view.phase;
    if (previous !== undefined && earlier === undefined) {
      this.controls.resetBoards();
      this.log.clear();
      app.uncover(this);
    }
    // An invitation and a cover belong to the phase that has ended.
    if (isNewPhase && (app.top?.isSelectable || app.top === this.#coverScreen)) app.uncover(this);
    if (earlier) this.#narrator.tellNews(earlier);
    else {
      this.#narrator.tellAll();
      if (app.glyphs === ASCII && "tiles" in view && specialLetters(view.tiles).length > 0)
        this.log.add(NO_LETTERS, "notice");
      this.#showInvitation();
    }
    if (isNewPhase && view.phase === "ended") this.#showEnd(earlier !== undefined);
    if (this.session.isCovered) this.#cover(view.seat !== previous?.view.seat);
  }

  /** If the player presses nothing after a tournament's game ends, they are taken to the standings. */
  #showEnd(isFresh: boolean): void {
    const [app, popup] = [this.app, gameOverPopup(this)];
    app.open(popup);
    if (isFresh) setTimeout(() => app.top === popup && this.toStandings(), app.pace * END_STEPS).unref();
  }

  #cover(isNextPlayer: boolean): void {
    const { app } = this;
    if (isNextPlayer) this.controls.swapBoards();
    const lift = (): void => {
      this.#narrator.retell();
      this.controls.box.clear();
      // In the box, a second Enter fires no shot.
      this.controls.focusBox();
      app.uncover(this);
      this.session.uncover();
    };
    app.uncover(this);
    this.#coverScreen = coverScreen(this, lift);
    app.open(this.#coverScreen);
  }

  /** Shows what a request gives besides its events, or why it was refused. */
  async #answer(request: Promise<Reply>): Promise<void> {
    const { top } = this.app;
    const timer = setTimeout(() => {
      this.#isSlow = true;
      this.app.refresh();
    }, PATIENCE_MS);
    try {
      const reply = await request;
      const { note, report } = reply;
      if (this.session.whileOpen.aborted) return;
      // Only a command that works takes the end of the game out of view.
      if (top !== this && top?.subject?.() === this.subject()) this.app.close(top);
      if (reply.show?.kind === "hint") this.log.beginNews();
      this.log.add(note);
      // An answer that is too long for the log gets a pop-up too.
      if (note?.includes("\n") && !this.log.canShow(note)) tell(this.app, "", note);
      const isShown = await present(reply, this.session, {
        ...popupsOver(this),
        hint: ({ hint }) => {
          // A letter in hand would take the place of the hint's.
          if (this.controls.box.typedLetter) this.controls.box.clear();
          this.controls.board.pointAtHint(this.controls.data);
          this.#explain(wordsScoredBy(hint));
        },
        coach: ({ isOn }) => this.coach.turn(isOn),
        export: async (shown) => this.log.add(await exportGame(shown), "good"),
        exit: this.app.quit,
      });
      if (report && !isShown) showReport(this.app, report);
    } catch (error) {
      this.log.add(describeError(error, this.session), "bad");
    } finally {
      clearTimeout(timer);
      this.#isSlow &&= this.session.isBusy;
    }
    this.app.refresh();
  }

  #explain(words: readonly string[]): void {
    void this.log.explain(words, this.glossary).then(this.app.refresh);
  }

  #showInvitation(): void {
    const { invitation } = this.session;
    if (invitation !== undefined) this.app.open(shareScreen(this.app, invitation));
  }
}
