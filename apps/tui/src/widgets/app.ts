import { once } from "node:events";
import type { Reminder, Session, Target } from "@gridplay/client";
import { type Glyphs, type Line, plainText, shorten, span, widthOf, wrap } from "@gridplay/commands";
import { Bell, type Console } from "../console.ts";
import type { Preferences } from "../preferences.ts";
import { drawClock, drawFooter, type Footer } from "./footer.ts";
import { type Input, RepeatFilter } from "./input.ts";
import { CENTRED, Panel, type Size } from "./panel.ts";
import { type Extras, Terminal } from "./terminal.ts";

const SMALLEST: Size = { width: 56, height: 16 };
/** A wait that is shorter than this is not shown. */
export const PATIENCE_MS = 300;
const WAITING: Footer = { notes: [span("Waiting for an answer...", "notice")], escape: "stop waiting" };
const STOP_SIGNALS = ["SIGTERM", "SIGINT", "SIGHUP"] as const;

const LONGEST_REMINDER = 44;

/** What leads from any screen to a game or a tournament on a server. */
export interface Navigator {
  /** What needs the player, and is not in view. */
  reminder(): Reminder | undefined;
  /** A `line` is typed there. */
  goTo(target: Target & Pick<Reminder, "accept">, line?: string): void;
}

/** What fills the window above the footer, or lies over part of it. */
export abstract class Screen {
  readonly app: App;
  /** Holds all of its elements. */
  readonly panel: Panel;
  /** Whether the screen below stays in view. */
  isPopup = false;
  readonly #sessions: Session[] = [];

  constructor(app: App, panel = new Panel(app.body, CENTRED)) {
    this.app = app;
    this.panel = panel;
  }

  /** Brings its elements up to date; undefined if they do not fit. */
  abstract update(size: Size): Extras | undefined;
  abstract keys(): Footer;
  abstract handle(input: Input): void;
  /** The id of the game, or the code of the tournament, that it shows. */
  subject?(): string;
  /** Takes a line as if it had been typed. */
  run?(line: string): void;
  /** The milliseconds on its clock, if one is running. */
  timeLeft?(): number | null;
  /** It has been opened. */
  start?(): void;
  /** The screen above it has been closed. */
  resume?(): void;

  /** Closes it and all that lies over it. With the last screen the player leaves. */
  readonly close = (): void => this.app.close(this);

  dispose(): void {
    for (const session of this.#sessions) session.close();
    this.panel.destroy();
  }

  /** Draws again whenever a session changes, and closes the session with this screen. */
  protected draws<Drawn extends Session>(session: Drawn): Drawn {
    session.subscribe({ onChange: this.app.refresh });
    this.#sessions.push(session);
    return session;
  }
}

/** A stack of screens on one terminal. The top one gets the input. */
export class App {
  readonly glyphs: Glyphs;
  readonly bell: Bell;
  readonly preferences: Preferences;
  /** Milliseconds for which one step of something stays in view. */
  readonly pace: number;
  /** Aborts when the player leaves. */
  readonly whileOpen: AbortSignal;
  /** Resolves when the player has left, and the terminal is as it was found. */
  readonly finished: Promise<unknown>;
  /** The parent of every screen's panel. */
  readonly body: Panel;
  readonly navigator: Navigator;
  readonly #footer: Panel;
  /** Covers everything while the window is too small. */
  readonly #tooSmall: Panel;
  readonly #terminal: Terminal;
  readonly #screens: Screen[] = [];
  readonly #quitting = new AbortController();
  readonly #waiting: Input[] = [];
  /** What the input waits for, if anything. */
  #wait: { isLong: boolean } | undefined;
  #isStale = false;
  #tick: NodeJS.Timeout | undefined;
  readonly #repeats = new RepeatFilter((input) => this.#take(input));

  constructor(console: Console, pace: number, preferences: Preferences, navigator: Navigator) {
    this.navigator = navigator;
    this.preferences = preferences;
    this.pace = pace;
    this.bell = new Bell(console);
    this.whileOpen = this.#quitting.signal;
    this.finished = once(this.whileOpen, "abort");
    this.#terminal = new Terminal(
      console,
      (inputs) => this.#receive(inputs),
      () => this.#render(),
    );
    const { root } = this.#terminal;
    this.glyphs = root.look.glyphs;
    this.body = new Panel(root, { top: 0, bottom: 1 });
    this.#footer = new Panel(new Panel(root, { bottom: 0, height: 1 }), { left: "center" });
    this.#tooSmall = new Panel(root);
    for (const signal of STOP_SIGNALS) process.on(signal, this.quit);
    console.input.once("end", this.quit).once("error", this.quit);
  }

  open(screen: Screen): void {
    if (this.whileOpen.aborted) return void screen.dispose();
    this.#screens.push(screen);
    screen.panel.element.setFront();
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

  close(screen: Screen): void {
    const index = this.#screens.indexOf(screen);
    if (index < 0) return;
    this.#dropFrom(index);
    if (index === 0) this.quit();
    else this.top?.resume?.();
  }

  /** Closes all that lies over a screen. */
  uncover(screen: Screen): void {
    if (this.#screens.includes(screen)) this.#dropFrom(this.#screens.indexOf(screen) + 1);
  }

  /** Puts one screen in the place of another. */
  replace(screen: Screen, next: Screen): void {
    if (this.#screens.includes(screen)) this.#dropFrom(this.#screens.indexOf(screen));
    this.open(next);
  }

  /** Gives an input to the screen that is on top now. */
  pass(input: Input): void {
    const reminder = input.key === "f6" ? this.navigator.reminder() : undefined;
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
    onError: (error: unknown) => void,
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
    for (const screen of this.#screens.splice(index)) screen.dispose();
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
      const clicked = at && key === "click" ? this.#footer.spotAt(at)?.area : undefined;
      if (clicked === "ctrl+c") this.quit();
      else this.pass(clicked ? { key: clicked } : { ...input, spot: at && this.top?.panel.spotAt(at) });
    }
  }

  #render(): void {
    this.#isStale = false;
    if (this.whileOpen.aborted || this.#screens.length === 0) return;
    const { width, height } = this.#terminal.size;
    const extras =
      width < SMALLEST.width || height < SMALLEST.height
        ? undefined
        : this.#update({ width, height: height - 1 });
    const plea = `Gridplay needs more room: this window is ${width} by ${height}, and 80 by 24 is enough. Make it larger, or leave with Ctrl-C and add --plain.`;
    this.#tooSmall.place(extras ? undefined : {}).show(extras ? [] : wrap([span(plea, "notice")], width));
    const keys = this.#wait?.isLong ? WAITING : this.top?.keys();
    const { notes, f6 } = this.#keepTime();
    const footer = drawFooter({ f6, ...keys, notes: [...notes, ...(keys?.notes ?? [])] }, width);
    this.#footer.place({ width: widthOf(footer) }).show([footer]);
    this.#terminal.render(extras ?? {});
  }

  /** Has running clocks drawn again at their next second. Gives what the footer is to say of anything that is out of view. */
  #keepTime(): { notes: Line; f6: string | undefined } {
    clearTimeout(this.#tick);
    const timed = this.#screens.findLast((screen) => screen.timeLeft !== undefined);
    const reminder = this.navigator.reminder();
    const [timeLeft = null, elsewhere = null] = [timed?.timeLeft?.(), reminder?.timeLeft()];
    const ticking = timeLeft || elsewhere;
    if (ticking) this.#tick = setTimeout(this.refresh, (ticking % 1000) + 1).unref();
    const isShown = timed === this.top || (reminder !== undefined && timed?.subject?.() === reminder.id);
    const text = reminder && (reminder.accept ? `${reminder.label}: ${reminder.text}` : reminder.text);
    return {
      notes: isShown ? [] : drawClock(timeLeft).slice(0, 1),
      f6:
        text &&
        plainText([drawClock(elsewhere)]).concat(
          elsewhere === null ? "" : " ",
          shorten(text, LONGEST_REMINDER),
        ),
    };
  }

  /** Updates the screens that are in view, hides the others, and gives what the top one wants. */
  #update(size: Size): Extras | undefined {
    const lowest = this.#screens.findLastIndex(({ isPopup }) => !isPopup);
    let extras: Extras | undefined;
    this.#screens.forEach((screen, depth) => {
      extras = depth < lowest ? undefined : screen.update(size);
      screen.panel.place(extras && {});
    });
    return extras;
  }
}
