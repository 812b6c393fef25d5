import {
  type Board,
  ENGLISH_TILES,
  letterOn,
  type MyScrabbleView,
  type Play,
  type Square,
  STEPS,
  totalScore,
  wordsFrom,
} from "@gridplay/core";
import { isRude, type Trie } from "@gridplay/dictionary/base";
import { moveOf, type Placing, ScoringBoard } from "./scoring-board.ts";
import { Tails } from "./tails.ts";

/** The words that the computer knows. */
export interface Vocabulary {
  /** The list in use: only these words score. */
  readonly words: Trie;
  /** What `easy` knows. */
  readonly common: Trie;
  /** What `normal` knows. */
  readonly everyday: Trie;
}

/** The words that score, and those of them that a level or advice keeps to. */
export interface KnownWords extends Vocabulary {
  readonly all: Tails;
  readonly known: Tails;
}

/** A list with its rude words, and without them. */
interface ListTails {
  readonly whole: Tails;
  readonly polite: Tails;
}

/** A test of a move on one board. */
export type MoveTest = (placing: Placing) => boolean;

/** A stretch of letters through an empty square, as those before it and those after it. */
type Gap = readonly [before: string, after: string];

/** A list that has this share of the common or the everyday words is a general English one. */
const LEAST_OVERLAP = 0.5;

const SHORTEST_RUDE_WORD = 3;

const tailsByLists = new WeakMap<Trie, WeakMap<Trie, ListTails>>();

function overlaps(words: Trie, known: Trie): boolean {
  let missing = LEAST_OVERLAP * known.size;
  for (const word of known.words()) if (words.has(word) && --missing <= 0) return true;
  return false;
}

/**
 * The words in use that are also in one of the vocabulary's lists. A player's own list may be of another language,
 * or of one subject. Then every level knows all of it, and not just the few words that it shares with English.
 */
export function tailsOf(vocabulary: Vocabulary, list: keyof Vocabulary = "words"): ListTails {
  const { words, [list]: known } = vocabulary;
  const byKnown = tailsByLists.get(words) ?? new WeakMap<Trie, ListTails>();
  let tails = byKnown.get(known);
  if (tails === undefined) {
    const lists = known !== words && overlaps(words, known) ? [words, known] : [words];
    tails = { whole: new Tails(lists), polite: new Tails(lists, isRude) };
    tailsByLists.set(words, byKnown.set(known, tails));
  }
  return tails;
}

/** The words of one of the vocabulary's lists, less the rude ones, so that the computer makes no plans for those. */
export function knownWords(vocabulary: Vocabulary, list: keyof Vocabulary): KnownWords {
  return { ...vocabulary, all: tailsOf(vocabulary).whole, known: tailsOf(vocabulary, list).polite };
}

/** The words that a game's settings leave to `hard`, `expert`, hints and reviews. */
export function allowedWords(
  vocabulary: Vocabulary,
  { settings }: Pick<MyScrabbleView, "settings">,
): KnownWords {
  return knownWords(vocabulary, settings.vocabulary === "everyday" ? "everyday" : "words");
}

/** A move of the search, with its words as the rules score them. */
export function playOf(
  { board, seat }: Pick<MyScrabbleView, "board" | "seat">,
  placing: Placing,
  vocabulary: Vocabulary,
): Play {
  const { letter, x, y } = moveOf(placing);
  const words = wordsFrom(board, { x, y }, letter, vocabulary.words, ENGLISH_TILES);
  return { seat, letter, x, y, score: totalScore(words), words };
}

export function scoresRudeWord({ words }: Play): boolean {
  return words.some(({ word }) => isRude(word));
}

function gapsAt(board: Board, { x, y }: Square): Gap[] {
  const gaps: Gap[] = [];
  for (const step of Object.values(STEPS)) {
    const letterAt = (steps: number): string | undefined =>
      letterOn(board, { x: x + step.x * steps, y: y + step.y * steps });
    const [befores, afters] = [[""], [""]];
    for (let next = letterAt(-1); next; next = letterAt(-befores.length)) befores.push(next + befores.at(-1));
    for (let next = letterAt(1); next; next = letterAt(afters.length)) afters.push(afters.at(-1) + next);
    for (const before of befores)
      for (const after of afters)
        if (before.length + after.length + 1 >= SHORTEST_RUDE_WORD) gaps.push([before, after]);
  }
  return gaps;
}

/**
 * Whether a move completes no rude word in any direction, be it in the list in use or not, and wherever in it the
 * letter stands. One that is only the start of an everyday word which the move scores is let by, as in TITLE, or
 * backwards in MUCH.
 */
export function spellsNothingRude(
  { words, everyday }: Vocabulary,
  board: Board,
  isBarred = isRude,
): MoveTest {
  const gapsByCell: Gap[][] = [];
  return (placing) => {
    const { cell } = placing;
    const { letter, x, y } = moveOf(placing);
    gapsByCell[cell] ??= gapsAt(board, { x, y });
    const rude = gapsByCell[cell].filter(([before, after]) => isBarred(before + letter + after));
    if (rude.length === 0) return true;
    const scored = wordsFrom(board, { x, y }, letter, words, ENGLISH_TILES).map(({ word }) => word);
    const startsEverydayWord = ([before, after]: Gap): boolean =>
      (before === "" || after === "") &&
      scored.some(
        (word) => everyday.has(word) && word.startsWith(letter + after + [...before].reverse().join("")),
      );
    return !scored.some(isRude) && rude.every(startsEverydayWord);
  };
}

/**
 * Whether a move scores known words only, and spells nothing rude. The longest word of a direction is the one that
 * scores, so a move has no other words exactly if it scores as much among the known ones as among all.
 */
export function keepsTo(words: KnownWords, board: Board): MoveTest {
  const [real, seen] = [new ScoringBoard(board, words.all), new ScoringBoard(board, words.known)];
  const isPolite = spellsNothingRude(words, board);
  return (move) =>
    real.points(move.cell, move.letter) === seen.points(move.cell, move.letter) && isPolite(move);
}

/**
 * Those of some moves that keep to the known words. If none does, a rare word is better than spelling a rude one,
 * and that is better than scoring it.
 */
export function fittestMoves(words: KnownWords, board: Board, moves: readonly Placing[]): readonly Placing[] {
  const scoresNothingRude: MoveTest = (placing) =>
    !scoresRudeWord(playOf({ board, seat: 0 }, placing, words));
  for (const test of [keepsTo(words, board), spellsNothingRude(words, board), scoresNothingRude]) {
    const fit = moves.filter(test);
    if (fit.length > 0) return fit;
  }
  return moves;
}
