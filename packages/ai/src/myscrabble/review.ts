import {
  counted,
  formatSquare,
  type LetterStep,
  listOf,
  type MyScrabbleReview,
  type MyScrabbleView,
  other,
  type Pair,
  type Play,
  perSeat,
  type Review,
  SEATS,
  type Seat,
  shownNames,
  turnsOf,
  YOU,
} from "@gridplay/core";
import { costliestOf, type Judgement, type PastEvent, type RunJudgements } from "../computer.ts";

/** The search's values are estimates: fewer points than this are neither a mistake nor a stroke of luck. */
export const NOTABLE = 3;

/** One player's part in a game. */
interface PlayerSummary {
  readonly name: string;
  readonly mistakes: number;
  readonly cost: number;
  readonly luck: number;
}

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

function isDouble({ settings }: MyScrabbleView): boolean {
  return settings.rules === "double";
}

function stepsOf(seat: Seat, steps: readonly LetterStep[]): LetterStep[] {
  return steps.filter(({ play }) => play.seat === seat);
}

function playerSummaryOf(name: string, steps: readonly LetterStep[]): PlayerSummary {
  const mistakes = steps.filter(({ cost }) => cost >= NOTABLE);
  return {
    name,
    mistakes: mistakes.length,
    cost: mistakes.reduce((sum, { cost }) => sum + cost, 0),
    luck: steps.reduce((sum, { luck }) => sum + luck, 0),
  };
}

function result({ names, scores, winner, ending }: MyScrabbleView): string {
  const early = ending === "finished" ? "" : ", with the board not yet full";
  if (winner === null) return `A draw, ${scores[0]} to ${scores[1]}${early}.`;
  return `${names[winner]} won, ${scores[winner]} to ${scores[other(winner)]}${early}.`;
}

function skill({ name, mistakes, cost }: PlayerSummary, decisions: number, noun: string): string[] {
  if (decisions === 0) return [];
  const price = mistakes === 0 ? "" : `, which cost ${aboutPoints(cost)}`;
  const count = mistakes === 0 ? "no mistake" : counted(mistakes, "mistake");
  return [`${name} made ${count} in ${counted(decisions, noun)}${price}.`];
}

function luck({ racks }: MyScrabbleView, [first, second]: Pair<PlayerSummary>): string {
  if (racks === undefined) return "Without racks, there was no luck of the draw.";
  const edge = first.luck - second.luck;
  if (Math.abs(edge) < NOTABLE) return "The tiles fell evenly.";
  return `The tiles favoured ${asObject((edge > 0 ? first : second).name)} by ${aboutPoints(edge)}.`;
}

function decider(winner: Seat | null, players: Pair<PlayerSummary>): string[] {
  if (winner === null) return [];
  const [won, lost] = [players[winner], players[other(winner)]];
  const bySkill = lost.cost - won.cost;
  const byLuck = won.luck - lost.luck;
  if (Math.max(bySkill, byLuck) < NOTABLE) return [];
  return [
    bySkill >= byLuck ? "Skill did more to decide it than luck." : "Luck did more to decide it than skill.",
  ];
}

function describeMistake(
  view: MyScrabbleView,
  { number, play, best, bestTurn = [best], cost }: LetterStep,
): string {
  const words = listOf(bestTurn.flatMap((better) => better.words.map(({ word }) => word)));
  const advice = isDouble(view)
    ? `${nameOfTurn(bestTurn)}${words && `, for ${words},`} was better`
    : `${nameOf(best)} was better than ${nameOf(play)}`;
  return `Move ${number} cost ${view.puzzle ? "you" : asObject(view.names[play.seat])} ${aboutPoints(cost)}: ${advice}.`;
}

function gameSummary(view: MyScrabbleView, steps: readonly LetterStep[]): string[] {
  const players = perSeat((seat) => playerSummaryOf(view.names[seat], stepsOf(seat, steps)));
  const turns = turnsOf({ ...view, moves: steps.map(({ play }) => play) });
  return [
    result(view),
    ...SEATS.flatMap((seat) =>
      skill(
        players[seat],
        turns.filter(([play]) => play?.seat === seat).length,
        isDouble(view) ? "turn" : "move",
      ),
    ),
    luck(view, players),
    ...decider(view.winner, players),
  ];
}

/** A puzzle has no luck, and no other player. */
function puzzleSummary({ scores }: MyScrabbleView, par: number, steps: readonly LetterStep[]): string[] {
  return [
    `${counted(scores[0], "point")}, where par is ${par}.`,
    ...skill(playerSummaryOf(YOU, steps), steps.length, "move"),
  ];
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
