import { afterHint, type ToldCoaching } from "@gridplay/commands";
import { type Hint, isCoached, isPlay, mustAct } from "@gridplay/core";
import type { GameSession } from "./game-session.ts";

/** Asks what the coach says whenever the player's turn comes. A front end calls `refresh` for the turn that it opens on. */
export class Coach {
  /** What the coach says of the position in view; undefined while there is nothing to say, or it is on its way. */
  coaching: ToldCoaching | undefined;
  readonly #session: GameSession;
  readonly #preference: { isCoachOn: boolean };
  readonly #onChange: () => void;
  /** The preference as it was last read, since reading it at every redraw would be slow. */
  #isWanted: boolean;
  #asked: Promise<void> = Promise.resolve();
  #lastHint: Hint | undefined;

  /** `preference` is where a front end keeps the player's choice, and `onChange` says when to draw again. */
  constructor(session: GameSession, preference: { isCoachOn: boolean }, onChange: () => void = () => {}) {
    this.#session = session;
    this.#preference = preference;
    this.#isWanted = preference.isCoachOn;
    this.#onChange = onChange;
    session.subscribe({
      onChange: () => (this.#lastHint = session.hint ?? this.#lastHint),
      onEvent: (event) => isPlay(event) && this.#forget(),
      onSettled: (previous, events) => {
        const isSame = session.game.id === previous.id && events.every(({ type }) => type === "hinted");
        if (!isSame) this.refresh();
      },
      onConnection: (trouble) => trouble ?? this.coaching ?? this.refresh(),
    });
  }

  /** Whether the game has a coach, and the player wants it. */
  get isOn(): boolean {
    return this.#isWanted && isCoached(this.#session.view);
  }

  /** Turns it on or off, in every game. */
  turn(isOn: boolean): void {
    this.#preference.isCoachOn = isOn;
    this.refresh();
  }

  /** Asks now: at the start, and after the preference or the word list has changed. */
  refresh(): void {
    this.#forget();
    this.#isWanted = this.#preference.isCoachOn;
    this.#onChange();
    const { host, game, view } = this.#session;
    if (!this.isOn || !mustAct(view)) return;
    const asked = host.coach(game.id).then(
      (coaching) => {
        if (asked !== this.#asked || this.#session.whileOpen.aborted) return;
        this.coaching = afterHint(coaching, this.#lastHint, view);
        this.#onChange();
      },
      // The game goes on without it, and a move would tell of any trouble.
      () => {},
    );
    this.#asked = asked;
  }

  /** For printing: `coaching`, once it has come or cannot. */
  async whenReady(): Promise<ToldCoaching | undefined> {
    await this.#asked;
    return this.coaching;
  }

  #forget(): void {
    this.coaching = undefined;
    this.#asked = Promise.resolve();
  }
}
