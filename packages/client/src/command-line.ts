import {
  type Completion,
  completeLine,
  type Question,
  type Reply,
  runAnswer,
  runMove,
  wordingOf,
} from "@gridplay/commands";
import { foldKeyword, isPlay, moveOfLetters, needsCover, pickUpLetter } from "@gridplay/core";
import { HostError } from "@gridplay/protocol";
import type { GameSession } from "./game-session.ts";

/** What is typed to a game: the question that is open, the lines typed before, and their completion. */
export class CommandLine {
  readonly #session: GameSession;
  readonly #shared: string[];
  /** The lines of this turn, where two people have secrets from each other. No other turn or game gets them. */
  #secret: string[] = [];
  /** How far back in the history the line is, and what was being typed before going there. */
  #recalled = { steps: 0, draft: "" };
  /** The second question of a turn, while it is open. */
  #followUp: Question | undefined;
  #hasExited = false;
  #patternNames: readonly string[] = [];

  /** Give the same `history` to several command lines for them to share it. */
  constructor(session: GameSession, history: string[] = []) {
    this.#session = session;
    this.#shared = history;
    session.subscribe({
      onSettled: (previous, events) => {
        if (session.isCovered || session.game.id !== previous.id) {
          this.#secret = [];
          this.#recalled = { steps: 0, draft: "" };
        }
        const hasPlayed = events.some((event) => isPlay(event) && event.seat === previous.view.seat);
        if (hasPlayed || session.game.id !== previous.id || session.view.phase !== "playing") this.cancel();
      },
    });
  }

  get #history(): string[] {
    return needsCover(this.#session.view) ? this.#secret : this.#shared;
  }

  /** What to ask for now. */
  get prompt(): string {
    const { view, laid } = this.#session;
    if (this.#followUp) return this.#followUp.prompt;
    return view.phase === "playing" ? wordingOf(view.game).prompt(view, laid) : "Command";
  }

  /** The letter that has been entered, and waits for its square. */
  get letter(): string | undefined {
    return this.#followUp?.letter;
  }

  /** Forgets a letter that waits for its square. */
  cancel(): void {
    this.#followUp = undefined;
  }

  /**
   * Takes a line, after any that were typed ahead of it, and resolves when its reply has been shown. A line that only
   * leads to the next question has a reply without text. A refusal is a rejection, with words for the player.
   */
  submit(line: string): Promise<Reply> {
    this.#recalled = { steps: 0, draft: "" };
    return this.#session.request(() => this.#run(line), { whileCovered: foldKeyword(line) === "exit" });
  }

  async #run(line: string): Promise<Reply> {
    const nothing = { game: this.#session.game, events: [], text: "" };
    if (this.#hasExited) return nothing;
    // Only now is it known which game a line that was typed ahead belongs to.
    if (line.trim() !== "" && line !== this.#history.at(-1)) this.#history.push(line);
    const answer = await this.#answer(line);
    if (!("prompt" in answer)) {
      this.#hasExited = answer.show?.kind === "exit";
      return answer;
    }
    if (answer.laid) this.#session.lay(answer.laid);
    this.#followUp = answer.letter === undefined ? undefined : answer;
    if (answer.refusal !== undefined) throw new HostError("bad-command", answer.refusal);
    return nothing;
  }

  async #answer(line: string): Promise<Reply | Question> {
    const { context, laid, isAttended } = this.#session;
    const open = { prompt: this.prompt, letter: this.letter, laid };
    if (laid.length > 0 && foldKeyword(line) === "undo")
      return { prompt: open.prompt, laid: pickUpLetter(laid) };
    const answer = await runAnswer(context, line, open);
    // A script's turn is played as soon as it has both letters.
    if (isAttended || !("laid" in answer) || answer.laid?.length !== 2) return answer;
    return runMove(context, moveOfLetters(answer.laid));
  }

  /** The line that is one step further back in the history, or with -1 further on. `typed` is what the box holds. */
  recall(step: 1 | -1, typed: string): string {
    const { steps, draft } = this.#recalled;
    const next = Math.max(0, Math.min(steps + step, this.#history.length));
    this.#recalled = { steps: next, draft: steps === 0 ? typed : draft };
    return next === 0 ? this.#recalled.draft : (this.#history.at(-next) ?? "");
  }

  /** Fetches the names of the player's patterns for `complete`, since a key press cannot wait for them. */
  async prepareCompletion(): Promise<void> {
    const patterns = await this.#session.host.patterns().catch(() => []);
    this.#patternNames = patterns.map(({ name }) => name);
  }

  /** What Tab makes of a line. */
  complete(typed: string): Completion {
    const { view } = this.#session;
    return completeLine(typed, view, needsCover(view) ? [] : this.#patternNames);
  }
}
