import { applyCommonEvent } from "../common/events.ts";
import { refuseAgainstFriend, refuseClock, settleNames } from "../common/settings.ts";
import { type CommonState, FIRST_STATUS, type Origin } from "../common/state.ts";
import { NO_PUZZLES, type PuzzleBase, withPuzzleSettings } from "../daily.ts";
import { other, type Pair, perSeat, withSeat } from "../players.ts";
import { accept, type Result, refuse, unwrap } from "../result.ts";
import { withDefaults } from "../settings.ts";
import {
  type Board,
  checkSquare,
  EMPTY,
  emptySquares,
  parseBoard,
  SQUARES,
  STARTING_LETTERS,
  totalScore,
  withLetter,
  wordsFrom,
} from "./board.ts";
import { deal } from "./deal.ts";
import type {
  MyScrabbleCreated,
  MyScrabbleEvent,
  PlacedEvent,
  Play,
  UndoneEvent,
  WordPuzzleTry,
} from "./events.ts";
import {
  DAILY_WORDS,
  MYSCRABBLE_SETTINGS,
  type MyScrabbleOptions,
  type MyScrabbleSettings,
} from "./settings.ts";
import {
  alphabetOf,
  BAG_SIZE,
  bagOf,
  balancedChoice,
  ENGLISH_TILES,
  RACK_SIZE,
  type Tiles,
  tilesWithout,
} from "./tiles.ts";
import { lettersLeft } from "./turns.ts";
import { markOf, type WordList, type WordListMark } from "./word-list.ts";

/** A board and a rack. Par is the score of `line`, the best that the computer finds; on a day, in everyday words. */
export interface WordPuzzle extends PuzzleBase {
  readonly game: "myscrabble";
  readonly board: Board;
  readonly rack: string;
  readonly line: readonly Play[];
  /** What a puzzle from one's own words has besides. */
  readonly own?: { readonly code: string; readonly wordList: WordListMark; readonly tiles: Tiles };
}

/** All that is true of a MyScrabble game. The bag has no order: each tile is drawn when it is needed. */
export interface MyScrabbleState extends CommonState {
  readonly game: "myscrabble";
  readonly settings: MyScrabbleSettings;
  readonly wordList: WordListMark;
  /** Whether it was begun with another list than that. */
  readonly listChanged: boolean;
  readonly tiles: Tiles;
  readonly board: Board;
  readonly scores: Pair<number>;
  readonly racks?: Pair<string>;
  readonly moves: readonly Play[];
  /** The racks before each of the moves. */
  readonly pastRacks: readonly (Pair<string> | undefined)[];
  /** Whether a letter has ever been taken back. */
  readonly undone: boolean;
  readonly puzzle?: WordPuzzleTry & { readonly line?: readonly Play[] };
}

const OPENING = { phase: "playing", turn: 0 } as const;

/** The tiles that nobody has drawn, in alphabetical order. Anyone can work this out from a view. */
export function undrawnTiles({
  tiles,
  racks,
  moves,
}: Pick<MyScrabbleState, "tiles" | "racks" | "moves">): string[] {
  return tilesWithout(bagOf(tiles), [...(racks?.join("") ?? ""), ...moves.map(({ letter }) => letter)]);
}

/** Whether chance could have given the tiles that were drawn with a letter. */
export function couldDraw({ seat, letter, drawn = "" }: PlacedEvent, before: MyScrabbleState): boolean {
  const kept = before.racks?.[seat].replace(letter, "") ?? "";
  return [...drawn].every((tile, index) => {
    const earlier = drawn.slice(0, index);
    const bag = tilesWithout(undrawnTiles(before), earlier);
    return (before.settings.rules === "double" ? balancedChoice(kept + earlier, bag) : bag).includes(tile);
  });
}

/** What lies on the table at the start. In a puzzle the second seat has no tiles. */
function openingPosition(
  settings: MyScrabbleSettings,
  { seed, attempt }: Origin<WordPuzzle>,
  list: WordList,
): Pick<MyScrabbleCreated, "wordList" | "tiles" | "board" | "racks" | "puzzle"> {
  const ofList = { wordList: markOf(list), tiles: list.tiles };
  if (settings.opponent !== "none" || attempt === undefined)
    return { ...ofList, ...deal(settings, seed, list) };
  const { board, rack, par, line, own } = attempt.puzzle;
  const { wordList, tiles } = own ?? ofList;
  const puzzle = { par, firstTry: attempt.firstTry, ...(own && { code: own.code }), line };
  return { wordList, tiles, board, racks: [rack, ""], puzzle };
}

function settingsOf(options: MyScrabbleOptions, seeded: boolean, tiles: Tiles): Result<MyScrabbleSettings> {
  const asked = withPuzzleSettings(options, DAILY_WORDS, seeded);
  if (!asked.ok) return asked;
  const settings = withDefaults<MyScrabbleSettings>(MYSCRABBLE_SETTINGS, asked.value);
  const { opponent } = settings;
  if (opponent === "none" && settings.daily === null && options.puzzle === undefined)
    return refuse("bad-settings", "Only a puzzle has no opponent. Give daily a day, or choose an opponent.");
  if (opponent === "friend" && seeded) return refuseAgainstFriend("seed");
  const badClock = refuseClock(settings);
  if (badClock) return badClock;
  const names = settleNames(options.names ?? [], opponent);
  if (!names.ok) return names;
  const given = options.board ? parseBoard(options.board, tiles) : accept(null);
  return given.ok ? accept({ ...settings, names: names.value, board: given.value, seeded }) : given;
}

/** The first event of a MyScrabble game. */
export function createMyScrabble(
  options: MyScrabbleOptions,
  origin: Origin<WordPuzzle>,
  list: WordList,
): Result<[MyScrabbleCreated]> {
  const settings = settingsOf(options, origin.seeded, list.tiles);
  if (!settings.ok) return settings;
  if (settings.value.opponent === "none" && origin.attempt === undefined) return NO_PUZZLES;
  return accept([
    {
      type: "created",
      game: "myscrabble",
      settings: settings.value,
      seed: origin.seed,
      ...openingPosition(settings.value, origin, list),
    },
  ]);
}

/** Whether a puzzle's answer can be played from its rack, and scores no more than par. */
function isAnswer({ par, line, board: start, rack }: Omit<WordPuzzle, "game">, tiles: Tiles): boolean {
  let board = start;
  for (const play of line) {
    if (play.seat !== 0 || !checkSquare(board, play).ok) return false;
    const words = wordsFrom(board, play, play.letter, new Set(play.words.map(({ word }) => word)), tiles);
    if (JSON.stringify([words, totalScore(words)]) !== JSON.stringify([play.words, play.score])) return false;
    board = withLetter(board, play, play.letter);
  }
  const played = line.map(({ letter }) => letter);
  return tilesWithout(played, rack).length === 0 && totalScore(line) <= par;
}

/** Whether a new game could have these settings, these tiles, this board and these racks. */
export function couldCreateMyScrabble(created: MyScrabbleCreated): boolean {
  const { settings, wordList, tiles = ENGLISH_TILES, board, racks, puzzle } = created;
  const code = puzzle?.code;
  const alphabet = alphabetOf(tiles);
  if (!settingsOf({ ...settings, puzzle: code }, settings.seeded, tiles).ok) return false;
  if (settings.rack !== (racks !== undefined) || (code === undefined) !== (wordList.words === undefined))
    return false;
  const laid = [...board, ...(racks ?? [])].join("").replaceAll(EMPTY, "");
  if (new Set(alphabet + laid).size !== tiles.length || new Set(alphabet).size !== tiles.length) return false;
  if (puzzle)
    return (
      racks?.[1] === "" &&
      emptySquares(board).length >= RACK_SIZE &&
      isAnswer({ ...puzzle, board, rack: racks[0] }, tiles)
    );
  const bag = bagOf(tiles);
  const isDealt =
    bag.length === BAG_SIZE &&
    (!racks || tilesWithout(bag, racks.join("")).length === BAG_SIZE - 2 * RACK_SIZE);
  const letters = SQUARES.length - emptySquares(board).length;
  return (
    isDealt && (settings.board ? String(board) === String(settings.board) : letters === STARTING_LETTERS)
  );
}

/** The state after the first event. */
export function startMyScrabble(created: MyScrabbleCreated): MyScrabbleState {
  const { settings, seed, wordList, tiles = ENGLISH_TILES, board, racks, puzzle } = created;
  return {
    game: "myscrabble",
    settings,
    seed,
    names: settings.names,
    ...FIRST_STATUS,
    ...(puzzle && { puzzle }),
    ...(settings.opponent === "friend" ? { phase: "waiting", turn: null } : OPENING),
    wordList,
    listChanged: false,
    tiles,
    board,
    scores: [0, 0],
    racks,
    moves: [],
    pastRacks: [],
    undone: false,
  };
}

/** A view has the whole position, so this serves states and views alike. */
export function applyPlaced<
  Position extends Pick<
    MyScrabbleState,
    "settings" | "turn" | "board" | "scores" | "racks" | "moves" | "puzzle"
  >,
>(state: Position, { type: _type, drawn = "", ...play }: PlacedEvent): Position {
  const { seat, letter, score } = play;
  const { racks } = state;
  return {
    ...state,
    turn: state.puzzle || lettersLeft(state) === 2 ? seat : other(seat),
    board: withLetter(state.board, unwrap(checkSquare(state.board, play)), letter),
    scores: withSeat(state.scores, seat, state.scores[seat] + score),
    racks: racks && withSeat(racks, seat, racks[seat].replace(letter, "") + drawn),
    moves: [...state.moves, play],
  };
}

function applyUndone(state: MyScrabbleState, { letters }: UndoneEvent): MyScrabbleState {
  const moves = state.moves.slice(0, -letters.length);
  return {
    ...state,
    turn: letters[0]?.seat ?? state.turn,
    board: letters.reduce((board, square) => withLetter(board, square, EMPTY), state.board),
    scores: perSeat((seat) => totalScore(moves.filter((move) => move.seat === seat))),
    racks: state.pastRacks[moves.length],
    moves,
    pastRacks: state.pastRacks.slice(0, moves.length),
    undone: true,
  };
}

/** The state after one more event. */
export function applyMyScrabbleEvent(state: MyScrabbleState, event: MyScrabbleEvent): MyScrabbleState {
  if (event.type === "undone") return applyUndone(state, event);
  if (event.type === "listChanged") return { ...state, wordList: event.wordList, listChanged: true };
  if (event.type !== "placed") return applyCommonEvent(state, event, OPENING);
  return { ...applyPlaced(state, event), pastRacks: [...state.pastRacks, state.racks] };
}
