import type { Shot } from "./battleship/events.ts";
import type { BattleshipSettings } from "./battleship/settings.ts";
import type { Board } from "./myscrabble/board.ts";
import type { PlaceMove } from "./myscrabble/moves.ts";
import type { MyScrabbleSettings } from "./myscrabble/settings.ts";
import type { Play } from "./myscrabble/state.ts";
import type { ScoredWord } from "./myscrabble/words.ts";
import type { Pair, Seat } from "./seat.ts";

/** Each cell's chance of holding a ship, given everything that a seat has seen. */
export interface Odds {
  /** Rows of chances from 0 to 1. A cell that has been shot is 0: no shot there can hit. */
  readonly odds: readonly (readonly number[])[];
  /** Whether every layout was counted, or a sample of them. */
  readonly method: "exact" | "sampled";
  /** True on a random map, where unseen land is counted as water. */
  readonly approximate: boolean;
}

/** The best shot or salvo, and the odds behind it. */
export interface ShotHint extends Odds {
  readonly game: "battleship";
  readonly move:
    | { readonly type: "shoot"; readonly at: string }
    | { readonly type: "salvo"; readonly at: readonly string[] };
  /** The chance that this shot hits. For a salvo it is the mean of its shots' chances. */
  readonly chance: number;
}

/** The best letter, and what it would score. */
export interface LetterHint {
  readonly game: "myscrabble";
  readonly move: PlaceMove;
  readonly score: number;
  readonly words: readonly ScoredWord[];
}

/** The best move in either game. */
export type Hint = ShotHint | LetterHint;

/** What a review says of any move. Battleship counts in hits, MyScrabble in points. */
interface Step {
  /** From 1. */
  readonly number: number;
  /** How much worse than the best move it was, on what could be known then. Never negative. */
  readonly cost: number;
  /** What chance gave, above or below what was to be expected. */
  readonly luck: number;
  /** All of this in a sentence or two. */
  readonly comment: string;
}

/** A shot to judge. Under salvo rules it comes with the cells of its whole salvo, in the order fired. */
export interface FiredShot extends Shot {
  readonly salvo?: readonly string[];
}

/** One shot, judged on the map as it was before it, or before its salvo. */
export interface ShotStep extends Step, Odds {
  readonly shot: Shot;
  readonly grid: readonly string[];
  readonly chance: number;
  readonly best: { readonly at: string; readonly chance: number };
}

/** One letter, judged on the board as it was before it. */
export interface LetterStep extends Step {
  readonly play: Play;
  readonly board: Board;
  /** By seat, when racks are in use. */
  readonly racks?: Pair<string>;
  readonly best: Play;
  /** The highest-scoring reply that the letter allowed; null if none scored. */
  readonly gaveAway: Play | null;
}

/** What a review says of a whole game. */
interface ReviewSummary {
  /** The numbers of up to three steps, the costliest first. */
  readonly costliest: readonly number[];
  /** A few sentences that separate skill from luck and name the costliest moves. */
  readonly summary: readonly string[];
}

/** One seat's shots in a finished battle, or both seats' in a hotseat game. */
export interface BattleshipReview extends ReviewSummary {
  readonly game: "battleship";
  readonly settings: BattleshipSettings;
  readonly seat: Seat;
  readonly steps: readonly ShotStep[];
}

/** Both seats' letters in a finished word game. */
export interface MyScrabbleReview extends ReviewSummary {
  readonly game: "myscrabble";
  readonly settings: MyScrabbleSettings;
  readonly names: Pair<string>;
  readonly steps: readonly LetterStep[];
}

/** A finished game, move by move. */
export type Review = BattleshipReview | MyScrabbleReview;
