import type { Pair, Seat } from "../players.ts";
import { accept, type Result } from "../result.ts";
import {
  type Board,
  checkSquare,
  emptySquares,
  isSameSquare,
  type Lexicon,
  type Square,
  totalScore,
  withLetter,
  wordsFrom,
} from "./board.ts";
import type { Play } from "./events.ts";
import { parseLetter } from "./letters.ts";
import type { MyScrabbleSettings } from "./settings.ts";
import type { Tiles } from "./tiles.ts";

/* How letters make up turns. Under `double` rules the first turn has one letter, and every later one two. */

/** A letter on a square, played or only meant. */
export interface LaidLetter extends Square {
  readonly letter: string;
}

/** The letters that have been played, and under which rules. */
interface Played {
  readonly settings: Pick<MyScrabbleSettings, "rules">;
  readonly moves: readonly Play[];
}

/** What a seat lays its letters on, and from. */
interface Table {
  readonly tiles: Tiles;
  readonly board: Board;
  readonly racks?: Pair<string> | undefined;
  readonly seat: Seat;
}

function isSecondLetter({ settings }: Played, index: number): boolean {
  return settings.rules === "double" && index > 0 && index % 2 === 0;
}

/** Whether the seat on turn has played the first of its two letters. */
export function isMidTurn(game: Played): boolean {
  return isSecondLetter(game, game.moves.length);
}

/** How many letters the seat on turn has still to play. */
export function lettersLeft(game: Played & { readonly board: Board }): 1 | 2 {
  return isSecondLetter(game, game.moves.length + 1) && emptySquares(game.board).length > 1 ? 2 : 1;
}

/** The letters that have been played, turn by turn. The last turn may not be whole yet. */
export function turnsOf(game: Played): Play[][] {
  const turns: Play[][] = [];
  game.moves.forEach((play, index) => {
    if (isSecondLetter(game, index)) turns.at(-1)?.push(play);
    else turns.push([play]);
  });
  return turns;
}

/** The seat's last whole turn, and then each that has come after it; none before its first. */
export function turnsSinceOwn(game: Played & { readonly seat: Seat }): Play[][] {
  const turns = turnsOf(game);
  const whole = isMidTurn(game) ? turns.slice(0, -1) : turns;
  const own = whole.findLastIndex(([play]) => play?.seat === game.seat);
  return own < 0 ? [] : turns.slice(own);
}

/** A letter in capitals on its square, if it is on the rack and the square is free. */
function checkLaid(
  { board, tiles }: Omit<Table, "seat">,
  rack: string | undefined,
  laid: LaidLetter,
): Result<LaidLetter> {
  const letter = parseLetter(laid.letter, tiles, rack);
  if (!letter.ok) return letter;
  const square = checkSquare(board, laid);
  return square.ok ? accept({ letter: letter.value, ...square.value }) : square;
}

/** What some letters score if they are played one after another. */
export function playInOrder(table: Table, letters: readonly LaidLetter[], lexicon: Lexicon): Result<Play[]> {
  const { seat, tiles } = table;
  let { board } = table;
  let rack = table.racks?.[seat];
  const plays: Play[] = [];
  for (const laid of letters) {
    const checked = checkLaid({ board, tiles }, rack, laid);
    if (!checked.ok) return checked;
    const { letter } = checked.value;
    const words = wordsFrom(board, laid, letter, lexicon, tiles);
    plays.push({ seat, ...checked.value, score: totalScore(words), words });
    board = withLetter(board, laid, letter);
    rack = rack?.replace(letter, "");
  }
  return accept(plays);
}

/** What one or two letters would score, in the better order; in the given one if neither is better. */
export function scoreTurn(table: Table, letters: readonly LaidLetter[], lexicon: Lexicon): Result<Play[]> {
  const given = playInOrder(table, letters, lexicon);
  if (!given.ok || letters.length < 2) return given;
  const reversed = playInOrder(table, letters.toReversed(), lexicon);
  return reversed.ok && totalScore(reversed.value) > totalScore(given.value) ? reversed : given;
}

/** The letters of the latest turn, to be marked on the board. */
export function latestTurn(game: Played): Play[] {
  return turnsOf(game).at(-1) ?? [];
}

/**
 * The letters of a turn that is being put together, with one more. It takes the place of a letter on the same square,
 * or of itself if the rack has no other, or else of the last if the turn is full.
 */
export function layLetter(
  view: Table & { readonly lettersLeft: number },
  laid: readonly LaidLetter[],
  next: LaidLetter,
): Result<LaidLetter[]> {
  const rack = view.racks?.[view.seat];
  const checked = checkLaid(view, rack, next);
  if (!checked.ok) return checked;
  const { letter } = checked.value;
  const elsewhere = laid.filter((other) => !isSameSquare(other, next));
  const alike = elsewhere.filter((other) => other.letter === letter);
  const copies = rack ? [...rack].filter((tile) => tile === letter).length : Infinity;
  const moved = alike.length >= copies ? alike.at(-1) : undefined;
  const kept = elsewhere.filter((other) => other !== moved).slice(0, view.lettersLeft - 1);
  return accept([...kept, checked.value]);
}

/** The laid letters without the one on a square, or else without the last. */
export function pickUpLetter(laid: readonly LaidLetter[], square?: Square): LaidLetter[] {
  const taken = laid.find((each) => isSameSquare(square, each)) ?? laid.at(-1);
  return laid.filter((each) => each !== taken);
}
