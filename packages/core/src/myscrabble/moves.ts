import * as z from "zod/mini";
import { forfeit, GAME_OVER, refuseOutOfTurn, STILL_WAITING } from "../common/moves.ts";
import { other, type Pair, type Seat, withSeat } from "../players.ts";
import { createRandom } from "../random.ts";
import { accept, type Result, refuse } from "../result.ts";
import { defineMove, doc, type Infer } from "../schema.ts";
import { checkSquare, emptySquares, type Lexicon, totalScore, wordsFrom } from "./board.ts";
import type { MyScrabbleEvent, PlacedEvent, UndoneEvent } from "./events.ts";
import { type MyScrabbleState, undrawnTiles } from "./state.ts";
import { parseLetter } from "./tiles.ts";

export const placeMoveSchema = defineMove(
  "place",
  "MyScrabble: puts one letter on an empty square, and scores the words that start there.",
  {
    letter: z.string(),
    x: doc(z.int(), "The column, 1 to 8 from the left."),
    y: doc(z.int(), "The row, 1 to 8 from the top."),
  },
);
export interface PlaceMove extends Infer<typeof placeMoveSchema> {}

/** Everything that a MyScrabble player can do before the end. */
export const MYSCRABBLE_MOVES = [
  placeMoveSchema,
  defineMove(
    "undo",
    "MyScrabble: takes back your last letter and the computer's reply, or at one screen the last letter. The game becomes unranked.",
    {},
  ),
  defineMove(
    "quit",
    "MyScrabble: ends the game before the board is full. The higher score wins, but on a friend's turn it is a loss.",
    {},
  ),
] as const;
type MyScrabbleMove = Infer<(typeof MYSCRABBLE_MOVES)[number]>;

function ended([first, second]: Pair<number>): MyScrabbleEvent {
  if (first === second) return { type: "ended", winner: null };
  return { type: "ended", winner: first > second ? 0 : 1 };
}

function place(
  state: MyScrabbleState,
  seat: Seat,
  move: PlaceMove,
  lexicon: Lexicon,
): Result<MyScrabbleEvent[]> {
  const { board, racks, scores } = state;
  const letter = parseLetter(move.letter, racks?.[seat]);
  if (!letter.ok) return letter;
  const square = checkSquare(board, move);
  if (!square.ok) return square;

  const words = wordsFrom(board, square.value, letter.value, lexicon);
  const score = totalScore(words);
  const placed: PlacedEvent = { type: "placed", seat, letter: letter.value, ...square.value, score, words };
  // A puzzle draws no tiles, and ends with the last of its rack.
  if (state.puzzle)
    return accept(racks?.[seat].length === 1 ? [placed, { type: "ended", winner: seat }] : [placed]);
  if (emptySquares(board).length === 1)
    return accept([placed, ended(withSeat(scores, seat, scores[seat] + score))]);
  if (racks === undefined) return accept([placed]);
  const drawn = createRandom(state.seed, "draw", seat, state.moves.length).pick(undrawnTiles(state));
  return accept([{ ...placed, drawn }]);
}

/** What `undo` would take back: the last letter at one screen, or else the seat's own last letter and the reply. */
export function lettersToUndo(
  { phase, settings, moves }: Pick<MyScrabbleState, "phase" | "settings" | "moves">,
  seat: Seat,
): Result<UndoneEvent["letters"]> {
  if (settings.opponent === "friend")
    return refuse("no-undo", "A letter cannot be taken back against a friend.");
  if (phase === "ended") return GAME_OVER;
  const first = moves.findLastIndex((move) => move.seat === seat || settings.opponent === "hotseat");
  if (first < 0) return refuse("no-undo", "There is no letter to take back. Play one first.");
  return accept(moves.slice(first).map(({ seat, letter, x, y }) => ({ seat, letter, x, y })));
}

/** The events of a seat's move, or its refusal. Either seat may quit at any time. */
export function decideMyScrabble(
  state: MyScrabbleState,
  seat: Seat,
  move: MyScrabbleMove,
  lexicon: Lexicon,
): Result<MyScrabbleEvent[]> {
  if (state.phase === "ended") return GAME_OVER;
  // Otherwise whoever is ahead could end the game before a friend has had their answer.
  if (move.type === "quit" && state.settings.opponent === "friend" && state.turn === other(seat))
    return forfeit(state, seat);
  if (move.type === "quit" && (state.puzzle || state.inTournament)) return forfeit(state, seat);
  if (move.type === "quit") return accept([{ type: "resigned", seat }, ended(state.scores)]);
  if (move.type === "undo") {
    const letters = lettersToUndo(state, seat);
    return letters.ok ? accept([{ type: "undone", seat, letters: letters.value }]) : letters;
  }
  if (state.phase === "waiting") return STILL_WAITING;
  return state.turn === seat ? place(state, seat, move, lexicon) : refuseOutOfTurn(state, seat);
}
