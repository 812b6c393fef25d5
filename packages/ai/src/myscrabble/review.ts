import {
  counted,
  formatSquare,
  type LetterStep,
  listOf,
  type MyScrabbleReview,
  type MyScrabbleView,
  other,
  type Play,
  type Review,
  SEATS,
  type Seat,
  shownNames,
  turnsOf,
  YOU,
} from "@gridplay/core";
import { costliestOf, type Judgement, type PastEvent, type RunJudgements, sumOf } from "../computer.ts";

/** The search's values are estimates: fewer points than this are neither a mistake nor a stroke of luck. */
export const NOTABLE = 3;

/** `B at 47`. */
export function nameOf(play: Play): string {
  return `${play.letter} at ${formatSquare(play)}`;
}

/** `O at 21 with B at 11`. */
export function nameOfTurn(plays: readonly Play[]): string {
  return plays.map(nameOf).join(" with ");
}

/** `about 6 points`. */
export function aboutPoints(points: number): string {
  return `about ${counted(Math.round(Math.abs(points)), "point")}`;
}

function asObject(name: string): string {
  return name === YOU ? "you" : name;
}

function stepsOf(seat: Seat, steps: readonly LetterStep[]): LetterStep[] {
  return steps.filter(({ play }) => play.seat === seat);
}

function mistakesIn(steps: readonly LetterStep[]): LetterStep[] {
  return steps.filter(({ cost }) => cost >= NOTABLE);
}

/** How much more of something the first seat has had than the second. */
function edgeIn(part: "cost" | "luck", steps: readonly LetterStep[]): number {
  return sumOf(stepsOf(0, steps), part) - sumOf(stepsOf(1, steps), part);
}

function result({ names, scores, winner, ending }: MyScrabbleView): string {
  const early = ending === "finished" ? "" : ", with the board not yet full";
  if (winner === null) return `A draw, ${scores[0]} to ${scores[1]}${early}.`;
  return `${names[winner]} won, ${scores[winner]} to ${scores[other(winner)]}${early}.`;
}

function skill(name: string, steps: readonly LetterStep[], decisions: number, noun: string): string[] {
  if (decisions === 0) return [];
  const mistakes = mistakesIn(steps);
  if (mistakes.length === 0) return [`${name} made no mistake in ${counted(decisions, noun)}.`];
  const price = aboutPoints(sumOf(mistakes, "cost"));
  return [
    `${name} made ${counted(mistakes.length, "mistake")} in ${counted(decisions, noun)}, which cost ${price}.`,
  ];
}

function luck({ racks, names }: MyScrabbleView, steps: readonly LetterStep[]): string {
  if (racks === undefined) return "Without racks, there was no luck of the draw.";
  const edge = edgeIn("luck", steps);
  if (Math.abs(edge) < NOTABLE) return "The tiles fell evenly.";
  return `The tiles favoured ${asObject(names[edge > 0 ? 0 : 1])} by ${aboutPoints(edge)}.`;
}

function decider(winner: Seat | null, steps: readonly LetterStep[]): string[] {
  const sign = winner === 0 ? 1 : -1;
  const [bySkill, byLuck] = [-sign * edgeIn("cost", mistakesIn(steps)), sign * edgeIn("luck", steps)];
  if (winner === null || Math.max(bySkill, byLuck) < NOTABLE) return [];
  return [
    bySkill >= byLuck ? "Skill did more to decide it than luck." : "Luck did more to decide it than skill.",
  ];
}

function describeMistake(
  view: MyScrabbleView,
  { number, play, best, bestTurn = [best], cost }: LetterStep,
): string {
  const words = listOf(bestTurn.flatMap((better) => better.words.map(({ word }) => word)));
  const advice =
    view.settings.rules === "double"
      ? `${nameOfTurn(bestTurn)}${words && `, for ${words},`} was better`
      : `${nameOf(best)} was better than ${nameOf(play)}`;
  return `Move ${number} cost ${view.puzzle ? "you" : asObject(view.names[play.seat])} ${aboutPoints(cost)}: ${advice}.`;
}

function gameSummary(view: MyScrabbleView, steps: readonly LetterStep[]): string[] {
  const turns = turnsOf({ ...view, moves: steps.map(({ play }) => play) });
  const noun = view.settings.rules === "double" ? "turn" : "move";
  const skills = SEATS.flatMap((seat) =>
    skill(view.names[seat], stepsOf(seat, steps), turns.filter(([play]) => play?.seat === seat).length, noun),
  );
  return [result(view), ...skills, luck(view, steps), ...decider(view.winner, steps)];
}

/** A puzzle has no luck, and no other player. */
function puzzleSummary({ scores }: MyScrabbleView, par: number, steps: readonly LetterStep[]): string[] {
  return [`${counted(scores[0], "point")}, where par is ${par}.`, ...skill(YOU, steps, steps.length, "move")];
}

/** Sums up the judged letters of a game, given its final view. At one screen, both players' mistakes are named. */
export function reviewOfLetters(view: MyScrabbleView, steps: readonly LetterStep[]): MyScrabbleReview {
  const costliest = costliestOf(
    view.settings.opponent === "hotseat" ? steps : stepsOf(view.seat, steps),
    NOTABLE,
  );
  const summary = [
    ...(view.puzzle ? puzzleSummary(view, view.puzzle.par, steps) : gameSummary(view, steps)),
    ...costliest.map((step) => describeMistake(view, step)),
  ];
  return {
    game: "myscrabble",
    settings: view.settings,
    wordList: view.wordList,
    tiles: view.tiles,
    names: view.names,
    steps,
    costliest: costliest.map(({ number }) => number),
    summary: steps.length > 0 ? summary : ["The game ended before a letter was played."],
  };
}

/** Judges both seats' letters, but none that was taken back. */
export function reviewWordGame(
  end: MyScrabbleView,
  past: readonly PastEvent<MyScrabbleView>[],
  run: RunJudgements,
  forSpectator = false,
): Promise<Review> {
  const names = forSpectator ? end.names : shownNames(end);
  const judgements: Judgement<LetterStep>[] = [];
  for (const { event, viewBefore, seed } of past) {
    if (event.type === "undone") judgements.splice(-event.letters.length);
    if (event.type !== "placed") continue;
    const { type: _type, drawn: _drawn, ...play } = event;
    const next = end.moves[judgements.length + 1];
    judgements.push((computer) => {
      const view = viewBefore(play.seat);
      return computer.judgeLetter(view, play, seed, view.lettersLeft === 2 ? next : undefined);
    });
  }
  return run(judgements, (steps) => reviewOfLetters({ ...end, names }, steps));
}
