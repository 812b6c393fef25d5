import { createInterface, type Interface } from "node:readline";
import type { Confirmation, Reminder, SharedLink, Target } from "@gridplay/client";
import { formatTimeLeft, type Glyphs, type Line, plainText } from "@gridplay/commands";
import { foldKeyword, printable } from "@gridplay/core";
import { allowHangUp, Bell, type Console, type Look, lookOf } from "../console.ts";
import { describeError, describeLink } from "../messages.ts";
import { formatLine } from "../palette.ts";
import type { Places } from "../places.ts";

/** Home, erase the screen, erase the scrollback. */
const ERASE_ALL = "\x1b[H\x1b[2J\x1b[3J";
const USUAL_ROWS = 50;

/** A sentence about a clock that is running, or none. */
export function describeTimeLeft(timeLeft: number | null): string[] {
  return timeLeft === null ? [] : [`Time left: ${formatTimeLeft(timeLeft)}.`];
}

/** Prints lines and reads lines, and never redraws, so a screen reader or a pipe can follow. */
export class LineConsole {
  readonly glyphs: Glyphs;
  readonly look: Look;
  readonly bell: Bell;
  readonly places: Places;
  /** Where the player is to go. While it is set, every question ends as at the end of the input. */
  leavingFor: (Target & Pick<Reminder, "accept">) | undefined;
  readonly #console: Console;
  readonly #reader: Interface;
  readonly #lines: AsyncIterator<string>;
  #next: Promise<IteratorResult<string>> | undefined;
  #wake = (): void => {};
  #leave = (): void => {};
  /** The prompt that waits for its line. */
  #prompt: string | undefined;

  constructor(console: Console, places: Places) {
    this.places = places;
    this.look = lookOf(console);
    this.glyphs = this.look.glyphs;
    this.bell = new Bell(console);
    this.#console = console;
    allowHangUp(console);
    this.#reader = createInterface({ input: console.input, terminal: false, crlfDelay: Infinity });
    this.#lines = this.#reader[Symbol.asyncIterator]();
  }

  /** How many columns there are, if anyone can tell. */
  get width(): number | undefined {
    return this.#console.output.columns;
  }

  /** Whether a person types the lines. */
  get isAttended(): boolean {
    return this.#console.input.isTTY === true;
  }

  say(text: string | undefined): void {
    if (text) this.#console.output.write(`${text.split("\n").map(printable).join("\n")}\n`);
  }

  /** Says something that has come at any moment, and then the prompt again. */
  interrupt(text: string): void {
    this.#console.output.write(this.#prompt ? "\n" : "");
    this.say(text);
    this.#console.output.write(this.#prompt ?? "");
  }

  /** Ends what is being shown, so that the player can go to a target. A target that was set earlier is kept. */
  leaveFor(target: Target): void {
    this.leavingFor ??= target;
    this.#leave();
    this.wake();
  }

  readonly sayError = (error: unknown): void => this.say(describeError(error));

  draw(lines: readonly Line[]): void {
    const safe = lines.map((line) => line.map((part) => ({ ...part, text: printable(part.text) })));
    const text = this.look.hasColour
      ? lines.map((line) => formatLine(line, true)).join("\n")
      : plainText(safe);
    if (lines.length > 0) this.#console.output.write(`${text}\n`);
  }

  share(shared: SharedLink): void {
    this.say([...describeLink(shared), shared.link].join("\n"));
  }

  /** Takes all that was printed out of view. A terminal that cannot erase has it scrolled away. */
  erase(): void {
    const { output, env } = this.#console;
    output.write(output.isTTY && env.TERM !== "dumb" ? ERASE_ALL : "\n".repeat(output.rows || USUAL_ROWS));
  }

  /** The next line; null if `interruption` comes first, and undefined at the end of the input. */
  async ask(prompt: string, interruption?: Promise<unknown>): Promise<string | null | undefined> {
    if (this.leavingFor) return undefined;
    this.#prompt = `${prompt}> `;
    this.#console.output.write(this.#prompt);
    this.#next ??= this.#lines.next();
    const stop = new Promise<null>((resolve) => {
      this.#leave = () => resolve(null);
      void interruption?.then(this.#leave);
    });
    const answer = await Promise.race([this.#next, stop]);
    this.#prompt = undefined;
    // A person's Enter has ended the line already. Ending it here starts every reply on a line of its own.
    if (answer === null || answer.done || !this.isAttended) this.#console.output.write("\n");
    if (answer === null) return this.leavingFor ? undefined : null;
    this.#next = undefined;
    this.bell.playerIsHere();
    if (answer.done) return undefined;
    if (foldKeyword(answer.value) !== "next") return answer.value;
    // It also brings back a player who is looking at the tournament in which they are away.
    const reminder = this.places.overview.reminders.find(
      ({ id, accept }) => accept || id !== this.places.inView(),
    );
    return reminder ? void this.leaveFor(reminder) : answer.value;
  }

  /** A person is asked before what cannot be taken back. A script means what it says. */
  async confirm(confirm: Confirmation | undefined): Promise<boolean> {
    if (confirm === undefined || !this.isAttended) return true;
    this.say(`${confirm.question} ${confirm.consequence}`);
    const isAgreed = /^y(es)?$/.test(foldKeyword((await this.ask("Type yes or no")) ?? ""));
    if (!isAgreed) this.say("Nothing has changed.");
    return isAgreed;
  }

  /** As `ask`, with `wake` as the interruption. While the player `isWaiting`, no line is read. */
  askUnlessWoken(prompt: string, isWaiting: boolean): Promise<string | null | undefined> {
    const woken = new Promise<null>((resolve) => {
      this.#wake = () => resolve(null);
    });
    return isWaiting && !this.leavingFor ? woken : this.ask(prompt, woken);
  }

  /** There is news to tell: whoever waits for a line stops. */
  wake(): void {
    this.#wake();
  }

  close(): void {
    this.#reader.close();
  }
}
