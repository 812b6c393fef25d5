import { type CommonView, commonViewOf } from "../common/state.ts";
import type { Pair, Seat } from "../seat.ts";
import type { WordListMark } from "../word-list.ts";
import type { Board } from "./board.ts";
import type { MyScrabbleSettings } from "./settings.ts";
import type { MyScrabbleState, Play, WordPuzzleTry } from "./state.ts";

/** All that one seat may know of a MyScrabble game: everything but the tiles to come. */
export interface MyScrabbleView extends CommonView {
  readonly game: "myscrabble";
  readonly settings: MyScrabbleSettings;
  readonly seat: Seat;
  readonly wordList: WordListMark;
  readonly board: Board;
  readonly scores: Pair<number>;
  /** Each player's letters, when racks are in use. */
  readonly racks?: Pair<string>;
  readonly moves: readonly Play[];
  /** Whether a letter has ever been taken back. */
  readonly undone: boolean;
  readonly puzzle?: WordPuzzleTry;
}

/** A spectator knows as much as the players, whose racks lie face up. */
export interface MyScrabbleSpectatorView extends Omit<MyScrabbleView, "seat"> {
  readonly seat: null;
}

/** Built field by field, so that the seed cannot slip in. */
export function viewMyScrabble(state: MyScrabbleState, seat: Seat): MyScrabbleView {
  const { settings, names, wordList, board, scores, racks, moves, undone, phase, puzzle } = state;
  return {
    game: "myscrabble",
    settings: { ...settings, names },
    seat,
    ...commonViewOf(state),
    wordList,
    board,
    scores,
    ...(racks && { racks }),
    moves,
    undone,
    ...(puzzle && phase === "ended" && { puzzle }),
  };
}
