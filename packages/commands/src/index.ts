export * from "./battleship/learned.ts";
export * from "./battleship/map.ts";
export { describeSalvos, formatShip } from "./battleship/wording.ts";
export { shareLines } from "./daily/commands.ts";
export * from "./daily/day.ts";
export { anotherTry, describeOwnTask, openOwnPuzzle, ownPuzzleOf } from "./daily/own.ts";
export * from "./daily/progress.ts";
export { spellDay, summarisePuzzles, today } from "./daily/wording.ts";
export * from "./describe/draw.ts";
export * from "./describe/game.ts";
export * from "./describe/high-scores.ts";
export * from "./describe/meanings.ts";
export * from "./describe/review.ts";
export * from "./describe/stats.ts";
export * from "./describe/watching.ts";
export type { ReviewColumn } from "./game-text.ts";
export type { Clue, GameEnd, WordGroup } from "./game-wording.ts";
export type { GuideSection } from "./guide-section.ts";
export { MAX_LINE_LENGTH } from "./language/arguments.ts";
export type { Question, Reply, Show } from "./language/command.ts";
export * from "./language/complete.ts";
export * from "./language/help.ts";
export { describeUpdate, runMove, UnconfirmedMoveError } from "./language/reply.ts";
export * from "./language/run.ts";
export { commandsOf } from "./language/table.ts";
export {
  afterHint,
  describeCoaching,
  describeLastTurn,
  describeReach,
  type ToldCoaching,
} from "./myscrabble/advice.ts";
export * from "./myscrabble/board.ts";
export { exampleTurn, playableLetters, specialLetters, typedLetter } from "./myscrabble/keyboard.ts";
export * from "./myscrabble/par.ts";
export * from "./myscrabble/player-move.ts";
export * from "./myscrabble/plays.ts";
export { parseTurn, splitTurn } from "./myscrabble/turn.ts";
export * from "./text/chart.ts";
export * from "./text/grid.ts";
export * from "./text/line.ts";
export { GAME_TITLES } from "./wordings.ts";
