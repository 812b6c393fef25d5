import { type Coaching, hasCoach, isPlay } from "@gridplay/core";
import type { GameSession } from "./game-session.ts";

/** Asks for the coach's word whenever the player's turn comes, in a game that has a coach. */
export class Coach {
  /** What the coach says of the position in view; undefined while there is nothing to say, or it is on its way. */
  coaching: Coaching | undefined;
  /** The preference, as it was when last asked for. */
  isOn = false;
  readonly #session: GameSession;
  readonly #isOn: () => boolean;
  readonly #onChange: () => void;
  #asked: Promise<void> = Promise.resolve();

  /** `isOn` is the player's preference, and `onChange` is called when `coaching` has come. */
  constructor(session: GameSession, isOn: () => boolean, onChange: () => void = () => {}) {
    this.#session = session;
    this.#isOn = isOn;
    this.#onChange = onChange;
    session.subscribe({
      onEvent: (event) => isPlay(event) && this.#forget(),
      onSettled: (previous, events) => {
        const isSame = session.game.id === previous.id && events.every(({ type }) => type === "hinted");
        if (!isSame) this.refresh();
      },
      onConnection: (trouble) => trouble ?? this.coaching ?? this.refresh(),
    });
    this.refresh();
  }

  /** Asks again, as after the preference or the word list has changed. */
  refresh(): void {
    this.#forget();
    const { host, game, view } = this.#session;
    this.isOn = this.#isOn();
    if (!this.isOn || !hasCoach(view)) return;
    const asked = host.coach(game.id).then(
      (coaching) => {
        if (asked !== this.#asked || this.#session.whileOpen.aborted) return;
        this.coaching = coaching;
        this.#onChange();
      },
      // The game goes on without it, and a move would tell of any trouble.
      () => {},
    );
    this.#asked = asked;
  }

  /** For printing: `coaching`, once it has come or cannot. */
  async whenReady(): Promise<Coaching | undefined> {
    await this.#asked;
    return this.coaching;
  }

  #forget(): void {
    this.coaching = undefined;
    this.#asked = Promise.resolve();
  }
}
