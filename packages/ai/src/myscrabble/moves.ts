import {
  type AnyLevel,
  type Board,
  bagOf,
  emptySquares,
  type LettersMove,
  letterOn,
  type MyScrabbleView,
  moveOfLetters,
  type Play,
  type Random,
  type Square,
  STEPS,
} from "@gridplay/core";
import { both, setOf } from "./letters.ts";
import { cellOf, moveOf, type Placing, placingOf, placings, ScoringBoard } from "./scoring-board.ts";
import { Search } from "./search.ts";
import { shuffled } from "./search-state.ts";
import { after, type Situation, turnFor } from "./situation.ts";
import { TurnSearch } from "./turn-search.ts";
import { type Candidate, Turns, wordsOf } from "./turns.ts";
import {
  allowedWords,
  fittestMoves,
  gentleWords,
  type KnownWords,
  keepsTo,
  type Vocabulary,
} from "./vocabulary.ts";

/** How a player looks for words under `double` rules. */
interface Noticing {
  /** The chance that it notices a word within reach. */
  readonly attention: number;
  /** It stops looking once it has found so many ways to score. */
  readonly most: number;
}

/** `easy` notices a larger share than the others, but of far fewer words. */
const NOTICING = {
  easy: { attention: 0.26, most: 1 },
  normal: { attention: 0.21, most: 2 },
  hard: { attention: 0.2, most: 3 },
} satisfies Record<string, Noticing>;

/** How often a spare letter is put elsewhere before the word that it spoils is given up. */
const SPARE_TRIES = 4;
/** Under `original` rules, the chance that `easy` notices a square where it could score. */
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
  const held = setOf(racks?.[seat], words.tiles);

  const noticed = cells.filter(
    (cell) => both(scoringBoard.starters(cell), held) !== 0 && random.next() < attention,
  );
  const candidates = scoringBoard.scorers(held, noticed).filter(isKnown);
  const most = Math.max(...candidates.map(({ points }) => points));
  const scoring = candidates.filter(({ points }) => points === most);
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

function idleMove({ board, racks, seat, tiles }: Situation, random: Random): Placing {
  const squares = emptySquares(board);
  const beside = squares.filter((square) => hasNeighbour(board, square));
  const square = random.pick(beside.length > 0 ? beside : squares);
  return placingOf({ ...square, letter: random.pick([...(racks?.[seat] ?? bagOf(tiles))]) }, tiles);
}

/** The candidates that a player notices: those of the first few words that it comes upon and does not overlook. */
function noticedCandidates(turns: Turns, { attention, most }: Noticing, random: Random): Candidate[] {
  const seen = new Map<string, boolean>();
  const noticed: Candidate[] = [];
  for (const candidate of shuffled(turns.candidates, random)) {
    const plays = turns.fitPlaysOf(candidate.letters);
    if (plays === undefined) continue;
    const words = wordsOf(plays);
    for (const word of words) if (!seen.has(word)) seen.set(word, random.next() < attention);
    if (words.some((word) => seen.get(word)) && noticed.push(candidate) === most) break;
  }
  return turns.combined(noticed);
}

/**
 * A turn under `double` rules by a person who never looks at the other rack: the most points that it notices. A spare
 * letter goes beside others, and the turn's last may prepare a word.
 */
export function casualTurn(
  situation: Situation,
  words: KnownWords,
  noticing: Noticing,
  random: Random,
): Play[] {
  const turns = new Turns(situation, words);
  for (const candidate of [...noticedCandidates(turns, noticing, random), undefined]) {
    for (let tries = 0; tries < SPARE_TRIES; tries++) {
      const letters = [...(candidate?.letters ?? [])];
      while (letters.length < situation.lettersLeft) {
        const next = turnFor(situation.seat, after(situation, turns.playsOf(letters)));
        const isLast = letters.length + 1 === situation.lettersLeft;
        letters.push(isLast ? casualMove(next, words, 0, random) : idleMove(next, random));
      }
      const plays = turns.fitPlaysOf(letters);
      if (plays) return plays;
    }
  }
  return turns.leastFlawed();
}

function doubleTurn(view: Situation, level: AnyLevel, words: KnownWords, random: Random): readonly Play[] {
  if (level === "easy" || level === "normal") return casualTurn(view, words, NOTICING[level], random);
  const turns = new Turns(view, words);
  const candidates = level === "hard" ? noticedCandidates(turns, NOTICING.hard, random) : turns.combined();
  return new TurnSearch(turns, random).best(candidates).plays;
}

function originalMove(view: Situation, level: AnyLevel, words: KnownWords, random: Random): Placing {
  if (level === "easy" || level === "normal")
    return casualMove(view, words, level === "easy" ? EASY_ATTENTION : 1, random);
  return random.pick(new Search(view, words, random).analyse(level === "hard" ? 1 : Infinity).best);
}

/** The computer's move at a level: all that is left of its turn. */
export function chooseLetters(
  view: MyScrabbleView,
  level: AnyLevel,
  vocabulary: Vocabulary,
  random: Random,
): LettersMove {
  const words =
    level === "easy" || level === "normal" ? gentleWords(vocabulary, level) : allowedWords(vocabulary, view);
  return view.settings.rules === "double"
    ? moveOfLetters(doubleTurn(view, level, words, random))
    : moveOf(originalMove(view, level, words, random), view.tiles);
}
