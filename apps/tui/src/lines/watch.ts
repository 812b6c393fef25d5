import { type Glossary, WatchSession } from "@gridplay/client";
import { describeWatched, drawGame, wordsScoredBy } from "@gridplay/commands";
import { foldCase, listOf } from "@gridplay/core";
import type { ToWatch } from "../destinations.ts";
import { reviewsOf } from "../games.ts";
import { describeConnection, describeError, splitCommand } from "../messages.ts";
import type { LineConsole } from "./console.ts";
import { describeTimeLeft } from "./console.ts";
import { MEANING_WAIT_MS, printMeanings, printReview } from "./review.ts";

/** A watched game in line mode. */
export class LineWatch {
  readonly #io: LineConsole;
  readonly #session: WatchSession;
  readonly #glossary: Glossary;
  /** How many lines of the log have been dealt with; none before the first board. */
  #told: number | undefined;
  #hadTrouble = false;

  constructor(io: LineConsole, { spectator, code, opening }: ToWatch, glossary: Glossary) {
    this.#io = io;
    this.#session = new WatchSession(spectator, code, opening);
    this.#glossary = glossary;
    this.#session.subscribe({ onChange: () => this.#hasNews && io.wake() });
  }

  /** Follows the game until `exit`, the end of the input, or until `isCalledAway` holds after the console is woken. */
  run(isCalledAway = () => false): Promise<void> {
    this.#io.say(`${describeWatched(this.#session.view).title}. You are watching. Type exit to stop.`);
    return this.#follow(isCalledAway).finally(() => this.#session.close());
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
      const line = await io.askUnlessWoken("Watching", isWaiting);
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
    const lines = log.slice(this.#told ?? log.length).filter(({ event }) => event.type !== "ended");
    const status = this.#status();
    this.#told = log.length;
    io.say(lines.map(({ text }) => text).join("\n"));
    const words = lines.flatMap(({ event }) => wordsScoredBy(event));
    await printMeanings(io, this.#glossary.within(MEANING_WAIT_MS.inPlay, words));
    io.draw([[], ...drawGame(view, { glyphs: io.glyphs, width: io.width }), []]);
    io.say(view.phase === "ended" ? `${status}\n${this.#advice()}` : status);
  }
}
