import {
  type Board,
  emptySquares,
  type PlaceMove,
  type Play,
  SHORTEST_WORD,
  type Tiles,
  withLetter,
} from "@gridplay/core";
import ADDED_WORDS from "@gridplay/dictionary/added.json" with { type: "json" };
import { isRude, type Trie } from "@gridplay/dictionary/base";
import { both, either, type LetterSet, membersOf, only, setOf } from "../letters.ts";
import { cellOf, moveOf, type Placing, placingOf, ScoringBoard } from "../scoring-board.ts";
import {
  type KnownWords,
  knownWords,
  type MoveTest,
  playOf,
  scoresRudeWord,
  spellsNothingRude,
  tailsOf,
  type Vocabulary,
} from "../vocabulary.ts";
import { UNFIT_WORDS } from "./unfit-words.ts";

/** How many lines of each length are followed up. Par depends on it, so it must not change. */
const WIDTH = 40;

/** Some first moves, and the letters that they leave. */
interface Line {
  readonly placings: readonly Placing[];
  readonly rack: string;
  readonly score: number;
  /** The score with the words that are then open. */
  readonly promise: number;
}

/** Which moves a line may have on a board. */
type Rule = (board: Board) => MoveTest;

const fixedByList = new WeakMap<Trie, Trie>();

/** The words that puzzles are made from: the built-in ones, less those that were added after the first puzzle. */
export function fixedWords(vocabulary: Vocabulary): Vocabulary {
  const words = fixedByList.get(vocabulary.words) ?? vocabulary.words.without(ADDED_WORDS);
  fixedByList.set(vocabulary.words, words).set(words, words);
  return { ...vocabulary, words };
}

/**
 * The words that par is found in. They include the rude ones: leaving those out would change some days' puzzles.
 * The search is blind to added words, so that it finds par's line, but the moves that it gives do score them.
 */
export function parWords(vocabulary: Vocabulary): KnownWords {
  const fixed = fixedWords(vocabulary);
  return { ...vocabulary, all: tailsOf(fixed), known: tailsOf(fixed, "everyday") };
}

/** What some letters could score with the words that are open: each letter is played once, and each cell filled once. */
function openPoints(board: ScoringBoard, letters: LetterSet): number {
  let [byCell, byLetter] = [0, 0];
  for (const cell of board.openings) byCell += board.mostPoints(cell, letters);
  for (const letter of membersOf(letters))
    byLetter += board.openings.reduce(
      (most, cell) => Math.max(most, board.mostPoints(cell, only(letter))),
      0,
    );
  return Math.min(byCell, byLetter);
}

/**
 * Of the lines with the highest score, a shortest one. It is a beam search over the moves that score, and those that
 * lay out a word for another letter of the rack.
 */
function searchLines(start: Board, rack: string, words: KnownWords, rule: Rule): Line {
  const { tiles } = words;
  const cells = emptySquares(start).map(cellOf);
  const [known, all] = [new ScoringBoard(start, words.known), new ScoringBoard(start, words.all)];

  function extensionsOf(line: Line): Line[] {
    const [knownMark] = line.placings.map(({ cell, letter }) => known.place(cell, letter));
    const [allMark] = line.placings.map(({ cell, letter }) => all.place(cell, letter));
    const letters = setOf(line.rack, tiles);
    const moves = line.placings.map((placing) => moveOf(placing, tiles));
    const isAllowed = rule(boardAfter(start, moves));
    const extensions: Line[] = [];
    for (const cell of cells.filter((cell) => known.isVacant(cell))) {
      const builders = line.rack.length > 1 ? known.builders(cell, letters, letters) : 0;
      for (const letter of membersOf(either(both(known.starters(cell), letters), builders))) {
        const points = known.points(cell, letter);
        // Where the points differ, it would score a rare word too.
        if (all.points(cell, letter) !== points || !isAllowed({ cell, letter })) continue;
        const mark = known.place(cell, letter);
        const [score, left] = [line.score + points, without(line.rack, letter, tiles)];
        const promise = score + openPoints(known, setOf(left, tiles));
        extensions.push({ placings: [...line.placings, { cell, letter }], rack: left, score, promise });
        known.takeBack(mark);
      }
    }
    if (knownMark !== undefined) known.takeBack(knownMark);
    if (allMark !== undefined) all.takeBack(allMark);
    return extensions;
  }

  let best: Line = { placings: [], rack, score: 0, promise: 0 };
  for (let lines = [best]; lines.length > 0; ) {
    const extensions = lines.flatMap(extensionsOf);
    for (const line of extensions) if (line.score > best.score) best = line;
    lines = mostPromising(extensions);
  }
  return best;
}

/** A board with some more letters. */
export function boardAfter(start: Board, moves: readonly Omit<PlaceMove, "type">[]): Board {
  return moves.reduce((board, move) => withLetter(board, move, move.letter), start);
}

/** A rack less one letter. */
export function without(rack: string, letter: number, tiles: Tiles): string {
  return rack.replace(tiles[letter]?.letter ?? "", "");
}

/** Of several ways to one position, only the first is kept, which has the highest score. */
function mostPromising(extensions: Line[]): Line[] {
  const lines = new Map<string, Line>();
  for (const line of extensions.sort((a, b) => b.promise - a.promise || b.score - a.score)) {
    const position = String(line.placings.map(({ cell, letter }) => `${cell}:${letter}`).sort());
    if (!lines.has(position)) lines.set(position, line);
    if (lines.size === WIDTH) break;
  }
  return [...lines.values()];
}

/** The highest-scoring way that the search finds to play a whole rack in known words. Letters of no use come last. */
export function bestLine(
  start: Board,
  rack: string,
  words: KnownWords,
  rule: Rule = () => () => true,
): Play[] {
  const best = searchLines(start, rack, words, rule);
  const plays: Play[] = [];
  for (const placing of best.placings)
    plays.push(playOf({ board: boardAfter(start, plays), seat: 0 }, placing, words));
  for (const letter of best.rack) {
    const board = boardAfter(start, plays);
    const legal = emptySquares(board).map((square) => placingOf({ ...square, letter }, words.tiles));
    const allowed = legal.filter(rule(board));
    const choices = (allowed.length > 0 ? allowed : legal).map((placing) =>
      playOf({ board, seat: 0 }, placing, words),
    );
    const play = choices.find(({ score }) => score === 0) ?? choices[0];
    if (play !== undefined) plays.push(play);
  }
  return plays;
}

/** The line of a player who takes the first move of a search each time. A new search now and then finds more. */
export function hintedLine(
  board: Board,
  rack: string,
  search: (board: Board, rack: string) => Play[],
): Play[] {
  const [play] = search(board, rack);
  if (play === undefined) return [];
  return [play, ...hintedLine(withLetter(board, play, play.letter), rack.replace(play.letter, ""), search)];
}

/** The rude words that no day's board shows along par's line, since the puzzles are drawn to avoid them. */
function isNeverInPar(word: string): boolean {
  return word.length >= SHORTEST_WORD && isRude(word) && UNFIT_WORDS.has(word);
}

/** The best line that may be shown. Where it can, it is that of par's own search, so that the hints lead to par. */
export function advisedLine(board: Board, rack: string, vocabulary: Vocabulary): Play[] {
  const line = bestLine(board, rack, parWords(vocabulary));
  const [first] = line;
  const isFit = spellsNothingRude(vocabulary, board, isNeverInPar);
  if (first && isFit(placingOf(first, vocabulary.tiles)) && !scoresRudeWord(line)) return line;
  const rule: Rule = (next) => spellsNothingRude(vocabulary, next);
  return bestLine(board, rack, knownWords(vocabulary, "everyday"), rule);
}

/** Whether a move spells nothing rude, but for what one's own words hold themselves, as GRASS does, or ESSAY backwards. */
export function ownRule(words: Vocabulary): Rule {
  const listed = [...words.words.words()].join(" ");
  const own = `${listed} ${[...listed].reverse().join("")}`;
  return (board) => spellsNothingRude(words, board, (word) => isRude(word) && !own.includes(word));
}

/** The best line in a puzzle from one's own words. It begins with the best word that is ready, which makes a kinder hint. */
export function ownLine(board: Board, rack: string, vocabulary: Vocabulary): Play[] {
  // Whoever made the puzzle has chosen its words, so none is left out as rude.
  const known = { ...vocabulary, all: tailsOf(vocabulary), known: tailsOf(vocabulary) };
  const line = bestLine(board, rack, known, ownRule(known));
  const ready = line
    .toSorted((a, b) => b.score - a.score)
    .find(
      (play) =>
        play.score > 0 &&
        playOf({ board, seat: 0 }, placingOf(play, known.tiles), known).score === play.score,
    );
  return ready ? [ready, ...line.filter((play) => play !== ready)] : line;
}
