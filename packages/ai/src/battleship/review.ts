import {
  type BattleshipReview,
  type BattleshipView,
  type CellNaming,
  counted,
  formatPercent,
  type Review,
  type Seat,
  type ShotStep,
  spellCell,
} from "@gridplay/core";
import { costliestOf, type Judgement, type PastEvent, type RunJudgements, sumOf } from "../computer.ts";

/** A shot that gives up less chance than this is no mistake. */
export const LEAST_MISTAKE = 0.05;
/** Less luck than this, in hits, is not worth a word. */
const EVEN_LUCK = 1;

/** A chance in whole points, never rounded to a certainty that it is not. */
export function spellChance(chance: number): string {
  if (chance > 0 && chance < 0.005) return "under 1%";
  return chance < 1 && chance >= 0.995 ? "over 99%" : formatPercent(chance);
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
function reviewOfBothSeats(
  view: BattleshipView,
  judged: readonly ShotStep[],
  seats: readonly Seat[],
): BattleshipReview {
  const steps = judged.map((step, index) => {
    const player = view.names[seats[index] ?? 0];
    return { ...step, number: index + 1, player, comment: `${player}: ${step.comment}` };
  });
  const verdicts = view.names.map((name, seat) => {
    const own = steps.filter((_, index) => seats[index] === seat);
    return own.length === 0
      ? `${name} fired no shot.`
      : `${result(view, own, name)} ${skill(own)} ${luck(own, "Their")}`;
  });
  return reviewWith(view, steps, verdicts);
}

/** Judges one seat's shots, or both seats' where they share a device. */
export function reviewBattle(
  end: BattleshipView,
  past: readonly PastEvent<BattleshipView>[],
  run: RunJudgements,
  forSpectator = false,
): Promise<Review> {
  const isShared = end.settings.opponent === "hotseat";
  const shots = past.flatMap(({ event, viewBefore, seed }) => {
    if (event.type !== "shot" || !(isShared || event.seat === end.seat)) return [];
    const { type: _type, seat, ...shot } = event;
    return { shot, seat, viewBefore, seed };
  });
  const judgements: Judgement<ShotStep>[] = [];
  // Every shot of a salvo gets the view and the seed of its first, so that they share their odds.
  for (let first = shots[0]; first !== undefined; first = shots[judgements.length]) {
    const { seat, viewBefore, seed } = first;
    const view = viewBefore(seat);
    const turn = shots.slice(judgements.length, judgements.length + (view.salvo ?? 1));
    const salvo = view.salvo === undefined ? {} : { salvo: turn.map(({ shot }) => shot.at) };
    for (const { shot } of turn)
      judgements.push((computer) => computer.judgeShot(view, { ...shot, ...salvo }, seed));
  }
  const seats = shots.map(({ seat }) => seat);
  return run(judgements, (steps) =>
    isShared ? reviewOfBothSeats(end, steps, seats) : reviewOfShots(end, steps, forSpectator),
  );
}
