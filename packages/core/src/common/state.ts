import type { DailyOrigin, PuzzleBase, PuzzleTry } from "../puzzle.ts";
import type { Pair, Seat } from "../seat.ts";

/** The stages of a game. `waiting` is for a friend to join; only Battleship has a `setup`. */
export const PHASES = ["waiting", "setup", "playing", "ended"] as const;
/** One of {@link PHASES}. */
export type Phase = (typeof PHASES)[number];

/** How a game can end: played out, given up, called off before it began, lost on time, or decided by an organiser. */
export const ENDINGS = ["finished", "resigned", "cancelled", "timeout", "ruling"] as const;
/** One of {@link ENDINGS}. */
export type Ending = (typeof ENDINGS)[number];

/** What both players know of any game. */
export interface GameStatus {
  readonly phase: Phase;
  /** Null while nobody, or everybody, may move. */
  readonly turn: Seat | null;
  /** Null until the end, and after a draw. */
  readonly winner: Seat | null;
  readonly ending: Ending | null;
  /** Who gave the game up, quit it or called it off. */
  readonly resignedBy: Seat | null;
  /** The friend who has deleted the game, so that there can be no rematch. */
  readonly leftBy: Seat | null;
  readonly names: Pair<string>;
  readonly hinted: boolean;
  /** Whether there is a link for spectators. */
  readonly watched: boolean;
  /** Whether it has come out of a backup in mid-play, so that its secrets have been in a file. */
  readonly restored: boolean;
  /** Whether a tournament has paired its players. Giving up is then always a loss. */
  readonly inTournament: boolean;
  /** Only in a daily puzzle. */
  readonly puzzle?: PuzzleTry;
  /** Who has asked for a rematch, and the new game once it has begun. */
  readonly rematch: { readonly offeredBy: Seat | null; readonly id: string | null };
}

/** What every view has. */
export interface CommonView extends GameStatus {
  /** When the move or the set-up must be made by, in ISO 8601. A state knows no time, so the host fills it in. */
  readonly deadline: string | null;
}

/** The part of a game's state that both games share. */
export interface CommonState extends GameStatus {
  readonly seed: string;
  readonly settings: { readonly opponent: string; readonly seeded: boolean; readonly clock?: number | null };
}

/** What a game is begun with, besides its settings. */
export interface Origin<Puzzle extends PuzzleBase = never> {
  /** The secret that all chance in the game flows from. */
  readonly seed: string;
  /** Whether the player chose the seed, and so may know what is to come. */
  readonly seeded: boolean;
  /** For a game with the setting `daily`. */
  readonly daily?: DailyOrigin<Puzzle>;
}

/** What every game starts with, whatever its opening. */
export const FIRST_STATUS = {
  winner: null,
  ending: null,
  resignedBy: null,
  leftBy: null,
  hinted: false,
  watched: false,
  restored: false,
  inTournament: false,
  rematch: { offeredBy: null, id: null },
} as const;

/** The public part of a state, without its seed. */
export function commonViewOf(state: CommonState): CommonView {
  const { puzzle } = state;
  return {
    phase: state.phase,
    turn: state.turn,
    deadline: null,
    winner: state.winner,
    ending: state.ending,
    resignedBy: state.resignedBy,
    leftBy: state.leftBy,
    names: state.names,
    hinted: state.hinted,
    watched: state.watched,
    restored: state.restored,
    inTournament: state.inTournament,
    rematch: state.rematch,
    // A game's own puzzle may hold its answer.
    ...(puzzle && { puzzle: { par: puzzle.par, firstTry: puzzle.firstTry } }),
  };
}
