import {
  type BattleshipView,
  type Cell,
  cellNamed,
  createRandom,
  type FiredShot,
  formatCell,
  neighboursOf,
  type Random,
  type ShotHint,
  type ShotStep,
} from "@gridplay/core";
import { type Analysis, analyse, rounded } from "./analysis.ts";
import { commentOn } from "./comment.ts";
import { cellsMarked } from "./evidence.ts";
import { costOf, isClear, type Standard, standardInSalvo, standardOfShot } from "./verdict.ts";

/** The shot or the salvo that `expert` would fire, and each cell's chance of a hit. */
export function hintShot(view: BattleshipView, random: Random): ShotHint {
  const { odds, chanceAt, advised } = analyse(view, random);
  const nameOf = (cell: Cell): string => formatCell(cell, view.settings);
  if (view.salvo === undefined) {
    const cell = random.pick(advised);
    return { game: "battleship", move: { type: "shoot", at: nameOf(cell) }, chance: chanceAt(cell), ...odds };
  }
  const chance = rounded(advised.reduce((sum, cell) => sum + chanceAt(cell), 0) / advised.length);
  return { game: "battleship", move: { type: "salvo", at: advised.map(nameOf) }, chance, ...odds };
}

/** The shots of a salvo are judged one after another on the same analysis, so the last one is kept. */
let last: { readonly question: string; readonly analysis: Analysis } | undefined;

/**
 * Judges a shot on the view from just before it, or before its salvo. It costs the chance that it gave up against
 * the best cell in its place, unless it was as likely to hit as a shot that a hint might have given.
 */
export function judgeShot(
  view: BattleshipView,
  { salvo: names, ...shot }: FiredShot,
  seed: string,
): ShotStep {
  const { settings, enemy } = view;
  const cell = cellNamed(shot.at, settings);
  const salvo = (names ?? [shot.at]).map((name) => cellNamed(name, settings));
  const inSalvo = (view.salvo ?? 1) > 1;
  const standardOf = (analysis: Analysis, aim: Cell): Standard =>
    inSalvo ? standardInSalvo(analysis, aim, salvo) : standardOfShot(analysis, aim);
  const isSettled = (soFar: Analysis): boolean =>
    salvo.every((aim) => isClear(soFar, aim, standardOf(soFar, aim)));
  const question = JSON.stringify([view, salvo, seed]);
  if (last?.question !== question)
    last = { question, analysis: analyse(view, createRandom(seed), isSettled) };
  const { analysis } = last;
  const { evidence, odds, chanceAt, advised } = analysis;
  const standard = standardOf(analysis, cell);
  const { best } = standard;
  const chance = chanceAt(cell);
  const facts = {
    shot,
    chance,
    best: { at: formatCell(best, settings), chance: chanceAt(best) },
    cost: costOf(analysis, cell, standard),
    luck: rounded((shot.result === "miss" ? 0 : 1) - chance),
  };
  const wounds = cellsMarked(evidence, "wound");
  const isLead = (aim: Cell): boolean =>
    neighboursOf(aim, settings.size).some((next) => wounds.includes(next));
  const setting = { isAdvised: advised.includes(cell), leftWound: isLead(best) && !isLead(cell), inSalvo };
  const comment = commentOn({ ...facts, ...setting }, settings);
  const number = enemy.shots.length + salvo.indexOf(cell) + 1;
  return { number, grid: enemy.grid, ...facts, comment, ...odds };
}
