import {
  A_TO_Z,
  BOARD_SIZE,
  type Board,
  createMyScrabble,
  createRandom,
  decide,
  EMPTY,
  ENGLISH_TILES,
  type LettersMove,
  type MyScrabbleOptions,
  type MyScrabbleState,
  type MyScrabbleView,
  type Pair,
  type Play,
  replay,
  unwrap,
  viewOf,
  withLetter,
} from "@gridplay/core";
import { Trie } from "@gridplay/dictionary";
import { loadBuiltIn } from "@gridplay/dictionary/node";
import { ungraded, type Vocabulary } from "./vocabulary.ts";

/** A letter, with its player's view from just before it. */
export interface Turn {
  readonly view: MyScrabbleView;
  readonly play: Play;
}

/** Eleven empty squares, with words to be had. */
export const LATE_BOARD: Board = [
  "STARE.ON",
  "ATE.LINE",
  "RO.SEAT.",
  "ENDS.ORE",
  ".AILED.T",
  "TONE.ASE",
  "IR.ATES.",
  "SEND.ORE",
];

export async function builtInVocabulary(): Promise<Vocabulary> {
  return {
    words: (await loadBuiltIn("words")).trie,
    common: (await loadBuiltIn("common")).trie,
    everyday: (await loadBuiltIn("everyday")).trie,
    tiles: ENGLISH_TILES,
  };
}

/** A vocabulary from lists with spaces between the words. A list that is left out is the same as the one before. */
export function vocabularyOf(words: string, everyday = words, common = everyday): Vocabulary {
  const trieOf = (list: string): Trie => Trie.fromWords(list.split(" "));
  return { words: trieOf(words), everyday: trieOf(everyday), common: trieOf(common), tiles: ENGLISH_TILES };
}

/** A list in an alphabet of the most letters that there may be: short English words, with Cyrillic twins of A to Z. */
export function wideVocabulary({ everyday }: Vocabulary): Vocabulary {
  const twins = "БГДЖЗИЙКЛМНПФЦЧШЩЪЫЬЭЮЯЄЇҐ";
  const random = createRandom("twins");
  const mixed = (word: string): string =>
    word.replace(/./g, (letter) => random.pick([letter, twins.charAt(A_TO_Z.indexOf(letter))]));
  const words = [...everyday.words(5)].flatMap((word) => Array.from({ length: 8 }, () => mixed(word)));
  const tiles = [
    ...ENGLISH_TILES.map((tile) => ({ ...tile, count: Math.floor(tile.count / 2) })),
    ...ENGLISH_TILES.map(({ count, value }, index) => ({
      letter: twins.charAt(index),
      count: Math.ceil(count / 2),
      value: Math.min(10, value + 1),
    })),
  ];
  return ungraded(Trie.fromWords(words, A_TO_Z + twins), tiles);
}

/** A board from its top rows. What is left out is empty. */
export function boardOf(...rows: string[]): Board {
  return Array.from({ length: BOARD_SIZE }, (_, y) => (rows[y] ?? "").padEnd(BOARD_SIZE, EMPTY));
}

export function newGame(options: MyScrabbleOptions, seed = "test", tiles = ENGLISH_TILES): MyScrabbleState {
  return replay(
    unwrap(
      createMyScrabble(
        options,
        { seed, seeded: true },
        { id: "test", name: "test", language: "en", tiles, words: () => [], has: () => false },
      ),
    ),
  );
}

/** The first player's view of a position. */
export function viewAt(board: Board, racks?: Pair<string>, options: MyScrabbleOptions = {}): MyScrabbleView {
  return viewOf({ ...newGame({ ...options, board }), racks }, 0);
}

/** The same under `double` rules, with two letters to play. The game's first letter was an E in the last square. */
export function doubleViewAt(
  top: Board,
  racks?: Pair<string>,
  options: MyScrabbleOptions = {},
): MyScrabbleView {
  const first: Play = { seat: 1, letter: "E", x: BOARD_SIZE, y: BOARD_SIZE, score: 0, words: [] };
  const game = newGame({ ...options, rules: "double", board: withLetter(top, first, first.letter) });
  return viewOf({ ...game, racks, moves: [first] }, 0);
}

/** Plays a game to its end by the real rules, which throw at any move that is not legal. */
export function playOut(
  start: MyScrabbleState,
  { words }: Vocabulary,
  choose: (view: MyScrabbleView) => LettersMove,
): { turns: Turn[]; end: MyScrabbleState } {
  const turns: Turn[] = [];
  let state = start;
  while (state.turn !== null) {
    const seat = state.turn;
    const move = choose(viewOf(state, seat));
    for (const event of unwrap(decide(state, seat, move, { lexicon: words }))) {
      const view = viewOf(state, seat);
      state = replay([event], state);
      turns.push(...state.moves.slice(view.moves.length).map((play) => ({ view, play })));
    }
  }
  return { turns, end: state };
}
