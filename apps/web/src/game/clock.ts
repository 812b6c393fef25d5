import { formatTimeLeft } from "@gridplay/commands";
import { formatSeconds, type SpectatorView, type View } from "@gridplay/core";
import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { PageElement } from "../ui/element.ts";
import { announce } from "../ui/messages.ts";
import { playSound } from "../ui/sound.ts";

const SECOND = 1000;
const LONGEST_URGENCY_MS = 60 * SECOND;

/** A game whose clock may be running. */
interface Timed {
  readonly view: View | SpectatorView;
  timeLeft(): number | null;
}

/** The time that is left. It is calm until the last third of a move, and a screen reader is told only of that. */
@customElement("gp-clock")
export class Clock extends PageElement {
  /** A session is the same object from move to move, though its deadline changes. */
  @property({ attribute: false, hasChanged: () => true }) game!: Timed;
  /** Whether it is the player at this screen who is running out of time. */
  @property({ attribute: false }) isOwn = false;
  #tick: ReturnType<typeof setTimeout> | undefined;
  #warnedOf: string | null = null;

  get #moveMs(): number {
    return (this.game.view.settings.clock ?? 0) * SECOND;
  }

  #isUrgent(left: number): boolean {
    const warning = this.game.view.phase === "setup" ? this.#moveMs : this.#moveMs / 3;
    return left <= Math.min(warning, LONGEST_URGENCY_MS);
  }

  override updated(): void {
    clearTimeout(this.#tick);
    const left = this.game.timeLeft();
    if (!left || !this.isConnected) return;
    this.#tick = setTimeout(() => this.requestUpdate(), left % SECOND || SECOND);
    if (!this.isOwn || !this.#isUrgent(left) || this.#warnedOf === this.game.view.deadline) return;
    this.#warnedOf = this.game.view.deadline;
    announce(`You have ${formatSeconds(Math.ceil(left / SECOND))} left.`);
    playSound("hurry");
  }

  override render(): unknown {
    const left = this.game.timeLeft();
    if (left === null) return nothing;
    const text = formatTimeLeft(left);
    const looks = classMap({ own: this.isOwn, urgent: this.#isUrgent(left), long: text.includes(" ") });
    const share = Math.min(left / this.#moveMs, 1);
    return html`<span class="clock ${looks}" role="timer" aria-label="Time left" style="--share: ${share}">${text}</span>`;
  }
}

/** A game's clock, if one is running. */
export function clock(game: Timed, isOwn = false): unknown {
  return game.view.deadline ? html`<gp-clock .game=${game} .isOwn=${isOwn}></gp-clock>` : nothing;
}
