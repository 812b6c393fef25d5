import {
  CommandLine,
  GameSession,
  Glossary,
  gameActions,
  meaningsOf,
  present,
  turnCover,
} from "@gridplay/client";
import { describeGame, type Reply, wordsScoredBy } from "@gridplay/commands";
import { isPlay } from "@gridplay/core";
import type { Game } from "@gridplay/protocol";
import { hasTurnCome } from "../../console.ts";
import type { ToGame } from "../../destinations.ts";
import { exportGame } from "../../files.ts";
import type { Shortcut } from "../../game-ui.ts";
import { GAME_UIS } from "../../games.ts";
import { describeConnection, describeError, drawMeanings, WATCHED } from "../../messages.ts";
import { isForTournament, type TournamentRound } from "../../tournament/commands.ts";
import { type App, PATIENCE_MS, type Screen } from "../../widgets/app.ts";
import type { FooterEntry, KeyHint } from "../../widgets/footer.ts";
import { GameLayout, type Log } from "../../widgets/game-layout.ts";
import type { Input } from "../../widgets/input.ts";
import type { Panel, Size } from "../../widgets/panel.ts";
import { tell } from "../../widgets/popup.ts";
import type { Extras } from "../../widgets/terminal.ts";
import { LinkScreen } from "../share.ts";
import { GameControls } from "./controls.ts";
import { CoverScreen } from "./cover.ts";
import { drawStatus, Narrator } from "./narrator.ts";
import { type GameContext, GameOverPopup, popupsOver, showGameOver } from "./popups.ts";

const REFERENCE: readonly Shortcut[] = [
  ["f1", "help"],
  ["f2", "stats"],
];

/** What a game's screen starts with, besides the game. */
interface GameScreenOptions {
  /** What the log says first. */
  readonly notices?: readonly string[];
  /** Given for a game of a tournament. */
  readonly round?: TournamentRound;
}

/** A game on the screen: its boards, its log and the command box. */
export class GameScreen implements Screen {
  readonly panel: Panel;
  readonly #app: App;
  readonly #session: GameSession;
  readonly #context: GameContext;
  readonly #round: TournamentRound | undefined;
  readonly #commandLine: CommandLine;
  readonly #controls: GameControls;
  readonly #layout: GameLayout;
  readonly #log: Log;
  readonly #narrator: Narrator;
  readonly #firstLine: string | undefined;
  /** Whether a request has been on its way for long enough to say so. */
  #isSlow = false;

  constructor(
    app: App,
    { host, server, game, line }: ToGame,
    { notices = [], round }: GameScreenOptions = {},
  ) {
    const session = new GameSession(host, game, { server, pace: () => app.pace });
    const glossary = new Glossary(meaningsOf(host), () => app.refresh(), session.whileOpen);
    const actions = { run: (line: string) => this.#run(line), leave: () => app.close(this) };
    this.#app = app;
    this.#session = session;
    this.#round = round;
    this.#firstLine = line;
    this.#commandLine = new CommandLine(session);
    this.#layout = new GameLayout(app.body);
    this.panel = this.#layout.panel;
    this.#log = this.#layout.log;
    this.#narrator = new Narrator(this.#log, session);
    this.#controls = new GameControls(app, session, this.#commandLine, {
      ...actions,
      move: (move) => void this.#answer(session.move(move)),
      refuse: (reason) => this.#log.add(reason, "bad"),
      uncover: () => app.uncover(this),
      isOnBox: (point) => this.#layout.commandBox.contains(point),
    });
    this.#context = { app, session, glossary, controls: this.#controls, inTournament: !!round, ...actions };
    for (const notice of notices) this.#log.add(notice, "notice");
  }

  start(): void {
    this.#session.subscribe({
      onChange: () => this.#app.refresh(),
      onEvent: (event, text) => {
        this.#narrator.tellEvent(event, text);
        this.#explain(wordsScoredBy(event));
      },
      onSettled: (previous, events) => {
        if (events.some(isPlay)) this.#narrator.sumUp();
        if (hasTurnCome(previous, this.#session.game)) this.#app.bell.ringIfAway(this.#app.top !== this);
        this.#settle(previous);
      },
      onConnection: (trouble) => this.#log.add(describeConnection(trouble), trouble ? "notice" : "good"),
      onError: (error) => this.#log.add(describeError(error), "bad"),
      onLost: (error) => {
        this.#app.close(this);
        tell(this.#app, "The game has gone", describeError(error));
      },
    });
    this.#settle(undefined);
    if (this.#firstLine !== undefined) this.#run(this.#firstLine);
  }

  dispose(): void {
    this.#session.close();
  }

  timeLeft(): number | null {
    return this.#session.timeLeft();
  }

  update(size: Size): Extras | undefined {
    const { board, box, data, focus, isBoardActive } = this.#controls;
    const pointed = (isBoardActive && board.pointedWords?.(data)) || [];
    this.#log.footnote = drawMeanings(this.#context.glossary.known(pointed));
    const { title, detail } = describeGame(data.view);
    const intent = board.intent(data, isBoardActive);
    // Every game of a tournament can be watched, and its round is the better use of the room.
    const isWatched = data.view.watched && intent === undefined && this.#round === undefined;
    const captions = {
      title: this.#round?.title ?? title,
      shortTitle: this.#round?.title ?? detail,
      status: drawStatus(this.#session, intent, this.#isSlow),
      remark: isWatched ? WATCHED : undefined,
    };
    const pictures = board.pictures(data, this.#app.glyphs, isBoardActive);
    if (!this.#layout.update(pictures, captions, size)) return undefined;
    const { commandBox } = this.#layout;
    const { line, caret } = box.draw(Number(commandBox.element.width), focus === "box");
    const { x, y } = commandBox.show([line]).origin;
    return { caret: focus === "box" ? { x: x + caret, y } : undefined };
  }

  keys(): FooterEntry[] {
    const { view, isPacing, invitation } = this.#session;
    const { focus, box } = this.#controls;
    const typing = focus === "box" ? box.keys() : undefined;
    if (typing !== undefined) return typing;
    if (isPacing) return [["space", "skip"]];
    const link: KeyHint[] = invitation ? [["f3", "invitation"]] : [];
    const back: KeyHint[] = focus === "board" ? [["tab", "to the box"]] : [];
    const leave: KeyHint = ["escape", this.#round ? "standings" : view.puzzle ? "back" : "menu"];
    return [...this.#controls.boardKeys(), ...link, ...this.#shortcuts(), ...back, leave];
  }

  handle(input: Input): void {
    const shortcut = this.#shortcuts().find(([key]) => key === input.key);
    if (shortcut !== undefined) {
      // Held down, a key would go on to what it means in the next phase.
      if (!input.isRepeat || shortcut[1] === "shuffle") this.#run(shortcut[1]);
    } else if (input.key === "f3") this.#showInvitation();
    else if (!this.#log.handle(input)) this.#controls.handle(input);
  }

  /** The function keys that work just now. */
  #shortcuts(): readonly Shortcut[] {
    const { view } = this.#session;
    const { hasHints, rematch, hasShare, hasReview } = gameActions(this.#session, this.#context);
    const keyIf = (isOffered: unknown, ...shortcut: Shortcut): Shortcut[] => (isOffered ? [shortcut] : []);
    const own = GAME_UIS[view.game].shortcuts(view);
    if (view.phase !== "ended")
      return hasHints ? [...REFERENCE, ["f3", "hint"], ...own] : [...own, ...REFERENCE];
    const next = [...keyIf(rematch, "f3", "rematch"), ...keyIf(hasShare, "f3", "share")];
    return [...next, ...keyIf(hasReview, "f4", "review"), ...REFERENCE];
  }

  /** Runs a line as if it had been typed. */
  #run(line: string): void {
    try {
      if (this.#round && isForTournament(line)) this.#round.obey(line);
      else void this.#answer(this.#commandLine.submit(line));
    } catch (error) {
      this.#log.add(describeError(error), "bad");
    }
  }

  /** What follows from a game's new version, or from opening it. */
  #settle(previous: Game | undefined): void {
    const [app, { id, view }] = [this.#app, this.#session.game];
    const earlier = id === previous?.id ? previous : undefined;
    const isNewPhase = view.phase !== earlier?.view.phase;
    if (previous !== undefined && earlier === undefined) {
      this.#controls.resetBoards();
      this.#log.clear();
      app.uncover(this);
    }
    if (isNewPhase && (app.top instanceof LinkScreen || app.top instanceof CoverScreen)) app.uncover(this);
    this.#narrator.tellNews(earlier);
    if (earlier === undefined) this.#showInvitation();
    if (isNewPhase && view.phase === "ended") showGameOver(this.#context);
    if (this.#session.isCovered) this.#cover(view.seat !== previous?.view.seat);
  }

  #cover(isNextPlayer: boolean): void {
    const app = this.#app;
    if (isNextPlayer) this.#controls.swapBoards();
    const lift = (): void => {
      this.#narrator.retell();
      this.#controls.box.clear();
      // In the box, a second Enter fires no shot.
      this.#controls.focusBox();
      app.uncover(this);
      this.#session.uncover();
    };
    app.uncover(this);
    app.open(new CoverScreen(app, turnCover(this.#session), { lift, leave: () => app.close(this) }));
  }

  /** Shows what a request gives besides its events, or why it was refused. */
  async #answer(request: Promise<Reply>): Promise<void> {
    const { top } = this.#app;
    const timer = setTimeout(() => {
      this.#isSlow = true;
      this.#app.refresh();
    }, PATIENCE_MS);
    try {
      const reply = await request;
      const { note } = reply;
      if (this.#session.whileOpen.aborted) return;
      // Only a command that works takes the end of the game out of view.
      if (top instanceof GameOverPopup) this.#app.close(top);
      if (note !== undefined) this.#log.add(note);
      // An answer that is too long for the log gets a pop-up too.
      if (note?.includes("\n") && !this.#log.canShow(note)) tell(this.#app, "", note);
      await present(reply, this.#session, {
        ...popupsOver(this.#context),
        hint: ({ hint }) => {
          this.#controls.board.pointAtHint(this.#controls.data);
          this.#explain(wordsScoredBy(hint));
        },
        export: async (shown) => this.#log.add(await exportGame(shown), "good"),
        exit: this.#app.quit,
      });
    } catch (error) {
      this.#log.add(describeError(error), "bad");
    } finally {
      clearTimeout(timer);
      this.#isSlow &&= this.#session.isBusy;
    }
    this.#app.refresh();
  }

  #explain(words: readonly string[]): void {
    void this.#log.explain(words, this.#context.glossary).then(() => this.#app.refresh());
  }

  #showInvitation(): void {
    const { invitation } = this.#session;
    if (invitation !== undefined) this.#app.open(new LinkScreen(this.#app, invitation));
  }
}
