import type {
  AnyLevel,
  BattleshipSettings,
  BattleshipView,
  Coaching,
  FiredShot,
  GameEvent,
  GameName,
  Hint,
  Learned,
  Lesson,
  LetterStep,
  Memory,
  Move,
  MyScrabbleView,
  Play,
  Puzzle,
  Result,
  Review,
  Seat,
  ShotStep,
  Tiles,
  View,
  WordPuzzle,
} from "@gridplay/core";

/**
 * All the thinking that a host needs. Every argument and answer is plain data, so it can run in a worker.
 * It gets one seat's view and a seed of its own, never a game's state or the game's seed.
 */
export interface Computer {
  /** Only `nemesis`, a level of Battleship, is given a memory of the player. */
  move(view: View, level: AnyLevel, seed: string, memory?: Memory): Promise<Move>;
  hint(view: View, seed: string): Promise<Hint>;
  /** Judges a shot on the view from just before it, or before its salvo. */
  judgeShot(view: BattleshipView, shot: FiredShot, seed: string): Promise<ShotStep>;
  /** What the coach says to the seat on turn in a word game. */
  coach(view: MyScrabbleView): Promise<Coaching>;
  /** Judges a letter on the view from just before it. `partner` is the letter that followed it in the same turn. */
  judgeLetter(view: MyScrabbleView, play: Play, seed: string, partner?: Play): Promise<LetterStep>;
  /** The puzzle of a day, which is always the same. */
  puzzle(game: GameName, day: string): Promise<Puzzle>;
  /** A puzzle from some words in capitals, or what they lack. */
  ownPuzzle(words: readonly string[], tiles: Tiles, seed: string): Promise<Result<OwnPuzzle>>;
  /** What `nemesis` makes of a memory. `letters` says how to name cells. */
  learned(memory: Memory, letters: BattleshipSettings["letters"]): Promise<Learned>;
}

/** A puzzle from one's own words. */
export interface OwnPuzzle extends Pick<WordPuzzle, "board" | "rack" | "line"> {
  /** The words that score in it: those of the line, and then any others that can be made. */
  readonly words: readonly string[];
}

/** An event of a finished game, with what a seat could see just before it, and a seed to judge it with. */
export interface PastEvent<Seen extends View = View> {
  readonly event: GameEvent;
  readonly seed: string;
  viewBefore(seat: Seat): Seen;
}

/** Has a computer judge one move. */
export type Judgement<Step> = (computer: Computer) => Promise<Step>;

/** Runs a review's judgements in order. `reviewOf` makes a review of their results, or of the first few. */
export type RunJudgements = <Step>(
  judgements: readonly Judgement<Step>[],
  reviewOf: (steps: readonly Step[]) => Review,
) => Promise<Review>;

/** What a host does for one game on its own thread, since it takes less time than asking a {@link Computer} would. */
export interface GamePlayer<Seen extends View = View> {
  /** The move of a level that counts nothing; undefined for any other. */
  lightMove?(view: Seen, level: AnyLevel, seed: string): Move | undefined;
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

const COSTLIEST_MOVES = 3;

/** The sum of one figure over some steps of a review. */
export function sumOf<Part extends string>(steps: readonly Record<Part, number>[], part: Part): number {
  return steps.reduce((sum, step) => sum + step[part], 0);
}

/** The steps that cost most, the costliest first. A step that cost less than `least` is no mistake. */
export function costliestOf<Step extends { readonly cost: number }>(
  steps: readonly Step[],
  least: number,
): Step[] {
  return steps
    .filter(({ cost }) => cost >= least)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, COSTLIEST_MOVES);
}
