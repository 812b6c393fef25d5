import { changesBy } from "../common/events.ts";
import { settleCommon, settleNames } from "../common/settings.ts";
import { type CommonState, firstStatus, type Origin } from "../common/state.ts";
import { NO_PUZZLES, type PuzzleBase } from "../daily.ts";
import { other, type Pair, withSeat } from "../players.ts";
import { accept, type Result, refuse, unwrap } from "../result.ts";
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
} from "./board.ts";
import { deal } from "./deal.ts";
import {
  type MyScrabbleCreated,
  type MyScrabbleEvent,
  type PlacedEvent,
  type Play,
  wordsIn,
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
import { lettersLeft, playInOrder } from "./turns.ts";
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

/** What a letter changes. */
interface Position extends Pick<CommonState, "turn"> {
  readonly board: Board;
  readonly scores: Pair<number>;
  readonly racks?: Pair<string>;
  readonly moves: readonly Play[];
}

/** All that is true of a MyScrabble game. The bag has no order: each tile is drawn when it is needed. */
export interface MyScrabbleState extends CommonState, Position {
  readonly game: "myscrabble";
  readonly settings: MyScrabbleSettings;
  readonly wordList: WordListMark;
  /** Whether it was begun with another list than that. */
  readonly listChanged: boolean;
  readonly tiles: Tiles;
  /** The position before each of the moves. */
  readonly past: readonly Position[];
  /** Whether a letter has ever been taken back. */
  readonly undone: boolean;
  readonly puzzle?: MyScrabbleCreated["puzzle"];
}

/** What a state and a view both have. */
export type WordGame = Omit<MyScrabbleState, "seed" | "past" | "puzzle"> & { readonly puzzle?: object };

const OPENING = { phase: "playing", turn: 0 } as const;

/** The tiles that nobody has drawn, in alphabetical order. Anyone can work this out from a view. */
export function undrawnTiles({ tiles, racks, moves }: Pick<WordGame, "tiles" | "racks" | "moves">): string[] {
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

function settingsOf(options: MyScrabbleOptions, seeded: boolean, tiles: Tiles): Result<MyScrabbleSettings> {
  const settings = settleCommon<MyScrabbleSettings>(MYSCRABBLE_SETTINGS, DAILY_WORDS, options, seeded);
  if (!settings.ok) return settings;
  const { opponent, daily } = settings.value;
  if (opponent === "none" && daily === null && options.puzzle === undefined)
    return refuse("bad-settings", "Only a puzzle has no opponent. Give daily a day, or choose an opponent.");
  const names = settleNames(options.names ?? [], opponent);
  if (!names.ok) return names;
  const given = options.board ? parseBoard(options.board, tiles) : accept(null);
  return given.ok ? accept({ ...settings.value, names: names.value, board: given.value }) : given;
}

/** The first event of a MyScrabble game. In a puzzle the second seat has no tiles. */
export function createMyScrabble(
  options: MyScrabbleOptions,
  { seed, seeded, attempt }: Origin<WordPuzzle>,
  list: WordList,
): Result<[MyScrabbleCreated]> {
  const settled = settingsOf(options, seeded, list.tiles);
  if (!settled.ok) return settled;
  const settings = settled.value;
  const head = { type: "created", game: "myscrabble", settings, seed } as const;
  const ofList = { wordList: markOf(list), tiles: list.tiles };
  if (settings.opponent !== "none") return accept([{ ...head, ...ofList, ...deal(settings, seed, list) }]);
  if (attempt === undefined) return NO_PUZZLES;
  const { board, rack, par, line, own } = attempt.puzzle;
  const { wordList, tiles } = own ?? ofList;
  const puzzle = { par, firstTry: attempt.firstTry, ...(own && { code: own.code }), line };
  return accept([{ ...head, wordList, tiles, board, racks: [rack, ""], puzzle }]);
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
  if (puzzle) {
    const played = playInOrder({ tiles, board, racks, seat: 0 }, puzzle.line, wordsIn(puzzle.line));
    const isAnswer = played.ok && JSON.stringify(played.value) === JSON.stringify(puzzle.line);
    const hasRoom = emptySquares(board).length >= RACK_SIZE;
    return racks?.[1] === "" && hasRoom && isAnswer && totalScore(puzzle.line) <= puzzle.par;
  }
  const bag = bagOf(tiles);
  if (bag.length !== BAG_SIZE) return false;
  if (racks && tilesWithout(bag, racks.join("")).length !== BAG_SIZE - 2 * RACK_SIZE) return false;
  if (settings.board) return String(board) === String(settings.board);
  return SQUARES.length - emptySquares(board).length === STARTING_LETTERS;
}

/** The state after the first event. */
export function startMyScrabble({ type: _type, ...created }: MyScrabbleCreated): MyScrabbleState {
  return {
    ...created,
    ...firstStatus(created.settings.opponent, created.settings.names, OPENING),
    tiles: created.tiles ?? ENGLISH_TILES,
    listChanged: false,
    scores: [0, 0],
    moves: [],
    past: [],
    undone: false,
  };
}

/** The position of a state or a view after one more letter. */
export function positionAfter(game: WordGame, { type: _type, drawn = "", ...play }: PlacedEvent): Position {
  const { seat, letter, score } = play;
  const { board, scores, racks, moves } = game;
  return {
    turn: game.puzzle || lettersLeft(game) === 2 ? seat : other(seat),
    board: withLetter(board, unwrap(checkSquare(board, play)), letter),
    scores: withSeat(scores, seat, scores[seat] + score),
    racks: racks && withSeat(racks, seat, racks[seat].replace(letter, "") + drawn),
    moves: [...moves, play],
  };
}

/** The state after one more event. */
export function applyMyScrabbleEvent(state: MyScrabbleState, event: MyScrabbleEvent): MyScrabbleState {
  const { turn, board, scores, racks, moves, past } = state;
  const before: Position = { turn, board, scores, racks, moves };
  switch (event.type) {
    case "placed":
      return { ...state, ...positionAfter(state, event), past: [...past, before] };
    case "undone": {
      const kept = moves.length - event.letters.length;
      return { ...state, ...past[kept], past: past.slice(0, kept), undone: true };
    }
    case "listChanged":
      return { ...state, wordList: event.wordList, listChanged: true };
    default:
      return { ...state, ...changesBy(event, state, OPENING) };
  }
}
