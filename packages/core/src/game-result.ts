import type { Ending } from "./common/state.ts";
import type { ResultFigures } from "./game-rules.ts";
import { type GameName, type GameState, rulesOf } from "./games.ts";
import { marksOf, type PuzzleMark, type PuzzleTry } from "./puzzle.ts";
import { other, type Seat } from "./seat.ts";

/** How a game stands for its player. A puzzle that is played out is `won`, whatever its par. */
export const OUTCOMES = ["won", "lost", "draw", "unfinished"] as const;
/** One of {@link OUTCOMES}. */
export type Outcome = (typeof OUTCOMES)[number];

/** What a game that has ended, or a puzzle that has begun, leaves for its player. It outlasts the game. */
export interface GameResult extends ResultFigures {
  readonly gameId: string;
  readonly game: GameName;
  /** When it ended, or until then when it began, in ISO 8601. */
  readonly date: string;
  readonly opponent: string;
  readonly outcome: Outcome;
  readonly ending: Ending | null;
  /** Set if the player quit while they were level or ahead. */
  readonly cutShort?: true;
  readonly puzzle?: PuzzleTry & { readonly day: string; readonly marks: readonly PuzzleMark[] };
}

function outcomeOf({ phase, winner }: GameState, seat: Seat): Outcome {
  if (phase !== "ended") return "unfinished";
  if (winner === null) return "draw";
  return winner === seat ? "won" : "lost";
}

/** A seat's result. There is none of a game at one screen, or of one that was called off before anyone could win. */
export function resultOf(
  state: GameState,
  seat: Seat,
  stamp: Pick<GameResult, "gameId" | "date">,
): GameResult | undefined {
  const { game, settings, phase, ending, winner, puzzle } = state;
  const { opponent, daily } = settings;
  const isVoid = ending === "cancelled" || (ending === "timeout" && winner === null);
  if (opponent === "hotseat" || isVoid || (phase !== "ended" && puzzle === undefined)) return undefined;
  const tried = puzzle &&
    daily && { day: daily, par: puzzle.par, firstTry: puzzle.firstTry, marks: marksOf(state) };
  return {
    gameId: stamp.gameId,
    game,
    date: stamp.date,
    opponent,
    outcome: outcomeOf(state, seat),
    ending,
    ...(state.resignedBy === seat && winner !== other(seat) && { cutShort: true }),
    ...rulesOf(game).figures(state, seat),
    ...(tried && { puzzle: tried }),
  };
}
