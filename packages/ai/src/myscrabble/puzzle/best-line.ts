import { type Board, emptySquares, type Play, SHORTEST_WORD, withLetter } from "@gridplay/core";
import { isRude } from "@gridplay/dictionary/base";
import { ALPHABET, firstOf, membersOf, setOf } from "../letters.ts";
import { playOf } from "../plays.ts";
import { cellOf, type Placing, ScoringBoard, squareOf } from "../scoring-board.ts";
import {
  type KnownWords,
  knownWords,
  type MoveTest,
  spellsNothingRude,
  tailsOf,
  type Vocabulary,
} from "../vocabulary.ts";
import { UNFIT_WORDS } from "./unfit-words.ts";

/** How many lines of each length are followed up. Par depends on it, so it must not change. */
const WIDTH = 40;

/** The words that par is found in. They include the rude ones: leaving those out would change some days' puzzles. */
export function parWords(vocabulary: Vocabulary): KnownWords {
  return { ...knownWords(vocabulary, "everyday"), known: tailsOf(vocabulary, "everyday").whole };
}

/** Some first moves, and the letters that they leave. */
interface Line {
  readonly placings: readonly Placing[];
  readonly rack: string;
  readonly score: number;
}

/** One more move for a line. `promise` is the score with it, and with the words that are then open. */
interface Extension extends Placing {
  readonly line: Line;
  readonly score: number;
  readonly promise: number;
}

/** What some letters could score with the words that are open: each letter is played once, and each cell filled once. */
function openPoints(board: ScoringBoard, letters: number): number {
  let byCell = 0;
  let byLetter = 0;
  for (let index = 0; index < board.openingCount; index++)
    byCell += board.mostPoints(board.opening(index), letters);
  for (let left = letters; left !== 0; left &= left - 1) {
    let most = 0;
    for (let index = 0; index < board.openingCount; index++)
      most = Math.max(most, board.mostPoints(board.opening(index), left & -left));
    byLetter += most;
  }
  return Math.min(byCell, byLetter);
}

/** Which moves a line may have on a board. */
type Rule = (board: Board) => MoveTest;

/** A beam search over the moves that score, and those that lay out a word for another letter of the rack. */
class LineSearch {
  readonly #start: Board;
  readonly #rule: Rule;
  readonly #cells: readonly number[];
  readonly #known: ScoringBoard;
  readonly #all: ScoringBoard;

  constructor(board: Board, { known, all }: KnownWords, rule: Rule) {
    this.#start = board;
    this.#rule = rule;
    this.#cells = emptySquares(board).map(cellOf);
    this.#known = new ScoringBoard(board, known);
    this.#all = new ScoringBoard(board, all);
  }

  /** Of the lines with the highest score, a shortest one. */
  best(rack: string): Line {
    let best: Line = { placings: [], rack, score: 0 };
    for (let lines = [best]; lines.length > 0; ) {
      const extensions = lines.flatMap((line) => this.#extensionsOf(line));
      for (const extension of extensions) if (extension.score > best.score) best = extended(extension);
      lines = mostPromising(extensions);
    }
    return best;
  }

  #extensionsOf(line: Line): Extension[] {
    const [known, all] = [this.#known, this.#all];
    const [knownMark = 0] = line.placings.map(({ cell, letter }) => known.place(cell, letter));
    const [allMark = 0] = line.placings.map(({ cell, letter }) => all.place(cell, letter));
    const letters = setOf(line.rack);
    const others = new Map(membersOf(letters).map((letter) => [letter, setOf(without(line.rack, letter))]));
    const isAllowed = this.#rule(
      line.placings.reduce(
        (board, { cell, letter }) => withLetter(board, squareOf(cell), ALPHABET.charAt(letter)),
        this.#start,
      ),
    );
    const extensions: Extension[] = [];
    for (const cell of this.#cells) {
      if (!known.isVacant(cell)) continue;
      const builders = line.rack.length > 1 ? known.builders(cell, letters, letters) : 0;
      for (let left = (known.starters(cell) & letters) | builders; left !== 0; left &= left - 1) {
        const letter = firstOf(left);
        const points = known.points(cell, letter);
        // Where the points differ, it would score a rare word too.
        if (all.points(cell, letter) !== points || !isAllowed({ cell, letter })) continue;
        const mark = known.place(cell, letter);
        const score = line.score + points;
        extensions.push({
          line,
          cell,
          letter,
          score,
          promise: score + openPoints(known, others.get(letter) ?? 0),
        });
        known.takeBack(mark);
      }
    }
    if (line.placings.length > 0) {
      known.takeBack(knownMark);
      all.takeBack(allMark);
    }
    return extensions;
  }
}

function without(rack: string, letter: number): string {
  return rack.replace(ALPHABET.charAt(letter), "");
}

function extended({ line, cell, letter, score }: Extension): Line {
  return { placings: [...line.placings, { cell, letter }], rack: without(line.rack, letter), score };
}

/** Of several ways to one position, only the first is kept, which has the highest score. */
function mostPromising(extensions: Extension[]): Line[] {
  const lines = new Map<string, Line>();
  for (const extension of extensions.sort((a, b) => b.promise - a.promise || b.score - a.score)) {
    const line = extended(extension);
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
  const best = new LineSearch(start, words, rule).best(rack);
  const plays: Play[] = [];
  let board = start;
  const playAt = (placing: Placing): Play => playOf({ board, seat: 0 }, placing, words);
  const add = (play: Play | undefined): void => {
    if (play === undefined) return;
    plays.push(play);
    board = withLetter(board, play, play.letter);
  };
  for (const placing of best.placings) add(playAt(placing));
  for (const letter of best.rack) {
    const legal = emptySquares(board).map((square) => ({
      cell: cellOf(square),
      letter: ALPHABET.indexOf(letter),
    }));
    const allowed = legal.filter(rule(board));
    const choices = (allowed.length > 0 ? allowed : legal).map(playAt);
    add(choices.find(({ score }) => score === 0) ?? choices[0]);
  }
  return plays;
}

/** Whether a line scores a rude word. */
export function scoresRudeWord(line: readonly Play[]): boolean {
  return line.some(({ words }) => words.some(({ word }) => isRude(word)));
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
  if (
    first &&
    isFit({ cell: cellOf(first), letter: ALPHABET.indexOf(first.letter) }) &&
    !scoresRudeWord(line)
  )
    return line;
  return bestLine(board, rack, knownWords(vocabulary, "everyday"), (next) =>
    spellsNothingRude(vocabulary, next),
  );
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
