import * as z from "zod/mini";
import { forfeit, GAME_OVER, refuseOutOfTurn, withOthers } from "../common/moves.ts";
import { other, type Pair, type Seat, withSeat } from "../players.ts";
import { createRandom } from "../random.ts";
import { accept, type Result, refuse } from "../result.ts";
import { defineMove, doc, type Infer, pairOf } from "../schema.ts";
import { emptySquares, type Lexicon } from "./board.ts";
import type { MyScrabbleEvent, PlacedEvent, Play, UndoneEvent } from "./events.ts";
import { applyMyScrabbleEvent, type MyScrabbleState, undrawnTiles, type WordGame } from "./state.ts";
import { drawFromBag } from "./tiles.ts";
import { isMidTurn, type LaidLetter, lettersLeft, scoreTurn, turnsOf } from "./turns.ts";

const LETTER_FIELDS = {
  letter: z.string(),
  x: doc(z.int(), "The column, 1 to 8 from the left."),
  y: doc(z.int(), "The row, 1 to 8 from the top."),
};

export const placeMoveSchema = defineMove(
  "place",
  "MyScrabble: puts one letter on an empty square, and scores the words that start there. While the view's `lettersLeft` was 2, the turn stays with you.",
  LETTER_FIELDS,
);
export interface PlaceMove extends Infer<typeof placeMoveSchema> {}

const placeTwoMoveSchema = defineMove(
  "placeTwo",
  "MyScrabble, while `lettersLeft` is 2: plays both letters of the turn or neither, in the order that scores more.",
  { letters: pairOf(z.object(LETTER_FIELDS)) },
);

/** A move that plays letters. */
export type LettersMove = PlaceMove | Infer<typeof placeTwoMoveSchema>;

/** Everything that a MyScrabble player can do before the end. */
export const MYSCRABBLE_MOVES = [
  placeMoveSchema,
  placeTwoMoveSchema,
  defineMove(
    "undo",
    "MyScrabble: takes back your last turn and the computer's reply, or at one screen the last turn. The game becomes unranked.",
    {},
  ),
  defineMove(
    "quit",
    "MyScrabble: ends the game before the board is full. The higher score wins, but against a friend it is a loss unless your turn has only just come.",
    {},
  ),
] as const;
type MyScrabbleMove = Infer<(typeof MYSCRABBLE_MOVES)[number]>;

type Events = Result<MyScrabbleEvent[]>;

/** The refusal of two letters where the turn has one. */
export const ONLY_ONE_LETTER = refuse("bad-turn", "This turn has only one letter left. Play one, not two.");

function ended([first, second]: Pair<number>): MyScrabbleEvent {
  if (first === second) return { type: "ended", winner: null };
  return { type: "ended", winner: first > second ? 0 : 1 };
}

/** The move that plays one letter, or two. */
export function moveOfLetters([first, second]: readonly LaidLetter[]): LettersMove {
  if (first === undefined) throw new RangeError("A move has a letter.");
  const bare = ({ letter, x, y }: LaidLetter): LaidLetter => ({ letter, x, y });
  if (second === undefined) return { type: "place", ...bare(first) };
  return { type: "placeTwo", letters: [bare(first), bare(second)] };
}

/** The events of one letter that has been checked and scored. */
function eventsOfPlay(state: MyScrabbleState, play: Play): MyScrabbleEvent[] {
  const { seat, letter, score } = play;
  const { board, racks, scores, settings, seed, moves } = state;
  const placed: PlacedEvent = { type: "placed", ...play };
  // A puzzle draws no tiles, and ends with the last of its rack.
  if (state.puzzle) return racks?.[seat].length === 1 ? [placed, { type: "ended", winner: seat }] : [placed];
  if (emptySquares(board).length === 1) return [placed, ended(withSeat(scores, seat, scores[seat] + score))];
  if (racks === undefined || lettersLeft(state) === 2) return [placed];
  const random = createRandom(seed, "draw", seat, moves.length);
  const kept = racks[seat].replace(letter, "");
  return [{ ...placed, drawn: drawFromBag(kept, undrawnTiles(state), random, settings.rules === "double") }];
}

function place(state: MyScrabbleState, seat: Seat, move: LettersMove, lexicon: Lexicon): Events {
  const letters = move.type === "place" ? [move] : move.letters;
  if (letters.length > lettersLeft(state)) return ONLY_ONE_LETTER;
  const plays = scoreTurn({ ...state, seat }, letters, lexicon);
  if (!plays.ok) return plays;
  const events: MyScrabbleEvent[] = [];
  for (const play of plays.value)
    events.push(...eventsOfPlay(events.reduce(applyMyScrabbleEvent, state), play));
  return accept(events);
}

/** Whether quitting now is a loss whatever the score. Against a friend it is, unless they have had their reply. */
export function isQuitALoss(game: WordGame, seat: Seat): boolean {
  if (game.puzzle || game.inTournament) return true;
  return game.settings.opponent === "friend" && (game.turn === other(seat) || isMidTurn(game));
}

/** What `undo` would take back: the last turn at one screen, or else the seat's own last turn and the reply. */
export function lettersToUndo(game: WordGame, seat: Seat): Result<UndoneEvent["letters"]> {
  const { phase, settings } = game;
  if (settings.opponent === "friend")
    return refuse("no-undo", `A letter cannot be taken back ${withOthers(game)}.`);
  if (phase === "ended") return GAME_OVER;
  const turns = turnsOf(game);
  const first = turns.findLastIndex(([play]) => play?.seat === seat || settings.opponent === "hotseat");
  if (first < 0) return refuse("no-undo", "There is no letter to take back. Play one first.");
  const taken = turns.slice(first).flat();
  return accept(taken.map(({ seat, letter, x, y }) => ({ seat, letter, x, y })));
}

/** The events of a seat's move, or its refusal. Either seat may quit at any time. */
export function decideMyScrabble(
  state: MyScrabbleState,
  seat: Seat,
  move: MyScrabbleMove,
  lexicon: Lexicon,
): Events {
  if (move.type === "quit" && isQuitALoss(state, seat)) return forfeit(state, seat);
  if (move.type === "quit") return accept([{ type: "resigned", seat }, ended(state.scores)]);
  if (move.type === "undo") {
    const letters = lettersToUndo(state, seat);
    return letters.ok ? accept([{ type: "undone", seat, letters: letters.value }]) : letters;
  }
  return state.turn === seat ? place(state, seat, move, lexicon) : refuseOutOfTurn(state, seat);
}
