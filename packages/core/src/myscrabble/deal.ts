import type { Pair } from "../players.ts";
import { createRandom, type Random } from "../random.ts";
import {
  type Board,
  DIRECTIONS,
  EMPTY_BOARD,
  emptySquares,
  isOnBoard,
  type Lexicon,
  SHORTEST_WORD,
  SQUARES,
  scatterLetters,
  squaresOfWord,
  startBoard,
  withLetter,
  wordsFrom,
} from "./board.ts";
import type { MyScrabbleSettings } from "./settings.ts";
import { drawFromBag, TILES, tilesWithout } from "./tiles.ts";

/** Words that any child knows, so that a first turn can be found. Each is worth little, since it is a gift. */
const FIRST_WORDS = `
  BEAN BEAR BELT BOAT BONE CART COAT COIN CORN DEAR DIET DOOR DUST GATE GOAL GOAT GOLD GONE LAND LANE LEAD LION LOAD
  LOUD MAIL MEAL MEAT MOON NEST NOSE NOTE PAIR PEAR PINE RAIN READ REST RICE RIDE RING ROAD ROOM ROPE ROSE SAIL SALT
  SAND SEAT SEED SIDE SING SNOW SOAP SOIL SONG SOUP STAR STEP TAIL TALE TEAM TENT TIDE TIME TOAD TREE TRIP TUNE`
  .trim()
  .split(/\s+/);

/** Enough to meet a word of four letters in a list that has a few dozen. */
const MOST_TRIES = 50_000;

/** A board, and a letter that starts a word on it if one is promised. */
interface Opening {
  readonly board: Board;
  readonly starter?: string | undefined;
}

/** A short word of the list. In a list that has none of the usual ones, tiles are drawn until they spell one. */
function firstWord(lexicon: Lexicon, random: Random): string | undefined {
  const usual = FIRST_WORDS.filter((word) => lexicon.has(word));
  if (usual.length > 0) return random.pick(usual);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const word = Array.from({ length: SHORTEST_WORD }, () => random.pick(TILES)).join("");
    if (lexicon.has(word)) return word;
  }
  return undefined;
}

/** A random board on which a word lies ready, all but its first letter. */
function boardWithWord(word: string, random: Random): Opening {
  const lines = SQUARES.flatMap((start) =>
    DIRECTIONS.map((direction) => squaresOfWord(start, { word, direction })),
  );
  const squares = random.pick(lines.filter((line) => line.every(({ x, y }) => isOnBoard(x, y))));
  const [head, ...tail] = squares;
  const ready = tail.reduce(
    (board, square, at) => withLetter(board, square, word.charAt(at + 1)),
    EMPTY_BOARD,
  );
  return { board: scatterLetters(ready, random, head), starter: word.charAt(0) };
}

function openingWithWord(given: Board | null, lexicon: Lexicon, random: Random): Opening {
  if (given === null) {
    const word = firstWord(lexicon, random);
    return word === undefined ? { board: startBoard(random) } : boardWithWord(word, random);
  }
  const starters = TILES.filter((letter) =>
    emptySquares(given).some((square) => wordsFrom(given, square, letter, lexicon).length > 0),
  );
  return { board: given, starter: starters.length > 0 ? random.pick(starters) : undefined };
}

/** The board and the racks of a new game. Under `double` rules the first player can score with their one letter. */
export function deal(
  { rules, rack, board: given }: MyScrabbleSettings,
  seed: string,
  lexicon: Lexicon,
): { readonly board: Board; readonly racks?: Pair<string> } {
  const [forBoard, forRacks] = [createRandom(seed, "board"), createRandom(seed, "racks")];
  const isDouble = rules === "double";
  const { board, starter = "" }: Opening = isDouble
    ? openingWithWord(given, lexicon, forBoard)
    : { board: given ?? startBoard(forBoard) };
  if (!rack) return { board };
  const drawn = drawFromBag(starter, tilesWithout(TILES, starter), forRacks, isDouble);
  // Its place on the rack must not give the word away.
  const at = starter === "" ? 0 : forRacks.below(drawn.length + 1);
  const first = drawn.slice(0, at) + starter + drawn.slice(at);
  return { board, racks: [first, drawFromBag("", tilesWithout(TILES, first), forRacks, isDouble)] };
}
