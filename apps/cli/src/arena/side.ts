import type { Memory } from "@gridplay/core";
import { type BattleshipLevel, isLevel, type Move, type View } from "@gridplay/core";
import type { Computer } from "@gridplay/host";
import { Bot, type BotOptions } from "../bot/bot.ts";
import { type Contestant, commandOf } from "./contestant.ts";

/** What a level chooses a move by, besides the view. A program has chance and a memory of its own. */
interface LevelInput {
  readonly seed: () => string;
  readonly memory: Memory;
}

/** A level or a program, as a match drives it. */
export interface Side {
  readonly hasMoved: boolean;
  /** The milliseconds that its last move took, if that is known. */
  readonly answerTime: number | undefined;
  act(view: View, play: (move: Move) => void, input: LevelInput): Promise<void>;
  stop(): Promise<void>;
}

class LevelSide implements Side {
  readonly hasMoved = true;
  readonly #level: BattleshipLevel;
  answerTime: number | undefined;
  readonly #computer: Computer;

  constructor(level: BattleshipLevel, computer: Computer) {
    this.#level = level;
    this.#computer = computer;
  }

  async act(view: View, play: (move: Move) => void, { seed, memory }: LevelInput): Promise<void> {
    const began = performance.now();
    const move = await this.#computer.move(view, this.#level, seed(), memory);
    this.answerTime = performance.now() - began;
    play(move);
  }

  async stop(): Promise<void> {}
}

/** The side that plays for a contestant. A program starts when it is first asked. */
export function sideOf(
  contestant: Contestant,
  computer: Computer,
  options: Omit<BotOptions, "command">,
): Side {
  if (isLevel(contestant)) return new LevelSide(contestant, computer);
  return new Bot({ ...options, command: commandOf(contestant) ?? "" });
}
