import {
  Coach,
  CommandLine,
  GameSession,
  GameWords,
  Glossary,
  gameActions,
  present,
  type Target,
  turnCover,
} from "@gridplay/client";
import {
  describeGame,
  describeTurn,
  describeUpdate,
  describeWordList,
  drawGame,
  drawHighScores,
  drawLearned,
  drawPar,
  drawProgress,
  drawStats,
  LEARNED_TITLE,
  learnedAfter,
  ownPuzzleOf,
  parSteps,
  type Reply,
  shareLines,
  showsLearned,
  span,
  wordsOfPar,
  wordsOfUpdate,
  wordsScoredBy,
} from "@gridplay/commands";
import { foldKeyword, type Hint, mustAct, needsCover, printable, type View } from "@gridplay/core";
import { exportGame } from "../files.ts";
import { GAME_UIS } from "../games.ts";
import { describeConnection, describeError, describeNotice, WATCHED } from "../messages.ts";
import { describeLaid } from "../myscrabble/preview.ts";
import type { OpenGame } from "../places.ts";
import { isForTournament } from "../tournament/commands.ts";
import { describeTimeLeft, type LineConsole } from "./console.ts";
import { MEANING_WAIT_MS, printMeanings, printReview } from "./review.ts";

/** Does a typed line in a tournament. */
type TournamentCommand = (tournament: Target, line: string) => Promise<void>;

/** A game in line mode, from its first board to `exit` or the end of the input. */
export class LineGame {
  readonly #io: LineConsole;
  readonly #obeyIn: TournamentCommand;
  readonly #session: GameSession;
  readonly #commandLine: CommandLine;
  readonly #glossary: Glossary;
  readonly #coach: Coach;
  readonly #list: GameWords;
  readonly #toldNotices = new Set<string>();
  /** What has happened, and waits for a pause between two lines to be told. */
  #news: string[] = [];
  /** The words that the news names. */
  #words: string[] = [];
  #needsBoards = false;
  /** Whether `wait` has been typed, so that no line is read until the player has something to do. */
  #isWaiting = false;
  #isOver = false;

  constructor(io: LineConsole, { host, server, game }: OpenGame, obeyIn: TournamentCommand) {
    const session = new GameSession(host, game, {
      server,
      page: io.preferences.page,
      isAttended: io.isAttended,
    });
    this.#io = io;
    this.#obeyIn = obeyIn;
    io.inView = () => session.game.id;
    this.#session = session;
    this.#commandLine = new CommandLine(session);
    this.#coach = new Coach(session, io.preferences);
    this.#coach.refresh();
    this.#list = new GameWords(session);
    this.#glossary = new Glossary(session);
    const hear = (text: string): void => {
      this.#news.push(text);
      io.wake();
    };
    session.subscribe({
      onSettled: (previous, events) => {
        if (session.game.id !== previous.id) this.#hideShips(previous.view);
        const text = describeUpdate({ ...session.game, events });
        if (text === "" && session.game.id === previous.id) return;
        this.#needsBoards = true;
        this.#words.push(...wordsOfUpdate({ view: session.view, events }));
        hear(text);
      },
      onConnection: (trouble) => hear(describeConnection(trouble)),
      onError: (error) => hear(describeError(error)),
      onLost: (error) => hear(describeError(error)),
    });
  }

  /** `firstLine` is run in place of showing the game as it stands. A tournament's game leads to the standings at its end. */
  async play(firstLine?: string): Promise<void> {
    try {
      if (firstLine === undefined) {
        const { view } = this.#session;
        this.#io.say(`${describeGame(view).title}. Type help for the guide, or exit to leave.`);
        if (this.#io.isAttended) this.#io.say(GAME_UIS[view.game].lineAdvice?.(view) ?? "");
        if (!this.#session.isCovered) await this.#show();
      } else await this.#run(firstLine);
      for (await this.#tellNews(); !this.#isOver && !this.#session.lost; await this.#tellNews())
        await (this.#session.isCovered ? this.#passDevice() : this.#takeTurn());
      // A player who has moved to another device can still watch here.
      if (this.#session.lost && this.#session.tournament) this.#io.leaveFor(this.#session.tournament);
    } finally {
      this.#session.close();
    }
  }

  async #takeTurn(): Promise<void> {
    const [io, { view }] = [this.#io, this.#session];
    if (view.phase === "ended" && this.#session.tournament) io.leaveFor(this.#session.tournament);
    this.#isWaiting &&= view.phase !== "ended" && !mustAct(view);
    const line = await io.askUnlessWoken(this.#commandLine.prompt, this.#isWaiting);
    if (line === null) return;
    if (line === undefined) {
      this.#hideShips(view);
      this.#isOver = true;
    } else if (foldKeyword(line) === "wait") this.#isWaiting = true;
    else await this.#run(line);
  }

  /** For a game that is being left: the other player may be the next to look at this terminal. */
  #hideShips(view: View): void {
    if (this.#io.isAttended && needsCover(view) && view.phase !== "ended") this.#io.erase();
  }

  /** It takes a word to go on, since an empty line may come from an Enter that was held. */
  async #passDevice(): Promise<void> {
    const io = this.#io;
    const { news, request } = turnCover(this.#session);
    const { names, seat } = this.#session.view;
    io.erase();
    io.say([...news, request].join("\n"));
    let word: string;
    do word = foldKeyword((await io.ask(`${printable(names[seat])}, type go (or exit)`)) ?? "exit");
    while (word !== "go" && word !== "exit");
    this.#isOver = word !== "go";
    if (this.#isOver) return;
    this.#session.uncover();
    this.#needsBoards = true;
  }

  async #run(line: string): Promise<void> {
    const { game, laid } = this.#session;
    try {
      if (this.#session.tournament && isForTournament(line))
        return await this.#obeyIn(this.#session.tournament, line);
      const reply = await this.#commandLine.submit(line);
      if (reply.text === "" && reply.events.length === 0 && this.#session.laid !== laid)
        return void this.#news.push(await describeLaid(this.#session, this.#list, MEANING_WAIT_MS.inReview));
      // The news has this game's events already, so only a note is added to them.
      if (reply.events.length === 0 || reply.game.id !== game.id) return await this.#answer(reply);
      this.#news.unshift(reply.note ?? "");
      this.#needsBoards = true;
    } catch (error) {
      this.#news.push(describeError(error, this.#session));
    }
  }

  async #answer(reply: Reply): Promise<void> {
    const [io, { game, text, show }] = [this.#io, reply];
    const isShown = await present(reply, this.#session, {
      stats: ({ stats }) => io.draw(drawStats(stats, io.glyphs)),
      highscores: ({ tables, by }) => io.draw(drawHighScores(tables, by)),
      memory: (shown) => io.draw(drawLearned(shown.learned, shown, io.glyphs, io.width)),
      progress: ({ progress }) => io.draw(drawProgress(progress, io.glyphs, io.width)),
      par: ({ steps, meanings }) => io.draw(drawPar(steps, meanings, io.glyphs, io.width)),
      export: async (shown) => io.say(await exportGame(shown)),
      link: ({ link }) => io.share(link),
    });
    if (isShown) return;
    if (show?.kind === "exit") this.#hideShips(game.view);
    this.#news.push(text);
    if (show?.kind === "hint") this.#words.push(...wordsScoredBy(show.hint));
    await this.#tellNews();
    if (show?.kind === "review")
      await printReview(
        io,
        (onProgress) => this.#session.host.review(game.id, onProgress),
        this.#session.host,
      );
    if (show?.kind === "hint") await this.#show(this.#session.hint);
    if (show?.kind === "exit") this.#isOver = true;
    if (show?.kind !== "coach") return;
    this.#coach.turn(show.isOn);
    await this.#printCoaching();
  }

  async #printCoaching(): Promise<void> {
    const coaching = await this.#coach.whenReady();
    const { view } = this.#session;
    const text = coaching && GAME_UIS[view.game].describeCoaching?.(coaching, view);
    if (text) this.#io.say(`Coach: ${text}`);
  }

  async #tellNews(): Promise<void> {
    let said = "";
    // A cover tells the news itself.
    if (this.#session.isCovered) [this.#news, this.#needsBoards] = [[], false];
    // More can happen while a meaning is on its way.
    while (this.#news.length > 0) {
      said = this.#news.splice(0).filter(Boolean).join("\n");
      this.#io.say(said);
      const words = [...new Set(this.#words.splice(0))];
      await printMeanings(this.#io, this.#glossary.within(MEANING_WAIT_MS.inPlay, words));
    }
    if (!this.#needsBoards) return;
    this.#needsBoards = false;
    await this.#show(undefined, said);
    if (this.#news.length > 0) await this.#tellNews();
  }

  /** Draws the boards, and says whose turn it is unless that has just been said. */
  async #show(hint?: Hint, said = ""): Promise<void> {
    const io = this.#io;
    const { game, invitation } = this.#session;
    const { view, notices = [] } = game;
    io.draw([[], ...drawGame(view, { glyphs: io.glyphs, width: io.width, hint }), []]);
    const watched = view.watched && view.phase !== "ended" ? WATCHED : "";
    const messages = [
      describeWordList(view) ?? "",
      watched,
      ...notices.map((notice) => describeNotice(notice, this.#session)),
    ];
    for (const message of messages) {
      if (!this.#toldNotices.has(message)) io.say(message);
      this.#toldNotices.add(message);
    }
    if (invitation !== undefined) io.share(invitation);
    if (hint === undefined) await this.#printCoaching();
    const turn = describeTurn(view);
    io.say([...(said.includes(turn) ? [] : [turn]), ...describeTimeLeft(this.#session.timeLeft())].join(" "));
    if (view.phase === "ended" && !this.#session.tournament) await this.#printEnd();
  }

  /** What follows a game's last board: what nemesis has learned, par's line, the lines to share, and what to type. */
  async #printEnd(): Promise<void> {
    const [io, { host, view }] = [this.#io, this.#session];
    const learned = await learnedAfter(host, view);
    if (learned?.games && showsLearned(view)) {
      const lessons = drawLearned(learned, view.settings, io.glyphs, io.width);
      io.draw([[], [span(LEARNED_TITLE, "title")], ...lessons, []]);
    }
    const steps = parSteps(view);
    if (steps.length > 0) {
      // The end of a puzzle from one's own words has just explained them all.
      const words = ownPuzzleOf(view) ? [] : wordsOfPar(steps);
      const meanings = await this.#glossary.within(MEANING_WAIT_MS.inReview, words);
      io.draw([[], ...drawPar(steps, meanings, io.glyphs, io.width)]);
    }
    const shared = shareLines(view).map((text) => [span(text)]);
    if (shared.length > 0) io.draw([[], [span("To share:", "title")], ...shared, []]);
    const { rematch, decline, hasReview } = gameActions(this.#session);
    const again = view.puzzle ? "again for another try, " : rematch ? "rematch to play again, " : "";
    const next = `${again}${decline ? "decline to say no, " : ""}${hasReview ? "review to go through the game, " : ""}`;
    io.say(`Type ${next && `${next}or `}exit.`);
  }
}
