import { type Glossary, type LogLine, WatchSession } from "@gridplay/client";
import { describeWatched, drawGame, wordsScoredBy } from "@gridplay/commands";
import { foldCase, listOf } from "@gridplay/core";
import { describeConnection, describeError, describeTimeLeft, splitCommand } from "../messages.ts";
import { type OpenWatch, reviewsOf } from "../watching.ts";
import type { LineConsole } from "./line-console.ts";
import { MEANING_WAIT_MS, printMeanings, printReview } from "./review.ts";

/** A watched game in line mode. */
export class LineWatch {
  readonly #io: LineConsole;
  readonly #session: WatchSession;
  readonly #glossary: Glossary;
  /** How many lines of the log have been dealt with; none before the first board. */
  #told: number | undefined;
  #hadTrouble = false;

  private constructor(io: LineConsole, session: WatchSession, glossary: Glossary) {
    this.#io = io;
    this.#session = session;
    this.#glossary = glossary;
    session.subscribe(() => this.#hasNews && io.wake());
  }

  /** Follows a game until `exit`, the end of the input, or until `isCalledAway` holds after the console is woken. */
  static async run(
    io: LineConsole,
    { spectator, code }: OpenWatch,
    glossary: Glossary,
    isCalledAway = () => false,
  ): Promise<void> {
    const session = await WatchSession.open(spectator, code);
    const watch = new LineWatch(io, session, glossary);
    try {
      io.say(`${describeWatched(session.view).title}. You are watching. Type exit to stop.`);
      await watch.#follow(isCalledAway);
    } finally {
      session.close();
    }
  }

  get #hasNews(): boolean {
    const { log, trouble, lost } = this.#session;
    return log.length !== this.#told || this.#hadTrouble !== (trouble !== undefined) || lost !== undefined;
  }

  async #follow(isCalledAway: () => boolean): Promise<void> {
    const [io, session] = [this.#io, this.#session];
    let isWaiting = false;
    for (await this.#tellNews(); !isCalledAway(); await this.#tellNews()) {
      if (session.lost) return io.say(describeError(session.lost));
      // More can happen while a meaning is on its way.
      if (this.#hasNews) continue;
      isWaiting &&= session.view.phase !== "ended";
      const line = await (isWaiting ? io.untilWoken() : io.askUnlessWoken("Watching"));
      if (line === null) continue;
      const { word, argument } = splitCommand(line ?? "exit");
      if (word === "exit" || word === "quit") return;
      if (word === "wait") isWaiting = true;
      else if (word === "review") await this.#review(argument);
      else io.say(`${this.#status()} ${this.#advice()}`);
    }
  }

  async #review(name: string): Promise<void> {
    const { view, spectator, code } = this.#session;
    const reviews = reviewsOf(view);
    const review = reviews.find(
      ({ seat }) => reviews.length === 1 || name === "" || foldCase(view.names[seat]) === foldCase(name),
    );
    if (review === undefined) return this.#io.say(this.#advice());
    await printReview(
      this.#io,
      (onProgress) => spectator.review(code, review.seat, onProgress),
      this.#glossary,
    ).catch((error: unknown) => this.#io.say(describeError(error)));
  }

  #status(): string {
    return [describeWatched(this.#session.view).status, ...describeTimeLeft(this.#session.timeLeft())].join(
      " ",
    );
  }

  #advice(): string {
    const { view } = this.#session;
    if (view.phase !== "ended")
      return "Type wait to follow the game to its end, where it can be reviewed, or exit.";
    const reviews = reviewsOf(view).map(({ seat }, _, all) =>
      all.length > 1 ? `review ${view.names[seat]}` : "review",
    );
    return `Type ${listOf([...reviews, "exit"], "or")}.`;
  }

  async #tellNews(): Promise<void> {
    const [io, { log, trouble, view }] = [this.#io, this.#session];
    if (this.#hadTrouble !== (trouble !== undefined)) io.say(describeConnection(trouble));
    this.#hadTrouble = trouble !== undefined;
    if (this.#told === log.length) return;
    // The board tells what happened before the spectator came.
    const lines: readonly LogLine[] = log
      .slice(this.#told ?? log.length)
      .filter(({ event }) => event.type !== "ended");
    const status = this.#status();
    this.#told = log.length;
    io.say(lines.map(({ text }) => text).join("\n"));
    const words = lines.flatMap(({ event }) => wordsScoredBy(event));
    await printMeanings(io, this.#glossary.within(MEANING_WAIT_MS.inPlay, words));
    io.draw([[], ...drawGame(view, { glyphs: io.glyphs, width: io.width }), []]);
    io.say(view.phase === "ended" ? `${status}\n${this.#advice()}` : status);
  }
}
