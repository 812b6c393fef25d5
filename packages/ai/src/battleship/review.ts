import { type BattleshipView, type CellNaming, counted, spellCell } from "@gridplay/core";
import type { BattleshipReview, ShotStep } from "../advice.ts";
import { costliestOf } from "../costliest.ts";
import { NOTABLE, spellChance } from "./comment.ts";

/** Less luck than this, in hits, is not worth a word. */
const EVEN_LUCK = 1;

function sumOf(steps: readonly ShotStep[], part: "chance" | "cost" | "luck"): number {
  return steps.reduce((sum, step) => sum + step[part], 0);
}

function inHits(hits: number): string {
  return `${Math.abs(hits).toFixed(1)} hits`;
}

function result({ fleet }: BattleshipView, steps: readonly ShotStep[]): string {
  const sunk = steps.filter(({ shot }) => shot.result === "sunk").length;
  const shots = counted(steps.length, "shot");
  if (sunk === fleet.length) return `You sank the whole fleet in ${shots}.`;
  return `You sank ${sunk === 0 ? "none" : sunk} of the ${fleet.length} ships in ${shots}.`;
}

function skill(steps: readonly ShotStep[], mistakes: readonly ShotStep[]): string {
  if (mistakes.length === 0) return "Skill: no shot passed up a much better one.";
  const share = `${mistakes.length} of ${counted(steps.length, "shot")}`;
  return `Skill: ${share} passed up a much better one, which cost about ${inHits(sumOf(mistakes, "cost"))}.`;
}

function luck(steps: readonly ShotStep[]): string {
  const hits = steps.filter(({ shot }) => shot.result !== "miss").length;
  const total = sumOf(steps, "luck");
  const verdict =
    Math.abs(total) < EVEN_LUCK
      ? "about even"
      : `${inHits(total)} ${total > 0 ? "in your favour" : "against you"}`;
  return `Luck: ${verdict}. Your shots deserved ${inHits(sumOf(steps, "chance"))} and got ${hits}.`;
}

function describeMistake({ number, shot, chance, best }: ShotStep, naming: CellNaming): string {
  const taken = `${spellCell(shot.at, naming)} had ${chance === 0 ? "no chance" : spellChance(chance)}`;
  return `Shot ${number} was costly: ${taken}, while ${spellCell(best.at, naming)} had ${spellChance(best.chance)}.`;
}

/** Sums up one seat's judged shots, given its final view. */
export function reviewOfShots(view: BattleshipView, steps: readonly ShotStep[]): BattleshipReview {
  const { settings, seat } = view;
  const mistakes = steps.filter(({ cost }) => cost >= NOTABLE);
  const costliest = costliestOf(steps, NOTABLE);
  const summary = [
    result(view, steps),
    skill(steps, mistakes),
    luck(steps),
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
