import { Coach, CommandLine, GameSession, Glossary, gameActions, present, turnCover } from "@gridplay/client";
import {
  describeCoaching,
  describeGame,
  describeTurn,
  describeUpdate,
  drawGame,
  drawLearned,
  drawPar,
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
import type { HostError } from "@gridplay/protocol";
import { openTarget } from "../destinations.ts";
import { exportGame } from "../files.ts";
import { GAME_UIS } from "../games.ts";
import { describeError, noticesOf, WATCHED } from "../messages.ts";
import { describeLaid } from "../myscrabble/preview.ts";
import type { ToGame } from "../places.ts";
import { isForTournament } from "../tournament/commands.ts";
import { describeTimeLeft, type LineConsole } from "./console.ts";
import { Dialogue, MEANING_WAIT_MS, printReview } from "./dialogue.ts";
import { LineTournament } from "./tournament.ts";

/** A game in line mode. A tournament's game leads to the standings at its end. */
export class LineGame extends Dialogue<GameSession> {
  protected override readonly glossary = new Glossary(this.session);
  readonly #commandLine = new CommandLine(this.session);
  readonly #coach = new Coach(this.session, this.io.places.preferences);
  readonly #toldNotices = new Set<string>();
  /** It is run in place of showing the game as it stands. */
  readonly #firstLine: string | undefined;

  constructor(io: LineConsole, { host, server, game, line }: ToGame) {
    const { places, isAttended } = io;
    const session = new GameSession(host, game, { server, page: places.preferences.page, isAttended });
    super(io, session);
    this.#firstLine = line;
    this.#coach.refresh();
    places.overview.visit(game.id);
    places.inView = () => session.game.id;
    session.subscribe({
      onSettled: (previous, events) => {
        if (session.game.id !== previous.id) this.#hideShips(previous.view);
        const text = describeUpdate({ ...session.game, events });
        if (text === "" && session.game.id === previous.id) return;
        this.isStale = true;
        this.words.push(...wordsOfUpdate({ view: session.view, events }));
        this.hear(text);
      },
      onError: (error) => this.hear(describeError(error)),
    });
  }

  protected get prompt(): string {
    return this.#commandLine.prompt;
  }

  protected async greet(): Promise<void> {
    const [io, { view }] = [this.io, this.session];
    if (this.#firstLine !== undefined) return this.obey(this.#firstLine);
    io.say(`${describeGame(view).title}. Type help for the guide, or exit to leave.`);
    if (io.isAttended) io.say(GAME_UIS[view.game].lineAdvice?.(view));
    this.isStale = true;
  }

  protected override takeTurn(): Promise<void> {
    const { view, tournament, isCovered } = this.session;
    if (view.phase === "ended" && tournament) this.io.leaveFor(tournament);
    return isCovered ? this.#passDevice() : super.takeTurn();
  }

  protected override tellNews(): Promise<void> {
    // A cover tells the news itself.
    if (this.session.isCovered) [this.news, this.isStale] = [[], false];
    return super.tellNews();
  }

  protected override onLost(error: HostError): void {
    super.onLost(error);
    // A player who has moved to another device can still watch here.
    if (this.session.tournament) this.io.leaveFor(this.session.tournament);
  }

  protected override leave(): void {
    this.#hideShips(this.session.view);
    super.leave();
  }

  /** For a game that is being left: the other player may be the next to look at this terminal. */
  #hideShips(view: View): void {
    if (this.io.isAttended && needsCover(view) && view.phase !== "ended") this.io.erase();
  }

  /** It takes a word to go on, since an empty line may come from an Enter that was held. */
  async #passDevice(): Promise<void> {
    const io = this.io;
    const { news, request } = turnCover(this.session);
    const { names, seat } = this.session.view;
    io.erase();
    io.say([...news, request].join("\n"));
    let word: string;
    do word = foldKeyword((await io.ask(`${printable(names[seat])}, type go (or exit)`)) ?? "exit");
    while (word !== "go" && word !== "exit");
    this.isOver = word !== "go";
    if (this.isOver) return;
    this.session.uncover();
    this.isStale = true;
  }

  protected async obey(line: string): Promise<void> {
    const { io, session } = this;
    const { game, laid, tournament } = session;
    if (foldKeyword(line) === "wait") {
      this.waitsFor = () => session.view.phase === "ended" || mustAct(session.view);
      return;
    }
    try {
      const standings = tournament && isForTournament(line) && (await openTarget(io.places, tournament));
      if (standings && standings.kind === "tournament")
        return await new LineTournament(io, standings).obeyOnce(line);
      const reply = await this.#commandLine.submit(line);
      if (reply.text === "" && reply.events.length === 0 && this.session.laid !== laid)
        return void this.news.push(await describeLaid(this.session, MEANING_WAIT_MS.inReview));
      // The news has this game's events already, so only a note is added to them.
      if (reply.events.length === 0 || reply.game.id !== game.id) return await this.#answer(reply);
      this.news.unshift(reply.note ?? "");
      this.isStale = true;
    } catch (error) {
      this.news.push(describeError(error, this.session));
    }
  }

  async #answer(reply: Reply): Promise<void> {
    const [io, { game, text, show, report }] = [this.io, reply];
    if (report) return io.draw(report.draw(io.glyphs, io.width));
    const isShown = await present(reply, this.session, {
      export: async (shown) => io.say(await exportGame(shown)),
      link: ({ link }) => io.share(link),
    });
    if (isShown) return;
    if (show?.kind === "exit") this.leave();
    this.news.push(text);
    if (show?.kind === "hint") this.words.push(...wordsScoredBy(show.hint));
    await this.tellNews();
    const { host, hint } = this.session;
    if (show?.kind === "review")
      await printReview(io, { host, review: (onProgress) => host.review(game.id, onProgress) });
    if (show?.kind === "hint") await this.show("", hint);
    if (show?.kind !== "coach") return;
    this.#coach.turn(show.isOn);
    await this.#printCoaching();
  }

  async #printCoaching(): Promise<void> {
    const coaching = await this.#coach.whenReady();
    const { view } = this.session;
    if (coaching && "tiles" in view) this.io.say(`Coach: ${describeCoaching(coaching, view)}`);
  }

  /** Draws the boards, and says whose turn it is unless that has just been said. */
  protected async show(said: string, hint?: Hint): Promise<void> {
    const io = this.io;
    const { view, invitation } = this.session;
    io.draw([[], ...drawGame(view, { glyphs: io.glyphs, width: io.width, hint }), []]);
    const watched = view.watched && view.phase !== "ended" ? WATCHED : "";
    for (const message of [...noticesOf(this.session), watched]) {
      if (!this.#toldNotices.has(message)) io.say(message);
      this.#toldNotices.add(message);
    }
    if (invitation !== undefined) io.share(invitation);
    if (hint === undefined) await this.#printCoaching();
    const turn = describeTurn(view);
    io.say([...(said.includes(turn) ? [] : [turn]), ...describeTimeLeft(this.session.timeLeft())].join(" "));
    if (view.phase === "ended" && !this.session.tournament) await this.#printEnd();
  }

  /** What follows a game's last board: what nemesis has learned, par's line, the lines to share, and what to type. */
  async #printEnd(): Promise<void> {
    const [io, { host, view }] = [this.io, this.session];
    const learned = await learnedAfter(host, view);
    if (learned?.games && showsLearned(view)) {
      const lessons = drawLearned(learned, view.settings, io.glyphs, io.width);
      io.draw([[], [span(LEARNED_TITLE, "title")], ...lessons, []]);
    }
    const steps = parSteps(view);
    if (steps.length > 0) {
      // The end of a puzzle from one's own words has just explained them all.
      const words = ownPuzzleOf(view) ? [] : wordsOfPar(steps);
      const meanings = await this.glossary.within(MEANING_WAIT_MS.inReview, words);
      io.draw([[], ...drawPar(steps, meanings, io.glyphs, io.width)]);
    }
    const shared = shareLines(view).map((text) => [span(text)]);
    if (shared.length > 0) io.draw([[], [span("To share:", "title")], ...shared, []]);
    const { rematch, decline, hasReview } = gameActions(this.session);
    const again = view.puzzle ? "again for another try, " : rematch ? "rematch to play again, " : "";
    const next = `${again}${decline ? "decline to say no, " : ""}${hasReview ? "review to go through the game, " : ""}`;
    io.say(`Type ${next && `${next}or `}exit.`);
  }
}
