import { createRandom, type Move, RULE_CODES, type View } from "@gridplay/core";
import { hasCode } from "@gridplay/protocol";
import { parseAnswer } from "./answer.ts";
import { BotFault } from "./fault.ts";
import { botGameOf } from "./games.ts";
import type { BotCommand } from "./process-group.ts";
import { Program } from "./program.ts";

/** A set-up has no end of its own, so a bot could stay in it for ever. */
const MOST_SET_UP_MOVES = 100;
/** Time enough for an interpreter to find that its script is missing or does not parse. */
const START_CHECK_MS = 500;

/** How to run a bot. */
export interface BotOptions {
  readonly command: BotCommand;
  /** The seconds that it has for an answer. */
  readonly moveTime: number;
  /** What its `GRIDPLAY_SEED` is drawn from. */
  readonly seed: string;
  /** The path for its `GRIDPLAY_WORDS`, in a game that has words. */
  readonly wordFile?: string | undefined;
}

/** A program that chooses moves. It starts when it is first needed, lives across games, and starts anew after a fault. */
export class Bot {
  /** Whether the rules have ever accepted a move of its own. */
  hasMoved = false;
  /** The milliseconds that its last answer took; undefined if that included its start. */
  answerTime: number | undefined;
  readonly #options: BotOptions;
  #program: Program | undefined;
  #isStopped = false;
  #starts = 0;
  #setUpMoves = 0;

  constructor(options: BotOptions) {
    this.#options = options;
  }

  /** Starts it ahead of its first move, and throws the fault of one that fails at once. */
  async start(): Promise<void> {
    const fault = await this.#running().faultWithin(START_CHECK_MS);
    if (fault !== undefined) throw fault;
  }

  /** Asks for a move and makes it with `play`. No move, or one that the rules refuse, is a {@link BotFault}. */
  async act<Result>(view: View, play: (move: Move) => Result | Promise<Result>): Promise<Result> {
    const { answer, move } = await this.#ask(view);
    const standIn = botGameOf(view.game).standIn?.(view, move);
    try {
      this.#countSetUp(view, standIn ?? move, answer);
      const result = await play(standIn ?? move);
      this.hasMoved ||= standIn === undefined;
      return result;
    } catch (error) {
      this.#setUpMoves = 0;
      throw hasCode(error, ...RULE_CODES) ? new BotFault("illegal", error.message, answer) : error;
    }
  }

  /** It is not started again, even if a game is still asking. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.#program?.stop();
  }

  #running(): Program {
    if (this.#isStopped) throw new Error("The bot has been stopped.");
    const { command, seed, wordFile } = this.#options;
    this.#program ??= new Program(command, {
      // A number suits every language's generator. Each start has its own, or a crash would come round again.
      GRIDPLAY_SEED: String(createRandom(seed, "bot", this.#starts++).below(2 ** 31)),
      GRIDPLAY_WORDS: wordFile,
    });
    return this.#program;
  }

  async #ask(view: View): Promise<{ answer: string; move: Move }> {
    const program = this.#running();
    const line = JSON.stringify(view);
    const began = program.hasAnswered ? performance.now() : undefined;
    try {
      const answer = await program.ask(line, this.#options.moveTime);
      this.answerTime = began && performance.now() - began;
      return { answer, move: parseAnswer(answer, view.game) };
    } catch (fault) {
      // There is no telling any more which of its lines answers which view.
      program.kill();
      this.#program = undefined;
      this.#setUpMoves = 0;
      throw fault;
    }
  }

  #countSetUp({ phase }: View, { type }: Move, answer: string): void {
    const staysInSetUp = phase === "setup" && !["begin", "quickStart", "resign"].includes(type);
    this.#setUpMoves = staysInSetUp ? this.#setUpMoves + 1 : 0;
    if (this.#setUpMoves <= MOST_SET_UP_MOVES) return;
    const advice = 'Once the view\'s own.ships holds the fleet, answer {"type":"begin"}.';
    throw new BotFault(
      "illegal",
      `It is still in the set-up after ${MOST_SET_UP_MOVES} moves. ${advice}`,
      answer,
    );
  }
}
