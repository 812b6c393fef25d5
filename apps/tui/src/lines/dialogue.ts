import { Glossary, type Session } from "@gridplay/client";
import { drawReview, wordsOfSteps } from "@gridplay/commands";
import { counted } from "@gridplay/core";
import type { HostError } from "@gridplay/protocol";
import type { ToReview } from "../destinations.ts";
import { describeConnection, drawMeanings } from "../messages.ts";
import type { LineConsole } from "./console.ts";

const PROGRESS_STEPS = 4;
/** Printed lines cannot be added to later, so what follows a word waits this long for its meaning, and no longer. */
export const MEANING_WAIT_MS = { inPlay: 400, inReview: 5000 };

/** Prints a review, and a few lines of progress while it is made. */
export async function printReview(io: LineConsole, { host, review }: Omit<ToReview, "kind">): Promise<void> {
  const stepOf = (done: number, total: number): number => Math.floor((done * PROGRESS_STEPS) / total);
  const finished = await review((done, total) => {
    if (stepOf(done, total) > stepOf(done - 1, total)) io.say(`Judged ${done} of ${counted(total, "move")}.`);
  });
  io.draw(drawReview(finished, io.glyphs));
  const printed = new AbortController();
  const glossary = new Glossary({ host, view: finished, whileOpen: printed.signal });
  io.draw(drawMeanings(await glossary.within(MEANING_WAIT_MS.inReview, wordsOfSteps(finished.steps))));
  printed.abort();
}

/** A game or a tournament in line mode: it tells the news and obeys a line, in turn. */
export abstract class Dialogue<Followed extends Session> {
  protected readonly io: LineConsole;
  protected readonly session: Followed;
  /** What has happened, and waits for a pause between two lines to be told. */
  protected news: string[] = [];
  /** The words that the news names, and who knows their meanings. */
  protected words: string[] = [];
  protected glossary: Glossary | undefined;
  /** Whether the news is to be followed by `show`. */
  protected isStale = false;
  /** Set by `wait`: no line is read until this is so. */
  protected waitsFor: (() => boolean) | undefined;
  protected isOver = false;

  constructor(io: LineConsole, session: Followed) {
    this.io = io;
    this.session = session;
    session.subscribe({
      onConnection: (trouble) => this.hear(describeConnection(trouble)),
      onLost: () => io.wake(),
    });
  }

  protected abstract get prompt(): string;
  protected abstract greet(): Promise<void>;
  /** Prints how things stand, without repeating what has just been `said`. */
  protected abstract show(said: string): unknown;
  protected abstract obey(line: string): Promise<unknown>;

  /** Goes on until `exit` or the end of the input. */
  async run(): Promise<void> {
    try {
      await this.greet();
      for (await this.tellNews(); !this.isOver && !this.session.lost; await this.tellNews())
        await this.takeTurn();
      if (this.session.lost) this.onLost(this.session.lost);
    } finally {
      this.session.close();
    }
  }

  protected onLost(error: HostError): void {
    this.io.sayError(error);
  }

  protected leave(): void {
    this.isOver = true;
  }

  protected hear(...texts: readonly string[]): void {
    this.news.push(...texts);
    this.io.wake();
  }

  protected async takeTurn(): Promise<void> {
    if (this.waitsFor?.()) this.waitsFor = undefined;
    const line = await this.io.askUnlessWoken(this.prompt, this.waitsFor !== undefined);
    if (line === undefined) this.leave();
    else if (line !== null) await this.obey(line).catch(this.io.sayError);
  }

  protected async tellNews(): Promise<void> {
    // More can happen while a meaning is on its way.
    while (this.news.length > 0 || this.isStale) {
      const said = this.news.splice(0).filter(Boolean).join("\n");
      const words = [...new Set(this.words.splice(0))];
      this.io.say(said);
      this.io.draw(drawMeanings((await this.glossary?.within(MEANING_WAIT_MS.inPlay, words)) ?? []));
      if (this.news.length > 0 || !this.isStale) continue;
      this.isStale = false;
      await this.show(said);
    }
  }
}
