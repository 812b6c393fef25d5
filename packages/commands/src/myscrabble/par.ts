import {
  type Board,
  EMPTY,
  formatSquare,
  type Play,
  totalScore,
  type View,
  withLetter,
} from "@gridplay/core";
import { describeMeaning, type Explanation, wordsScoredBy } from "../describe/meanings.ts";
import type { Glyphs } from "../text/grid.ts";
import { hang, type Line, span, TEXT_WIDTH } from "../text/line.ts";
import { drawBoard, drawSquares } from "./board.ts";
import { describeWords } from "./plays.ts";

/** One move of par's line. */
export interface ParStep {
  /** From 1. */
  readonly number: number;
  /** The board and the rack before it. */
  readonly board: Board;
  readonly rack: string;
  readonly play: Play;
  /** The points so far, with it. */
  readonly total: number;
  /** The move in a sentence. */
  readonly text: string;
}

/** The line that reaches par, once a word puzzle has ended; none for any other game. */
export function parSteps(view: View): ParStep[] {
  if (!("moves" in view)) return [];
  const line = view.puzzle?.line ?? [];
  const letters = line.map(({ letter }) => letter);
  const start = view.moves.reduce((board, play) => withLetter(board, play, EMPTY), view.board);
  return line.map((play, index) => {
    const idle = totalScore(line.slice(index)) > 0 ? "no word yet" : "no word";
    return {
      number: index + 1,
      board: line.slice(0, index).reduce((board, made) => withLetter(board, made, made.letter), start),
      rack: letters.slice(index).sort().join(""),
      play,
      total: totalScore(line.slice(0, index + 1)),
      text: `${play.letter} on ${formatSquare(play)}: ${play.score > 0 ? describeWords(play.words) : idle}.`,
    };
  });
}

/** The words of some steps, each once: those to fetch the meanings of. */
export function wordsOfPar(steps: readonly ParStep[]): string[] {
  return wordsScoredBy(...steps.map(({ play }) => play));
}

/** Par's whole line as text: the board, and each step with those of its words' meanings that are given. */
export function drawPar(
  steps: readonly ParStep[],
  meanings: readonly Explanation[],
  glyphs: Glyphs,
  width = TEXT_WIDTH,
): Line[] {
  const plays = steps.map(({ play }) => play);
  const told = steps.flatMap((step) => [
    ...hang(span(`${step.number}. `, "dim"), [span(step.text), span(` Total ${step.total}.`, "dim")], width),
    ...meanings
      .filter(({ word }) => wordsOfPar([step]).includes(word))
      .flatMap((meaning) => hang(span("   "), span(describeMeaning(meaning), "dim"), width)),
  ]);
  return [
    [span(`Par's line, for ${steps.at(-1)?.total ?? 0} points`, "title")],
    ...drawBoard(drawSquares(steps[0]?.board ?? [], plays), { glyphs }),
    ...told,
  ];
}
