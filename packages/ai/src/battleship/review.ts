import {
  type BattleshipReview,
  type BattleshipView,
  type CellNaming,
  counted,
  type Seat,
  type ShotStep,
  spellCell,
} from "@gridplay/core";
import { costliestOf } from "../costliest.ts";
import { LEAST_MISTAKE, spellChance } from "./comment.ts";

/** Less luck than this, in hits, is not worth a word. */
const EVEN_LUCK = 1;

function sumOf(steps: readonly ShotStep[], part: "chance" | "cost" | "luck"): number {
  return steps.reduce((sum, step) => sum + step[part], 0);
}

function inHits(hits: number): string {
  return `${Math.abs(hits).toFixed(1)} hits`;
}

function result({ fleet }: BattleshipView, steps: readonly ShotStep[], who: string): string {
  const sunk = steps.filter(({ shot }) => shot.result === "sunk").length;
  const shots = counted(steps.length, "shot");
  if (sunk === fleet.length) return `${who} sank the whole fleet in ${shots}.`;
  return `${who} sank ${sunk === 0 ? "none" : sunk} of the ${fleet.length} ships in ${shots}.`;
}

function skill(steps: readonly ShotStep[]): string {
  const mistakes = steps.filter(({ cost }) => cost >= LEAST_MISTAKE);
  if (mistakes.length === 0) return "Skill: no shot passed up a much better one.";
  const share = `${mistakes.length} of ${counted(steps.length, "shot")}`;
  return `Skill: ${share} passed up a much better one, which cost about ${inHits(sumOf(mistakes, "cost"))}.`;
}

function luck(steps: readonly ShotStep[], whose: "Your" | "Their"): string {
  const hits = steps.filter(({ shot }) => shot.result !== "miss").length;
  const total = sumOf(steps, "luck");
  const verdict =
    Math.abs(total) < EVEN_LUCK
      ? "about even"
      : `${inHits(total)} ${total > 0 ? `in ${whose.toLowerCase()} favour` : `against ${whose === "Your" ? "you" : "them"}`}`;
  return `Luck: ${verdict}. ${whose} shots deserved ${inHits(sumOf(steps, "chance"))} and got ${hits}.`;
}

function describeMistake({ number, shot, chance, best }: ShotStep, naming: CellNaming): string {
  const taken = `${spellCell(shot.at, naming)} had ${chance === 0 ? "no chance" : spellChance(chance)}`;
  return `Shot ${number} was costly: ${taken}, while ${spellCell(best.at, naming)} had ${spellChance(best.chance)}.`;
}

function reviewWith(
  { settings, seat }: BattleshipView,
  steps: readonly ShotStep[],
  verdicts: readonly string[],
): BattleshipReview {
  const costliest = costliestOf(steps, LEAST_MISTAKE);
  const summary = [
    ...verdicts,
    ...(settings.open ? ["The odds and the verdicts ignore the ships that were in view."] : []),
    ...(settings.map === "random" ? ["The odds are approximate: unseen land counts as water."] : []),
    ...costliest.map((step) => describeMistake(step, settings)),
  ];
  return {
    game: "battleship",
    settings,
    seat,
    steps,
    costliest: costliest.map(({ number }) => number),
    summary: steps.length > 0 ? summary : ["The game ended before you fired a shot."],
  };
}

/** Sums up one seat's judged shots, given its final view. A spectator is told the player's name, not "you". */
export function reviewOfShots(
  view: BattleshipView,
  steps: readonly ShotStep[],
  forSpectator = false,
): BattleshipReview {
  const name = view.names[view.seat];
  if (forSpectator && steps.length === 0)
    return { ...reviewWith(view, [], []), summary: [`${name} fired no shot.`] };
  return reviewWith(view, steps, [
    result(view, steps, forSpectator ? name : "You") + (view.puzzle ? ` Par is ${view.puzzle.par}.` : ""),
    skill(steps),
    luck(steps, forSpectator ? "Their" : "Your"),
  ]);
}

/** Sums up the shots of two people at one device, numbered in the order of play. `seats` says who fired each. */
export function reviewOfBothSeats(
  view: BattleshipView,
  judged: readonly ShotStep[],
  seats: readonly Seat[],
): BattleshipReview {
  const steps = judged.map((step, index) => ({
    ...step,
    number: index + 1,
    comment: `${view.names[seats[index] ?? 0]}: ${step.comment}`,
  }));
  const verdicts = view.names.map((name, seat) => {
    const own = steps.filter((_, index) => seats[index] === seat);
    return own.length === 0
      ? `${name} fired no shot.`
      : `${result(view, own, name)} ${skill(own)} ${luck(own, "Their")}`;
  });
  return reviewWith(view, steps, verdicts);
}
