import {
  type Board,
  letterOn,
  type MyScrabbleView,
  type Play,
  SHORTEST_WORD,
  type Square,
  STEPS,
  type Tiles,
  totalScore,
  withLetter,
  wordsFrom,
} from "@gridplay/core";
import { isRude, type Trie } from "@gridplay/dictionary/base";
import { moveOf, type Placing, placingOf, ScoringBoard } from "./scoring-board.ts";
import { Tails } from "./tails.ts";

/** The lists that come with the game. */
export interface BuiltInLists {
  /** Only these words score. */
  readonly words: Trie;
  /** What `easy` knows. */
  readonly common: Trie;
  /** What `normal` knows. */
  readonly everyday: Trie;
}

/** The words that the computer knows in a game, whose own list is `words`. */
export interface Vocabulary extends BuiltInLists {
  readonly tiles: Tiles;
  /** The code of the list's language, if that is not English. */
  readonly language?: string | undefined;
}

/** The words that score, and those of them that a level or advice keeps to. */
export interface KnownWords extends Vocabulary {
  readonly all: Tails;
  readonly known: Tails;
}

/** A test of a move on one board. */
export type MoveTest = (placing: Placing) => boolean;

/** A stretch of letters through an empty square, as those before it and those after it. */
type Gap = readonly [before: string, after: string];

/** How many of an ungraded list's shortest words a level knows, so that it is as gentle in any language. */
const SHORT_WORDS_KNOWN = { easy: 1000, normal: 2500 };
/** That share of the list falls by this factor with each further letter. */
const SHARE_PER_LETTER = 0.75;

const SHORTEST_RUDE_WORD = 3;
/** What can be wrong with a turn, from the least to the worst. */
export const FLAWS = { none: 0, scoresRareWord: 1, spellsRudeWord: 2, scoresRudeWord: 3 };

const tailsByLists = new WeakMap<Trie, WeakMap<Trie, Map<string, Tails>>>();

/** The vocabulary of a list of which nobody knows which words are common. None of them counts as rare. */
export function ungraded(words: Trie, tiles: Tiles, language?: string): Vocabulary {
  return { words, common: words, everyday: words, tiles, language };
}

/**
 * The words in use that are also in one of the vocabulary's lists, less those that a rule leaves out. They are kept
 * from move to move, under the rule's name. Two games may value one list differently.
 */
export function tailsOf(
  { tiles, language, ...lists }: Vocabulary,
  list: keyof BuiltInLists = "words",
  rule = "none",
  isLeftOut: (word: string) => boolean = () => false,
): Tails {
  const { words, [list]: known } = lists;
  const byKnown = tailsByLists.get(words) ?? new WeakMap<Trie, Map<string, Tails>>();
  const byKey = byKnown.get(known) ?? new Map<string, Tails>();
  const key = `${rule} ${language} ${tiles.map(({ value }) => value)}`;
  const tails = byKey.get(key) ?? new Tails([...new Set([words, known])], tiles, isLeftOut);
  tailsByLists.set(words, byKnown.set(known, byKey.set(key, tails)));
  return tails;
}

/** The words of one of the vocabulary's lists, less the rude ones, so that the computer makes no plans for those. */
export function knownWords(vocabulary: Vocabulary, list: keyof BuiltInLists): KnownWords {
  const known = tailsOf(vocabulary, list, "polite", (word) => isRude(word, vocabulary.language));
  return { ...vocabulary, all: tailsOf(vocabulary), known };
}

/** A number from 0 to 1 that a word always has, with words spread evenly. */
function hashOf(word: string): number {
  let hash = 0;
  for (let at = 0; at < word.length; at++)
    hash = Math.imul(hash ^ (hash >>> 15) ^ word.charCodeAt(at), 0x9e3779b1);
  return (hash >>> 0) / 2 ** 32;
}

/** What `easy` or `normal` knows. Of an ungraded list that is a share, which is the same in every game. */
export function gentleWords(vocabulary: Vocabulary, level: "easy" | "normal"): KnownWords {
  const { words, common, language } = vocabulary;
  if (common !== words) return knownWords(vocabulary, level === "easy" ? "common" : "everyday");
  let share: number | undefined;
  const isLeftOut = (word: string): boolean => {
    share ??= SHORT_WORDS_KNOWN[level] / [...words.words(SHORTEST_WORD)].length;
    return (
      hashOf(word) >= share * SHARE_PER_LETTER ** (word.length - SHORTEST_WORD) || isRude(word, language)
    );
  };
  return { ...vocabulary, all: tailsOf(vocabulary), known: tailsOf(vocabulary, "words", level, isLeftOut) };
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
  const { letter, x, y } = moveOf(placing, vocabulary.tiles);
  const words = wordsFrom(board, { x, y }, letter, vocabulary.words, vocabulary.tiles);
  return { seat, letter, x, y, score: totalScore(words), words };
}

export function scoresRudeWord(plays: readonly Play[], language?: string): boolean {
  return plays.some(({ words }) => words.some(({ word }) => isRude(word, language)));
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
  { words, everyday, tiles, language }: Vocabulary,
  board: Board,
  isBarred = (word: string): boolean => isRude(word, language),
): MoveTest {
  const gapsByCell: Gap[][] = [];
  return (placing) => {
    const { cell } = placing;
    const { letter, x, y } = moveOf(placing, tiles);
    gapsByCell[cell] ??= gapsAt(board, { x, y });
    const rude = gapsByCell[cell].filter(([before, after]) => isBarred(before + letter + after));
    if (rude.length === 0) return true;
    const scored = wordsFrom(board, { x, y }, letter, words, tiles).map(({ word }) => word);
    const startsEverydayWord = ([before, after]: Gap): boolean =>
      (before === "" || after === "") &&
      scored.some(
        (word) => everyday.has(word) && word.startsWith(letter + after + [...before].reverse().join("")),
      );
    return !scored.some((word) => isRude(word, language)) && rude.every(startsEverydayWord);
  };
}

/** The worst of the {@link FLAWS} that some letters have, played in order on a board. */
export function flawOf(plays: readonly Play[], start: Board, words: KnownWords): number {
  if (scoresRudeWord(plays, words.language)) return FLAWS.scoresRudeWord;
  let board = start;
  for (const play of plays) {
    if (!spellsNothingRude(words, board)(placingOf(play, words.tiles))) return FLAWS.spellsRudeWord;
    board = withLetter(board, play, play.letter);
  }
  const isKnown = plays.every((play) => play.words.every(({ word }) => words.known.has(word)));
  return isKnown ? FLAWS.none : FLAWS.scoresRareWord;
}

/**
 * A quick test of whether a move has no flaw. The longest word of a direction is the one that
 * scores, so a move has no other words exactly if it scores as much among the known ones as among all.
 */
export function keepsTo(words: KnownWords, board: Board): MoveTest {
  const [real, seen] = [new ScoringBoard(board, words.all), new ScoringBoard(board, words.known)];
  const isPolite = spellsNothingRude(words, board);
  return (move) =>
    real.points(move.cell, move.letter) === seen.points(move.cell, move.letter) && isPolite(move);
}

/** Those of some moves that have the least wrong with them. */
export function fittestMoves(words: KnownWords, board: Board, moves: readonly Placing[]): readonly Placing[] {
  const fit = moves.filter(keepsTo(words, board));
  if (fit.length > 0) return fit;
  const flaws = moves.map((move) => flawOf([playOf({ board, seat: 0 }, move, words)], board, words));
  const least = Math.min(...flaws);
  return moves.filter((_, index) => flaws[index] === least);
}
