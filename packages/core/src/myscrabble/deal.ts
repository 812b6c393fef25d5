import type { Pair } from "../players.ts";
import { createRandom, type Random } from "../random.ts";
import {
  BOARD_SIZE,
  type Board,
  DIRECTIONS,
  EMPTY_BOARD,
  emptySquares,
  isOnBoard,
  SHORTEST_WORD,
  SQUARES,
  scatterLetters,
  squaresOfWord,
  startBoard,
  withLetter,
  wordsFrom,
} from "./board.ts";
import type { MyScrabbleSettings } from "./settings.ts";
import { bagOf, calculateScore, drawFromBag, type Tiles, tilesWithout } from "./tiles.ts";
import type { WordList } from "./word-list.ts";

/** English words that any child knows, so that a first turn can be found. Each scores little, since it lies ready. */
const FIRST_WORDS = `
  BEAN BEAR BELT BOAT BONE CART COAT COIN CORN DEAR DIET DOOR DUST GATE GOAL GOAT GOLD GONE LAND LANE LEAD LION LOAD
  LOUD MAIL MEAL MEAT MOON NEST NOSE NOTE PAIR PEAR PINE RAIN READ REST RICE RIDE RING ROAD ROOM ROPE ROSE SAIL SALT
  SAND SEAT SEED SIDE SING SNOW SOAP SOIL SONG SOUP STAR STEP TAIL TALE TEAM TENT TIDE TIME TOAD TREE TRIP TUNE`
  .trim()
  .split(/\s+/);

/** A board, and a letter that starts a word on it if one is promised. */
interface Opening {
  readonly board: Board;
  readonly starter?: string | undefined;
}

/** A short word of the list. Without the usual ones, it is among those with the commonest letters. */
function firstWord(list: WordList, random: Random): string | undefined {
  const usual = list.language === "en" ? FIRST_WORDS.filter((word) => list.has(word)) : [];
  if (usual.length > 0) return random.pick(usual);
  for (let length = SHORTEST_WORD; length <= BOARD_SIZE; length++) {
    const words = Array.from(list.words(length), (word) => ({ word, score: calculateScore(word, list) }));
    const plainest = words.sort((a, b) => a.score - b.score).slice(0, Math.ceil(words.length / 4));
    if (plainest.length > 0) return random.pick(plainest).word;
  }
  return undefined;
}

/** A random board on which a word lies ready, all but its first letter. */
function boardWithWord(word: string, tiles: Tiles, random: Random): Opening {
  const lines = SQUARES.flatMap((start) =>
    DIRECTIONS.map((direction) => squaresOfWord(start, { word, direction })),
  );
  const squares = random.pick(lines.filter((line) => line.every(({ x, y }) => isOnBoard(x, y))));
  const [head, ...tail] = squares;
  const ready = tail.reduce(
    (board, square, at) => withLetter(board, square, word.charAt(at + 1)),
    EMPTY_BOARD,
  );
  return { board: scatterLetters(ready, random, tiles, head), starter: word.charAt(0) };
}

function openingWithWord(given: Board | null, list: WordList, random: Random): Opening {
  const { tiles } = list;
  if (given === null) {
    const word = firstWord(list, random);
    return word === undefined ? { board: startBoard(random, tiles) } : boardWithWord(word, tiles, random);
  }
  const starters = bagOf(tiles).filter((letter) =>
    emptySquares(given).some((square) => wordsFrom(given, square, letter, list, tiles).length > 0),
  );
  return { board: given, starter: starters.length > 0 ? random.pick(starters) : undefined };
}

/** The board and the racks of a new game. Under `double` rules the first player can score with their one letter. */
export function deal(
  { rules, rack, board: given }: MyScrabbleSettings,
  seed: string,
  list: WordList,
): { readonly board: Board; readonly racks?: Pair<string> } {
  const [forBoard, forRacks] = [createRandom(seed, "board"), createRandom(seed, "racks")];
  const isDouble = rules === "double";
  const { board, starter = "" }: Opening = isDouble
    ? openingWithWord(given, list, forBoard)
    : { board: given ?? startBoard(forBoard, list.tiles) };
  if (!rack) return { board };
  const bag = bagOf(list.tiles);
  const drawn = drawFromBag(starter, tilesWithout(bag, starter), forRacks, isDouble);
  // Its place on the rack must not give the word away.
  const at = starter === "" ? 0 : forRacks.below(drawn.length + 1);
  const first = drawn.slice(0, at) + starter + drawn.slice(at);
  return { board, racks: [first, drawFromBag("", tilesWithout(bag, first), forRacks, isDouble)] };
}
