import { once } from "node:events";
import type { Reminder, Session, Target } from "@gridplay/client";
import { type Glyphs, plainText, shorten, span, wrap } from "@gridplay/commands";
import { Bell, type Console, type Look } from "../console.ts";
import type { Destination } from "../destinations.ts";
import type { Places } from "../places.ts";
import type { Box, Size } from "./box.ts";
import { drawClock, drawFooter, type Footer } from "./footer.ts";
import { type Input, RepeatFilter } from "./input.ts";
import { Terminal } from "./terminal.ts";

const SMALLEST: Size = { width: 56, height: 16 };
/** A wait that is shorter than this is not shown. */
export const PATIENCE_MS = 300;
const WAITING: Footer = { notes: [span("Waiting for an answer...", "notice")], escape: "stop waiting" };
const STOP_SIGNALS = ["SIGTERM", "SIGINT", "SIGHUP"] as const;
const LONGEST_REMINDER = 44;

/** What leads from any screen to others. */
export interface Navigator {
  /** Opens a destination over what is open. */
  show(destination: Destination): void;
  /** Goes to a game or a tournament on a server, and types a `line` there. */
  goTo(target: Target & Pick<Reminder, "accept">, line?: string): void;
  showError(error: unknown): void;
}

/** What fills the window above the footer, or lies over part of it. */
export interface Screen {
  /** Whether the screen below stays in view. */
  readonly isPopup?: boolean;
  /** Whether the mouse is left to the terminal, for the player to select text with. */
  readonly isSelectable?: boolean;
  /** It is drawn again whenever this changes, and this is closed with it. */
  readonly session?: Session;
  /** What it shows in the middle of this room; undefined if that is too small. */
  draw(size: Size): Box | undefined;
  keys(): Footer;
  handle(input: Input): void;
  /** The id of the game, or the code of the tournament, that it shows. */
  subject?(): string;
  /** Takes a line as if it had been typed. */
  run?(line: string): void;
  /** The milliseconds on its clock, if one is running. */
  timeLeft?(): number | null;
  /** It has been opened. */
  start?(): void;
  /** Loads what it shows again, as when the screen above it has been closed. */
  reload?(): unknown;
}

/** A stack of screens on one terminal. The top one gets the input. */
export class App {
  readonly glyphs: Glyphs;
  readonly bell: Bell;
  readonly look: Look;
  readonly places: Places;
  /** Milliseconds for which one step of something stays in view. */
  readonly pace: number;
  /** Aborts when the player leaves. */
  readonly whileOpen: AbortSignal;
  /** Resolves when the player has left, and the terminal is as it was found. */
  readonly finished: Promise<unknown>;
  readonly navigator: Navigator;
  readonly #terminal: Terminal;
  readonly #screens: Screen[] = [];
  readonly #quitting = new AbortController();
  readonly #waiting: Input[] = [];
  /** What the input waits for, if anything. */
  #wait: { isLong: boolean } | undefined;
  #isStale = false;
  #tick: NodeJS.Timeout | undefined;
  readonly #repeats = new RepeatFilter((input) => this.#take(input));

  constructor(console: Console, places: Places, pace: number, navigator: Navigator) {
    this.navigator = navigator;
    this.places = places;
    this.pace = pace;
    this.bell = new Bell(console);
    this.whileOpen = this.#quitting.signal;
    this.finished = once(this.whileOpen, "abort");
    this.#terminal = new Terminal(
      console,
      (inputs) => this.#receive(inputs),
      () => this.#render(),
    );
    this.look = this.#terminal.look;
    this.glyphs = this.look.glyphs;
    for (const signal of STOP_SIGNALS) process.on(signal, this.quit);
    console.input.once("end", this.quit).once("error", this.quit);
  }

  open(screen: Screen): void {
    if (this.whileOpen.aborted) return void screen.session?.close();
    this.#screens.push(screen);
    screen.session?.subscribe({ onChange: this.refresh });
    screen.start?.();
    this.refresh();
  }

  get top(): Screen | undefined {
    return this.#screens.at(-1);
  }

  /** All that are open, the lowest first. */
  get screens(): readonly Screen[] {
    return this.#screens;
  }

  /** Closes a screen and all that lies over it, or else the top one. With the last the player leaves. */
  close(screen = this.top): void {
    const index = screen ? this.#screens.indexOf(screen) : -1;
    if (index < 0) return;
    this.#dropFrom(index);
    if (index === 0) this.quit();
    else this.top?.reload?.();
  }

  /** Closes all that lies over a screen. */
  uncover(screen: Screen): void {
    if (this.#screens.includes(screen)) this.#dropFrom(this.#screens.indexOf(screen) + 1);
  }

  /** Gives an input to the screen that is on top now. */
  pass(input: Input): void {
    const reminder = input.key === "f6" ? this.places.overview.reminder : undefined;
    if (reminder) this.navigator.goTo(reminder);
    else this.top?.handle(input);
    this.refresh();
  }

  /** Takes inputs as if they had been typed just now. */
  type(inputs: readonly Input[]): void {
    this.#waiting.unshift(...inputs);
  }

  /**
   * Keeps the input back while the next screen is fetched, so that none goes to the wrong one. A long wait shows,
   * and Esc leaves it: then neither of the two functions is called.
   */
  async waitFor<T>(
    coming: Promise<T>,
    onDone: (value: T) => void,
    onError = this.navigator.showError,
  ): Promise<void> {
    const wait = { isLong: false };
    this.#wait = wait;
    const timer = setTimeout(() => {
      wait.isLong = true;
      this.refresh();
    }, PATIENCE_MS);
    try {
      const value = await coming;
      if (this.#wait === wait && !this.whileOpen.aborted) onDone(value);
    } catch (error) {
      if (this.#wait === wait) onError(error);
    }
    clearTimeout(timer);
    if (this.#wait === wait) this.#wait = undefined;
    this.#deliver();
    this.refresh();
  }

  /** Draws again soon: something has changed. */
  readonly refresh = (): void => {
    if (!this.#isStale) setImmediate(() => this.#isStale && this.#render());
    this.#isStale = true;
  };

  copy(text: string): void {
    this.#terminal.copy(text);
  }

  readonly quit = (): void => {
    if (this.whileOpen.aborted) return;
    this.#quitting.abort();
    for (const signal of STOP_SIGNALS) process.off(signal, this.quit);
    this.#dropFrom(0);
    this.#terminal.close();
  };

  #dropFrom(index: number): void {
    for (const screen of this.#screens.splice(index)) screen.session?.close();
    this.refresh();
  }

  #receive(inputs: readonly Input[]): void {
    for (const input of inputs) {
      // The mouse can pass over a window that nobody is looking at.
      if (input.key === "blur") this.bell.playerHasLeft();
      else if (input.key !== "hover") this.bell.playerIsHere();
      if (input.key === "focus" || input.key === "blur") continue;
      if (input.key === "ctrl+c") this.quit();
      else if (input.key === "ctrl+z") this.#terminal.suspend();
      else if (input.key === "ctrl+l") this.#terminal.clear();
      else this.#repeats.take(input);
    }
    this.refresh();
  }

  #take(input: Input): void {
    if (this.#wait?.isLong && input.key === "escape") {
      this.#wait = undefined;
      this.#waiting.length = 0;
      this.refresh();
    } else this.#waiting.push(input);
    this.#deliver();
  }

  #deliver(): void {
    while (this.#wait === undefined) {
      const input = this.#waiting.shift();
      if (input === undefined) return;
      const { at, key } = input;
      // The mouse points at what is drawn, so what came before it has to be.
      if (at !== undefined && this.#isStale) this.#render();
      const spot = at && this.#terminal.spotAt(at);
      const pressed = key === "click" && at?.y === this.#terminal.size.height - 1 ? spot?.area : undefined;
      if (pressed === "ctrl+c") this.quit();
      else this.pass(pressed ? { key: pressed } : { ...input, spot });
    }
  }

  #render(): void {
    this.#isStale = false;
    const { top } = this;
    if (top === undefined) return;
    const { width, height } = this.#terminal.size;
    const lowest = Math.max(
      0,
      this.#screens.findLastIndex(({ isPopup }) => !isPopup),
    );
    const hasRoom = width >= SMALLEST.width && height >= SMALLEST.height;
    const boxes = this.#screens
      .slice(lowest)
      .map((screen) => hasRoom && screen.draw({ width, height: height - 1 }));
    const plea = `Gridplay needs more room: this window is ${width} by ${height}, and 80 by 24 is enough. Make it larger, or leave with Ctrl-C and add --plain.`;
    this.#terminal.render(
      boxes.at(-1)
        ? boxes.flatMap((box) => box || [])
        : [{ top: 0, lines: wrap([span(plea, "notice")], width) }],
      drawFooter(this.#withNews(this.#wait?.isLong ? WAITING : top.keys()), width),
      !top.isSelectable,
    );
  }

  /** Adds a clock that is out of view, and a reminder, to a footer. Running clocks are drawn again at their next second. */
  #withNews({ notes = [], ...keys }: Footer): Footer {
    clearTimeout(this.#tick);
    const timed = this.#screens.findLast((screen) => screen.timeLeft !== undefined);
    const { reminder } = this.places.overview;
    const [timeLeft = null, elsewhere = null] = [timed?.timeLeft?.(), reminder?.timeLeft()];
    const ticking = timeLeft || elsewhere;
    if (ticking) this.#tick = setTimeout(this.refresh, (ticking % 1000) + 1).unref();
    const isShown = timed === this.top || (reminder !== undefined && timed?.subject?.() === reminder.id);
    const text = reminder && (reminder.accept ? `${reminder.label}: ${reminder.text}` : reminder.text);
    const f6 = text && plainText([[...drawClock(elsewhere), span(shorten(text, LONGEST_REMINDER))]]);
    return { f6, ...keys, notes: [...(isShown ? [] : drawClock(timeLeft).slice(0, 1)), ...notes] };
  }
}
