import {
  type AnyLevel,
  type Board,
  emptySquares,
  letterOn,
  type MyScrabbleView,
  type PlaceMove,
  type Random,
  type Square,
  STEPS,
  TILES,
} from "@gridplay/core";
import { setOf } from "./letters.ts";
import { cellOf, moveOf, type Placing, placingOf, placings, ScoringBoard } from "./scoring-board.ts";
import { Search } from "./search.ts";
import type { Situation } from "./search-state.ts";
import {
  allowedWords,
  fittestMoves,
  type KnownWords,
  keepsTo,
  knownWords,
  type Vocabulary,
} from "./vocabulary.ts";

/** The chance that `easy` notices a square where it could score. */
const EASY_ATTENTION = 0.6;
/** How often a player with nothing to score lays out the rest of a word, in the hope of starting it next turn. */
const SET_UP_CHANCE = 0.5;

/**
 * Plays like a person who never looks at the other rack: takes the most points that it notices, or else prepares a
 * word, or else adds to the letters that are there. `attention` is its chance of noticing a square that scores.
 */
function casualMove(situation: Situation, words: KnownWords, attention: number, random: Random): Placing {
  const { board, racks, seat } = situation;
  const scoringBoard = new ScoringBoard(board, words.known);
  const isKnown = keepsTo(words, board);
  const cells = emptySquares(board).map(cellOf);
  const held = setOf(racks?.[seat]);

  const noticed = cells.filter(
    (cell) => (scoringBoard.starters(cell) & held) !== 0 && random.next() < attention,
  );
  const candidates = placings(noticed, () => held).filter(isKnown);
  const pointsOf = ({ cell, letter }: Placing): number => scoringBoard.points(cell, letter);
  const most = Math.max(1, ...candidates.map(pointsOf));
  const scoring = candidates.filter((placing) => pointsOf(placing) === most);
  if (scoring.length > 0) return random.pick(scoring);

  const building = placings(cells, (cell) => scoringBoard.builders(cell, held, held));
  const isBuilding = building.length > 0 && random.next() < SET_UP_CHANCE;
  const meant = isBuilding ? random.pick(building) : idleMove(situation, random);
  if (isKnown(meant)) return meant;
  // By accident it would score a word that it does not know, or spell a rude one.
  const legal = placings(cells, () => held);
  return random.pick(fittestMoves(words, board, legal));
}

/** Whether a square has a letter beside it, in any direction. */
export function hasNeighbour(board: Board, { x, y }: Square): boolean {
  return Object.values(STEPS).some((step) => letterOn(board, { x: x + step.x, y: y + step.y }) !== undefined);
}

function idleMove({ board, racks, seat }: Situation, random: Random): Placing {
  const squares = emptySquares(board);
  const beside = squares.filter((square) => hasNeighbour(board, square));
  const square = random.pick(beside.length > 0 ? beside : squares);
  return placingOf({ ...square, letter: random.pick([...(racks?.[seat] ?? TILES)]) });
}

/** The computer's move at a level. */
export function chooseLetter(
  view: MyScrabbleView,
  level: AnyLevel,
  vocabulary: Vocabulary,
  random: Random,
): PlaceMove {
  if (level === "easy")
    return moveOf(casualMove(view, knownWords(vocabulary, "common"), EASY_ATTENTION, random));
  if (level === "normal") return moveOf(casualMove(view, knownWords(vocabulary, "everyday"), 1, random));
  const search = new Search(view, allowedWords(vocabulary, view), random);
  return moveOf(random.pick(search.analyse(level === "hard" ? 1 : Infinity).best));
}
