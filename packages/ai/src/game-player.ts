import type {
  BattleshipLevel,
  GameEvent,
  Hint,
  Lesson,
  Memory,
  Move,
  Puzzle,
  Random,
  Review,
  Seat,
  View,
} from "@gridplay/core";
import type { Computer } from "./computer.ts";
import type { Vocabulary } from "./myscrabble/vocabulary.ts";

/** An event of a finished game, with what a seat could see just before it, and a seed to judge it with. */
export interface PastEvent<Seen extends View = View> {
  readonly event: GameEvent;
  readonly seed: string;
  viewBefore(seat: Seat): Seen;
}

/** Runs a review's judgements in order. `reviewOf` makes a review of their results, or of the first few. */
export type RunJudgements = <Step>(
  judgements: readonly ((computer: Computer) => Promise<Step>)[],
  reviewOf: (steps: readonly Step[]) => Review,
) => Promise<Review>;

/** How the computer plays one game. It loads the vocabulary only if it needs words. */
export interface GamePlayer<Seen extends View = View> {
  /** The levels whose move takes less time than handing it to a worker would. */
  readonly lightLevels: readonly BattleshipLevel[];
  move(
    view: Seen,
    level: Seen["settings"]["opponent"] & BattleshipLevel,
    random: Random,
    vocabulary: () => Promise<Vocabulary>,
    memory?: Memory,
  ): Promise<Move>;
  hint(view: Seen, random: Random, vocabulary: () => Promise<Vocabulary>): Promise<Hint>;
  /** The puzzle of a day. The vocabulary must be the built-in one. */
  puzzle(day: string, vocabulary: () => Promise<Vocabulary>): Promise<Puzzle>;
  /** What there is to remember of the seat whose last view is `end`, if anything. */
  lesson?(end: Seen): Lesson | undefined;
  /** Reviews a finished game for the seat whose last view is `end`. */
  review(
    end: Seen,
    past: readonly PastEvent<Seen>[],
    run: RunJudgements,
    forSpectator?: boolean,
  ): Promise<Review>;
}
